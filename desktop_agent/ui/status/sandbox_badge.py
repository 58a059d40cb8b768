from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.ui_kit.controls.badge import Badge
from desktop_agent.ui_kit.text.language import tr
from desktop_agent.ui_kit.text.phrases import phrase
from desktop_agent.workspace.commands.shell import Shell


class SandboxBadge(Badge):
    """This badge warns when commands run without protection. While all is well, it stays hidden."""

    def __init__(self) -> None:
        super().__init__("alert")

    async def probe(self, shell: Shell) -> None:
        status = await run_in_thread(shell.sandbox)
        if status.kind == "none":
            self.state(tr("Commands are not protected"), "alert", "warning", phrase(status.message))
            self.show()
