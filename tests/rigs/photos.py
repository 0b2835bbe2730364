"""Pictures of print, made to look as a phone would take them."""

import io
from functools import cache

import numpy as np
from matplotlib.font_manager import FontProperties
from matplotlib.mathtext import MathTextParser
from PIL import Image, ImageFilter

# Each set of maths fonts, and the font for the words around it.
FONTS = {
    "cm": "STIXGeneral",
    "stix": "STIXGeneral",
    "stixsans": "DejaVu Sans",
    "dejavusans": "DejaVu Sans",
    "dejavuserif": "DejaVu Serif",
}


@cache
def page(*lines, font="stix", size=48):
    """Typeset lines of words and $maths$, black on white."""
    properties = FontProperties(family=FONTS[font], math_fontfamily=font, size=size)
    parser = MathTextParser("agg")
    inks = [Image.fromarray(np.asarray(parser.parse(x, 72, properties).image)) for x in lines]
    gap, margin = size // 2, 2 * size
    width, height = max(ink.width for ink in inks), sum(ink.height + gap for ink in inks)
    sheet = Image.new("L", (width + 2 * margin, height + 2 * margin), 255)
    top = margin
    for ink in inks:
        sheet.paste(20, (margin, top), ink)
        top += ink.height + gap
    return sheet


def photographed(sheet, *, degrees=2.0, shadow=0.3, blur=0.7, noise=4, seed=0):
    """Tilt a page, light it unevenly, and add a lens's blur and a sensor's noise."""
    turned = sheet.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=255)
    grey = np.asarray(turned.filter(ImageFilter.GaussianBlur(blur)), float)
    light = np.linspace(0.92, 0.92 - shadow, grey.shape[1])
    grey = grey * light + np.random.default_rng(seed).normal(0, noise, grey.shape)
    return Image.fromarray(grey.clip(0, 255).astype(np.uint8)).convert("RGB")


def saved(image, kind="JPEG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def photo(*lines, font="stix", **flaws):
    """Make the JPEG that a student would send: `photo("Solve $x^2 = 9$")`."""
    return saved(photographed(page(*lines, font=font), **flaws), quality=80)
