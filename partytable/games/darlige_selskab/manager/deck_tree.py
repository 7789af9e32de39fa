"""Decks with their packs under them, each with a tick."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from partytable.cards.choice import Chosen
from partytable.cards.deck import Deck
from partytable.cards.pack import Pack
from partytable.i18n import translate
from partytable.scene.colours import MUTED
from partytable.wording.decks import deck_name, pack_name

MAX_PACKS = 1000  # a deck with more is chosen whole


def _state(ticked: bool) -> Qt.CheckState:
    return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked


def _listed(deck: Deck) -> tuple[Pack, ...]:
    return deck.packs if 1 < len(deck.packs) <= MAX_PACKS else ()


def _item(name: str) -> QTreeWidgetItem:
    item = QTreeWidgetItem([name])
    item.setCheckState(0, Qt.CheckState.Unchecked)
    item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    item.setForeground(1, QColor(MUTED))
    return item


def _fill(item: QTreeWidgetItem, name: str, deck: Deck, ticked: tuple[str, ...] | None) -> None:
    item.setText(0, name)
    # Packs may share cards, so their sum would say too much.
    item.setText(1, "" if len(deck.packs) > 1 else str(sum(pack.size for pack in deck.packs)))
    if not item.childCount():
        item.setCheckState(0, _state(ticked is None or any(pack.name in ticked for pack in deck.packs)))
    for place, pack in enumerate(_listed(deck)):
        if child := item.child(place):
            child.setText(1, str(pack.size))
            child.setCheckState(0, _state(ticked is None or pack.name in ticked))


class DeckTree(QTreeWidget):
    ticked = Signal()

    def __init__(self) -> None:
        super().__init__()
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
        packs = {each: [pack.name for pack in _listed(deck)] for each, deck in decks.items()}
        with QSignalBlocker(self):
            if list(packs.items()) != list(self._packs.items()):
                self._build(packs)
            for each, deck in decks.items():
                _fill(self.decks[each], deck_name(each, deck), deck, chosen.get(each, ()))
            item = self.decks[key]
            child = item.child(packs[key].index(pack)) if was == key and pack in packs[key] else None
            self.setCurrentItem(child or item)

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
