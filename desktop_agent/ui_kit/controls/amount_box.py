"""This box takes dollars or a count. Unlike a spin box it can be empty, rounds nothing and ignores the wheel."""

from decimal import Decimal

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

# A comma is a decimal sign too: dropping it would turn 0,5 into 5.
_MONEY = r"\$?[0-9]{0,9}([.,][0-9]{0,9})?"
_COUNT = r"[0-9]{0,9}"


class AmountBox(QLineEdit):
    """A box that is left empty gets its last value back, unless a placeholder says what empty means."""

    entered = Signal()

    def __init__(self, name: str, *, is_money: bool = True, placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder)
        self._is_money = is_money
        self._last: float | None = None
        self.setAccessibleName(name)
        self.setValidator(QRegularExpressionValidator(QRegularExpression(_MONEY if is_money else _COUNT), self))
        self.editingFinished.connect(self._finish)

    @property
    def value(self) -> float | None:
        try:
            return float(self.text().replace("$", "").replace(",", "."))
        except ValueError:
            return None if self.placeholderText() else self._last

    def set_value(self, value: float | None) -> None:
        self._last = value
        self.setText("" if value is None else exact_dollars(value) if self._is_money else str(int(value)))

    def _finish(self) -> None:
        was_edited = self.isModified()
        self.set_value(self.value)
        if was_edited:
            self.entered.emit()


def exact_dollars(amount: float) -> str:
    whole, _, cents = f"{Decimal(str(amount)):f}".partition(".")
    return f"${whole}.{cents:0<2}"
