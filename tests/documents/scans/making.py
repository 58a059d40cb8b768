"""This module draws scans and photos for the tests to read."""

import io
import shutil
import subprocess

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFont

from tests.documents.making import saved

RECEIPT = [("Corner Bakery",), ("Rye bread", "4.20"), ("Discount", "-1.15"), ("Total due", "453.50")]


def needs(*languages):
    listed = ""
    if shutil.which("tesseract"):
        listed = subprocess.run(["tesseract", "--list-langs"], capture_output=True, text=True).stdout
    try:
        ImageFont.truetype("DejaVuSans.ttf")
    except OSError:
        listed = ""
    missing = not {"eng", "osd", *languages} <= set(listed.split())
    return pytest.mark.skipif(missing, reason="tesseract, one of its languages or the DejaVu font is missing")


def page(rows, columns=(80, 800), width=1100):
    image, font = Image.new("L", (width, 160 + 70 * len(rows)), "white"), ImageFont.truetype("DejaVuSans.ttf", 36)
    for number, row in enumerate(rows):
        for left, text in zip(columns, row, strict=False):
            ImageDraw.Draw(image).text((left, 80 + 70 * number), text, font=font)
    return image


def photographed(image):
    """Lay the page askew on a dark desk, in light that fades from one side to the other."""
    light = Image.linear_gradient("L").rotate(90).resize(image.size).point(lambda level: 70 + level * 0.7)
    desk = Image.new("L", (image.width + 300, image.height + 300), 40)
    desk.paste(ImageChops.multiply(image.point(lambda level: 50 + level * 0.8), light), (150, 150))
    return desk.rotate(-6, Image.Resampling.BICUBIC, fillcolor=40)


def scanned(*images):
    images[0].save(written := io.BytesIO(), "pdf", resolution=300, save_all=True, append_images=images[1:])
    return written.getvalue()


def typed_over(image, operators, font="/BaseFont/Helvetica"):
    """Make a PDF of one page that is this picture, with text on top."""
    width, height, jpeg = image.width * 72 / 300, image.height * 72 / 300, saved(image, "jpeg")
    drawing = f"q {width} 0 0 {height} 0 0 cm /I Do Q BT /F 9 Tf {operators} ET"
    resources = f"/Font<</F<</Type/Font/Subtype/Type1{font}>>>>/XObject<</I 5 0 R>>"
    picture = f"/Subtype/Image/Width {image.width}/Height {image.height}/ColorSpace/DeviceGray/BitsPerComponent 8"
    things = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {width} {height}]/Resources<<{resources}>>/Contents 4 0 R>>",
        f"<</Length {len(drawing)}>>stream\n{drawing}\nendstream",
        f"<<{picture}/Filter/DCTDecode/Length {len(jpeg)}>>stream\n{jpeg.decode('latin-1')}\nendstream",
    ]
    body = "".join(f"{number} 0 obj\n{thing}\nendobj\n" for number, thing in enumerate(things, 1))
    with pdfium.PdfDocument(f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>".encode("latin-1")) as pdf:
        return saved(pdf)


def rows_of(text):
    """Give each line's words, without a table's bars."""
    return [" ".join(line.replace("|", " ").split()) for line in text.splitlines()]
