"""The reveal: the words that several found, each seat's own, and last the best ones, as the points run up."""

from collections import Counter
from dataclasses import replace
from typing import Literal

from partytable.core.moves import Count
from partytable.games.letter_grid.beats import Beat, beats_of, group_at, seconds_at
from partytable.games.letter_grid.between import Between
from partytable.games.letter_grid.rounds import State, last_grid, last_round, shown, terms_at
from partytable.games.letter_grid.scene import Found, Heap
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


def beats(state: State) -> list[Beat]:
    return beats_of(state.last_play) if state.last_play else []


def _title(state: State, beat: Beat) -> str:
    titles = {
        "shared": translate("LetterGrid", "Found by several"),
        "own": translate("LetterGrid", "Only {name} found"),
        "paper": translate("LetterGrid", "{name} counted on paper"),
        "good": translate("LetterGrid", "A fine word"),
        "best": translate("LetterGrid", "The word of the round"),
    }
    if any(one.part == "paper" for one in beats(state)):  # which may have the same words
        titles["own"] = translate("LetterGrid", "{name} found")
    if len(beat.points) == 1:
        titles["good"] = translate("LetterGrid", "Well spotted, {name}!")
        titles["best"] = translate("LetterGrid", "{name} has the word of the round")
    return filled(titles[beat.part], name=state.name(next(iter(beat.points))))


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

    def _on_show(self, state: State) -> range:
        """A whole heap while the reveal runs, and one word while it is paused."""
        if self.is_held or self.struck:
            return range(self.at, self.at + (not self.struck))
        return group_at(beats(state), self.at)

    def _beat(self, state: State) -> Beat:
        if self.struck:
            return Beat("own", self.struck, dict.fromkeys(self.struck_from, 0))
        return beats(state)[self._on_show(state)[-1]]

    def _is_heap(self, state: State) -> bool:
        return len(self._on_show(state)) > 1

    def _told(self, state: State) -> list[Beat]:
        return beats(state)[: self._on_show(state).stop]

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
        may_strike = who.is_host or (self.is_held and who.seat == next(judges, terms.leader))
        if not (beat.word and may_strike) or self._is_heap(state):
            return []
        word = shown(beat.word, state, env)
        return [taking_back(word, Unstrike(beat.word)) if self.struck else striking(word, Strike(beat.word))]

    def _own_words(self, state: State, seat: int, env: Env) -> tuple[Word, ...]:
        """Each gets its points when the TV comes to it."""
        told = {
            beat.word: f" {signed(beat.points[seat])}" for beat in self._told(state) if seat in beat.points
        }
        own = sorted(beat.word for beat in beats(state) if beat.word and seat in beat.points)
        return tuple(Word(shown(word, state, env) + told.get(word, "")) for word in own)

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        hold = translate("Hourglass", "Go on") if self.is_held else translate("Hourglass", "Pause")
        offers = [Offer(hold, Hold(not self.is_held), "main"), *self._policing(state, who, env)]
        first = self._on_show(state).start
        turns = [
            Offer(translate("Story", "Previous"), TurnTo(first - 1), "previous", first > 0),
            Offer(translate("Referee", "Next"), TurnTo(len(self._told(state))), "next"),
        ]
        skip = Offer(translate("LetterGrid", "Skip to the scores"), TurnTo(len(beats(state))), "confirm")
        if who.seat is None:
            return Ask(offers=[*offers, skip, *(turn.but(label="") for turn in turns)])
        if who.seat == terms_at(state, env).leader:
            offers += turns if self.is_held else [skip.but(role="choice")]
        word = shown(self._beat(state).word, state, env)
        slip = Slip(self._title(state), word) if self.is_held and word else None
        return watching().but(offers=offers, words=self._own_words(state, who.seat, env), slip=slip)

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
                return self._turned(state, len(self._told(state)))
            case Interrupted():
                return state.but(due=None, was_shown=False).then()
            case Hold(False) if self.struck:
                return self.but(is_held=False)._turned(state, self.at)
            case Hold(is_held):
                at = self.at if self.struck else self._on_show(state)[-1]
                return self.but(at=at, is_held=is_held).then(state.but(due=None))
            case Strike(word):
                struck = self.but(is_held=True, struck=word, struck_from=tuple(self._beat(state).points))
                return _amending(state, struck, word, ())
            case Unstrike(word):
                return _amending(state, self, word, self.struck_from)
        return None

    def _title(self, state: State) -> str:
        struck = translate("LetterGrid", "Good try, but it does not count")
        return struck if self.struck else _title(state, self._beat(state))

    def _stage(self, state: State, env: Env) -> tuple[Stage, set[int]]:
        """With the seats that it is about."""
        beat, grid = self._beat(state), last_grid(state, env)
        stage: Stage
        if self._is_heap(state):
            heap = [beats(state)[place] for place in self._on_show(state)]
            seats, trace = {seat for one in heap for seat in one.points}, None
            words = tuple(shown(one.word, state, env) for one in reversed(heap))
            gain = sum(sum(one.points.values()) for one in heap)
            stage = Heap(self._title(state), words, "" if beat.part == "shared" else signed(gain))
        else:
            seats, is_best = set(beat.points), beat.part == "best"
            word = shown(beat.word, state, env)
            tone = Tone.BEST if is_best else Tone.GOOD if any(beat.points.values()) else Tone.VOID
            is_traced = word == beat.word.upper()
            trace = Trace(grid.trace(spelled(beat.word)), tone, beat.word) if grid and is_traced else None
            stage = Found(self._title(state), word, tuple(beat.points.items()), is_best)
        return Bench(GridBoard(grid.tiles, trace, size=grid.size), stage) if grid else stage, seats

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        (stage, chosen), so_far = self._stage(state, env), self.scores(state)
        seats = tuple(replace(s, score=so_far[s.number], chosen=s.number in chosen) for s in plain.seats)
        line = Line(todo=translate("Grid", "Paused") * self.is_held)
        return replace(plain, stage=stage, seats=seats, line=line, is_tall=True)

    def moment(self, state: State) -> Moment:
        return "suspense"

    def lasts(self, state: State) -> float | None:
        return None if self.is_held or self.struck else seconds_at(beats(state), self.at)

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
