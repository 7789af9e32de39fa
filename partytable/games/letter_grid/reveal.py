"""The reveal: the words that several found, each seat's own, and last the best word, as the points run up."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from partytable.core.match import Step
from partytable.core.moves import Count
from partytable.games.letter_grid.between import Between
from partytable.games.letter_grid.moves import GridOptions, Round
from partytable.games.letter_grid.rounds import State, last_grid, last_round, terms_at
from partytable.games.letter_grid.rules import finds, round_points
from partytable.games.letter_grid.scene import Found
from partytable.i18n import translate
from partytable.play.ask import Ask, Slip, Word, watching
from partytable.play.commands import Command, Due, Interrupted, Who
from partytable.play.offers import Offer
from partytable.play.state import Env, Outcome
from partytable.play.steps import Moment, RoundStep
from partytable.scene.view import Stage, View
from partytable.sound.messages import Cue
from partytable.wording.moves import Line, signed
from partytable.wording.teams import filled
from partytable.words.letters import spelled
from partytable.words.round.hearing import striking, taking_back
from partytable.words.stages.bench import Bench
from partytable.words.stages.tiles import GridBoard, Tone, Trace

USUAL_SECONDS = 60  # for all the words, as far as each gets its least and its most
WORD_SECONDS = (0.7, 2.0)
HEADING_SECONDS, BEST_SECONDS = 1.0, 5.0  # more, for the first word of a part and for the last of all


class Beat(NamedTuple):
    part: Literal["shared", "own", "paper", "best"]
    word: str
    points: dict[int, int]

    @property
    def group(self) -> object:
        return self.part, self.part == "shared" or tuple(self.points)


@lru_cache(maxsize=2)
def _beats(step: Step[GridOptions]) -> list[Beat]:
    played, options = step.move, step.before.options
    assert isinstance(played, Round)
    found = sorted(finds(played, options), key=lambda find: len(find.word))
    totals = round_points(played, options)
    scoring = [find for find in found if any(find.points.values())]
    best = max(scoring, key=lambda find: (len(find.word), -len(find.points)), default=None)
    found = [find for find in found if find is not best]
    beats = [Beat("shared", *find) for find in found if len(find.points) > 1]
    for seat in sorted(step.before.in_play, key=lambda seat: totals.get(seat, 0)):
        beats += [Beat("own", *find) for find in found if list(find.points) == [seat]]
        if on_paper := (played.points or {}).get(seat):
            beats.append(Beat("paper", "", {seat: on_paper}))
    return [*beats, Beat("best", *best)] if best else []  # with no word at all, the race tells it all


def beats(state: State) -> list[Beat]:
    return _beats(state.last_play) if state.last_play else []


def _title(state: State, beat: Beat) -> str:
    name = state.name(next(iter(beat.points)))
    return {
        "shared": translate("LetterGrid", "Found by several"),
        "own": translate("LetterGrid", "Only {name} found").format(name=name),
        "paper": filled(translate("LetterGrid", "{name} counted on paper"), name=name),
        "best": translate("LetterGrid", "The word of the round"),
    }[beat.part]


class TurnTo(Command):
    beat: int


class Hold(Command):
    is_held: bool


class Strike(Command):
    word: str


class Unstrike(Command):
    word: str


def _amending(state: State, step: RoundStep, word: str, seats: tuple[int, ...]) -> Outcome[State]:
    """So that just those seats have the word."""
    played = last_round(state)
    assert played
    words = {
        seat: (*(one for one in listed if spelled(one) != spelled(word)), *[word] * (seat in seats))
        for seat, listed in (played.words or {}).items()
    }
    return state.but(draft=step, due=None).then(move=state.amending(played.but(words=words)))


class Reveal(RoundStep):
    step: Literal["reveal"] = "reveal"
    at: Count = 0
    is_held: bool = False
    struck: str = ""  # just now, so it is on show in place of the word that has got its beat
    struck_from: tuple[int, ...] = ()

    def _beat(self, state: State) -> Beat:
        return (
            Beat("own", self.struck, dict.fromkeys(self.struck_from, 0))
            if self.struck
            else beats(state)[self.at]
        )

    def _told(self, state: State) -> list[Beat]:
        return beats(state)[: self.at + (not self.struck)]

    def scores(self, state: State) -> dict[int, int]:
        """Less what is yet to come."""
        scores = Counter(state.table.scores)
        for beat in beats(state)[len(self._told(state)) :]:
            scores.subtract(beat.points)
        return {seat: max(0, score) for seat, score in scores.items()}

    def _policing(self, state: State, who: Who, env: Env) -> list[Offer]:
        """A phone's button must not change under the finger, so there the reveal is paused first."""
        beat, terms = self._beat(state), terms_at(state, env)
        judges = (seat for seat in terms.police if seat in env.phones and seat not in beat.points)
        if not (beat.word and (who.is_host or (self.is_held and who.seat == next(judges, terms.leader)))):
            return []
        return [
            taking_back(beat.word, Unstrike(beat.word))
            if self.struck
            else striking(beat.word, Strike(beat.word))
        ]

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        hold = translate("Hourglass", "Go on") if self.is_held else translate("Hourglass", "Pause")
        offers = [Offer(hold, Hold(not self.is_held), "main"), *self._policing(state, who, env)]
        turns = [
            Offer(translate("Story", "Previous"), TurnTo(self.at - 1), "previous", self.at > 0),
            Offer(translate("Referee", "Next"), TurnTo(len(self._told(state))), "next"),
        ]
        skip = Offer(translate("LetterGrid", "Skip to the scores"), TurnTo(len(beats(state))), "confirm")
        if who.seat is None:
            return Ask(offers=[*offers, skip, *(turn.but(label="") for turn in turns)])
        if who.seat == terms_at(state, env).leader:
            offers += turns if self.is_held else [skip.but(role="choice")]
        own = (beat for beat in self._told(state) if beat.word and who.seat in beat.points)
        words = tuple(Word(f"{beat.word.upper()} {signed(beat.points[who.seat])}") for beat in own)
        word = self._beat(state).word.upper()
        slip = Slip(self._title(state), word) if self.is_held and word else None
        return watching().but(offers=offers, words=words, slip=slip)

    def _turned(self, state: State, at: int) -> Outcome[State]:
        all_beats, state = beats(state), state.but(due=None)
        if at >= len(all_beats):
            return Between().then(state).plus(Cue.VICTORY if state.table.phase == "over" else Cue.POINT)
        cue = Cue.CALL if all_beats[at].part == "best" else Cue.TICK
        return Reveal(at=at, is_held=self.is_held).then(state).plus(cue)

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        match command:
            case TurnTo(at):
                return self._turned(state, at)
            case Due() if not state.mode:
                return self._turned(state, self.at + 1)
            case Interrupted():
                return state.but(due=None, was_shown=False).then()
            case Hold(False) if self.struck:
                return self.but(is_held=False)._turned(state, self.at)
            case Hold(is_held):
                return self.but(is_held=is_held).then(state.but(due=None))
            case Strike(word):
                struck = self.but(is_held=True, struck=word, struck_from=tuple(self._beat(state).points))
                return _amending(state, struck, word, ())
            case Unstrike(word):
                return _amending(state, self, word, self.struck_from)
        return None

    def _title(self, state: State) -> str:
        return translate("LetterGrid", "Struck") if self.struck else _title(state, self._beat(state))

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        beat, so_far, grid = self._beat(state), self.scores(state), last_grid(state, env)
        earlier = tuple(each.word.upper() for each in beats(state)[: self.at] if each.group == beat.group)
        is_best, points = beat.part == "best", tuple(beat.points.items())
        stage: Stage = Found(self._title(state), beat.word.upper(), points, earlier, is_best)
        if grid:
            tone = Tone.BEST if is_best else Tone.GOOD if any(beat.points.values()) else Tone.VOID
            trace = Trace(grid.trace(spelled(beat.word)), tone, beat.word)
            stage = Bench(GridBoard(grid.tiles, trace, size=grid.size), stage)
        seats = tuple(replace(s, score=so_far[s.number], chosen=s.number in beat.points) for s in plain.seats)
        place = translate("Grid", "Paused") if self.is_held else f"{self.at + 1} / {len(beats(state))}"
        return replace(plain, stage=stage, seats=seats, line=Line(todo=place), is_tall=True)

    def moment(self, state: State) -> Moment:
        return "suspense"

    def lasts(self, state: State) -> float | None:
        at, all_beats = self.at, beats(state)
        if self.is_held or self.struck:
            return None
        seconds = min(max(WORD_SECONDS[0], USUAL_SECONDS / len(all_beats)), WORD_SECONDS[1])
        is_first = at == 0 or all_beats[at].group != all_beats[at - 1].group
        return seconds + HEADING_SECONDS * is_first + BEST_SECONDS * (at + 1 == len(all_beats))

    def fitted(self, state: State, env: Env) -> RoundStep:
        """A struck word that has come back is on show again."""
        words = [beat.word for beat in beats(state)]
        if self.struck and self.struck in words:
            return Reveal(at=words.index(self.struck), is_held=True)
        if self.struck and last_round(state):
            return self.but(at=min(self.at, len(words)))
        return self.but(at=min(self.at, len(words) - 1)) if words else Between()

    def help_topic(self, state: State) -> str:
        return "scoring"
