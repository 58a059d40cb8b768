import random
from pathlib import Path
from subprocess import check_output

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from desktop_agent.documents.document import DocumentError
from desktop_agent.documents.reader import read_document
from desktop_agent.documents.scans.pdf_pages import unread_part
from desktop_agent.documents.scans.reading import _surer
from desktop_agent.documents.scans.tesseract import Word
from tests.documents.making import saved
from tests.documents.scans.making import RECEIPT, needs, page, photographed, rows_of, scanned, typed_over

pytestmark = needs()
RUSSIAN = [("Благодарим вас за ваш заказ.",), ("Просим перечислить сумму сегодня.",), ("Итого к оплате", "453,50")]


def completed(recogniser, content, **options):
    return recogniser.completed(read_document(content, "a.pdf"), content, "a.pdf", None, **options)


def test_a_scanned_receipts_total_is_read_on_the_same_line_as_its_label(recogniser):
    blank = Image.new("L", (300, 300), "white")
    content = scanned(page(RECEIPT), blank, blank)
    document = completed(recogniser, content, indexes=[0, 1])
    assert {"Total due 453.50", "Discount -1.15"} <= set(rows_of(document.text))
    assert [section.recognised for section in document.sections] == [True, False, False]
    assert document.notes == (
        "Text on page 1 was recognised automatically, and can have mistakes and gaps.",
        "Text recognition found no text that it could read on page 2.",
        "No text on page 3: scanned or blank.",
    )
    assert recogniser.completed(document, content, "a.pdf", None, [0, 1]) == document


def test_a_ruled_statement_keeps_its_empty_cells_though_it_is_askew_and_coarse(recogniser):
    rows = [("Details", "Paid out", "Paid in"), ("Rent", "250.00", ""), ("Refund", "", "250.00"), ("Fee", "7", "")]
    image = page(rows, (80, 450, 780))
    for y in range(65, 346, 70):
        ImageDraw.Draw(image).line((60, y, 1040, y), width=3)
    for x in (60, 430, 760, 1040):
        ImageDraw.Draw(image).line((x, 65, x, 345), width=3)
    coarse = image.rotate(2, Image.Resampling.BICUBIC, fillcolor=255).reduce(2)
    text = recogniser.read_picture(saved(coarse, "png"), "a.png", None).text
    assert {"| Rent | 250.00 |  |", "| Refund |  | 250.00 |", "| Fee | 7 |  |"} <= set(text.splitlines())


def test_a_photo_from_one_side_keeps_each_value_with_its_label_and_an_underlined_total(recogniser):
    rows = [
        *((f"Parcel {name}", f"{at}2.40") for at, name in enumerate(("one", "two", "three", "four", "five"), 1)),
        ("Total", "162.00"),
    ]
    image = page(rows)
    ImageDraw.Draw(image).line((795, 465, 935, 465), width=4)
    tapering = image.transform(
        image.size,
        Image.Transform.PERSPECTIVE,
        (1.3, 0, 0, 0.09, 1, 0, 0.0003, 0),
        Image.Resampling.BICUBIC,
        fillcolor=255,
    )
    text = recogniser.read_picture(saved(tapering, "png"), "a.png", None).text
    assert {" ".join(row) for row in rows} <= set(rows_of(text))


@needs("deu")
def test_a_sideways_photo_in_uneven_light_keeps_its_umlauts(recogniser):
    rows = [("Die Kündigungsfrist beträgt drei Monate.",), ("Gebühren für März", "35,50"), ("Gesamtbetrag", "453,50")]
    photo = photographed(page(rows)).rotate(90, expand=True)
    text = recogniser.read_picture(saved(photo, "jpeg"), "a.jpg", None).text
    assert {" ".join(row) for row in rows} <= set(rows_of(text))


