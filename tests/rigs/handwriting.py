"""Formulas drawn with a wavering pen: `handwritten(["x", power("2"), "=", over("1", "4")])`."""

import numpy as np
from PIL import Image, ImageDraw

# Strokes through points "xy" on a grid: x from 0 to 6, and y from the top at 0 to the line at 9.
STROKES = {
    "0": "30 11 04 18 39 58 64 51 30",
    "1": "30 39",
    "2": "02 10 40 52 44 09 69",
    "3": "01 30 51 53 24 55 67 49 19 08",
    "4": "30 06 66, 52 59",
    "5": "10 04 33 65 68 39 08, 10 60",
    "6": "50 21 05 08 39 68 55 25 06",
    "7": "00 60 29",
    "8": "51 30 11 13 56 58 39 18 16 53 51",
    "9": "51 30 01 03 34 51 59",
    "x": "03 69, 63 09",
    "+": "05 65, 32 38",
    "-": "05 65",
    "=": "14 64, 07 57",
    "(": "30 12 05 17 39",
    ")": "00 22 35 27 09",
}
UNIT = 7  # pixels to a step of the grid


def power(text):
    return "power", text


def over(top, bottom):
    return "over", top, bottom


def root(text):
    return "root", text


def handwritten(*lines, seed=0, drift=0.0):
    """Draw lines of parts. `drift` is how far the baseline wanders, in digits' heights."""
    rng, strokes = np.random.default_rng(seed), []

    def write(text, x, y, scale=1.0):
        for symbol in text:
            size = scale * rng.uniform(0.92, 1.08)
            lift = 9 * drift * np.sin(x / 11) + rng.normal(0, 0.25)
            for stroke in STROKES[symbol].split(","):
                points = np.array([(int(a), int(b)) for a, b in stroke.split()], float)
                strokes.append((points + rng.normal(0, 0.13, points.shape)) * size + (x, y + lift))
            x += (6 if symbol in "()" else 9) * scale
        return x

    for number, parts in enumerate(lines):
        x, y = 8, 16 + 24 * number
        for part in parts:
            match part:
                case ("power", text):
                    x = write(text, x - 1, y - 4, 0.6) + 2
                case ("over", top, bottom):
                    width = 9 * max(len(top), len(bottom)) + 3
                    for text, drop in ((top, -7), (bottom, 8)):
                        write(text, x + (width - 9 * len(text) + 3) / 2, y + drop)
                    strokes.append(np.array([(x, y + 5.3), (x + width, y + 4.8)]))
                    x += width + 3
                case ("root", text):
                    end = write(text, x + 8, y)
                    tick = [(x, y + 5), (x + 2, y + 10), (x + 5, y - 3), (end, y - 3.5)]
                    strokes.append(np.array(tick))
                    x = end + 2
                case text:
                    x = write(text, x, y)
    size = np.vstack(strokes).max(axis=0) + 12
    sheet = Image.new("L", tuple(int(side * UNIT) for side in size), 255)
    for stroke in strokes:
        ImageDraw.Draw(sheet).line([tuple(p) for p in stroke * UNIT], 30, 4, joint="curve")
    return sheet
