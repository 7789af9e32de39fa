"""A round without the box: each seat in turn lays a card from its phone, and then they are turned."""

from dataclasses import replace
from typing import Literal

from partytable.core.model import Frozen
from partytable.games.cowardly_bat.hands import dealt
from partytable.games.cowardly_bat.moves import KINDS, SIDES, Deal, Kind, Round, Side
from partytable.games.cowardly_bat.rules import hands, shortfall
from partytable.games.cowardly_bat.scene import Cards, Deck, Footing
from partytable.games.cowardly_bat.steps import (
    REVEAL_SECONDS,
    MoveOn,
    State,
    latest_round,
    onward_offer,
    racing,
    revealed,
    seats_result,
)
from partytable.games.cowardly_bat.wording import crib, deck_in_words, kind_name, who_scores
from partytable.i18n import translate
from partytable.play.ask import Ask, waiting_for, watching
from partytable.play.commands import Command, Due, Who
from partytable.play.dealing import AwaitingPhones
from partytable.play.match_view import plain_seats
from partytable.play.offers import Offer, back
from partytable.play.state import Env, Outcome
from partytable.play.steps import Moment, RoundStep
from partytable.scene.view import Call, View
from partytable.sound.messages import Cue
from partytable.wording.moves import Line

TURNING_SECONDS = 2  # for each face-down card, and before the score


class Laid(Frozen):
    seat: int
    kind: Kind
    call: Side | None = None  # none if it was drawn for a seat that did not answer
    is_face_up: bool = False


class PickUp(Command):
    kind: Kind | None  # or it goes back in the hand


class Lay(Command):
    card: Laid


class LayAtRandom(Command):
    seat: int


class TakeUp(Command):
    """The latest card, which is this seat's."""

    seat: int


def next_step(state: State, laid: tuple[Laid, ...] = ()) -> "Dealing | Laying | Turning":
    """With those of the cards that can still lie there."""
    table = state.table
    laid = tuple(one for one in laid if one.seat in table.in_play and hands(table).of(one.seat)[one.kind])
    if shortfall(table):
        return Dealing(laid=laid)
    return Laying(laid=laid) if len(laid) < len(table.in_play) else Turning(laid=laid)


def _holding(state: State, seat: int, ask: Ask, laid: tuple[Laid, ...] = ()) -> Ask:
    """With the seat's hand. All three kinds are always shown, since their pictures are fetched unsealed."""
    hand = hands(state.table).less({one.seat: one.kind for one in laid}).of(seat)
    cards = (
        Offer(
            f"{kind_name(kind)} ×\xa0{hand[kind]}",
            PickUp(kind),
            "option",
            ask.is_asking and hand[kind] > 0,
            art=kind,
        )
        for kind in KINDS
    )
    return ask.but(offers=[*cards, *ask.offers], has_hand=True)


def _taking_up(laid: tuple[Laid, ...], who: Who) -> list[Offer]:
    is_allowed = laid and (who.is_host or who.seat == laid[-1].seat)
    return [Offer(translate("Session", "Undo"), TakeUp(laid[-1].seat), "undo")] if is_allowed else []


def _on_the_table(state: State, laid: tuple[Laid, ...], turned: int = 0) -> Cards:
    """The one place where a laid card enters a view."""
    hidden = [one.seat for one in laid if not one.is_face_up][turned:]
    shown = {one.seat: one.kind for one in laid if one.seat not in hidden}
    return Cards(
        state.table.rounds + 1,
        tuple((seat, shown.get(seat.number)) for seat in plain_seats(state)),
        face_down=tuple(hidden),
        calls=tuple((one.seat, one.call) for one in laid if one.call),
    )


