from desktop_agent.features.local_models.privacy import Privacy
from desktop_agent.ui_kit.controls.badge import Badge
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase

_LOOKS = {
    "stays": (tr("Chat stays on this computer"), "model", "success"),
    "unsure": (tr("Chat may leave this computer"), "model", "muted"),
    "leaves": (tr("Chat leaves this computer"), "globe", "muted"),
}
_TOOLS = tr(
    "The assistant still asks before it sends anything to the web or to other services, unless you have allowed that."
)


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
