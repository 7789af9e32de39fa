from PySide6.QtCore import QSize

from partytable.scene.backdrop import backdrop
from partytable.scene.colours import HOME


def test_a_panel_with_no_size_still_gets_a_backdrop(qapp):
    assert not backdrop(HOME, QSize(0, 400)).isNull()
