"""This module shows as much of a document as fits in a result of read_file, and says how to get the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from desktop_agent.core.base.masking import with_cut_secrets_masked
from desktop_agent.core.base.wording import counted
from desktop_agent.core.journal.images import MOST_IMAGES
from desktop_agent.core.protocol.tool import Output, ToolError
from desktop_agent.documents.document import Document, DocumentError, Section, page_list
from desktop_agent.workspace.files.pages import Position, count_lines, page_size, take_page
from .pictures import numbers_in, picture_of, pictures_of
from .request import Request, Subject, with_notes

FIRST_ROWS = 30
USE_A_SCRIPT = "To total, filter or match rows, use a script instead of paging."
_NOUNS = {"pdf": "page", "slides": "slide", "workbook": "sheet"}
# This leaves room for the heading above a sheet's first rows, and the note below them.
_AROUND_SHEET = 150


def show_document(subject: Subject, document: Document, request: Request) -> Output:
    document, blocks, notes = _with_scans_read(subject, document, request)
    pictures = pictures_of(subject, _marked(document, request), blocks, request)
    if (
        request.look
        and document.kind == "word"
        and (pages := numbers_in(request.part))
        and pages.start > 1
        and pictures.contents
    ):
        # Its text has no pages, and came with the first ones.
        blocks, notes = dict.fromkeys(blocks, ""), []
    return Output(
        with_notes("\n\n".join(blocks.values()), [*document.notes, *pictures.notes, *notes]),
        summary=_summary(document, list(blocks)),
        images=pictures.images,
        sources=tuple(map(subject.source, _locations(document, list(blocks)))),
    )


def show_picture(subject: Subject, request: Request) -> Output:
    picture = picture_of(subject)
    text, notes = _recognised_text(subject, request)
    return Output(
        with_notes(text, [*picture.notes, *notes]),
        summary="Looked at the image",
        images=picture.images,
        sources=(subject.source(),),
    )


def _recognised_text(subject: Subject, request: Request) -> tuple[str, list[str]]:
    if not subject.recogniser or not subject.recogniser.is_ready():
        return "", []
    try:
        document = subject.recogniser.read_picture(subject.content, subject.shown, subject.stop)
    except DocumentError as error:
        if error.code == "stopped":
            raise
        return "", [f"Its text was not recognised, because {error.cause}."]
    if not document.text:
        return "", []
    # A fax's pages are asked for as a PDF's are, but none of them is drawn.
    sections = tuple(replace(each, pictured=False) for each in document.sections)
    paged = replace(document, kind="pdf" if len(sections) > 1 else "picture", sections=sections)
    blocks, notes = _shown(subject, paged, replace(request, look=False))
    return "\n\n".join(blocks.values()), [*document.notes, *notes]


def _with_scans_read(
    subject: Subject, document: Document, request: Request
) -> tuple[Document, dict[int, str], list[str]]:
    """Recognise just the scanned pages that are shown, which in turn depends on how much text they have."""
    recogniser = subject.recogniser
    if document.kind != "pdf" or not any(each.pictured for each in document.sections) or not recogniser:
        return document, *_shown(subject, document, request)
    tried: set[int] = set()
    shown = set(_sections_in_part(subject, document, request.part)[:1])
    while True:
        if (scans := {index for index in shown - tried if document.sections[index].pictured}) and recogniser.is_ready():
            document = recogniser.completed(document, subject.content, subject.shown, subject.stop, scans)
        tried |= shown
        blocks, notes = _shown(subject, document, request)
        if (shown := set(blocks)) <= tried:
            return document, blocks, notes


def _marked(document: Document, request: Request) -> Document:
    if not request.look or document.kind not in _NOUNS:
        return document
    return replace(document, sections=tuple(replace(each, pictured=True) for each in document.sections))


def _shown(subject: Subject, document: Document, request: Request) -> tuple[dict[int, str], list[str]]:
    size = max(100, page_size(request.room) - sum(map(len, document.notes)))
    overflows = sum(len(_heading(each)) + len(each.text) + 2 for each in document.sections) > size
    if document.kind == "workbook" and request.is_first_look and overflows:
        return _first_rows(subject, document.sections, size)
    return _one_page(subject, _marked(document, request), request, size)


def _heading(section: Section) -> str:
    remark = section.remark or ("" if section.text else "no text")
    if section.recognised and "recognised" not in remark:
        remark = "; ".join(filter(None, ("recognised text", remark)))
    return f"[{section.location}{': ' * bool(remark)}{remark}]\n" if section.location else ""


def _line_count(section: Section) -> int:
    return section.total_lines or count_lines(section.text)


def _name(section: Section) -> str:
    return section.location.partition(" ")[2]


def _one_page(subject: Subject, document: Document, request: Request, size: int) -> tuple[dict[int, str], list[str]]:
    """Return the text that fits on one page, by the index of its section, and the notes to put below it."""
    wanted = _sections_in_part(subject, document, request.part)
    blocks: dict[int, str] = {}
    start, lines_left, scans = request.start, request.most_lines, 0
    for index in wanted:
        section = document.sections[index]
        if start.line < section.first_line:
            return blocks, [_how_to_go_on(subject, document, index, wanted, start)]
        heading, ahead = _heading(section), _text_from(subject, section, start)
        scans += section.pictured
        if blocks and (len(heading) + len(ahead) > size or scans > MOST_IMAGES or lines_left == 0):
            return blocks, [_how_to_go_on(subject, document, index, wanted, Position(1))]
        if section.letters and start.line > 1:
            heading += section.letters[: size // 3] + "\n"
        text, rest = take_page(ahead, start, lines_left, max(1, size - len(heading)))
        text = with_cut_secrets_masked(section.text[: len(section.text) - len(ahead)], text, ahead[len(text) :])
        blocks[index] = (heading + text).rstrip("\n")
        if rest:
            return blocks, [_how_to_go_on(subject, document, index, wanted, rest)]
        size -= len(blocks[index]) + 2
        start, lines_left = Position(1), None if lines_left is None else max(0, lines_left - count_lines(text))
    return blocks, []


def _text_from(subject: Subject, section: Section, start: Position) -> str:
    if start == Position(1):
        return section.text
    lines = section.text.split("\n", start.line - section.first_line)
    if start.line > _line_count(section) or start.column > len(lines[-1].partition("\n")[0]) + 1:
        where = f"{section.location} of {subject.shown}" if section.location else subject.shown
        raise ToolError(
            f"That is past the end: {where} has {counted(_line_count(section), 'line')}. "
            "Use a smaller start_line or start_column.",
            code="out_of_range",
        )
    return lines[-1][start.column - 1 :]


def _sections_in_part(subject: Subject, document: Document, part: str) -> range:
    total, noun = len(document.sections), _NOUNS.get(document.kind)
    if not part or not noun:
        return range(total)
    names = [_name(section) for section in document.sections]
    for index, name in enumerate(names):
        if part.casefold() in (name.strip().casefold(), f"{noun} {name}".casefold()):
            return range(index, index + 1)
    if (numbers := numbers_in(part)) and 1 <= numbers[0] <= total:
        return range(numbers[0] - 1, min(total, numbers[-1]))
    choice = f"Its sheets are: {', '.join(names)[:1000]}" if noun == "sheet" else f"It has {counted(total, noun)}"
    raise ToolError(f"{subject.shown} has no {noun} {part[:100]!r}. {choice}.", code="out_of_range")


def _how_to_go_on(subject: Subject, document: Document, index: int, wanted: range, rest: Position) -> str:
    section, noun = document.sections[index], _NOUNS.get(document.kind)
    if noun == "sheet":
        arguments = subject.part_argument(_name(section))
    elif noun:
        arguments = subject.part_argument(f"{index + 1}-{wanted.stop}")
    else:
        arguments = subject.part_argument("text" if document.kind == "html" else "")
    arguments += [f"start_line={rest.line}"] if rest.line > 1 else []
    arguments += [f"start_column={rest.column}"] if rest.column > 1 else []
    whole = counted(len(document.sections), noun) if noun else counted(_line_count(section), "line")
    note = f"It has {whole}. For more, call read_file with {', '.join(arguments)}."
    return f"{note} {USE_A_SCRIPT}" if noun == "sheet" else note


def _first_rows(subject: Subject, sections: Sequence[Section], size: int) -> tuple[dict[int, str], list[str]]:
    blocks: dict[int, str] = {}
    notes = [f"The workbook is too large to show whole. {USE_A_SCRIPT}"]
    for index, section in enumerate(sections):
        heading = _heading(section)
        if blocks and size < len(heading) + _AROUND_SHEET:
            names = ", ".join(map(_name, sections[index:]))
            notes.append(f"Not shown: sheets {index + 1} to {len(sections)} ({names[:300]}). Give one as `part`.")
            break
        share = size // (len(sections) - index) - len(heading) - _AROUND_SHEET
        text, rest = section.text, None
        if len(text) > max(0, share):
            text, rest = take_page(text, Position(1), FIRST_ROWS + 1, max(0, share))
        more = f"[For more: {subject.part_argument(_name(section))[0]}, start_line={rest.line}]" if rest else ""
        blocks[index] = (heading + "\n".join(filter(None, (text.rstrip("\n"), more)))).rstrip("\n")
        size -= len(blocks[index]) + 2
    return blocks, notes


def _summary(document: Document, shown: list[int]) -> str:
    total, noun = len(document.sections), _NOUNS.get(document.kind)
    if not noun:
        return "Read the text" if document.text else "Found no text"
    summary = f"Read {counted(total, noun)}" if len(shown) == total else f"Read {len(shown):,} of {total:,} {noun}s"
    empty = [index + 1 for index in shown if not document.sections[index].text]
    return f"{summary}, no text on {page_list(empty)}" if empty and noun == "page" else summary


def _locations(document: Document, shown: list[int]) -> Iterator[str]:
    if document.kind in ("pdf", "slides") and shown:
        yield page_list([index + 1 for index in shown]).replace("page", _NOUNS[document.kind])
    else:
        yield from (document.sections[index].location for index in shown if document.sections[index].text)
