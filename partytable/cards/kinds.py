"""What a game tells the manager of its cards. The texts are in the user's language."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from partytable.cards.deck import Deck
from partytable.cards.importing.scheme import Scheme
from partytable.cards.shelf import Shelf


class Detail(NamedTuple):
    """A field in the editor, and a column in the table."""

    caption: str
    choices: Mapping[str, str] = {}  # what is shown for each value; none for a free text


class Kind(NamedTuple):
    name: str
    text_caption: str
    details: Sequence[Detail] = ()  # in the order of its Shape's; any further ones are kept as they are
    cells: Callable[[str], Sequence[str]] = lambda line: line.split("\t")  # as its Shape's `line` takes them
    inserts: Mapping[str, str] = {}  # what the editor has buttons for, by their labels
    implied: Callable[[str], Mapping[int, str]] = lambda text: {}  # details that follow the text, by place
    can_be_next: bool = True


class GameCards(NamedTuple):
    title: str
    shelf: Shelf
    scheme: Scheme
    kinds: Mapping[str, Kind]
    roles: Mapping[str, str]  # the names of what a column can hold, other than cards
    spreadsheet: Callable[[Deck], bytes]
    template: Callable[[str], Deck] | None = None  # for a deck's key

    @property
    def names(self) -> dict[str, str]:
        return {key: kind.name for key, kind in self.kinds.items()}

    def kinds_in(self, deck: Deck) -> list[str]:
        held = {stack.kind for stack in deck.stacks if stack.size}
        return [kind for kind in self.kinds if kind in held]
