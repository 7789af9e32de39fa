"""Between two rounds: the race, and a look back at the last grid."""

from dataclasses import replace
from typing import Any, Literal

from partytable.games.letter_grid.moves import GridOptions
from partytable.games.letter_grid.rounds import (
    Finding,
    State,
    last_grid,
    last_round,
    letters,
    sheet_of,
    shown,
    terms_at,
)
from partytable.games.letter_grid.rules import RULES, finds
from partytable.games.letter_grid.wording import head_start, scale, scoring_rule
from partytable.i18n import translate
from partytable.play import hourglass
from partytable.play.ask import Ask, Word
from partytable.play.commands import Command, Who
from partytable.play.effects import Job
from partytable.play.offers import Offer
from partytable.play.state import Env, Outcome
from partytable.play.steps import Moment, RoundStep
from partytable.scene.view import Track, View
from partytable.wording.moves import Line, score_changes, sentences, signed
from partytable.words.round.context import Terms
from partytable.words.round.counting import solution_offers
from partytable.words.round.searching import COUNTDOWN_SECONDS
from partytable.words.round.sheet import Counting, TurnTo
from partytable.words.round.source import word_list_job
from partytable.words.round.step import WordRound

TRACK_STEP = 10  # it grows by that many places at a time, so that the points seldom change their size


def solutions(state: State, env: Env) -> list[Offer]:
    return solution_offers() if last_grid(state, env) else []


def _latest_words(state: State, seat: int, env: Env) -> tuple[Word, ...]:
    step, played = state.last_play, last_round(state)
    found = finds(played, step.before.options) if step and played else []
    return tuple(
        Word(f"{shown(word, state, env)} {signed(points[seat])}") for word, points in found if seat in points
    )


def _heading(state: State, seat: int) -> str:
    step = state.last_play
    if step and (gain := score_changes(step.before, step.after).get(seat)):
        return translate("LetterGrid", "You got %n point(s)!", "", gain)
    return translate("Pad", "Find as many words as you can.")


def _crib(options: GridOptions) -> tuple[str, ...]:
    rows = scale(options) if options.scoring == "length" else ()
    return tuple(
        translate("LetterGrid", "{count} letters: %n point(s)", "", points).format(count=lengths)
        for lengths, points in rows
    )


class Between(RoundStep):
    """Nobody has a turn, so anyone may start the sand."""

    step: Literal["between"] = "between"

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        start, options = hourglass.hourglass_offers(state, COUNTDOWN_SECONDS), state.table.options
        if who.seat is None:
            return Ask(offers=[start[0], *solutions(state, env), *(o.but(label="") for o in start[1:])])
        children = env.childrens_seats(state.table)
        own = options.but(shortest=options.shortest_for(who.seat, children))
        words = _latest_words(state, who.seat, env)
        return Ask(
            _heading(state, who.seat),
            sentences(scoring_rule(own), head_start(options) * (who.seat in children)),
            [start[0], *solutions(state, env)[:1] * (who.seat == terms_at(state, env).leader)],
            words=words,
            crib=() if words else _crib(own),
            is_asking=True,
        )

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if isinstance(command, hourglass.StartSand):
            return hourglass.start(state.but(draft=Finding()), command)
        if isinstance(command, TurnTo):
            return state.but(draft=LookingBack(at=command.phase).fitted(state, env)).then()
        return None

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        table, step = state.table, state.last_play
        gains = score_changes(step.before, step.after) if step else {}
        options, children = table.options, env.childrens_seats(table)

        def note(seat: int) -> str:
            if step:
                return signed(gains[seat]) if gains.get(seat) else ""
            if options.factor_for(seat, children) > 1:
                return translate("LetterGrid", "double points")
            own = options.shortest_for(seat, children)
            return translate("LetterGrid", "{count}+ letters").format(count=own) * (own != options.shortest)

        total = RULES.rounds(table) or table.rounds + 1
        likely = max(table.top_score * total // max(1, table.rounds), table.top_score)
        length = TRACK_STEP * (likely // TRACK_STEP + 1)
        line = plain.line if state.last else Line(todo=translate("LetterGrid", "Pens or phones ready!"))
        if step and state.last is step and table.phase == "playing":
            line = Line(todo=line.todo)  # the lanes tell the round, and the call names the leader
        return replace(
            plain,
            seats=tuple(replace(seat, note=note(seat.number)) for seat in plain.seats),
            track=Track(length),
            line=line,
            hourglass=None,
        )

    def fitted(self, state: State, env: Env) -> RoundStep:
        """An earlier release stored no draft during the first 3-2-1."""
        return Finding() if state.started and state.table.phase == "playing" else self

    def moment(self, state: State) -> Moment:
        return "between"

    def needs(self, state: State, env: Env) -> list[Job[Any]]:
        return [word_list_job(letters(state, env), env)]

    def help_topic(self, state: State) -> str:
        return "winning" if state.table.phase == "over" else "words"


class LookingBack(WordRound):
    """At the solutions of the latest round, whose move has its grid and words."""

    step: Literal["looking_back"] = "looking_back"

    def terms(self, state: State, env: Env) -> Terms:
        return terms_at(state, env)

    def handle(self, state: Any, who: Who, command: Command, env: Env) -> Outcome[Any] | None:
        return (
            Between().then(state)
            if command == TurnTo(Counting())
            else super().handle(state, who, command, env)
        )

    def fitted(self, state: Any, env: Env) -> Any:
        played, grid = last_round(state), last_grid(state, env)
        if not (played and grid):
            return Between()
        return self.but(sheet=sheet_of(played, grid.language).but(rulings=self.sheet.rulings))

    def moment(self, state: State) -> Moment:
        return "result"

    def help_topic(self, state: State) -> str:
        return "words"
