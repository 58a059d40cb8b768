"""This module tells whether a run of Word's text is raised, lowered, struck or hidden, and what its font is."""

from desktop_agent.documents.package import Element, attribute, tag_of

OFF = ("0", "false", "off")
_SETTINGS = ("{*}vertAlign", "{*}position", "{*}strike", "{*}dstrike", "{*}vanish", "{*}rFonts")
# Word turns these off again when both the paragraph's style and the run's style turn them on.
_TOGGLES = ("strike", "vanish")


class Looks:
    def __init__(self, styles: Element) -> None:
        found = () if styles is None else styles.iterfind("{*}style")
        self._styles = {attribute(style, "styleId"): style for style in found}
        usual = (key for key, style in self._styles.items() if attribute(style, "default") not in ("", *OFF))
        self._usual = next((key for key in usual if attribute(self._styles[key], "type") == "paragraph"), "")
        self._resolved: dict[str, dict[str, str]] = {}
        self._paragraph: Element = None
        self._of_paragraph: dict[str, str] = {}

    def of(self, run: Element) -> dict[str, str]:
        """Return the value of each setting that applies to the run, by its tag."""
        paragraph = next(run.iterancestors("{*}p"), None)
        if paragraph is not None and paragraph is not self._paragraph:
            key = self.style_of(paragraph)
            # A whole paragraph that sits higher has no raised figures.
            self._paragraph, self._of_paragraph = paragraph, self._of_style(key) | {"position": "0"}
        look = dict(self._of_paragraph)
        for own in run.iterchildren("{*}rPr"):
            for named in own.iterchildren("{*}rStyle"):
                for tag, value in self._of_style(attribute(named, "val")).items():
                    if tag in _TOGGLES:
                        value = "1" if is_on(look, tag) != (value not in OFF) else "0"
                    look[tag] = value
            look |= _settings(own)
        return look

    def style_of(self, paragraph: Element) -> str:
        return attribute(paragraph.find("{*}pPr/{*}pStyle"), "val") or self._usual

    def lineage(self, key: str) -> dict[str, Element]:
        """Return a style, the one that it is based on, and so on, by their ids."""
        found: dict[str, Element] = {}
        while key in self._styles and key not in found:
            found[key] = self._styles[key]
            key = attribute(found[key].find("{*}basedOn"), "val")
        return found

    def _of_style(self, key: str) -> dict[str, str]:
        if key not in self._resolved:
            look: dict[str, str] = {}
            for style in self.lineage(key).values():
                look = _settings(style.find("{*}rPr")) | look
            self._resolved[key] = look
        return self._resolved[key]


def is_on(look: dict[str, str], tag: str) -> bool:
    return look.get(tag, "0") not in OFF


def _settings(properties: Element) -> dict[str, str]:
    found = () if properties is None else properties.iterchildren(*_SETTINGS)
    settings = {tag_of(setting): attribute(setting, "val") or attribute(setting, "ascii") for setting in found}
    return {tag: value for tag, value in settings.items() if value or tag != "rFonts"}
