"""The ceremony's acts: what each puts on the TV and on a phone, and for how long."""

from partytable.catalog import GAMES
from partytable.core.model import Value
from partytable.core.quotes import Quote
from partytable.i18n import translate
from partytable.play.ask import Ask, Slip
from partytable.play.story import Telling
from partytable.scene.colours import HOME
from partytable.scene.stages import Poster
from partytable.scene.view import Call, SeatView, View
from partytable.sound.messages import Cue
from partytable.story import any_game, wording
from partytable.story.awards import Honour
from partytable.story.pages import scenes
from partytable.story.recap import Recap, Told
from partytable.story.stages.ceremony_stages import Ballot, Portraits, Spotlight, Words
from partytable.wording.moves import Line

AWARDS_SECONDS = 36  # for them all
LETTERS_A_SECOND = 25
ON_A_BALLOT = 560  # letters, for all the jokes together


class Act(Value):
    recap: Recap

    @property
    def name(self) -> str:
        """It stays the same when other acts come or go."""
        return type(self).__name__

    def seconds(self) -> float | None:
        """`None` waits for the host."""
        return 5

    def cues(self) -> list[Cue]:
        return []

    def view(self) -> View:
        raise NotImplementedError

    def pad(self, person: str) -> Ask:
        raise NotImplementedError


class Opening(Act):
    def _counts(self) -> str:
        night = self.recap.night
        rounds = sum(match.summary.rounds for match in night.matches)
        players = translate("Story", "%n player(s)", "", len(night.looks))
        return " · ".join(
            (players, wording.matches(len(night.matches)), translate("Story", "%n round(s)", "", rounds))
        )

    def view(self) -> View:
        night = self.recap.night
        unfinished = len(night.matches) - len(night.finished)
        note = translate("Story", "%n unfinished match(es) will not count for the cup.", "", unfinished)
        lines = (wording.long_date(night.day), self._counts())
        stage = Poster("trophy", translate("Story", "The story of the evening"), lines)
        return View(HOME, "", stage=stage, line=Line(note if unfinished else ""))

    def pad(self, person: str) -> Ask:
        return Ask(translate("Story", "The story of the evening"), self._counts(), art="trophy")


class Retelling(Act):
    told: Told

    @property
    def name(self) -> str:
        return f"{self.told.match.path.name} {self.told.feat.kind}"

    def cues(self) -> list[Cue]:
        return [Cue.CALL]

    def _telling(self) -> Telling:
        match, feat = self.told
        story = GAMES[match.summary.game].parts.story
        return any_game.telling(feat) if feat.kind in any_game.KINDS else story.telling(feat)

    def _parts(self) -> list[SeatView]:
        (match, feat), telling = self.told, self._telling()
        parts = ((feat.seat, telling.deed), (feat.other, telling.others_part))
        return [
            SeatView(seat, wording.seat_label(match, seat), tag=part)
            for seat, part in parts
            if seat is not None
        ]

    def _when(self) -> str:
        match, feat = self.told
        when = translate("Bat", "round {number}").format(number=feat.round)
        return GAMES[match.summary.game].title + ("" if feat.kind == "victory" else f" · {when}")

    def view(self) -> View:
        match, telling, parts = self.told.match, self._telling(), self._parts()
        looks = {
            part.number: self.recap.night.looks[person]
            for part in parts
            for person in match.people(part.number)[:1]
        }
        return View(
            GAMES[match.summary.game].palette,
            "",
            headline=Call(telling.title),
            stage=Portraits(telling.art, tuple(parts)),
            line=Line(self._when()),
            looks=looks,
        )

    def pad(self, person: str) -> Ask:
        telling, (first, *others) = self._telling(), self._parts()
        slip = Slip(first.name, first.tag, " ".join(f"{one.name}: {one.tag}" for one in others))
        return Ask(telling.title, self._when(), slip=slip, art=telling.art)


class BestWords(Act):
    def seconds(self) -> float:
        return 7

    def _found(self) -> tuple[tuple[str, str], ...]:
        return tuple(
            (word.text, wording.some_names(wording.seat_label(word.match, seat) for seat in word.seats))
            for word in self.recap.words
        )

    def view(self) -> View:
        palette = GAMES[self.recap.words[0].match.summary.game].palette
        return View(palette, "", stage=Words(translate("Story", "The best words"), self._found()))

    def pad(self, person: str) -> Ask:
        found = tuple(f"{word.upper()} · {finders}" for word, finders in self._found())
        return Ask(translate("Story", "The best words"), crib=found, art="emblem-grid")


class Joke(Act):
    quote: Quote

    @property
    def name(self) -> str:
        return self.quote.id

    def seconds(self) -> float:
        return min(12, 3.5 + len(self.quote.text) / LETTERS_A_SECOND)

    def _title(self) -> str:
        return translate("Story", "Said tonight")

    def view(self) -> View:
        return View(
            HOME, "", stage=scenes.quote_card(self.quote, self.recap.photo(self.quote), self._title())
        )

    def pad(self, person: str) -> Ask:
        said = Slip("", wording.quoted(self.quote, scenes.LONGEST_IN_A_PICTURE), self.quote.by)
        return Ask(self._title(), slip=said, art="quote")


