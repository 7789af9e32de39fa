"""What the room sees at each point of a round. It holds no secret: the next card is not drawn yet."""

from dataclasses import replace

from partytable.core.table import GUEST
from partytable.decks.card import Card
from partytable.decks.sentence import Part
from partytable.games.darlige_selskab import answer_entry, card_entry
from partytable.games.darlige_selskab.draft import Held
from partytable.games.darlige_selskab.offers import round_offers
from partytable.games.darlige_selskab.rules import RULES, hand
from partytable.games.darlige_selskab.scene import CardBack, PointCard, Side
from partytable.games.darlige_selskab.state import State, deals, last_round, may_be_robbed, shows_sentence
from partytable.i18n import translate
from partytable.play.state import Env
from partytable.scene.view import SeatView, Stage, View
from partytable.wording.moves import Line, seat_names
from partytable.wording.teams import filled


def _hint(state: State, held: Held, env: Env) -> str:
    if state.mode or state.table.turn in env.phones:  # the numbers answer that; the judge's pad asks this
        return ""
    if state.draft.thief is not None:
        return translate("Selskab", "Press the victim's number.")
    if held.bonus == "bankruptcy":
        return translate("Selskab", "Press the worst answer's number.")
    return translate("Selskab", "Press the winner's number.")


def _sentence(state: State, env: Env) -> PointCard:
    played, mode, parts = last_round(state), state.mode, state.draft.sentence
    assert played
    if mode and mode.name == "answer":
        parts = answer_entry.sentence(state, (*mode.given, mode.text), env).parts
    detail = translate("Selskab", "played the winning answer")
    if played.bonus == "bankruptcy":
        detail = translate("Selskab", "played the worst answer")
    return PointCard("sentence", parts, Side(state.name(played.winner), detail), blank=env.sounding_blank)


def _card(state: State, held: Held, card: Card, env: Env) -> PointCard:
    headline = translate("Selskab", "Play %n card(s)", "", card.answers)
    sleeve = translate("Selskab", "In a sleeve, the first answer's back showing") if card.answers > 1 else ""
    side, deal = (
        Side(headline, sleeve, _hint(state, held, env), held.bonus),
        held.card_id or state.table.rounds,
    )
    return PointCard(deal, (Part(card.text),), side, slots=card.slots, blank=env.sounding_blank)


def _box_card(state: State, held: Held, env: Env) -> PointCard:
    text = translate("Selskab", "{name}, draw a point card and read it out.")
    return PointCard(
        state.table.rounds,
        (Part(text.format(name=state.name(state.table.turn))),),
        Side(translate("Selskab", "One card for each blank"), "", _hint(state, held, env), held.bonus),
        footnote=translate("Selskab", "A blank goes “biiiiip”."),
        has_blanks=False,
    )


def _theft(state: State, name: str, held: Held, env: Env) -> PointCard:
    question = translate("Selskab", "{name}, which neighbour do you rob?").format(name=name)
    side = Side(
        filled(translate("Selskab", "{name} wins"), name=name), "", _hint(state, held, env), held.bonus
    )
    return PointCard(state.table.rounds, (Part(question),), side, has_blanks=False)


def _stage(state: State, env: Env, title: str) -> Stage:
    mode = state.mode
    typing = card_entry.typed(state, mode.text, env) if mode and mode.name == "card" else None
    if not typing and shows_sentence(state):
        return _sentence(state, env)
    held = typing or state.draft.held
    if held.card:
        return _card(state, held, held.card, env)
    if state.draft.thief is not None:
        return _theft(state, state.name(state.draft.thief), held, env)
    if typing or held.bonus or not deals(state):
        return _box_card(state, held, env)
    judge = filled(translate("Selskab", "{name} judges"), name=state.name(state.table.turn))
    offers = [] if mode or state.table.turn in env.phones else round_offers(state, env)[0]
    return CardBack(
        title, judge, tuple((each.key, each.label) for each in offers if each.key in ("Space", "A"))
    )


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
        progress=min(1, table.seat(number).score / RULES.target(table)),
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


def view(state: State, env: Env, plain: View) -> View:
    victims = may_be_robbed(state, state.draft.thief)
    seats = tuple(_seat(state, seat, victims) for seat in plain.seats)
    return replace(
        plain, stage=_stage(state, env, plain.title), seats=seats, line=_instruction(state) or plain.line
    )
