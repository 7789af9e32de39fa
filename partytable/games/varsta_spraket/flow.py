"""A turn of Värsta språket: it leads to the square that was landed on and back, and at last to the final."""

from partytable.core.drafts import Json
from partytable.core.match import Step
from partytable.core.moves import Play
from partytable.games.varsta_spraket import old_drafts
from partytable.games.varsta_spraket.between_squares import Between, LandOn, Told, told
from partytable.games.varsta_spraket.moves import SQUARES, Duel, Examen, Final, SpraketOptions
from partytable.games.varsta_spraket.quiet import CountingTiles, Resting
from partytable.games.varsta_spraket.rules import referee
from partytable.games.varsta_spraket.squares.base import Aside, Kept, Square, State, actor, letters
from partytable.games.varsta_spraket.squares.duel import Challenging, Duelling
from partytable.games.varsta_spraket.squares.examen import Examining
from partytable.games.varsta_spraket.squares.final import FinalSquare, Totalling
from partytable.games.varsta_spraket.squares.imitation import Guessing, Marking
from partytable.games.varsta_spraket.squares.word_creator import Creating
from partytable.games.varsta_spraket.squares.word_stress import WordStressSquare
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import translate
from partytable.play.commands import Command, Due, Make, StepBack, Who
from partytable.play.state import Env, Moved, Outcome
from partytable.play.steps import GameFlow
from partytable.wording.moves import Line
from partytable.words.bag import Bag
from partytable.words.round import step as word_round
from partytable.words.round.sheet import Counting
from partytable.words.round.step import WordRound

FIRST_STEPS: dict[str, Square] = {
    "turn": Between(),
    "dialect": Guessing(square="dialect"),
    "occupation": Guessing(square="occupation"),
    "duel": Challenging(),
    "examen": Examining(),
    "word_stress": WordStressSquare(),
    "word_creator": Creating(),
    "final": FinalSquare(),
    "rest": Resting(),
}


def _at_rest(state: State) -> str:
    return "final" if state.table.phase == "final" else "rest" if state.table.options.quiet else "turn"


def _first_step(state: State, kind: str) -> Square:
    return CountingTiles() if kind == "final" and state.table.options.quiet else FIRST_STEPS[kind]


def _keeping(state: State, kept: Kept) -> State:
    return state if state.draft.kept is kept else state.edited(kept=kept)


def _put_aside(state: State) -> dict[str, Aside]:
    """With all that was put aside before."""
    step = state.draft
    if state.table.options.quiet and step.kind != "final":  # nothing tells one turn from the next
        return {}
    stored = step.but(kept=Kept()).model_dump(mode="json", exclude_defaults=True)
    left = {} if isinstance(step, Told) else {step.kind: Aside(step=stored, glass=state.saved_hourglass)}
    return step.kept.aside | left


