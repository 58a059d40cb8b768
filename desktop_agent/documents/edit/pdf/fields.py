"""This module finds a form's fields, and their choices in the words that read_file shows."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pypdf import PdfWriter

from desktop_agent.documents.formats.pdf.annotations import Annotations
from desktop_agent.documents.formats.pdf.characters import Characters
from desktop_agent.documents.formats.pdf.drawing import Drawing
from desktop_agent.documents.formats.pdf.opening import open_pdf
from .objects import dictionaries, get, inherited, lineage, resolved, text_of

# A field's flags, by their bit in the specification.
READ_ONLY, MULTILINE, PASSWORD, RADIO, PUSH, COMBO, EDITABLE, MULTIPLE, COMB = (
    1 << (bit - 1) for bit in (1, 13, 14, 16, 17, 18, 19, 22, 25)
)


@dataclass
class Field:
    name: str
    # The boxes that show it, and the index of each one's page.
    widgets: list[Any] = field(default_factory=list)
    pages: list[int] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return str(self.entry("/FT", ""))

    @property
    def holders(self) -> list[Any]:
        """The dictionaries that hold its value. A careless form has several for one name."""
        return [next(each for each in lineage(widget) if "/T" in each) for widget in self.widgets]

    @property
    def options(self) -> list[tuple[str, str]]:
        """Each choice's stored value and visible text."""
        listed = map(resolved, self.entry("/Opt", ()))
        return [
            (text_of(each[0]), text_of(each[-1])) if isinstance(each, list) else (text_of(each),) * 2 for each in listed
        ]

    def entry(self, key: str, default: Any = None) -> Any:
        return inherited(self.widgets[0], key, default)

    def has(self, flag: int) -> bool:
        return bool(int(self.entry("/Ff", 0)) & flag)


def fields_of(writer: PdfWriter) -> dict[str, Field]:
    found: dict[str, Field] = {}
    for index, page in enumerate(writer.pages):
        for widget in dictionaries(page, "/Annots"):
            names = [text_of(each["/T"]) for each in lineage(widget) if "/T" in each]
            if get(widget, "/Subtype") == "/Widget" and (name := ".".join(filter(None, reversed(names)))):
                found.setdefault(name, Field(name)).widgets.append(widget)
                found[name].pages.append(index)
    return found


def on_state(widget: Any) -> str:
    """Return the name of a button's state when it is chosen."""
    looks = get(get(widget, "/AP"), "/N", {})
    return next((str(name) for name in looks if name != "/Off" and not hasattr(looks, "get_data")), "/Yes")


def button_labels(content: bytes, groups: Sequence[Field]) -> dict[str, list[str]]:
    """Return, by each field's name, what read_file would call each of its buttons once that is chosen."""
    labels: dict[str, list[str]] = {group.name: [] for group in groups}
    with open_pdf(content) as pdf:
        for index in sorted({index for group in groups for index in group.pages}):
            page = pdf[index]
            characters = Characters(page.get_textpage())
            pieces = characters.closely(Drawing(page).rules(characters.turns))[characters.turns]
            reader = Annotations(pdf, page, characters.turns)
            everything = reader.fields
            for name, found in labels.items():
                reader.fields = [each for each in everything if each.name == name]
                for chosen in reader.fields:
                    for each in reader.fields:
                        each.is_ticked = each is chosen
                    said = "".join(reader.choices(pieces, characters.is_right_to_left))
                    label = said.removeprefix(f"[Field {name}: ").removesuffix("]")
                    found.append(label[8:-1] if len(reader.fields) == 1 and label.startswith("ticked") else label)
    return labels


def folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
