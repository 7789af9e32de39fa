"""Decks with their packs under them, each with a tick."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QLocale, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from partytable.decks.choice import Chosen
from partytable.decks.deck import Deck
from partytable.i18n import translate
from partytable.kit.colours import MUTED
from partytable.wording.decks import deck_name, pack_name

MAX_PACKS = 1000  # a deck with more is chosen whole


def _state(ticked: bool) -> Qt.CheckState:
    return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked


def _item(name: str, size: int | None) -> QTreeWidgetItem:
    item = QTreeWidgetItem([name, "" if size is None else QLocale().toString(size)])
    item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    item.setForeground(1, QColor(MUTED))
    return item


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
        expanded = {each for each, item in self.decks.items() if item.isExpanded()}
        (was, pack), scrolled = self.current(), self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self.clear()
            self.decks, self._packs = {}, {}
            for each, deck in decks.items():
                self._add(each, deck, chosen.get(each, ()))
                self.decks[each].setExpanded(each in expanded)
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
            item, packs = self.decks[key], self._packs[key]
            child = item.child(packs.index(pack)) if was == key and pack in packs else None
            self.setCurrentItem(child or item)

    def _add(self, key: str, deck: Deck, ticked: tuple[str, ...] | None) -> None:
        # Packs may share cards, so their sum would say too much.
        size = None if len(deck.packs) > 1 else sum(pack.size for pack in deck.packs)
        item = self.decks[key] = _item(deck_name(key, deck), size)
        item.setFlags(item.flags() | Qt.ItemFlag.ItemIsAutoTristate)
        item.setCheckState(0, _state(ticked is None or any(pack.name in ticked for pack in deck.packs)))
        packs = deck.packs if 1 < len(deck.packs) <= MAX_PACKS else ()
        self._packs[key] = [pack.name for pack in packs]
        children = [_item(pack_name(pack.name), pack.size) for pack in packs]
        for pack, child in zip(packs, children, strict=True):
            child.setCheckState(0, _state(ticked is None or pack.name in ticked))
        item.addChildren(children)
        self.addTopLevelItem(item)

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
