"""What the room sees at each point of a round. It holds no secret: the next card is not drawn yet."""

from dataclasses import replace

from partytable.cards.card import Card
from partytable.cards.sentence import Part
from partytable.core.table import GUEST
from partytable.games.darlige_selskab import answer_entry, card_entry
from partytable.games.darlige_selskab.draft import Held
from partytable.games.darlige_selskab.offers import scene_choices
from partytable.games.darlige_selskab.rules import RULES, hand
from partytable.games.darlige_selskab.scene import ORANGE, PointCard, Side, paint_point
from partytable.games.darlige_selskab.state import State, deals, last_round, may_be_robbed, shows_sentence
from partytable.games.darlige_selskab.wording import bonus_effect, bonus_name, keyed_bonuses, worst_wins
from partytable.i18n import translate
from partytable.play.bridge import Offer, mode_of
from partytable.play.state import Env
from partytable.scene.stages import Button, ButtonRow
from partytable.scene.view import Call, SeatView, Track, View
from partytable.wording.moves import Line, seat_names, sentences
from partytable.wording.teams import filled


def _hint(state: State, held: Held, env: Env) -> str:
    if mode_of(state) or state.table.turn in env.phones:  # the numbers answer that; the judge's pad asks this
        return ""
    if held.bonus == "bankruptcy":
        return translate("Selskab", "Then pick whoever played the worst answer.")
    return translate("Selskab", "Then pick the winner.")


def _buttons(state: State) -> tuple[Button, ...]:
    def art(offer: Offer) -> str:
        bonus = next((bonus for bonus in keyed_bonuses() if bonus_name(bonus) == offer.label), None)
        return f"bonus-{bonus}" if bonus else ""

    is_busy = state.draft.thief is not None or state.table.phase == "over"
    offers = [] if is_busy else scene_choices(state)
    return tuple(
        Button(offer.key, offer.label, art(offer), ORANGE[0] * bool(art(offer)), offer.chosen)
        for offer in offers
    )


def _sentence(state: State, env: Env) -> PointCard:
    played, mode, parts = last_round(state), mode_of(state), state.draft.sentence
    assert played
    if mode and mode.name == "answer":
        parts = answer_entry.sentence(state, (*mode.given, mode.text), env).parts
    detail = translate("Selskab", "played the winning answer")
    if played.bonus == "bankruptcy":
        detail = translate("Selskab", "played the worst answer")
    return PointCard(
        "sentence",
        parts,
        Side(state.name(played.winner), detail, buttons=() if mode else _buttons(state)),
        blank=env.sounding_blank,
    )


def _card(state: State, held: Held, card: Card, env: Env) -> PointCard:
    headline = translate("Selskab", "Play %n card(s)", "", card.answers)
    sleeve = translate("Selskab", "In a sleeve, the first answer's back showing") if card.answers > 1 else ""
    side = Side(
        headline, sleeve, _hint(state, held, env), held.bonus, () if mode_of(state) else _buttons(state)
    )
    deal = held.card_id or state.table.rounds
    return PointCard(deal, (Part(card.text),), side, slots=card.slots, blank=env.sounding_blank)


def _stage(state: State, env: Env) -> PointCard | None:
    mode = mode_of(state)
    typing = card_entry.typed(state, mode.text, env) if mode and mode.name == "card" else None
    if not typing and shows_sentence(state):
        return _sentence(state, env)
    held = typing or state.draft.held
    card = held.card or (Card(text="…") if typing else None)
    return _card(state, held, card, env) if card else None


def _seat(state: State, seat: SeatView, victims: tuple[int, ...]) -> SeatView:
    table, number, draft = state.table, seat.number, state.draft
    note = translate("Selskab", "%n card(s)", "", hand(table.seat(number)))
    if number == GUEST:
        note = translate("Selskab", "top of the pile")
    elif number in victims:
        note = translate("Selskab", "can be robbed")
    elif number in draft.stakes:
        note = translate("Selskab", "stakes 1")
    return replace(
        seat,
        note=note,
        tag=translate("Selskab", "Judge") if (number, table.phase) == (table.turn, "playing") else "",
        chosen=number in (victims or draft.stakes),
    )


def _instruction(state: State) -> Line | None:
    draft = state.draft
    if draft.shuffling:
        return Line(translate("Selskab", "Shuffling…"))
    if draft.thief is not None:
        why = filled(translate("Selskab", "{name} wins the round."), name=state.name(draft.thief))
        return Line(why, translate("Selskab", "Which neighbour is robbed?"))
    deal = "" if state.last else translate("Selskab", "Deal 13 answer cards to each player or team.")
    is_next = state.last is state.last_play and not shows_sentence(state)
    if draft.bonus == "bankruptcy" and is_next:  # a later correction keeps its own line
        return Line(deal, translate("Selskab", "Careful: the WORST answer wins this round."))
    if draft.stakes and is_next:
        why = translate("Selskab", "At stake: a point from {names}.")
        return Line(why.format(names=seat_names(state.table, draft.stakes)))
    return Line(todo=deal) if deal else None


def _racing(state: State, env: Env, view: View) -> View:
    """With no card on the screen, the line also says how the next one comes."""
    draft, judge, (why, todo), call = state.draft, state.name(state.table.turn), view.line, view.call
    if draft.thief is not None:
        name = state.name(draft.thief)
        call = Call(
            translate("Selskab", "{name}, which neighbour do you rob?").format(name=name), name, draft.thief
        )
    elif draft.bonus == "bankruptcy":
        call, why = Call(worst_wins()), why if state.last is None else ""
        todo = translate("Selskab", "Careful: the WORST answer wins this round.")
    elif draft.bonus:
        why, todo = f"{bonus_name(draft.bonus)}.", bonus_effect(draft.bonus)
    elif not (deals(state) or draft.stakes or draft.shuffling):
        todo = sentences(todo, translate("Selskab", "{name}, draw a point card.").format(name=judge))
    track = Track(RULES.target(state.table), paint_point, 1.5, "trophy", 76)
    return replace(view, stage=ButtonRow(_buttons(state)), track=track, call=call, line=Line(why, todo))


def view(state: State, env: Env, plain: View) -> View:
    victims = may_be_robbed(state, state.draft.thief)
    seats = tuple(_seat(state, seat, victims) for seat in plain.seats)
    view = replace(plain, stage=_stage(state, env), seats=seats, line=_instruction(state) or plain.line)
    if not view.stage:
        return _racing(state, env, view)
    return replace(view, headline=view.call if view.call and view.call.is_news else None)
