"""This module opens a PDF, or says why it cannot be opened."""

from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from desktop_agent.documents.document import damaged, encrypted


def open_pdf(content: bytes | Path) -> pdfium.PdfDocument:
    try:
        pdf = pdfium.PdfDocument(content)
    except pdfium.PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise encrypted() if locked else damaged("it is not a complete PDF") from None
    pdf.init_forms()
    return pdf
