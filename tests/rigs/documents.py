"""Real PDFs, typeset by Typst or written out by hand."""

import io

import typst
from PIL import Image, ImageDraw


def typeset(source):
    return typst.compile(source.encode(), ignore_system_fonts=True)


def scanned(text="1. Solve 2x + 3 = 11", pages=1):
    """A PDF that holds only pictures."""
    picture = Image.new("RGB", (1240, 1754), "white")
    ImageDraw.Draw(picture).text((120, 120), text, fill="black", font_size=48)
    saved = io.BytesIO()
    picture.save(saved, "PDF", resolution=150, save_all=True, append_images=[picture] * (pages - 1))
    return saved.getvalue()


def drawn(content, *, trailer=""):
    """A one-page PDF from drawing operators, with Helvetica as /F and one grey pixel as /I."""
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R"
        " /Resources << /Font << /F 5 0 R >> /XObject << /I 6 0 R >> >> >>",
        f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
        "<< /Subtype /Image /Width 1 /Height 1 /ColorSpace /DeviceGray /BitsPerComponent 8"
        " /Length 1 >>\nstream\nx\nendstream",
    ]
    body, table = "%PDF-1.4\n", "xref\n0 7\n0000000000 65535 f \n"
    for number, written in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{written}\nendobj\n"
    end = f"trailer\n<< /Size 7 /Root 1 0 R {trailer} >>\nstartxref\n{len(body)}\n%%EOF"
    return (body + table + end).encode("latin-1")


def at(x, y, text, size=12):
    return f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET "


def locked():
    """A PDF that the empty password does not open."""
    key = "ab" * 32
    lock = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{key}> /U <{key}> >> /ID [<01> <01>]"
    return drawn(at(72, 700, "secret"), trailer=lock)
