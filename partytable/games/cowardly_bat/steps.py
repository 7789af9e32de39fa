"""A round of Cowardly Bat: its cards come in, or its losers are named, and then its result is on show."""

import math
from dataclasses import replace
from typing import Literal

from pydantic import Field

from partytable.core.moves import End
from partytable.games.cowardly_bat.moves import KINDS, BatOptions, Kind, Round
from partytable.games.cowardly_bat.rules import RULES, losers, verdict
from partytable.games.cowardly_bat.scene import Cards, Footing, paint_moon
from partytable.games.cowardly_bat.wording import crib, kind_name, reason, who_scores
from partytable.i18n import translate
from partytable.play.answers import Answers
from partytable.play.ask import Ask, waiting_for
from partytable.play.commands import Command, Due, Make, Who
from partytable.play.hourglass import side_hourglass_offers
from partytable.play.offers import Offer, keyed, seat_offers
from partytable.play.picks import Pick
from partytable.play.state import Env, MatchState, Outcome
from partytable.play.steps import Moment, RoundStep
from partytable.scene.view import Call, SeatView, Track, View
from partytable.wording.moves import Line, seat_names

State = MatchState[BatOptions, RoundStep]
REVEAL_SECONDS = 12  # the race is back in time for the next round's bluffs
BRIEF_SECONDS = 5  # with no cards to look at, or before the victory
SHORTEST_TRACK = 8
TRACK_STEP = 5  # a race with no known end grows by this much, so that its moons seldom shift


class MoveOn(Command): ...


class MendCard(Command):
    """In the latest round."""

    seat: int
    kind: Kind


def latest_round(state: State) -> Round | None:
    played = state.last_play.move if state.last_play else None
    return played if isinstance(played, Round) else None


def _in_turn(state: State) -> tuple[int, ...]:
    return state.table.in_play_from(state.table.turn)


def mending_offers(state: State, seat: int) -> list[Offer]:
    """They name the round, so that nobody takes them for the one in play."""
    played, number = latest_round(state), state.table.rounds
    if state.table.options.no_box or not (played and played.cards and seat in played.cards):
        return []
    group = translate("Bat", "Wrong card in round {number}?").format(number=number)
    label = translate("Bat", "In round {number} I played: {kind}")
    return [
        Offer(label, MendCard(seat, kind), group=group).naming(number=number, kind=kind_name(kind))
        for kind in KINDS
        if kind != played.cards[seat]
    ]


def _out_of_cards(seat: int | None = None) -> Offer:
    return keyed(translate("Bat", "&Out of cards"), Make(End(by=seat)))


def _naming(state: State, named: tuple[int, ...] = (), *, is_possible: bool = True) -> list[Offer]:
    """The host's quick way to enter a round."""
    able, loses = state.table.in_play * is_possible, translate("Bat", "{name} loses")
    label = translate("Bat", "Score the others") if named else translate("Bat", "Everyone scores")
    return [
        *seat_offers(state, lambda seat: Pick.toggling(named, seat), able, named, loses),
        Offer(label, Make(Round(losers=named)), "confirm", is_possible),
        _out_of_cards(),
        *side_hourglass_offers(state),
    ]


def _marked(view: View, lost: tuple[int, ...]) -> tuple[SeatView, ...]:
    return tuple(replace(seat, note="+0" if seat.number in lost else "+1") for seat in view.seats)


def racing(state: State, view: View, footing: Footing) -> View:
    reached = state.table.top_score + 1
    length = RULES.rounds(state.table) or max(SHORTEST_TRACK, TRACK_STEP * math.ceil(reached / TRACK_STEP))
    starts = translate("Bat", "Starts")
    seats = tuple(replace(seat, tag=starts * (seat.number == state.table.turn)) for seat in view.seats)
    track = Track(max(length, reached), paint_moon, 1, footer=footing.height, rounding=0.5)
    return replace(
        view, stage=replace(footing, has_captions=not state.table.rounds), seats=seats, track=track
    )


