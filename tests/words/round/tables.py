"""Rounds of words with no window, on the rulebook's grid."""

from partytable.catalog import GAMES
from partytable.games.letter_grid.between import Between
from partytable.games.letter_grid.rounds import Finding
from partytable.play.commands import HOST, TV, Supplied, Who
from partytable.words.round.lists import Enter
from tests.host import NAMES, written_in
from tests.sitting import Sitting

GRID = "LEMAPÅKÖRITLYLDA"


def laid(step, grid=GRID):
    """The command that gives a round known tiles, as if they had been dealt."""
    step = Finding() if isinstance(step, Between) else step
    return Supplied(step.but(sheet=step.sheet.but(grid=grid.replace(" ", ""))))


class Words(Sitting):
    def __init__(self, game="letter-grid", names=NAMES[:3], grid=GRID, phones=(), **options):
        """The sand has just begun to run."""
        super().__init__(GAMES[game], names, phones=phones, **{"letters": "sv", "seconds": 10, **options})
        if game == "varsta-spraket":
            self.press("W")
        self.send(laid(self.state.draft, grid))
        self.press("Space").wait(3)

    @property
    def scores(self):
        return list(self.state.table.scores.values())

    def write(self, seat, text):
        """From its own phone. Gives the notices."""
        offer = next(
            one for one in self.offers(Who(seat)) if one.command == Enter(seat, self.state.draft.sheet.deals)
        )
        return self.take(offer, Who(seat), text)

    def run_out(self):
        return self.wait(12)

    def enter(self, *texts):
        """On the laptop, by each seat's key."""
        for seat, text in enumerate(texts, 1):
            self.press(str(seat % 10)).type(text)
        return self

    def ask(self, seat):
        return self.session.ask(Who(seat) if seat else HOST)

    def labels(self, seat):
        return [offer.label for offer in self.ask(seat).offers if offer.label and offer.enabled]

    def texts(self, who=TV):
        return [one.text for one in written_in(self.session.view(who), self.env.preferences, now=self.now)]
