"""Dresses the windows and dialogs in the dark theme."""

from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from partytable.assets import RESOURCES
from partytable.scene import colours
from partytable.scene.fonts import MEDIUM, as_typed, load_fonts

# Given to QApplication. Its `setStyle` would make PySide load all of QStyle, which takes 15 ms.
STYLE_ARGUMENTS = ("-style", "Fusion")
SEPARATOR = 8  # between docks


def _palette() -> QPalette:
    palette = QPalette(QColor(colours.CONTROL), QColor(colours.WINDOW))
    role = QPalette.ColorRole
    for colour, roles in {
        colours.TEXT: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.BrightText),
        colours.SURFACE: (role.Base,),
        colours.CONTROL: (role.AlternateBase, role.ToolTipBase),
        colours.GOLD: (role.Highlight, role.Link, role.Accent),
        colours.INK: (role.HighlightedText,),
        colours.MUTED: (role.PlaceholderText,),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.DISABLED))
    return palette


def apply_theme(*, large_text: bool = False) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    load_fonts()
    size = 18 if large_text else 15
    sheet = Template((RESOURCES / "theme.qss").read_text(encoding="utf-8")).substitute(
        vars(colours),
        SEPARATOR=SEPARATOR,
        ART=(RESOURCES / "art").as_posix(),
        HEADING=size + 3,
        LARGE=size + 7,
        TITLE=size + 15,
    )
    if sheet == app.styleSheet():
        return
    if not app.styleSheet():
        app.styleHints().setColorScheme(Qt.ColorScheme.Dark)  # for the title bars
        app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)  # macOS skips buttons
        app.setPalette(_palette())
    app.setFont(as_typed(size, MEDIUM))
    app.setStyleSheet(sheet)