def revealed(state: State, played: Round, plain: View) -> View:
    """All of its cards, who scores, and why."""
    table, cards = state.table, played.cards or {}
    stage = Cards(
        table.rounds,
        tuple((seat, cards[seat.number]) for seat in plain.seats if seat.number in cards),
        verdict(cards.values()).loser,
        calls=tuple(played.calls.items()) if table.options.no_box else None,
    )
    why = reason(cards.values()) if state.last is state.last_play else plain.line.why
    headline = Call(who_scores(cards.values()))
    return replace(plain, headline=headline, stage=stage, seats=(), flights=(), call=None, line=Line(why))


def onward_offer(state: State) -> Offer:
    is_over = state.table.phase == "over"
    label = translate("Bat", "Show the winner") if is_over else translate("Bat", "Next round")
    return Offer(label, MoveOn(), "main")


def seats_result(state: State, played: Round, seat: int) -> Ask:
    lost = seat in losers(played) or (played.cards and seat not in played.cards)
    return Ask(
        translate("Bat", "No point this time") if lost else translate("Bat", "You get a point!"),
        reason(played.cards.values()) if played.cards else "",
        [onward_offer(state)] * (seat == state.table.turn),
        art=(played.cards or {}).get(seat, ""),
    )


class BatStep(RoundStep):
    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if isinstance(command, MendCard) and (played := latest_round(state)) and played.cards:
            return state.then(move=state.amending(Round(cards={**played.cards, command.seat: command.kind})))
        if isinstance(command, Pick):
            return Naming(losers=(command.seat,)).then(state)
        return None


class Choosing(BatStep):
    """A card from a phone stays face down until all are in. The host enters one when it lies face up."""

    step: Literal["choosing"] = "choosing"
    cards: Answers[Kind] = Field(default_factory=Answers[Kind])

    def _asked(self, state: State, env: Env) -> int:
        return self.cards.next_for_the_host(_in_turn(state), env)

    def _kinds(self, who: Who, seat: int) -> list[Offer]:
        return [self.cards.offer(who, seat, kind, kind_name(kind), art=kind, spot=kind) for kind in KINDS]

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        if who.seat is not None:
            return self._for_a_seat(state, who, who.seat)
        seat, is_first = self._asked(state, env), not (state.last or self.cards.given or env.phones)
        return Ask(
            translate("Bat", "What did {name} play?").format(name=state.name(seat)),
            translate("Bat", "When the cards are turned, pick the losers, or each card.") * is_first,
            [
                *self._kinds(who, seat),
                *_naming(state, is_possible=not self.cards.given),
                *self.cards.undo_offers(state, who),
            ],
            stand_in_for="" if seat in env.phones else state.name(seat),
        )

    def _for_a_seat(self, state: State, who: Who, seat: int) -> Ask:
        has_tapped = seat in self.cards.by_seat
        out = [_out_of_cards(seat).but(role="minor")] * (seat == state.table.turn)
        return Ask(
            translate("Bat", "Which card did you put down?"),
            translate("Bat", "Round {number}. Tap it when the cards are turned.").format(
                number=state.table.rounds + 1
            ),
            [*self._kinds(who, seat), *([] if has_tapped else mending_offers(state, seat)), *out],
            crib=crib(),
            status=waiting_for(state.name, self.cards.waiting(_in_turn(state))) if has_tapped else "",
            is_asking=not has_tapped,
        )

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if (cards := self.cards.after(who, command)) is None:
            return super().handle(state, who, command, env)
        played = (
            None if cards.waiting(state.table.in_play) else Round(cards=dict(sorted(cards.by_seat.items())))
        )
        return state.but(draft=self.but(cards=cards)).then(move=played)

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        table, asked = state.table, self._asked(state, env)
        needs_the_host = who.is_host and (self.cards.given or asked not in env.phones)
        name = "" if self.cards.given and asked not in env.phones else state.label(asked)
        footing = Footing((asked, name) if needs_the_host else None)
        if not self.cards.given:
            return racing(state, plain, footing)
        shown, given = self.cards.in_the_open, self.cards.by_seat
        cards = Cards(
            table.rounds + 1,
            tuple((seat, shown.get(seat.number)) for seat in plain.seats),
            waiting=None if asked in env.phones else asked,
            face_down=tuple(seat for seat in table.in_play if seat in given and seat not in shown),
        )
        call = state.call(translate("Bat", "What did {name} play?"), asked)
        if asked in env.phones:
            call = Call(translate("Bat", "Tap your card on the phone"))
        # The cards take the lanes' place, so that the three buttons stay where the race has them.
        view = replace(plain, seats=(), call=call, line=Line(), flights=(), splash=None)
        return racing(state, view, replace(footing, cards=cards))

    def moment(self, state: State) -> Moment:
        return "under way" if self.cards.given and state.table.phase != "over" else "between"

    def fitted(self, state: State, env: Env) -> RoundStep:
        return self.but(cards=self.cards.fitted(state.table.in_play))

    def reopened(self, state: State, by: Who) -> RoundStep:
        return self.but(cards=self.cards.reopened(state.table.in_play, by))

    def help_topic(self, state: State) -> str:
        return "winning" if state.table.phase == "over" else "scoring" if self.cards.given else "round"


