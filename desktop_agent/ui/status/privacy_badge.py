from desktop_agent.features.local_models.privacy import Privacy
from desktop_agent.ui_kit.controls.badge import Badge
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase

_LOOKS = {
    "stays": (tr("On this computer"), "model", "success"),
    "unsure": (tr("Local server"), "model", "muted"),
    "leaves": (tr("Leaves this computer"), "globe", "muted"),
}
_TOOLS = tr("Web tools, webhooks and MCP servers still ask before they send anything, unless you have allowed them.")


class PrivacyBadge(Badge):
    def __init__(self) -> None:
        super().__init__("model")
        self._shown: Privacy | None = None

    def show_privacy(self, privacy: Privacy | None) -> None:
        if privacy == self._shown:
            return
        self._shown = privacy
        if privacy:
            self.state(*_LOOKS[privacy.verdict], f"{phrase(privacy.reason)} {_TOOLS}")
        self.setVisible(privacy is not None)
