"""This is the worker's job behind edit_pdf."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from PIL import Image, ImageChops
from pypdf.constants import UserAccessPermissions as Allows

from desktop_agent.core.base.wording import byte_size
from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.document import MOST_PAGES
from desktop_agent.documents.formats.pdf.opening import open_pdf
from .joining import Joined, Leaf
from .objects import get, is_on
from .source import Source

_MOST_BYTES_MADE = 400_000_000
_MOST_COMPARED = 20
# In pixels.
_THUMBNAIL = 200


@dataclass(frozen=True)
class Result:
    # What stands for {page} or {part} in its name.
    number: int
    content: bytes
    pages: int
    notes: list[str]


def edit(
    content: bytes,
    name: str,
    files: list[tuple[str, int]],
    parts: list[tuple[int, str, int]],
    fields: dict[str, Any],
    split: str,
    replaced: list[int],
) -> list[Result]:
    """Make one PDF, or one for each "page" or "part" that `split` names.

    `content` holds the `files`, each with its name and size. A part is a file's index, its pages and their turn.
    `replaced` has the indexes of the files that the result takes the place of.
    """
    ends = accumulate(size for _, size in files)
    sources = [Source(content[end - size : end], shown) for (shown, size), end in zip(files, ends, strict=True)]
    groups = [[Leaf(sources[file], at, turn) for at in sources[file].chosen(pages)] for file, pages, turn in parts]
    leaves = [leaf for group in groups for leaf in group]
    if len(leaves) > MOST_PAGES:
        raise ToolError(f"One call can use {MOST_PAGES:,} pages, not {len(leaves):,}.", code="too_large")
    for index, source in enumerate(sources):
        if split or leaves != [Leaf(source, at) for at in range(len(source.pages))]:
            source.require("its pages to be rearranged", Allows.ASSEMBLE_DOC | Allows.MODIFY)
        if fields:
            source.require("its form to be filled", Allows.FILL_FORM_FIELDS | Allows.ADD_OR_MODIFY)
        if source.is_signed and (index in replaced or (fields and len(sources) == 1)):
            raise ToolError(
                f"{source.name} is digitally signed, and a change would void the signature. "
                "Its pages can be copied, unsigned, to a target with another name, and that copy can be changed.",
                code="unsupported",
            )
    if fields and split:
        raise ToolError("Fill the form in one call, and split the result in another.", code="invalid_arguments")
    if split == "page":
        is_plain = len(sources) == 1 and len({leaf.at for leaf in leaves}) == len(leaves)
        numbered = {leaf.at + 1 if is_plain else place: [leaf] for place, leaf in enumerate(leaves, 1)}
    else:
        numbered = dict(enumerate(groups if split else [leaves], 1))
    results, size = [], 0
    for number, chosen in numbered.items():
        results.append(_made(number, chosen, fields))
        if (size := size + len(results[-1].content)) > _MOST_BYTES_MADE:
            raise ToolError(f"The files would take over {byte_size(_MOST_BYTES_MADE)}. Make fewer.", code="too_large")
    made = [(result, at, leaf) for result in results for at, leaf in enumerate(numbered[result.number])]
    for result, at, leaf in made[:: -(-len(made) // _MOST_COMPARED)]:
        _compare(result, at, leaf)
    return results


def _compare(result: Result, at: int, leaf: Leaf) -> None:
    """Refuse a page that a second reader draws otherwise than its original, since the result may replace that."""
    with open_pdf(leaf.source.content) as old, open_pdf(result.content) as new:
        if len(old) == len(leaf.source.pages) and len(new) == result.pages:
            difference = ImageChops.difference(_thumbnail(old[leaf.at], leaf.turn), _thumbnail(new[at], 0))
            if sum(difference.histogram()[64:]) <= _THUMBNAIL:
                return
    raise ToolError(
        f"Page {leaf.at + 1} of {leaf.source.name} would not look the same, since that file is built in a faulty way. "
        "Ask the user to print it to a new PDF, and use that.",
        code="damaged",
    )


def _thumbnail(page: Any, turn: int) -> Image.Image:
    scale = _THUMBNAIL / max(page.get_size())
    drawn: Image.Image = page.render(scale=scale, rotation=turn, draw_annots=False, may_draw_forms=False).to_pil()
    return drawn.convert("L")


def _made(number: int, leaves: list[Leaf], fields: dict[str, Any]) -> Result:
    joined = Joined(leaves)
    # One form's wish to be drawn by the viewer would also undo the drawing of the others.
    wishes = {is_on(get(leaf.source.form, "/NeedAppearances")) for leaf in leaves if leaf.source.fields}
    if fields or (len(wishes) > 1 and is_on(get(get(joined.writer.root_object, "/AcroForm"), "/NeedAppearances"))):
        from .filling import fill

        joined.notes += fill(joined, fields)
    return Result(number, joined.content(), len(leaves), list(dict.fromkeys(joined.notes)))
