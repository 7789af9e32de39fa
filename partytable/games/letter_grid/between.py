"""Between two rounds: the race, a look back at the last grid, and a shortest word of one's own."""

from dataclasses import replace
from typing import Any, Literal

from partytable.core.moves import SetOptions
from partytable.games.letter_grid.rounds import (
    Finding,
    State,
    last_grid,
    last_round,
    letters,
    sheet_of,
    terms_at,
)
from partytable.games.letter_grid.rules import RULES
from partytable.games.letter_grid.scene import paint_point
from partytable.games.letter_grid.wording import scoring_rule
from partytable.i18n import translate
from partytable.play import hourglass
from partytable.play.ask import Ask, listing
from partytable.play.commands import Command, Make, Who
from partytable.play.effects import Job
from partytable.play.flow import Mode, Open
from partytable.play.offers import Offer, keyed
from partytable.play.state import Env, Outcome
from partytable.play.steps import Moment, RoundStep
from partytable.scene.view import Track, View
from partytable.wording.moves import Line, score_changes, signed
from partytable.words.round.context import Terms
from partytable.words.round.counting import solution_offers
from partytable.words.round.searching import COUNTDOWN_SECONDS
from partytable.words.round.sheet import Counting, TurnTo
from partytable.words.round.source import word_list_job
from partytable.words.round.step import WordRound

LENGTHS = (2, 3, 4, 5)
SHORTEST_TRACK = 10


def solutions(state: State, env: Env) -> list[Offer]:
    return solution_offers() if last_grid(state, env) else []


class OwnShortest(Mode):
    def ask(self, state: State, env: Env) -> Ask:
        options = state.table.options

        def changing(seat: int) -> Offer:
            length = options.shortest_for(seat)
            following = next((more for more in LENGTHS if more > length), LENGTHS[0])
            lengths = {**options.shortest_by_seat, seat: following}
            own = {str(other): n for other, n in lengths.items() if n != options.shortest}
            label = f"{state.name(seat)}: " + translate("Referee", "%n letter(s)", "", length)
            return Offer(label, Make(SetOptions(options={"shortest_by_seat": own})), "option", seat=seat)

        text = translate("LetterGrid", "The shortest word that counts, so that a child can play a parent.")
        return listing(text, [changing(seat).but(is_quick=True) for seat in state.table.in_play])

    def stays_after(self, offer: Offer) -> bool:
        return True


class Between(RoundStep):
    """Nobody has a turn, so anyone may start the sand."""

    step: Literal["between"] = "between"

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        start, options = hourglass.hourglass_offers(state, COUNTDOWN_SECONDS), state.table.options
        if who.seat is None:
            own = keyed(translate("LetterGrid", "Easier or harder for &one player"), Open(OwnShortest()))
            return Ask(offers=[start[0], *solutions(state, env), own, *(o.but(label="") for o in start[1:])])
        return Ask(
            translate("Pad", "Find as many words as you can."),
            scoring_rule(options.but(shortest=options.shortest_for(who.seat))),
            [start[0], *solutions(state, env)[:1] * (who.seat == terms_at(state, env).leader)],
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

        def note(seat: int) -> str:
            own = table.options.shortest_by_seat.get(seat)
            length = translate("LetterGrid", "{count}+ letters").format(count=own) if own else ""
            return signed(gains.get(seat, 0)) if step else length

        total = RULES.rounds(table) or table.rounds + 1
        length = max(SHORTEST_TRACK, table.top_score * total // max(1, table.rounds), table.top_score + 1)
        return replace(
            plain,
            seats=tuple(replace(seat, note=note(seat.number)) for seat in plain.seats),
            track=Track(length, paint_point, 1),
            line=plain.line if state.last else Line(todo=translate("LetterGrid", "Pens or phones ready!")),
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