class SpraketFlow(GameFlow[SpraketOptions, Square]):
    steps = (
        Between
        | Told
        | Resting
        | CountingTiles
        | Guessing
        | Marking
        | Challenging
        | Duelling
        | Examining
        | Creating
        | WordStressSquare
        | FinalSquare
        | Totalling
    )

    def opening(self, state: State) -> Square:
        last = state.last
        return (told(last.move, last.before.turn) if last else None) or _first_step(state, _at_rest(state))

    def upgraded(self, draft: Json, state: State) -> Json:
        return draft if "step" in draft else old_drafts.upgraded(draft, state)

    def _entering(self, state: State, kind: str, aside: dict[str, Aside], env: Env) -> Outcome[State]:
        kept = state.draft.kept.but(aside={other: step for other, step in aside.items() if other != kind})
        state = _keeping(state, kept).but(started=None)
        if left := aside.get(kind):
            outcome = self.read(left.step, state).then(state.with_hourglass(left.glass))
        else:
            outcome = _first_step(state, kind).landed(state, env)
        return outcome.but(state=_keeping(outcome.state, kept))

    def _led(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        step = state.draft
        if outcome := step.handle(state, who, command, env):
            return outcome.but(state=_keeping(outcome.state, step.kept))
        if isinstance(command, LandOn):
            state = _keeping(state, step.kept.but(caller=command.caller))
            return self._entering(state, command.kind, _put_aside(state), env)
        if isinstance(command, StepBack) or (isinstance(command, Due) and isinstance(step, Told)):
            return self._entering(state, _at_rest(state), _put_aside(state), env)
        return None

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        """At a table that keeps its own turns, a square ends as usual, but makes no move."""
        outcome = self._led(state, who, command, env)
        move = outcome.move if outcome else command.move if isinstance(command, Make) else None
        if not (state.table.options.quiet and isinstance(move, Play) and not move.ENDS_MATCH):
            return outcome
        step = (told(move, actor(state)) or Resting()).but(kept=Kept(bags=state.draft.kept.bags))
        return step.then(state.but(started=None, due=None, peek=None))

    def follow(self, state: State, moved: Moved[SpraketOptions, Square], env: Env) -> Outcome[State]:
        move, step, before = moved.step.move, moved.draft, state
        kept = step.kept.but(bags=state.draft.kept.bags or step.kept.bags)
        if moved.is_undo and isinstance(move, Play):
            if step.kind != move.move:  # the record has only the move, or an amendment has replaced it
                step = step if isinstance(step, Between) else Between()
                step = FIRST_STEPS[move.move].recalled(move) if move.move in FIRST_STEPS else step
                is_counted = isinstance(step, WordRound) and isinstance(step.at, Counting)
                moved = moved.but(hourglass=state.run_out().saved_hourglass if is_counted else None)
            if isinstance(move, Final) and move.racks and state.table.options.app_holds_bag:
                kept = kept.but(bags=kept.bags or {letters(state, env): Bag(racks=move.racks)})
        state = _keeping(super().follow(state, moved.but(draft=step.but(kept=kept)), env).state, kept)
        if isinstance(move, Final) and not (moved.is_undo or moved.is_redo):
            return Totalling(kept=kept).then(state)
        if isinstance(move, Play) or moved.is_undo or moved.is_redo:
            return state.then()
        # A correction that takes the match out of its final, and another that takes it back, lose no word.
        broken_off = {kind: left for kind, left in _put_aside(before).items() if kind == "final"}
        return self._entering(state, _at_rest(state), broken_off, env)

    def fitted(self, state: State, env: Env) -> Square:
        table, step, kept = state.table, state.draft, state.draft.kept
        is_in_place = step.kind == _at_rest(state) or (table.phase == "playing" and step.kind in SQUARES)
        if isinstance(step, Totalling):
            is_in_place = bool(state.last_play and isinstance(state.last_play.move, Final))
        if not is_in_place and (table.phase == "over" or not isinstance(step, Told)):
            step = _first_step(state, _at_rest(state))
        if table.options.app_holds_bag and table.phase != "over":  # when the scores count words too
            language = letters(state, env)
            bag = kept.bags.get(language, Bag()).settled(language, env.rng, table.scores)
            kept = kept.but(bags={**kept.bags, language: bag})
        fitting = step.but(kept=kept).fitted(state.but(draft=step.but(kept=kept)), env)
        assert isinstance(fitting, Square)
        return fitting.but(kept=kept)

    def score(self, state: State, seat: int) -> str:
        if isinstance(state.draft, Totalling):
            return translate("Pad", "%n point(s)", "", state.draft.scores(state)[seat])
        if state.table.phase == "over":  # when words count too
            return super().score(state, seat)
        tiles = state.table.seat(seat).score
        return "" if state.table.options.quiet else translate("Referee", "%n letter(s)", "", tiles)

    def notices(self) -> dict[str, Line]:
        return {
            "reshuffled": Line(translate("Cards", "Those cards were used up, and have been shuffled again.")),
            **word_round.notices(),
        }

    def headings(self, state: State) -> tuple[str, str]:
        table, kind = state.table, state.draft.kind
        turn = translate("Spraket", "turn {number}").format(number=table.rounds + 1)
        if table.phase == "over":
            return "", ""
        if table.options.quiet:
            return square_name(kind) if kind in (*SQUARES, "final") else "", ""
        subtitle = turn if kind == "turn" else square_name(kind)
        return subtitle, translate("Spraket", "Final at %n letter(s)", "", table.options.target)

    def reporters(self, step: Step[SpraketOptions]) -> tuple[int, ...]:
        table = step.before
        if isinstance(step.move, Duel):
            return table.turn, referee(table, (table.turn, step.move.opponent))
        return (table.turn, *table.after(table.turn)[:1]) if isinstance(step.move, Examen) else (table.turn,)

    def star(self, step: Step[SpraketOptions]) -> int:
        return step.before.turn
