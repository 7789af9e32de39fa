"""Decks with their packs under them, each with a tick."""

from collections import Counter
from collections.abc import Iterable, Mapping

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QComboBox, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem

from partytable.cards.choice import Chosen
from partytable.cards.deck import MAX_NAME_LENGTH, Deck
from partytable.cards.wording import deck_name, pack_name
from partytable.core.languages import LANGUAGE_NAMES
from partytable.i18n import current_language, translate
from partytable.scene.colours import MUTED
from partytable.widgets.forms import choice_box
from partytable.words.letters import sort_key

MAX_PACKS = 1000  # a deck with more is chosen whole


def _state(ticked: bool) -> Qt.CheckState:
    return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked


def deck_name_field() -> QLineEdit:
    field = QLineEdit(maxLength=MAX_NAME_LENGTH)
    field.setAccessibleName(translate("Decks", "The deck's name"))
    return field


def deck_language_box() -> QComboBox:
    languages = {"": translate("Decks", "No language given")} | LANGUAGE_NAMES
    return choice_box(translate("Decks", "The deck's language"), languages, "")


def _item(name: str) -> QTreeWidgetItem:
    item = QTreeWidgetItem([name])
    item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    item.setForeground(1, QColor(MUTED))
    return item


class DeckTree(QTreeWidget):
    ticked = Signal()

    def __init__(self, *, has_ticks: bool) -> None:
        super().__init__()
        self.setRootIsDecorated(has_ticks)
        self._has_ticks = has_ticks
        self.decks: dict[str, QTreeWidgetItem] = {}
        self._packs: dict[str, list[str]] = {}
        self.setAccessibleName(translate("Decks", "Decks and packs"))
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setStyleSheet("QTreeView::item { padding: 7px 2px }")
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().resizeSection(1, self.fontMetrics().horizontalAdvance("100 000") + 20)
        # Ticking a deck changes each of its packs, which must count as one change.
        settled = QTimer(self, singleShot=True, interval=0)
        settled.timeout.connect(self.ticked)
        self.itemChanged.connect(lambda: settled.start())

    def show_decks(self, decks: Mapping[str, Deck], in_play: Iterable[Chosen], key: str) -> None:
        """With `key` as the current deck, and its current pack kept if it has one."""
        chosen = {each.key: each.packs for each in in_play}
        was, pack = self.current()
        in_order = sort_key(current_language())
        by_name = sorted(decks, key=lambda each: in_order(decks[each].name))  # ours have none
        packs = {
            each: names if 1 < len(names := decks[each].pack_names) <= MAX_PACKS else [] for each in by_name
        }
        with QSignalBlocker(self):
            if list(packs.items()) != list(self._packs.items()):
                self._build(packs)
            for each, deck in decks.items():
                self._fill(each, deck, chosen.get(each, ()))
            item = self.decks[key]
            child = item.child(packs[key].index(pack)) if was == key and pack in packs[key] else None
            self.setCurrentItem(child or item)

    def _fill(self, key: str, deck: Deck, ticked: tuple[str, ...] | None) -> None:
        item, sizes = self.decks[key], Counter[str]()
        for stack in deck.stacks:
            sizes[stack.name] += stack.size
        item.setText(0, deck_name(key, deck))
        item.setText(1, "" if len(sizes) > 1 else str(sizes.total()))  # Packs may share cards.
        if self._has_ticks and not item.childCount():
            item.setCheckState(0, _state(ticked is None or not sizes.keys().isdisjoint(ticked)))
        for place, name in enumerate(self._packs[key]):
            if child := item.child(place):
                child.setText(1, str(sizes[name]))
                child.setCheckState(0, _state(ticked is None or name in ticked))

    def _build(self, packs: dict[str, list[str]]) -> None:
        expanded = {key for key, item in self.decks.items() if item.isExpanded()}
        self.clear()
        self.decks, self._packs = {key: _item("") for key in packs}, packs
        for key, item in self.decks.items():
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsAutoTristate)
            item.addChildren([_item(pack_name(name)) for name in packs[key]])
            self.addTopLevelItem(item)
            item.setExpanded(key in expanded)

    def current(self) -> tuple[str, str | None]:
        """A deck's key, and the pack if it is one of its packs."""
        item = self.currentItem()
        if item is None:
            return "", None
        parent = item.parent()
        key = list(self.decks)[self.indexOfTopLevelItem(parent or item)]
        return key, self._packs[key][parent.indexOfChild(item)] if parent else None

    def chosen(self) -> list[Chosen]:
        chosen = []
        for key, item in self.decks.items():
            if item.checkState(0) == Qt.CheckState.Checked:
                chosen.append(Chosen(key=key))
            elif item.checkState(0) == Qt.CheckState.PartiallyChecked:
                packs = ((name, item.child(place)) for place, name in enumerate(self._packs[key]))
                ticked = tuple(name for name, child in packs if child and child.checkState(0) == _state(True))
                chosen.append(Chosen(key=key, packs=ticked))
        return chosen
