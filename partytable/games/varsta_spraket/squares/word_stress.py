"""Word Stress: everyone finds words in the grid."""

from typing import Literal

from partytable.core.drafts import Json
from partytable.games.varsta_spraket.moves import WordStress
from partytable.games.varsta_spraket.squares.base import Square, State, staged, ways_back
from partytable.games.varsta_spraket.squares.card_scene import covered
from partytable.i18n import translate
from partytable.play.ask import Ask, watching
from partytable.play.commands import Command, Make, Who
from partytable.play.hourglass import hourglass_offers
from partytable.play.offers import Offer, seat_offers
from partytable.play.picks import Pick
from partytable.play.state import Env, Outcome
from partytable.scene.view import Call, View


def upgraded(sheet: Json, draft: Json) -> Json:
    """From the round of words in a draft of before there were steps."""
    return {"step": "word_stress"}


class WordStressSquare(Square):
    step: Literal["word_stress"] = "word_stress"
    picks: tuple[int, ...] = ()

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        if who.seat is not None:
            return watching()
        seats = seat_offers(state, lambda n: Pick.toggling(self.picks, n), state.table.in_play, self.picks)
        pay = Offer(translate("Squares", "Hand out letters"), Make(WordStress(winners=self.picks)), "confirm")
        return Ask(offers=[*seats, pay, *hourglass_offers(state), *ways_back(state, who)])

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        return self.but(picks=command.among(self.picks)).then(state) if isinstance(command, Pick) else None

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        call = Call(translate("Squares", "Who found the most words?"))
        return staged(state, env, plain, covered(self.kind), call)
