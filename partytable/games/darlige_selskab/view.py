"""What the room sees of a round. It holds no secret: the next card is not drawn yet."""

from collections.abc import Sequence
from dataclasses import replace

from partytable.cards.card import BLANK, Bonus, Card
from partytable.core.moves import Play
from partytable.core.table import GUEST
from partytable.games.darlige_selskab.held import Held
from partytable.games.darlige_selskab.rules import RULES, hand
from partytable.games.darlige_selskab.scene import ORANGE, Exhibit, PointCard, paint_point
from partytable.games.darlige_selskab.state import State, deals
from partytable.games.darlige_selskab.wording import bonus_effect, bonus_name, keyed_bonuses
from partytable.i18n import translate
from partytable.play.ask import Slip
from partytable.play.offers import Offer
from partytable.play.state import Env
from partytable.scene.photo import Snapshot
from partytable.scene.stages import Button, ButtonRow
from partytable.scene.view import Call, SeatView, Track, View
from partytable.wording.moves import Line


def _buttons(options: Sequence[Offer]) -> ButtonRow:
    def button(offer: Offer) -> Button:
        is_bonus = offer.spot in keyed_bonuses()
        return Button(
            offer.spot, offer.label, f"bonus-{offer.spot}" * is_bonus, ORANGE[0] * is_bonus, offer.chosen
        )

    return ButtonRow(tuple(map(button, options)))


def slip(card: Card, bonus: Bonus | None = None) -> Slip:
    return Slip(bonus_name(bonus) if bonus else "", card.text.replace(BLANK, "____"), is_card=True)


def judges(state: State) -> Call:
    return replace(state.call(translate("Selskab", "{name} judges"), state.table.turn), is_news=False)


def _news(state: State, plain: View) -> Line:
    """A round is told at its reveal alone. Any other move has the line until the round goes on."""
    return plain.line if state.is_fresh and state.last and not isinstance(state.last.move, Play) else Line()


def staked(view: View, stakes: Sequence[int]) -> View:
    note = translate("Selskab", "stakes 1")
    seats = (replace(seat, note=note, chosen=True) if seat.number in stakes else seat for seat in view.seats)
    return replace(view, seats=tuple(seats))


def racing(state: State, view: View, chosen: Sequence[int] = ()) -> View:
    table = state.table

    def lane(seat: SeatView) -> SeatView:
        cards = translate("Selskab", "%n card(s)", "", hand(table.seat(seat.number)))
        tag = translate("Selskab", "Judge") * (seat.number == table.turn)
        return replace(seat, note=cards * (seat.number != GUEST), tag=tag, chosen=seat.number in chosen)

    track = Track(RULES.target(table), paint_point, 1.5, "trophy", 76, variety=10)
    return replace(view, stage=ButtonRow(()), seats=tuple(map(lane, view.seats)), track=track)


def with_card(
    state: State, env: Env, plain: View, held: Held, stakes: Sequence[int], options: Sequence[Offer]
) -> View:
    card = held.card
    assert card
    todo = ""
    if card.answers > 1 or card.text.count(BLANK) > 1:
        todo = translate("Selskab", "Play %n card(s)", "", card.answers)
    line = Line(todo, bonus_effect(held.bonus)) if held.bonus else Line(todo=todo)
    stage = PointCard(
        held.card_id or state.table.rounds,
        card.text,
        state.table.turn,
        judges(state).text,
        held.bonus,
        slots=card.slots,
        blank=env.sounding_blank,
        buttons=_buttons(options),
    )
    news = _news(state, plain)
    return staked(replace(plain, stage=stage, line=news if news.why else line, splash=None), stakes)


def with_photo(
    state: State, plain: View, photo: Snapshot, held: Held, stakes: Sequence[int], options: Sequence[Offer]
) -> View:
    judge = state.table.turn
    stage = Exhibit(photo, judge, state.label(judge), translate("Selskab", "Judge"), _buttons(options))
    line = Line(bonus_name(held.bonus), bonus_effect(held.bonus)) if held.bonus else Line()
    return staked(replace(plain, stage=stage, line=line, splash=None), stakes)


def without_card(
    state: State, plain: View, held: Held, stakes: Sequence[int], options: Sequence[Offer], *, shuffling: bool
) -> View:
    call, line = plain.call, _news(state, plain)
    if call and call.is_news and call.seat is not None:
        call = judges(state)
    if shuffling:
        line = Line(translate("Selskab", "Shuffling…"))
    elif held.bonus:
        call, line = (
            Call(bonus_name(held.bonus)),
            Line(line.why, "" if line.why else bonus_effect(held.bonus)),
        )
    elif not state.last:
        line = Line(translate("Selskab", "Deal 13 answer cards each."))
    elif not (line.why or deals(state)):
        line = Line(todo=translate("Selskab", "Draw a point card."))
    view = racing(state, replace(plain, call=call, line=line))
    return staked(replace(view, stage=_buttons(options)), stakes)
