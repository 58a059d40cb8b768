"""This package reads doc, ppt, odt, odp, rtf and epub files."""

from desktop_agent.documents.document import Document
from desktop_agent.documents.package import Package
from .doc import read_doc
from .epub import read_epub
from .open_document import read_odp, read_odt
from .ppt import read_ppt
from .rtf import read_rtf

__all__ = ["read_older", "read_rtf"]


def read_older(content: bytes, form: str) -> Document:
    if read := {"doc": read_doc, "ppt": read_ppt, "rtf": read_rtf}.get(form):
        return read(content)
    return {"odt": read_odt, "odp": read_odp, "epub": read_epub}[form](Package(content))
