"""This module turns the fields of Word's own mail merge into placeholders."""

import copy
import re
from collections.abc import Iterator

from lxml import etree

from desktop_agent.core.protocol.tool import ToolError
from desktop_agent.documents.edit.reports import first
from desktop_agent.documents.edit.text.model import remove
from desktop_agent.documents.package import Element, set_text
from .word import WordText
from .word_reading import W

_MERGE_FIELD = re.compile(r'\s*MERGEFIELD\s+(?:"([^"]+)"|(\S+))(.*)', re.IGNORECASE | re.DOTALL)
# Word works these out anew for each row of a merge.
_MERGE_RULE = re.compile(r"\s*(IF|SKIPIF|NEXT|NEXTIF|ADDRESSBLOCK|GREETINGLINE|MERGEREC|MERGESEQ)\b", re.IGNORECASE)


def flatten_merge_fields(text: WordText) -> None:
    """Put a {{placeholder}} in the place of each merge field. The text must be opened again afterwards."""
    found = (each for root in text.roots.values() for each in _instructions(root) if _MERGE_RULE.match(each))
    if rules := list(dict.fromkeys(f"{{{' '.join(each.split())[:200]}}}" for each in found)):
        raise ToolError(
            f"{text.package.shown} has fields that only Word's own merge can work out: {', '.join(first(rules))}. "
            "Tell the user. In Word, each can become a placeholder with its own column.",
            code="unsupported",
        )
    for part, root in text.roots.items():
        # A field's marks can share a run with the words around it.
        for mark in list(root.iter(f"{W}fldChar")):
            text.alone(mark)
        for instruction, elements in list(_fields(root)):
            if field := _MERGE_FIELD.match(instruction):
                runs = [run for element in elements for run in element.iter(f"{W}r")]
                shown = [run for run in runs if run.find(f"{W}t") is not None] or runs
                elements[0].addprevious(run := etree.Element(f"{W}r"))
                run.extend(copy.deepcopy(look) for each in shown[:1] for look in each.iterfind(f"{W}rPr"))
                set_text(etree.SubElement(run, f"{W}t"), f"{{{{{field[1] or field[2]}}}}}")
                for element in elements:
                    remove(element)
                text.touched.add(part)
                if re.sub(r"\\\* *MERGEFORMAT", "", field[3]).strip():
                    text.notes[f"The switches of {instruction.strip()} were not applied."] = None
    # Otherwise every letter would ask for the template's data source when it is opened.
    for part in filter(text.package.has, text.package.related(text.main, "settings").values()):
        if (merge := (settings := text.package.xml(part)).find(f"{W}mailMerge")) is not None:
            remove(merge)
            text.package.put(part, settings)
            # Word keeps a note of each recipient there.
            for recipients in text.package.related(part, "recipientData").values():
                text.package.remove(recipients, part)


def _instructions(root: Element) -> Iterator[str]:
    """Yield every field's instruction, with those of the fields inside it in braces."""
    begun: list[str] = []
    for element in root.iter(f"{W}fldSimple", f"{W}fldChar", f"{W}instrText"):
        mark = element.get(f"{W}fldCharType")
        if mark == "begin":
            begun.append("")
        elif element.tag == f"{W}instrText" and begun:
            begun[-1] += element.text or ""
        elif element.tag == f"{W}fldSimple" or (mark == "end" and begun):
            yield (instruction := begun.pop() if mark else element.get(f"{W}instr", ""))
            if begun:
                begun[-1] += f"{{{instruction.strip()}}}"
    yield from begun


def _fields(root: Element) -> Iterator[tuple[str, list[Element]]]:
    """Yield each innermost field's instruction, with the elements that make it up."""
    for simple in root.iter(f"{W}fldSimple"):
        yield simple.get(f"{W}instr", ""), [simple]
    runs: list[Element] = []
    for run in root.iter(f"{W}r"):
        marks = {mark.get(f"{W}fldCharType") for mark in run.iterfind(f"{W}fldChar")}
        runs = [run] if "begin" in marks else [*runs, run] if runs else []
        if "end" in marks and runs:
            yield "".join(code.text or "" for each in runs for code in each.iterfind(f"{W}instrText")), runs
            runs = []
