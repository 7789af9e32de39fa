"""What the import's preview does, with no window."""

from partytable.cards.files.source import open_paste
from partytable.cards.importing import choose_cards, open_deck


def import_text(text):
    return choose_cards(open_deck(open_paste(text)), {})


def passed_cells(imported, reason):
    return [imported.passed.cell(reason, index) for index in range(imported.passed.counts.get(reason, 0))]
