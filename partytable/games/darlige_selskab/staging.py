"""What the middle of the scene shows at each point of a round."""

from typing import TYPE_CHECKING

from partytable.decks.sentence import Part
from partytable.games.darlige_selskab.draft import Held
from partytable.games.darlige_selskab.scene import CardBack, PointCard, Side
from partytable.i18n import translate
from partytable.scene.view import Stage
from partytable.wording.teams import filled

if TYPE_CHECKING:
    from partytable.games.darlige_selskab.session import SelskabSession


def _hint(session: "SelskabSession", held: Held) -> str:
    if session.is_asking or session.prompt:  # the numbers answer that
        return ""
    if session.draft.thief is not None:
        return translate("Selskab", "Press the victim's number.")
    if held.bonus == "bankruptcy":
        return translate("Selskab", "Press the worst answer's number.")
    return translate("Selskab", "Press the winner's number.")


def _sentence(session: "SelskabSession", parts: tuple[Part, ...]) -> PointCard:
    played = session.last_round
    assert played
    detail = translate("Selskab", "played the winning answer")
    if played.bonus == "bankruptcy":
        detail = translate("Selskab", "played the worst answer")
    side = Side(session.name(played.winner), detail)
    return PointCard("sentence", parts, side, blank=session.reading.blank)


def _card(session: "SelskabSession", held: Held) -> PointCard:
    card = held.card
    assert card
    headline = translate("Selskab", "Play %n card(s)", "", card.answers)
    sleeve = translate("Selskab", "In a sleeve, the first answer's back showing") if card.answers > 1 else ""
    return PointCard(
        held.card_id or session.table.rounds,
        (Part(card.text),),
        Side(headline, sleeve, _hint(session, held), held.bonus),
        slots=card.slots,
        blank=session.reading.blank,
    )


def _box_card(session: "SelskabSession", held: Held) -> PointCard:
    text = translate("Selskab", "{name}, draw a point card and read it out.")
    return PointCard(
        session.table.rounds,
        (Part(text.format(name=session.name(session.table.turn))),),
        Side(translate("Selskab", "One card for each blank"), "", _hint(session, held), held.bonus),
        footnote=translate("Selskab", "A blank goes “biiiiip”."),
        has_blanks=False,
    )


def _theft(session: "SelskabSession", thief: int, held: Held) -> PointCard:
    name = session.name(thief)
    question = translate("Selskab", "{name}, which neighbour do you rob?").format(name=name)
    headline = filled(translate("Selskab", "{name} wins"), name=name)
    side = Side(headline, "", _hint(session, held), held.bonus)
    return PointCard(session.table.rounds, (Part(question),), side, has_blanks=False)


def stage(session: "SelskabSession") -> Stage:
    typing = session.card_entry.typing
    if not typing and (parts := session.answer_entry.shown):
        return _sentence(session, parts)
    held = typing or session.draft.held
    if held.card:
        return _card(session, held)
    if session.draft.thief is not None:
        return _theft(session, session.draft.thief, held)
    if typing or held.bonus or not session.deals:
        return _box_card(session, held)
    judge = filled(translate("Selskab", "{name} judges"), name=session.name(session.table.turn))
    offers = [action for action in session.actions() if action.key in ("Space", "A")]
    return CardBack(session.game.title, judge, tuple((action.key, action.label) for action in offers))
