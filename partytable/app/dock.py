"""A dock with a title bar in the app's own look."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QDockWidget, QFrame, QHBoxLayout, QVBoxLayout, QWidget

from partytable.i18n import translate
from partytable.kit.colours import DISABLED, WINDOW
from partytable.kit.widgets import icon_button, label


class Dock(QDockWidget):
    def __init__(self, name: str, title: Callable[[], str], content: QWidget) -> None:
        super().__init__()
        self.setObjectName(name)
        self._title = title
        self._label = label(role="muted")
        self._float = icon_button("icon-float", "", self._toggle_floating)
        self._close = icon_button("icon-close", "", self.close)
        bar = QFrame()
        bar.setProperty("role", "bar")
        row = QHBoxLayout(bar)
        row.setContentsMargins(12, 0, 2, 0)
        row.setSpacing(0)
        row.addWidget(self._label, 1)
        for tool in (self._float, self._close):
            tool.setProperty("role", "corner")
            row.addWidget(tool)
        self.setTitleBarWidget(bar)
        bar.setCursor(Qt.CursorShape.OpenHandCursor)
        holder = QFrame()
        holder.setProperty("role", "page")
        self.body = QVBoxLayout(holder)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.addWidget(content)
        self.setWidget(holder)
        self.topLevelChanged.connect(self._frame)
        self.retranslate()

    def _toggle_floating(self) -> None:
        """Smaller and a little aside, so that it plainly floats and leaves the window in view."""
        window = self.window().geometry()
        self.setFloating(not self.isFloating())
        if self.isFloating():
            self.resize(self.size().boundedTo(window.size() * 0.55))
            self.move(window.bottomRight() - self.rect().bottomRight() - QPoint(48, 48))

    def _frame(self, floating: bool) -> None:
        palette = self.palette()
        palette.setColor(self.backgroundRole(), QColor(DISABLED if floating else WINDOW))
        self.setPalette(palette)

    def retranslate(self) -> None:
        self.setWindowTitle(self._title())
        self._label.setText(self._title())
        for tool, text in (
            (self._float, translate("Dock", "Float or dock the panel")),
            (self._close, translate("Dock", "Close the panel")),
        ):
            tool.setAccessibleName(text)
            tool.setToolTip(text)

    def show_title(self, shown: bool) -> None:
        """A tab says it already."""
        self._label.setText(self._title() if shown else "")