class Dealing(AwaitingPhones):
    """At the start, for a latecomer, and when the match is made longer."""

    step: Literal["dealing"] = "dealing"
    laid: tuple[Laid, ...] = ()

    def seats(self, state: State) -> tuple[int, ...]:
        return tuple(shortfall(state.table))

    def deal(self, state: State, env: Env) -> Deal:
        """Later cards come off a whole new deck, since one of their own size would give them away."""
        wanted = shortfall(state.table)
        return dealt(wanted, max(sum(wanted.values()), sum(hands(state.table).deck)), env.rng)

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        return super().ask(state, who, env).but(has_hand=who.seat in hands(state.table).by_seat)

    def fitted(self, state: State, env: Env) -> RoundStep:
        return next_step(state, self.laid)


class Laying(RoundStep):
    step: Literal["laying"] = "laying"
    laid: tuple[Laid, ...] = ()
    picked: tuple[int, Kind] | None = None  # by the seat that is to play, which has yet to call it

    def _to_play(self, state: State) -> int:
        done = [one.seat for one in self.laid]
        return next(seat for seat in state.table.in_play_from(state.table.turn) if seat not in done)

    def _calling(self, seat: int, kind: Kind) -> Ask:
        ways = {False: translate("Bat", "Face down: “{call}!”"), True: translate("Bat", "Face up: “{call}!”")}
        offers = [
            Offer(
                label, Lay(Laid(seat=seat, kind=kind, call=call, is_face_up=is_up)), "option", art=call
            ).naming(call=kind_name(call))
            for is_up, label in ways.items()
            for call in SIDES
        ]
        title = translate("Bat", "Your card: {kind}").format(kind=kind_name(kind))
        detail = translate("Bat", "What do you call it? You may lie.")
        return Ask(title, detail, [*offers, back(PickUp(None))], has_hand=True, is_asking=True)

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        seat, undo = self._to_play(state), _taking_up(self.laid, who)
        label = translate("Bat", "Lay a random card for {name}")
        at_random = Offer(label, LayAtRandom(seat)).naming(name=state.name(seat))
        title = waiting_for(state.name, [seat])
        if who.seat is None:
            return Ask(title, offers=[at_random, *undo])
        if who.seat == seat and self.picked:
            return self._calling(*self.picked)
        ask = Ask(title, offers=[*undo, at_random.but(role="minor")])
        if who.seat == seat:
            ask = Ask(translate("Bat", "Your turn: pick a card"), offers=undo, is_asking=True)
        detail = deck_in_words(hands(state.table).deck)
        if own := next((one for one in self.laid if one.seat == who.seat), None):
            detail = translate("Bat", "Your card: {kind}").format(kind=kind_name(own.kind))
        ask = ask.but(detail=detail, crib=crib())
        return _holding(state, who.seat, ask, self.laid)

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        match command:
            case PickUp(kind):
                return self.but(picked=kind and (who.seat, kind)).then(state)
            case TakeUp():
                return Laying(laid=self.laid[:-1]).then(state)
            case LayAtRandom(seat):
                drawn = env.rng.choice(sorted(hands(state.table).of(seat).elements()))
                return self.handle(state, who, Lay(Laid(seat=seat, kind=drawn)), env)
            case Lay(card):
                return next_step(state, (*self.laid, card)).then(state).plus(Cue.TICK)
        return None

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        seat, table = self._to_play(state), state.table
        if table.rounds and not self.laid:
            return racing(state, plain, Footing())
        headline = state.call(translate("Bat", "Your turn, {name}"), seat)
        view = replace(plain, headline=headline, line=Line(), flights=())
        if not self.laid:
            return replace(
                view,
                stage=Deck(hands(table).deck),
                line=Line(translate("Bat", "This is what the deck holds.")),
            )
        if (latest := self.laid[-1]).call is None:
            text = translate("Bat", "A random card was laid for {name}.")
            view = replace(view, line=Line(state.call(text, latest.seat).text))
        return replace(view, stage=replace(_on_the_table(state, self.laid), waiting=seat), seats=())

    def moment(self, state: State) -> Moment:
        return "under way" if self.laid and state.table.phase != "over" else "between"

    def fitted(self, state: State, env: Env) -> RoundStep:
        step = next_step(state, self.laid)
        if isinstance(step, Laying) and self.picked:
            seat, kind = self.picked
            if seat == step._to_play(state) and hands(state.table).of(seat)[kind]:
                return step.but(picked=self.picked)
        return step

    def help_topic(self, state: State) -> str:
        return "winning" if state.table.phase == "over" else "no_box"