@needs("rus")
def test_each_page_of_a_tiff_is_read_in_its_own_script_and_way_up(recogniser, tmp_path):
    light_on_dark = ImageChops.invert(page(RECEIPT))
    page(RUSSIAN).rotate(180).save(path := tmp_path / "fax.tif", save_all=True, append_images=[light_on_dark])
    first, second = recogniser.read_picture(path, path.name, None).sections
    assert (first.location, second.location) == ("page 1", "page 2")
    assert {" ".join(row) for row in RUSSIAN} <= set(rows_of(first.text))
    assert "Total due 453.50" in rows_of(second.text)


def test_a_script_with_no_language_here_is_named_and_not_read_as_nonsense(recogniser, environment, tmp_path):
    models = Path(check_output(["tesseract", "--list-langs"], text=True).split('"')[1])
    for name in ("eng.traineddata", "osd.traineddata"):
        (tmp_path / name).write_bytes((models / name).read_bytes())
    environment["TESSDATA_PREFIX"] = str(tmp_path)
    with pytest.raises(DocumentError, match=r"looks Cyrillic.*Text recognition"):
        recogniser.read_picture(saved(page(RUSSIAN), "png"), "a.png", None)


def test_a_photo_with_no_text_gives_none(recogniser):
    chance = random.Random(1)
    photo = Image.frombytes("L", (60, 45), chance.randbytes(60 * 45)).resize((400, 300), Image.Resampling.BICUBIC)
    for _ in range(40):
        ImageDraw.Draw(photo).line([chance.randrange(400) for _ in range(4)], chance.randrange(256), 2)
    document = recogniser.read_picture(saved(photo, "jpeg"), "a.jpg", None)
    assert (document.text, document.sections[0].recognised) == ("", False)


def test_a_smudged_total_is_marked_as_unsure(recogniser):
    image = page(RECEIPT)
    image.paste(image.crop(box := (820, 285, 868, 340)).filter(ImageFilter.GaussianBlur(3)), box)
    ImageDraw.Draw(image).ellipse((826, 303, 842, 320), fill=0)
    document = recogniser.read_picture(saved(image, "png"), "a.png", None)
    [total] = [row for row in rows_of(document.text) if row.startswith("Total due")]
    assert total.endswith("[?]") and "Rye bread 4.20" in rows_of(document.text)
    assert "[?] follows each word or figure that is unsure" in document.notes[0]


@pytest.mark.parametrize(("other", "is_unsure"), [("453.50", False), ("458.50", True), ("45350", True)])
def test_a_figure_is_unsure_if_the_two_readings_differ_however_confident_they_are(other, is_unsure):
    [word] = _surer(([Word("453.50", 96, 0, 0, 100, 30)], [Word(other, 94, 0, 0, 100, 30)]))
    assert (word.text, word.is_unsure) == ("453.50", is_unsure)


def test_a_page_keeps_its_own_text_once_and_gains_that_of_its_picture(recogniser):
    [section] = completed(recogniser, typed_over(page(RECEIPT), "20 96 Td (Received on Monday) Tj")).sections
    assert section.text.startswith("Received on Monday\n") and section.text.count("Monday") == 1
    assert "Total due 453.50" in rows_of(section.text)


def test_what_an_earlier_recogniser_has_read_is_not_read_again():
    def has_ink(operators):
        return unread_part(typed_over(page([("Corner Bakery",)]), operators), 0).getextrema()[0] < 128

    assert has_ink("3 Tr 150 5 Td (Elsewhere) Tj")
    assert not has_ink("3 Tr 109 Tz 19.2 28 Td (Corner Bakery) Tj")


def test_text_whose_letters_are_garbled_is_left_for_the_recogniser():
    def has_ink(text):
        content = typed_over(page([("",)]), f"20 20 Td ({text}) Tj", "/BaseFont/Helvetica/Encoding/WinAnsiEncoding")
        return unread_part(content, 0).getextrema()[0] < 128

    assert has_ink("Ñïàñèáî çàêàçà ñåãîäíÿ") and not has_ink("Grüße für März")
