from functools import partial

from PySide6.QtCore import Signal

from desktop_agent.app.application import App
from desktop_agent.core.base.threads import run_in_thread
from desktop_agent.ui_kit.system.tasks import spawn
from desktop_agent.ui_kit.text.language import tr
from .pickers import Picker


class PersonaPicker(Picker):
    # Its reference, which is empty for none.
    chosen = Signal(str)
    manage = Signal()

    def __init__(self, app: App) -> None:
        super().__init__("person", tr("Persona"))
        self._personas = app.personas
        self._ref = self._title = ""

    def show_persona(self, ref: str, name: str) -> None:
        self._ref, self._title = ref, name or tr("Assistant")
        self._show(self._title, tr("{name}: the persona, which sets how the assistant works", name=self._title))

    def offer(self) -> None:
        spawn(self._offer())

    async def _offer(self) -> None:
        personas, _ = await run_in_thread(self._personas.all)
        named = {"": tr("Assistant")} | {persona.ref: persona.name for persona in personas}
        named.setdefault(self._ref, self._title)
        choices = [(name, ref == self._ref, partial(self.chosen.emit, ref)) for ref, name in named.items()]
        self._pop_up([*choices, None, (tr("Manage personas…"), False, self.manage.emit)])
