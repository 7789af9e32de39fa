"""Pieces of the dialogs' forms."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget


def choice_box(name: str, choices: Mapping[Any, str], value: str) -> QComboBox:
    """`choices` has the text for each value, which is the box's `currentData`."""
    box = QComboBox()
    box.setAccessibleName(name)
    for each, text in choices.items():
        box.addItem(text, each)
    box.setCurrentIndex(max(0, box.findData(value)))
    return box


def row(*widgets: QWidget | None, wide: QWidget | None = None) -> QHBoxLayout:
    """None is a stretch."""
    layout = QHBoxLayout()
    for widget in widgets:
        if widget is None:
            layout.addStretch()
        else:
            layout.addWidget(widget, widget is wide)
    return layout


def set_tab_order(widgets: Iterable[QWidget]) -> None:
    for first, second in pairwise(widgets):
        QWidget.setTabOrder(first, second)
