"""Between two rounds: the race, a look back at the last grid, and a shortest word of one's own."""

from dataclasses import replace

from partytable.core.moves import SetOptions
from partytable.games.letter_grid.rules import RULES
from partytable.games.letter_grid.scene import paint_point
from partytable.games.letter_grid.state import State, past, present
from partytable.games.letter_grid.wording import scoring_rule
from partytable.i18n import translate
from partytable.play.bridge import Offer, Prompt, keyed, opening
from partytable.play.commands import Make
from partytable.play.state import Env
from partytable.scene.keys import seat_key
from partytable.scene.stages import Button, ButtonRow
from partytable.scene.view import Track, View
from partytable.word_round import flow, police
from partytable.word_round.context import Context
from partytable.wording.moves import Line, score_changes, signed

OWN_SHORTEST = "own_shortest"
LENGTHS = (2, 3, 4, 5)
SHORTEST_TRACK = 10


def looking_back(state: State, env: Env) -> Context | None:
    """The latest round, while one of its screens is open."""
    context = past(state, env) if state.draft.past.browsing or state.draft.past.missed is not None else None
    return context if context and police.is_busy(context) else None


def solutions(state: State, env: Env) -> list[Offer]:
    return police.solution_offers(context, lists_are_in=True) if (context := past(state, env)) else []


def _choices(state: State, env: Env) -> list[Offer]:
    own = keyed(translate("LetterGrid", "An easier or harder game for &one player"), opening(OWN_SHORTEST))
    shown = solutions(state, env) or [own]
    return [
        *(offer.but(place="choice") for offer in shown),
        *([] if own in shown else [own.but(place="more")]),
    ]


def offers(state: State, env: Env) -> list[Offer]:
    context = present(state, env)
    return [*flow.grid_offers(context), *_choices(state, env), *flow.way_back(context)]


def own_shortest(state: State) -> Prompt:
    options = state.table.options

    def changing(seat: int) -> Offer:
        length = options.shortest_for(seat)
        lengths = {
            **options.shortest_by_seat,
            seat: next((more for more in LENGTHS if more > length), LENGTHS[0]),
        }
        own = {str(other): n for other, n in lengths.items() if n != options.shortest}
        label = f"{state.name(seat)}: " + translate("Referee", "%n letter(s)", "", length)
        return Offer(seat_key(seat), label, Make(SetOptions(options={"shortest_by_seat": own})), stays=True)

    text = translate("LetterGrid", "The shortest word that counts, so that a child can play a parent.")
    return Prompt(text, list(map(changing, state.table.in_play)), menu=True)


def view(state: State, env: Env, plain: View) -> View:
    table, step = state.table, state.last_play
    gains = score_changes(step.before, step.after) if step else {}

    def note(seat: int) -> str:
        own = table.options.shortest_by_seat.get(seat)
        length = translate("LetterGrid", "{count}+ letters").format(count=own) if own else ""
        return signed(gains.get(seat, 0)) if step else length

    seats = tuple(
        replace(s, note=note(s.number), tag=translate("Bat", "Starts") * (s.number == table.turn))
        for s in plain.seats
    )
    line = (
        plain.line
        if state.last
        else Line(translate("LetterGrid", "Pens and paper, or phones, at the ready."))
    )
    buttons = tuple(
        Button(offer.key, offer.label) for offer in _choices(state, env) if offer.place == "choice"
    )
    total = RULES.rounds(table) or table.rounds + 1
    length = max(SHORTEST_TRACK, table.top_score * total // max(1, table.rounds), table.top_score + 1)
    track = Track(length, paint_point, 1, footer=76)
    line = Line(line.why, line.todo or scoring_rule(table.options))
    return replace(plain, seats=seats, stage=ButtonRow(buttons), track=track, line=line, hourglass=None)
