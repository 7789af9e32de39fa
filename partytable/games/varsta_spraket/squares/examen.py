"""Värsta Examen: one question, read by the next seat, whose phone has the answer."""

from typing import Literal

from partytable.games.varsta_spraket.moves import Examen
from partytable.games.varsta_spraket.squares.base import (
    State,
    about,
    actor,
    opponents,
    staged,
    stand_in,
    ways_back,
)
from partytable.games.varsta_spraket.squares.card_scene import Face, briefing
from partytable.games.varsta_spraket.squares.cards import CardSquare, Reveal, verdict_offers
from partytable.games.varsta_spraket.wording import square_name, square_rule
from partytable.i18n import translate
from partytable.play.ask import Ask, Slip, asking
from partytable.play.commands import Command, Who
from partytable.play.offers import Offer
from partytable.play.state import Env, Outcome
from partytable.scene.moments import FaceOff
from partytable.scene.view import SeatView, View


class Judge(Command):
    is_right: bool
    draws: int


class Examining(CardSquare):
    step: Literal["examen"] = "examen"
    is_revealed: bool = False

    def _offers(self, state: State, who: Who) -> list[Offer]:
        show = Offer(translate("Cards", "Show the answer"), Reveal(), "main", not self.is_revealed)
        verdicts = verdict_offers(Judge(True, self.draws), Judge(False, self.draws), who)
        return [*[show] * bool(self.card), *verdicts, *self.card_offers(state)]

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        reader, entry = opponents(state)[0], self.card and self.card.entries[0]
        title = about(state, translate("Squares", "Did {name} get it right?")).text
        leaving = ways_back(state, who, Reveal(is_shown=False) if self.is_revealed else None)
        if who.seat is None:
            waits_for = "" if reader in env.phones else stand_in(state, env)
            return Ask(title, offers=[*self._offers(state, who), *leaving], stand_in_for=waits_for)
        slip = Slip(entry.heading, entry.text) if entry else None
        if who.seat == reader:
            slip = slip.but(hint=f"→ {entry.answer}") if slip and entry else None
            detail = "" if slip else translate("Squares", "Draw a card, and read the question.")
            ask = asking(title, self._offers(state, who), detail, slip)
            return ask.but(is_secret=bool(slip) and not self.is_revealed, kept_from=actor(state))
        if who.seat == actor(state) and reader not in env.phones:
            offers = [*self._offers(state, who), *leaving]
            return asking(title, offers, translate("Pad", "The table decides aloud."), slip)
        return Ask(square_name(self.kind), offers=leaving, slip=slip, crib=(square_rule(self.kind),))

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        match command:
            case Reveal(is_shown):
                return self.but(is_revealed=is_shown).then(state)
            case Judge(is_right):
                return state.then(move=Examen(correct=is_right, card=self.card))
        return super().handle(state, who, command, env)

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        call = about(state, translate("Squares", "A question for {name}"))
        if not self.card:
            parts = {
                opponents(state)[0]: translate("Squares", "reads"),
                actor(state): translate("Squares", "answers"),
            }
            reader, answerer = (SeatView(seat, state.label(seat), tag=tag) for seat, tag in parts.items())
            return staged(state, env, plain, FaceOff(reader, answerer, briefing(self.kind)), call)
        entry = self.card.entries[0]
        if self.is_revealed:
            call = about(state, translate("Squares", "Did {name} get it right?"))
        heading = entry.heading or square_name(self.kind)
        return staged(
            state, env, plain, Face(self.kind, heading, entry.text, entry.answer * self.is_revealed), call
        )
