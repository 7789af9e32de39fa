"""The host as Language Police: gets to a grid or the final by keys, and reads the tiles off the screen."""

from dataclasses import replace

from partytable.play.flow import Open
from partytable.words.household import HouseholdWords
from partytable.words.round.fields import Entering
from tests.host import assert_readable

GAME = "varsta-spraket"
RULEBOOK_GRID = "LEMA PÅKÖ RITL YLDA"
THREE = ("Åsa", "Bo", "Cai")


class Police:
    def __init__(self, host, qtbot):
        self._host, self._qtbot = host, qtbot

    def __getattr__(self, name):
        return getattr(self._host, name)

    @property
    def words(self):
        return self.draft.sheet

    @property
    def task(self):
        """The Police's screen that is open, if any."""
        phase = self.draft.at.phase
        return self.prompt or (None if phase in ("searching", "counting") else phase)

    @property
    def household(self):
        return self.services.documents.load(HouseholdWords)

    def until(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)

    def await_list(self):
        self.until(lambda: not self.runner.jobs)

    def await_search(self):
        assert self.task == "missed"
        self.until(lambda: "Looking…" not in self.shown())

    def begin(self, names=THREE, letters="sv", **options):
        self.start(GAME, names, letters=letters, **options)
        self.await_list()
        return self

    def come_back(self):
        self.restart()
        self.press("Space")
        self.await_list()

    def run_the_sand(self):
        self.press("Space")
        self.wait(34)

    def type_grid(self, grid=RULEBOOK_GRID):
        """The board's tiles, after the box's own hourglass."""
        self.press("G")
        self.paste(grid)
        self.press("P")

    def at_grid(self, grid=RULEBOOK_GRID, **options):
        self.begin(**options)
        self.press("W")
        self.type_grid(grid)
        return self

    def at_final(self, scores=(4, 3, 2), **options):
        self.begin(target=max(scores), **options)
        for seat, score in reversed(list(enumerate(scores, 1))):
            self.make("adjust", seat=seat, by=score)
        return self

    def check(self, word):
        if not self.prompt:
            self.press("C")
        self.type(word)
        return self.shown()

    def type_lists(self, *lists):
        """Each seat's in turn, which leaves the round to be scored."""
        for seat, words in enumerate(lists, 1):
            self.runner.send(Open(Entering(seat)))
            self.runner.type(words)
            self.press("Enter")

    def tiles(self, *, tv=False):
        """The letters that lie face up."""
        letters = (text for text in self.texts(tv=tv) if len(text) == 1 and (text.isalpha() or text == "★"))
        return "".join(letters).replace("★", "?")[
            : 16 if self.view.is_tall else None
        ]  # a ribbon repeats some

    def assert_readable(self):
        """The seat strip keeps its room, but has tests of its own."""
        view = self.view
        seats = tuple(replace(seat, name="", note="") for seat in view.seats)
        assert_readable(
            replace(view, seats=seats), self.services.preferences, ((640, 360), (480, 360)), self.now
        )

    def racks(self):
        return dict(self.draft.kept.bags[self.table.options.letters].racks)
