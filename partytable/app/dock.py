"""A dock with a title bar in the app's own look. Under a row of tabs, that row is its title bar."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, QPoint, Qt, QTimer
from PySide6.QtGui import QColor, QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QDockWidget, QFrame, QHBoxLayout, QMainWindow, QTabBar, QVBoxLayout, QWidget

from partytable.i18n import translate
from partytable.scene.colours import DISABLED, WINDOW
from partytable.widgets.controls import icon_button, label

BAR_MARGINS = QMargins(12, 4, 0, 2)


class Dock(QDockWidget):
    def __init__(self, name: str, title: Callable[[], str], content: QWidget) -> None:
        super().__init__()
        self.setObjectName(name)
        self._title = title
        self._label = label(role="muted")
        self._float = icon_button("icon-float", "", self._toggle_floating)
        self._close = icon_button("icon-close", "", self.close)
        self._tools = QWidget()
        tools = QHBoxLayout(self._tools)
        tools.setContentsMargins(0, 0, 4, 0)
        tools.setSpacing(0)
        for tool in (self._float, self._close):
            tool.setProperty("role", "corner")
            tools.addWidget(tool)
        self._bar = QFrame()
        self._bar.setProperty("role", "bar")
        self._bar.setCursor(Qt.CursorShape.OpenHandCursor)
        self._row = QHBoxLayout(self._bar)
        self._row.setContentsMargins(BAR_MARGINS)
        self._row.addWidget(self._label, 1)
        self._row.addWidget(self._tools)
        self.setTitleBarWidget(self._bar)
        holder = QFrame()
        holder.setProperty("role", "page")
        self.body = QVBoxLayout(holder)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.addWidget(content)
        self.setWidget(holder)
        self.topLevelChanged.connect(self._frame)
        self._moved = QTimer(self, singleShot=True)  # Qt lays the tabs out after the dock
        self._moved.timeout.connect(self.place_tools)
        self.visibilityChanged.connect(lambda: self._moved.start())
        self.retranslate()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._moved.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._moved.start()

    def _toggle_floating(self) -> None:
        """Smaller and a little aside, so that it plainly floats and leaves the window in view."""
        window, corner = self.window().geometry(), self.mapToGlobal(QPoint())
        corner.setX(max(corner.x(), window.left() + 96))
        self.setFloating(not self.isFloating())
        if self.isFloating():
            self.resize(self.size().boundedTo(window.size() * 0.72))
            self.move(corner + QPoint(-48, 48))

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

    def _tabs_above(self, window: QMainWindow) -> QTabBar | None:
        bars = window.findChildren(QTabBar, options=Qt.FindChildOption.FindDirectChildrenOnly)
        above = self.pos() - QPoint(0, 4)
        return next((bar for bar in bars if bar.isVisible() and bar.geometry().contains(above)), None)

    def place_tools(self) -> None:
        """Beside the tabs, if there are any and they leave room. A dock behind another shows none."""
        window, width = self.parentWidget(), self._tools.sizeHint().width()
        if not isinstance(window, QMainWindow):
            return
        tabbed = not (self.isFloating() or all(map(QWidget.isHidden, window.tabifiedDockWidgets(self))))
        tabs = self._tabs_above(window) if tabbed and not self.isHidden() else None
        has_bar = not tabbed or bool(tabs and tabs.sizeHint().width() + width > tabs.width())
        if has_bar != (self._tools.parentWidget() is self._bar):
            if has_bar:
                self._row.addWidget(self._tools)
            else:
                self._tools.setParent(window)
            self._row.setContentsMargins(BAR_MARGINS if has_bar else QMargins())
            self._label.setVisible(has_bar)
        if tabs and not has_bar:
            self._tools.setGeometry(tabs.geometry().adjusted(tabs.width() - width, 0, 0, 0))
            self._tools.raise_()
        self._tools.setVisible(has_bar or tabs is not None)
