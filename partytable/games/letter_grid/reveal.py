"""The reveal: the words that several found, each seat's own, and last the best word, as the points run up."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from partytable.core.match import Step
from partytable.games.letter_grid.moves import GridOptions, Round
from partytable.games.letter_grid.rules import finds, round_points
from partytable.games.letter_grid.scene import Found
from partytable.games.letter_grid.state import State, last_round, past
from partytable.i18n import translate
from partytable.play.bridge import Offer, keyed, mode_of
from partytable.play.commands import Command, Due, Interrupted, Shown
from partytable.play.state import Env, Outcome
from partytable.scene.view import Stage, View
from partytable.sound.messages import Cue
from partytable.word_round.tile_scene import Tone, Trace
from partytable.word_round.word_scene import Bench
from partytable.wording.moves import Line, signed
from partytable.wording.teams import filled
from partytable.words.letters import spelled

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


class TurnTo(Command):
    beat: int


class Hold(Command):
    is_held: bool


class Strike(Command):
    word: str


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


def is_on(state: State) -> bool:
    return state.draft.reveal is not None


def timed(state: State) -> State:
    at, all_beats = state.draft.reveal, beats(state)
    if at is None or state.draft.is_held:
        return state.but(due=None)
    seconds = min(max(WORD_SECONDS[0], USUAL_SECONDS / len(all_beats)), WORD_SECONDS[1])
    is_first = at == 0 or all_beats[at].group != all_beats[at - 1].group
    return state.but(
        due=state.now + seconds + HEADING_SECONDS * is_first + BEST_SECONDS * (at + 1 == len(all_beats))
    )


def _turned(state: State, at: int) -> Outcome[State]:
    all_beats = beats(state)
    if at >= len(all_beats):
        ending = Cue.VICTORY if state.table.phase == "over" else Cue.POINT
        return state.edited(reveal=None, is_held=False).but(due=None).then(ending)
    return timed(state.edited(reveal=at)).then(Cue.CALL if all_beats[at].part == "best" else Cue.TICK)


def offers(state: State) -> list[Offer]:
    at, all_beats, is_held = state.draft.reveal or 0, beats(state), state.draft.is_held
    hold = translate("Hourglass", "Go on") if is_held else translate("Hourglass", "Pause")
    onward = Offer("Right", translate("Referee", "Next"), TurnTo(at + 1), place="more")
    earlier = Offer("Left", translate("Story", "Previous"), TurnTo(at - 1), at > 0, place="more")
    skip = Offer("Enter", translate("LetterGrid", "Skip to the scores"), TurnTo(len(all_beats)))
    return [
        Offer("Space", hold, Hold(not is_held)),
        skip,
        keyed(translate("Referee", "&Strike the word"), Strike(all_beats[at].word), bool(all_beats[at].word)),
        *(onward, onward.also("PgDown"), earlier, earlier.also("PgUp"), skip.also("Esc")),
    ]


def handle(state: State, command: Command) -> Outcome[State] | None:
    match command:
        case TurnTo(at):
            return _turned(state, at)
        case Due() if not mode_of(state):
            return _turned(state, (state.draft.reveal or 0) + 1)
        case Due() | Shown():
            return timed(state).then()
        case Interrupted():
            return state.but(due=None).then()
        case Hold(is_held):
            return timed(state.edited(is_held=is_held)).then()
        case Strike(word) if (played := last_round(state)) and played.words:
            words = {
                seat: tuple(w for w in listed if spelled(w) != spelled(word))
                for seat, listed in played.words.items()
            }
            return state.then(move=state.amending(played.but(words=words)))
    return None


def scores(state: State) -> dict[int, int]:
    """Less what is yet to come."""
    scores = Counter(state.table.scores)
    for beat in beats(state)[(state.draft.reveal or 0) + 1 :]:
        scores.subtract(beat.points)
    return {seat: max(0, score) for seat, score in scores.items()}


def _title(state: State, beat: Beat) -> str:
    name = state.name(next(iter(beat.points)))
    return {
        "shared": translate("LetterGrid", "Found by several"),
        "own": translate("LetterGrid", "Only {name} found").format(name=name),
        "paper": filled(translate("LetterGrid", "{name} counted on paper"), name=name),
        "best": translate("LetterGrid", "The word of the round"),
    }[beat.part]


def view(state: State, env: Env, plain: View) -> View:
    at, all_beats, context = state.draft.reveal or 0, beats(state), past(state, env)
    beat, so_far, grid = all_beats[at], scores(state), context and context.tiles(None)
    earlier = tuple(each.word.upper() for each in all_beats[:at] if each.group == beat.group)
    stage: Stage = Found(
        _title(state, beat), beat.word.upper(), tuple(beat.points.items()), earlier, beat.part == "best"
    )
    if context and grid:
        tone = Tone.BEST if beat.part == "best" else Tone.GOOD if any(beat.points.values()) else Tone.VOID
        stage = Bench(context.board(None, Trace(grid.trace(spelled(beat.word)), tone, beat.word)), stage)
    seats = tuple(
        replace(
            s,
            score=so_far[s.number],
            chosen=s.number in beat.points,
            note=signed(beat.points.get(s.number, 0)) * (s.number in beat.points),
        )
        for s in plain.seats
    )
    line = Line(todo=translate("Grid", "Paused") if state.draft.is_held else f"{at + 1} / {len(all_beats)}")
    return replace(plain, stage=stage, seats=seats, line=line, is_tall=True)
