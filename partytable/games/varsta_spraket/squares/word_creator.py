"""Word Creator: a secret word, described with made-up ones."""

from dataclasses import replace
from typing import Literal

from partytable.games.varsta_spraket.moves import WordCreator
from partytable.games.varsta_spraket.squares.base import (
    State,
    about,
    actor,
    close_offer,
    done_offer,
    opponents,
    staged,
    stand_in,
    ways_back,
)
from partytable.games.varsta_spraket.squares.card_scene import briefing
from partytable.games.varsta_spraket.squares.cards import CardSquare
from partytable.games.varsta_spraket.wording import square_in_brief
from partytable.i18n import translate
from partytable.play.ask import Ask, Slip, asking
from partytable.play.commands import Command, Who
from partytable.play.hourglass import PauseSand, hourglass_offers
from partytable.play.offers import Offer, keyed, seat_offers
from partytable.play.secrets import Secret, Seen
from partytable.play.state import Env, Outcome
from partytable.scene.moments import Answer
from partytable.scene.view import View


class Ended(Command):
    guesser: int | None = None
    slip: bool = False


class Creating(CardSquare):
    step: Literal["word_creator"] = "word_creator"
    is_seen: bool = False
    is_revealed: bool = False  # in a round that an earlier release left given up

    def secret(self, state: State, env: Env) -> Secret | None:
        if not self.card or self.is_revealed:
            return None
        slip = Slip(translate("Cards", "The word"), self.card.entries[0].text, square_in_brief(self.kind)[0])
        return Secret(actor(state), slip, self.is_seen)

    def _sand_offers(self, state: State) -> list[Offer]:
        """The first keeps its place when the time is up, or a late click would land on another verdict."""
        first, *others = offers = hourglass_offers(state)
        if state.sand == "done":
            return [Offer(translate("Hourglass", "Time!"), PauseSand(), "main", enabled=False), *offers]
        return [first.but(enabled=bool(self.is_seen or state.started or not self.card)), *others]

    def _offers(self, state: State, who: Who) -> list[Offer]:
        """A phone starts the hourglass before it is asked who was right."""
        sand = self._sand_offers(state)
        others = [
            *self.card_offers(state),
            *(offer for offer in sand if offer.role != "main" and (who.is_host or offer.role == "choice")),
        ]
        if state.started and not who.is_host:  # the verdicts need the room
            others = [*(offer.but(role="minor") for offer in others), close_offer()]
        else:
            others += ways_back(state, who)
        verdicts = [
            *seat_offers(state, Ended, opponents(state), deed=translate("Squares", "{name} was first")),
            keyed(translate("Squares", "&Nobody was right"), Ended()),
            keyed(translate("Squares", "Said &part of it: costs 1"), Ended(slip=True)),
        ]
        if state.table.options.quiet:
            shown = Offer(translate("Cards", "Show the answer"), Ended(), "confirm")
            ending = shown if self.card else done_offer()
            verdicts = [ending if who.is_host or state.sand == "done" else ending.but(role="choice")]
        elif not (who.is_host or state.started or self.is_revealed):
            group = translate("Squares", "Who guessed it first?")
            verdicts = [offer.but(role="choice", group=group) for offer in verdicts]
        return [*(offer for offer in sand if offer.role == "main"), *verdicts, *others]

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        first = translate("Squares", "Who guessed it first?") * (not state.table.options.quiet)
        if who.seat is None:
            detail = first * bool(state.started or self.is_revealed)
            return Ask(first, detail, self._offers(state, who), stand_in_for=stand_in(state, env))
        if who.seat != actor(state):
            title = translate("Squares", "Guess the word aloud!")
            return Ask(title, offers=ways_back(state, who), shows_hourglass=True)
        describe = translate("Squares", "Describe the word with made-up or compound words.")
        if state.started:
            return asking(first or describe, self._offers(state, who)).but(shows_hourglass=True)
        draw = "" if self.card else translate("Squares", "Say a number from 1 to 6, and draw a card.")
        return asking(describe, self._offers(state, who), draw)

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        match command:
            case Seen():
                return self.but(is_seen=True).then(state)
            case Ended(guesser, slip):
                return state.then(move=WordCreator(guesser=guesser, slip=slip, card=self.card))
        return super().handle(state, who, command, env)

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        call = about(state, translate("Squares", "Which word does {name} mean?"))
        if self.card and self.is_revealed:
            return replace(staged(state, env, plain, Answer(self.card.entries[0].text), call), hourglass=None)
        view = staged(state, env, plain, briefing(self.kind), call)
        return replace(view, hourglass=state.hourglass)
