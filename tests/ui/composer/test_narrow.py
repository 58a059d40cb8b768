from PySide6.QtCore import QPoint, QRect

from desktop_agent.ui.composer.pickers import Picker
from desktop_agent.ui.window.pane_sizes import NARROWEST_CHAT
from tests.fakes import say


def test_every_button_fits_the_narrowest_chat(person, server):
    server.will(say("Hello."))
    person.ask("Hello")
    pane, composer = person.pane, person.pane.composer
    assert pane.minimumSizeHint().width() <= NARROWEST_CHAT

    pane.setFixedWidth(NARROWEST_CHAT)
    person.until(lambda: pane.folder_picker.parentWidget().y() < composer.send_button.y())

    buttons = [*composer.findChildren(Picker), composer.attach_button, pane.meter, composer.send_button]
    places = [QRect(button.mapTo(composer, QPoint()), button.size()) for button in buttons]
    assert all(button.isVisible() for button in buttons) and all(map(composer.rect().contains, places))
    assert not any(one.intersects(other) for at, one in enumerate(places) for other in places[:at])
