"""Keeps resources/translations in step with the source. See docs/developing/translating.md.

python packaging/translations.py             update the .ts files, compile them, and list what is untranslated
python packaging/translations.py FILE.json   the same, after taking translations from FILE.json
"""

import ast
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from translation_templates import is_window_code, templates

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "desktop_agent"
FOLDER = ROOT / "resources" / "translations"
# How many plural forms Qt has for each language.
FORMS = {"es": 2, "he": 2, "zh_CN": 1}


class Message(NamedTuple):
    context: str
    source: str
    is_plural: bool


Catalogue = dict[Message, list[str]]


def literals(source: str, name: str) -> list[Message]:
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in ("tr", "trn"):
            is_plural = node.func.id == "trn"
            text = node.args[is_plural]
            if not (isinstance(text, ast.Constant) and isinstance(text.value, str)):
                raise SystemExit(f"{name}:{node.lineno}: {node.func.id} needs literal text.")
            found.append(Message("app", text.value, is_plural))
    return found


def messages(phrases: dict[str, str]) -> list[Message]:
    files = (file for file in PACKAGE.rglob("*.py") if is_window_code(file.relative_to(PACKAGE)))
    found = {message for file in files for message in literals(file.read_text(encoding="utf-8"), str(file))}
    return sorted(found | {Message("phrases", key, "{n}" in key) for key in phrases.values()})


def read(code: str) -> Catalogue:
    """An untranslated message has no forms."""
    catalogue: Catalogue = {}
    file = FOLDER / f"{code}.ts"
    for context in ElementTree.parse(file).iter("context") if file.exists() else ():
        for entry in context.iter("message"):
            is_plural = entry.get("numerus") == "yes"
            forms = [form.text or "" for form in entry.iter("numerusform" if is_plural else "translation")]
            message = Message(context.findtext("name", ""), entry.findtext("source", ""), is_plural)
            catalogue[message] = forms if all(forms) else []
    return catalogue


def write(code: str, catalogue: Catalogue) -> None:
    root = ElementTree.Element("TS", version="2.1", language=code, sourcelanguage="en")
    contexts: dict[str, ElementTree.Element] = {}
    for message, forms in catalogue.items():
        if message.context not in contexts:
            contexts[message.context] = ElementTree.SubElement(root, "context")
            ElementTree.SubElement(contexts[message.context], "name").text = message.context
        entry = ElementTree.SubElement(contexts[message.context], "message")
        ElementTree.SubElement(entry, "source").text = message.source
        translation = ElementTree.SubElement(entry, "translation", {} if forms else {"type": "unfinished"})
        if message.is_plural:
            entry.set("numerus", "yes")
            for form in forms or [""] * FORMS[code]:
                ElementTree.SubElement(translation, "numerusform").text = form
        else:
            translation.text = "".join(forms)
        entry.tail = "\n"
    text = ElementTree.tostring(root, encoding="unicode").replace("</name>", "</name>\n")
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    (FOLDER / f"{code}.ts").write_text(f"{head}{text}\n", encoding="utf-8", newline="\n")


def compile_to(code: str, target: Path) -> None:
    program = shutil.which("pyside6-lrelease", path=Path(sys.executable).parent) or "pyside6-lrelease"
    subprocess.run([program, "-silent", "-nounfinished", FOLDER / f"{code}.ts", "-qm", target], check=True)


def update(given: dict[str, dict[str, str | list[str]]]) -> dict[str, dict[str, str | list[str]]]:
    """`given` has translations by English text and language. Returns what is missing, in the same shape."""
    FOLDER.mkdir(exist_ok=True)
    phrases = templates(PACKAGE)
    listed = json.dumps({"version": 1, "templates": phrases}, indent=0, sort_keys=True, ensure_ascii=False)
    (FOLDER / "phrases.json").write_text(f"{listed}\n", encoding="utf-8", newline="\n")
    wanted = messages(phrases)
    missing: dict[str, dict[str, str | list[str]]] = {}
    for code, count in FORMS.items():
        known, catalogue = read(code), {}
        for message in wanted:
            new = given.get(message.source, {}).get(code, "")
            forms = [new] * (count if message.is_plural else 1) if isinstance(new, str) else new
            catalogue[message] = forms if all(forms) else known.get(message, [])
            if not catalogue[message]:
                missing.setdefault(message.source, {})[code] = [""] * count if message.is_plural else ""
        write(code, catalogue)
        compile_to(code, FOLDER / f"{code}.qm")
    return missing


if __name__ == "__main__":
    if untranslated := update(json.loads(Path(sys.argv[1]).read_bytes()) if sys.argv[1:] else {}):
        print(json.dumps(untranslated, indent=1))
        raise SystemExit(f"{len(untranslated)} texts need translating. Fill in the JSON, and pass its file.")
