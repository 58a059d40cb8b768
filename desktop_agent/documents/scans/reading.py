"""This module reads the text in one picture."""

from PIL.Image import Image

from .tesseract import Tesseract


def text_in(image: Image, tesseract: Tesseract) -> str:
    return "\n".join(" ".join(word.text for word in line) for line in tesseract.lines(image, "eng"))
