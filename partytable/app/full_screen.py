"""With one screen, the active page fills it, with key hints in place of its buttons."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QScreen
from PySide6.QtWidgets import QLayout, QVBoxLayout, QWidget

from partytable.app.game_page import GamePage
from partytable.app.placing import fill


class FullScreen(QWidget):
    """Borrows the page from its dock, so that set-up and typing work here too."""

    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Partytable")
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._borrowed: tuple[GamePage, QLayout] | None = None
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    def enter(self, screen: QScreen) -> None:
        fill(self, screen, clear_of_the_dock=True)
        self.activateWindow()

    def borrow(self, page: GamePage, owner: QLayout) -> None:
        if self._borrowed and self._borrowed[0] is page:
            return
        self._give_back()
        self._borrowed = (page, owner)
        page.panel.set_bare(True)
        self._layout.addWidget(page)
        page.show()

    def _give_back(self) -> None:
        if self._borrowed:
            page, owner = self._borrowed
            self._borrowed = None
            page.panel.set_bare(False)
            owner.addWidget(page)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._give_back()
        self.left.emit()