class Naming(BatStep):
    """The host is naming the losers, so no phone takes a card."""

    step: Literal["naming"] = "naming"
    losers: tuple[int, ...]

    def _told(self, state: State) -> str:
        return translate("Bat", "No point to {names}.").format(names=seat_names(state.table, self.losers))

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        if who.seat is not None:
            return Ask(self._told(state), translate("Bat", "The host is entering this round."), crib=crib())
        undo = Offer(translate("Session", "Undo"), Pick(self.losers[-1], chosen=False), "undo")
        return Ask(self._told(state), translate("Bat", "Anyone else?"), [*_naming(state, self.losers), undo])

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if isinstance(command, Pick):
            return self.but(losers=command.among(self.losers)).fitted(state, env).then(state)
        return super().handle(state, who, command, env)

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        seats = tuple(
            replace(seat, chosen=seat.number in self.losers) for seat in _marked(plain, self.losers)
        )
        return racing(state, replace(plain, seats=seats, line=Line(self._told(state))), Footing())

    def fitted(self, state: State, env: Env) -> RoundStep:
        named = tuple(seat for seat in dict.fromkeys(self.losers) if seat in state.table.in_play)
        return self.but(losers=named) if named else Choosing()

    def reopened(self, state: State, by: Who) -> RoundStep:
        return Choosing()

    def help_topic(self, state: State) -> str:
        return "scoring"


class Result(BatStep):
    """No phone takes a card until this has left the TV, since it would be a late one for this round."""

    step: Literal["result"] = "result"

    @staticmethod
    def _played(state: State) -> Round:
        played = latest_round(state)
        assert played
        return played

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        played, is_over = self._played(state), state.table.phase == "over"
        if who.seat is not None:
            return seats_result(state, played, who.seat).plus(*mending_offers(state, who.seat))
        if not played.cards:
            return Choosing().ask(state, who, env)
        naming = (offer for offer in _naming(state) if offer.role != "confirm" and not is_over)
        return Ask(who_scores(played.cards.values()), offers=[onward_offer(state), *naming])

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if isinstance(command, MoveOn | Due):
            return Choosing().then(state)
        return Choosing().handle(state, who, command, env)

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        played = self._played(state)
        if played.cards:
            return revealed(state, played, plain)
        return Choosing().view(state, who, env, replace(plain, seats=_marked(plain, losers(played))))

    def moment(self, state: State) -> Moment:
        return "result" if self._played(state).cards else "between"

    def lasts(self, state: State) -> float:
        return REVEAL_SECONDS if self._played(state).cards and state.table.phase != "over" else BRIEF_SECONDS

    def fitted(self, state: State, env: Env) -> RoundStep:
        return self if latest_round(state) else Choosing()

    def help_topic(self, state: State) -> str:
        return "winning" if state.table.phase == "over" else "scoring"
