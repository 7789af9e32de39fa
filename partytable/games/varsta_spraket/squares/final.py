"""The final: words from one's own tiles."""

from typing import Literal

from pydantic import Field

from partytable.core.drafts import Json
from partytable.games.varsta_spraket.moves import Final
from partytable.games.varsta_spraket.squares.base import Square, State, staged
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import translate
from partytable.play import offers
from partytable.play.answers import Answers, Write
from partytable.play.ask import Ask, watching
from partytable.play.commands import Command, Who
from partytable.play.state import Env, Outcome
from partytable.scene.stages import Poster
from partytable.scene.view import Call, View


def upgraded(sheet: Json) -> Json:
    """From the round of words in a draft of before there were steps."""
    return {"step": "final"}


class FinalSquare(Square):
    step: Literal["final"] = "final"
    counts: Answers[int] = Field(default_factory=Answers[int])

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        if who.seat is not None:
            return watching()
        seat = self.counts.next_for_the_host(state.table.in_play, env)
        field = offers.Field(2, digits_only=True, prompt=state.name(seat))
        return Ask(offers=[offers.Offer(translate("Prompt", "Done"), Write(seat), "confirm", field=field)])

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if not isinstance(command, Write):
            return None
        counts = self.counts.giving(command.seat, int(command.text or 0), who)
        move = None if counts.waiting(state.table.in_play) else Final(counts=counts.by_seat)
        return state.but(draft=self.but(counts=counts)).then(move=move)

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        return staged(state, env, plain, Poster("trophy", square_name("final")), Call(""))

    def fitted(self, state: State, env: Env) -> Square:
        in_play = state.table.in_play
        return self.but(counts=self.counts.among(in_play).reopened(in_play, Who()))