class Voting(Act):
    """The ceremony adds the votes, and says how long it lasts."""

    def view(self) -> View:
        nominees = self.recap.nominees
        letters = ON_A_BALLOT // (4 if len(nominees) <= 4 else 6)
        cards = (
            scenes.quote_card(one, self.recap.photo(one), letters=letters // (2 if one.photo else 1))
            for one in nominees
        )
        return View(HOME, "", stage=Ballot(translate("Story", "Which was the best?"), tuple(cards)))

    def pad(self, person: str) -> Ask:
        return Ask(translate("Story", "Which was the best?"), is_asking=True)


class BestJoke(Joke):
    @property
    def name(self) -> str:
        return type(self).__name__

    def seconds(self) -> float:
        """The room has just read it twice, if it had rivals."""
        return 6 if len(self.recap.nominees) > 1 else super().seconds()

    def cues(self) -> list[Cue]:
        return [Cue.DRAMA]

    def _title(self) -> str:
        return translate("Story", "Joke of the evening")


class Awarding(Act):
    honour: Honour

    @property
    def name(self) -> str:
        return f"award {self.honour.team[0].id}"

    def seconds(self) -> float:
        return min(6, max(3.5, AWARDS_SECONDS / len(self.recap.honours)))

    def cues(self) -> list[Cue]:
        return [Cue.POINT]

    def view(self) -> View:
        palette = GAMES[self.honour.game].palette if self.honour.game else HOME
        return View(palette, "", stage=Spotlight(scenes.prize(self.recap, self.honour)))

    def pad(self, person: str) -> Ask:
        prize, is_own = scenes.prize(self.recap, self.honour), self.recap.honour_of(person) == self.honour
        title = translate("Story", "This one is yours!") if is_own else translate("Story", "The awards")
        slip = Slip(prize.holders, prize.title, prize.reason)
        return Ask(title, slip=slip, art=prize.art, is_asking=is_own)


class SharedAwarding(Act):
    """The same last resort for several, so that the room does not hear it over and over."""

    honours: tuple[Honour, ...]

    @property
    def name(self) -> str:
        return f"award {self.honours[0].team[0].id}"

    def cues(self) -> list[Cue]:
        return [Cue.POINT]

    def view(self) -> View:
        prizes = dict(enumerate((scenes.prize(self.recap, honour) for honour in self.honours), 1))
        seats = tuple(SeatView(at, prize.holders) for at, prize in prizes.items())
        return View(
            HOME,
            "",
            headline=Call(prizes[1].title),
            stage=Portraits(prizes[1].art, seats),
            line=Line(prizes[1].reason * (len({prize.reason for prize in prizes.values()}) == 1)),
            looks={at: prize.look for at, prize in prizes.items()},
        )

    def pad(self, person: str) -> Ask:
        if (own := self.recap.honour_of(person)) and own in self.honours:
            return Awarding(self.recap, own).pad(person)
        award = self.honours[0].award
        names = wording.some_names(wording.team_name(honour.team) for honour in self.honours)
        return Ask(translate("Story", "The awards"), slip=Slip(names, award.title), art=award.art)


def _awardings(recap: Recap) -> list[Act]:
    shared: dict[object, list[Honour]] = {}
    for honour in recap.honours:
        shared.setdefault(honour.name if honour.award.goes_to == "last_resort" else honour, []).append(honour)
    return [
        SharedAwarding(recap, tuple(honours)) if len(honours) > 1 else Awarding(recap, honours[0])
        for honours in shared.values()
    ]


class DeadHeat(Act):
    def seconds(self) -> None:
        return None

    def cues(self) -> list[Cue]:
        return [Cue.DRAMA]

    def view(self) -> View:
        night = self.recap.night
        tied = tuple(SeatView(at, wording.team_name(team)) for at, team in enumerate(night.tied, 1))
        return View(
            HOME,
            "",
            headline=Call(translate("Story", "A dead heat!")),
            stage=Portraits("trophy", tied),
            line=Line(translate("Story", "Share the cup, or play for it?")),
            looks={at: night.looks[team[0]] for at, team in enumerate(night.tied, 1)},
        )

    def pad(self, person: str) -> Ask:
        names = wording.some_names(map(wording.team_name, self.recap.night.tied))
        title, question = (
            translate("Story", "A dead heat!"),
            translate("Story", "Share the cup, or play for it?"),
        )
        return Ask(title, question, slip=Slip("", names), art="trophy", is_between_games=True)


class Crowning(Act):
    def cues(self) -> list[Cue]:
        return [Cue.VICTORY]

    def view(self) -> View:
        return scenes.champion_view(self.recap.night)

    def pad(self, person: str) -> Ask:
        return Ask(
            translate("Story", "And the cup goes to…"), translate("Pad", "Eyes on the TV"), art="trophy"
        )


class Farewell(Act):
    """The champion stays on the TV, while the phones get their pictures."""

    def seconds(self) -> None:
        return None

    def view(self) -> View:
        if self.recap.night.standings:
            return scenes.champion_view(self.recap.night)
        why = translate("Story", "A match counts here once it is finished.")
        return View(HOME, "", stage=Poster("trophy", translate("Story", "The cup is waiting"), (why,)))


def programme(recap: Recap) -> list[Act]:
    """Nothing that shows the standings comes before the champion."""
    night, joke, is_a_contest = recap.night, recap.joke, len(recap.nominees) > 1
    acts: list[Act] = [Opening(recap), *(Retelling(recap, told) for told in recap.feats)]
    if recap.words:
        acts.append(BestWords(recap))
    if is_a_contest:
        acts += [*(Joke(recap, quote) for quote in recap.nominees), Voting(recap)]
    if joke and (joke.crowned or not is_a_contest):
        acts.append(BestJoke(recap, joke))
    acts += _awardings(recap)
    if night.can_be_decided:
        acts.append(DeadHeat(recap))
    if night.standings:
        acts.append(Crowning(recap))
    return [*acts, Farewell(recap)]
