"""This package reads a PDF as text, with its tables in rows and columns."""

from desktop_agent.documents.document import MOST_PAGES, Document, page_list, too_large
from .opening import open_pdf


def read_pdf(content: bytes) -> Document:
    # Drawing a page imports this package too, and should not wait for all that reading takes.
    from .pages import Pages

    with open_pdf(content) as pdf:
        if len(pdf) > MOST_PAGES:
            raise too_large(f"it has {len(pdf):,} pages, and the limit is {MOST_PAGES:,}")
        sections = tuple(map(Pages(pdf).read, range(len(pdf))))
        title = pdf.get_metadata_value("Title").strip()
    empty = [number for number, section in enumerate(sections, 1) if not section.text]
    notes = []
    if len(empty) == len(sections):
        notes.append("No page has any text. It may be a scan.")
    elif empty:
        notes.append(f"No text on {page_list(empty)}: scanned or blank.")
    return Document("pdf", sections, tuple(notes), title)