class Turning(RoundStep):
    """The round is scored only once the last card is up, so nothing can tell of one before."""

    step: Literal["turning"] = "turning"
    laid: tuple[Laid, ...]
    turned: int = 0

    @property
    def _face_down(self) -> list[Laid]:
        return [one for one in self.laid if not one.is_face_up]

    def _round(self) -> Round:
        laid = sorted(self.laid, key=lambda one: one.seat)
        return Round(
            cards={one.seat: one.kind for one in laid},
            calls={one.seat: one.call for one in laid if one.call},
            face_up=tuple(one.seat for one in laid if one.is_face_up),
        )

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        if who.seat is not None:
            undo = [] if self.turned else _taking_up(self.laid, who)
            return _holding(state, who.seat, watching().but(offers=undo, crib=crib()), self.laid)
        onward = Offer(
            translate("Story", "Next"), MoveOn(), "main", question=f"turned {state.moves} {self.turned}"
        )
        return Ask(translate("Bat", "Cards on the table!"), offers=[onward, *_taking_up(self.laid, who)])

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if isinstance(command, TakeUp):
            return Laying(laid=self.laid[:-1]).then(state)
        if not isinstance(command, MoveOn | Due):
            return None
        if self.turned >= len(self._face_down):
            return state.then(move=self._round())
        card = self._face_down[self.turned]
        cue = Cue.CALL if card.call not in (None, card.kind) else Cue.TICK
        return self.but(turned=self.turned + 1).then(state.but(due=None)).plus(cue)

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        headline = Call(translate("Bat", "Cards on the table!"))
        for card in self._face_down[: self.turned][-1:]:
            if card.call == card.kind:
                headline = state.call(translate("Bat", "{name} told the truth"), card.seat)
            elif card.call:
                headline = state.call(translate("Bat", "{name} lied!"), card.seat)
        stage = _on_the_table(state, self.laid, self.turned)
        return replace(plain, headline=headline, stage=stage, seats=(), line=Line(), flights=())

    def lasts(self, state: State) -> float:
        return TURNING_SECONDS

    def fitted(self, state: State, env: Env) -> RoundStep:
        step = next_step(state, self.laid)
        return self if isinstance(step, Turning) and step.laid == self.laid else step

    def reopened(self, state: State, by: Who) -> RoundStep:
        return Laying(laid=self.laid[:-1])

    def help_topic(self, state: State) -> str:
        return "scoring"


class Scored(RoundStep):
    step: Literal["scored"] = "scored"

    @staticmethod
    def _played(state: State) -> tuple[Round, dict[int, Kind]]:
        played = latest_round(state)
        assert played and played.cards
        return played, played.cards

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        played, cards = self._played(state)
        if who.seat is None:
            return Ask(who_scores(cards.values()), offers=[onward_offer(state)])
        return seats_result(state, played, who.seat).but(has_hand=state.table.phase != "over")

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        return next_step(state).then(state) if isinstance(command, MoveOn | Due) else None

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        return revealed(state, self._played(state)[0], plain)

    def moment(self, state: State) -> Moment:
        return "result"

    def lasts(self, state: State) -> float:
        return REVEAL_SECONDS

    def fitted(self, state: State, env: Env) -> RoundStep:
        played = latest_round(state)
        return self if played and played.cards else next_step(state)

    def help_topic(self, state: State) -> str:
        return "winning" if state.table.phase == "over" else "scoring"
