"""The point card is dealt, and the answers come in. The room is told only who has played."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal, Self

from pydantic import Field

from partytable.cards.dealer import allow_again, never_again
from partytable.core.refusal import Refusal
from partytable.core.table import GUEST
from partytable.files.text import one_line
from partytable.games.darlige_selskab import dealing, reading, view
from partytable.games.darlige_selskab.contest import Contest, Stake, target_offers
from partytable.games.darlige_selskab.dealing import Skip, Unskip, on_a_phone, skipping_offers
from partytable.games.darlige_selskab.held import Held, Spare
from partytable.games.darlige_selskab.no_box import laying, pile, swapping
from partytable.games.darlige_selskab.no_box.answers import Answer, filling
from partytable.games.darlige_selskab.no_box.awaiting import Dealing
from partytable.games.darlige_selskab.no_box.laying import Laying
from partytable.games.darlige_selskab.no_box.scene import Players
from partytable.games.darlige_selskab.no_box.turning import Turning
from partytable.games.darlige_selskab.rules import cards_held, shortfall, stacks
from partytable.games.darlige_selskab.scene import PointCard
from partytable.games.darlige_selskab.screening import stops
from partytable.games.darlige_selskab.state import State
from partytable.games.darlige_selskab.wording import bonus_effect
from partytable.i18n import translate
from partytable.play import jotting
from partytable.play.ask import Ask, waiting_for
from partytable.play.commands import Command, Done, Due, Shown, Tick, Who
from partytable.play.effects import Hush, Job, Notice
from partytable.play.offers import Offer
from partytable.play.state import Env, Outcome
from partytable.play.steps import RoundStep
from partytable.scene.view import View
from partytable.sound.messages import Cue
from partytable.wording.moves import Line


class Gather(Command):
    card_id: str


class Playing(Contest):
    step: Literal["playing"] = "playing"
    plays: dict[int, Laying] = Field(default_factory=dict)
    swap: swapping.Swap = Field(default_factory=swapping.Swap)
    skipped: Held | None = None

    @property
    def _blanks(self) -> int:
        return self.held.card.answers if self.held.card else 1

    def _play(self, seat: int) -> Laying:
        return self.plays.get(seat, Laying())

    def _awaited(self, state: State) -> list[int]:
        rivals = state.table.after(state.table.turn)
        return [seat for seat in rivals if len(self._play(seat).laid) <= (seat in self.stakes)]

    def _gathering(self, state: State) -> Offer:
        """Going on without someone is no habit's press, so it is not lit."""
        command, label = Gather(self.held.card_id), translate("Selskab", "Turn the first answer")
        if not self._awaited(state):
            return Offer(label, command, "main")
        has_any = any(play.laid for play in self.plays.values())
        excuse = translate("Selskab", "Nobody has played yet.")
        return Offer(translate("Selskab", "Go on without the rest"), command, "choice", has_any, excuse)

    def _skipping(self) -> list[Offer]:
        """Once there is an answer, the card stays."""
        if any(play.laid for play in self.plays.values()):
            return []
        label = translate("Selskab", "Take the skip back")
        undo = [Offer(label, Unskip(self.skipped.card_id), "undo")] if self.skipped else []
        return [*skipping_offers(self.held.card_id), *undo]

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        if not self.held.card:
            return Ask(translate("Selskab", "Shuffling…"), has_hand=who.seat is not None)
        if who.seat is None:
            return self._for_the_host(state, env)
        is_judge = who.seat == state.table.turn
        ask = self._for_the_judge(state) if is_judge else self._for_a_rival(state, who.seat, env)
        ask = ask.but(detail=bonus_effect(self.held.bonus) if self.held.bonus else "")
        ask = self.swap.ask(state, who.seat, env) or ask
        # Other texts lie behind More, so that nobody takes them for the answer.
        texts = (dealing.sending_offer(), jotting.quote_offer(who))
        return ask.plus(*(offer.but(role="minor") for offer in texts)).but(has_hand=True)

    def _for_the_host(self, state: State, env: Env) -> Ask:
        judge, awaited = state.table.turn, self._awaited(state)
        offers = [
            self._gathering(state),
            reading.offer(),
            *target_offers(state),
            *dealing.keeping_offers(self.held, state, env),
            *self._skipping(),
        ]
        is_away = judge not in env.phones and not awaited
        return Ask(waiting_for(state.name, awaited), offers=offers, stand_in_for=state.name(judge) * is_away)

    def _for_the_judge(self, state: State) -> Ask:
        awaited, gathering = self._awaited(state), self._gathering(state)
        if awaited:  # it comes where Skip was, so it takes a second tap
            gathering = gathering.but(group=gathering.label)
        return Ask(
            translate("Selskab", "You judge."),
            offers=[reading.offer(), gathering, *on_a_phone(self._skipping())],
            filling=filling(self.held, (), state),
            status=waiting_for(state.name, awaited),
            is_asking=not awaited,
        )

    def _for_a_rival(self, state: State, seat: int, env: Env) -> Ask:
        play, hand, awaited = (
            self._play(seat),
            pile.hand(state, seat, env, self._blanks),
            self._awaited(state),
        )
        if not awaited:
            ask = play.waiting(self.held, hand, state, translate("Pad", "Eyes on the TV"))
            return ask.but(offers=[offer for offer in ask.offers if offer.role == "option"])
        if seat in awaited:
            ask = play.choosing(self.held, hand, state)
        else:
            ask = play.waiting(self.held, hand, state, waiting_for(state.name, awaited))
        has_two = state.table.options.own_answers or len(hand) >= 2 * self._blanks
        return ask.plus(
            *[self.stake_offer(state, seat).but(role="choice")] * (has_two or seat in self.stakes)
        )

    def dealt(self, state: State, env: Env) -> Outcome[State]:
        """With a point card, as soon as one can be had."""
        if shortfall(state.table):
            return Dealing(contest=self).then(state)
        if self.held.card or state.table.phase != "playing" or not (dealer := dealing.ready_dealer(env)):
            return self.then(state)
        held, spare, news = dealing.draw(dealer, self.spare, state, env)
        step = self.but(held=held, spare=spare)
        return step.then(state.but(due=None)).plus(*news, *reading.read_new_card(held, env))

    def _anew(self, **changes: Any) -> Self:
        return self.but(plays={}, stakes=(), **changes)

    def _spent(self, state: State, seat: int, env: Env) -> tuple[str, ...]:
        """With those that the family filter hides, so that the hand is whole again."""
        played = set(self._play(seat).on_the_table) & {*cards_held(state.table, seat, self._blanks)}
        return tuple(text for text in stacks(state.table).get(seat, ()) if text in played or stops(text, env))

    def _gathered(self, state: State, env: Env) -> Outcome[State]:
        """What is to replace the cards is drawn now, so that it is the same whoever wins."""
        answers = [Answer(seat=seat, texts=texts) for seat, play in self.plays.items() for texts in play.laid]
        spent = {seat: cards for seat in state.table.in_play if (cards := self._spent(state, seat, env))}
        has_guest = any(seat.number == GUEST and not seat.out for seat in state.table.seats)
        wanted = {seat: len(cards) for seat, cards in spent.items()} | {GUEST: self._blanks * has_guest}
        drawn = pile.draw(wanted, state, env)
        if has_guest:
            spent[GUEST] = drawn.pop(GUEST)
            answers.append(Answer(seat=GUEST, texts=spent[GUEST]))
        env.rng.shuffle(answers)
        return Turning(
            held=self.held,
            stakes=tuple(seat for seat in self.stakes if len(self._play(seat).laid) > 1),
            spare=self.spare,
            before=self.but(spare=Spare()),
            answers=tuple(answers),
            spent=spent,
            drawn=drawn,
        ).turned_up(state, env)

    def _written(self, play: Laying, typed: str, env: Env) -> Laying:
        if stops(typed, env):
            raise Refusal("crude")
        text = one_line(typed)
        return play.picking(text, self._blanks) if text and text not in play.on_the_table else play

    def _from_a_seat(self, state: State, seat: int, command: Command, env: Env) -> Outcome[State] | None:
        play = self._play(seat)
        match command:
            case laying.PickUp() | laying.PutBack() | laying.TakeUp():
                return self.but(plays={**self.plays, seat: play.after(command, self._blanks)}).then(state)
            case laying.Write():
                return self.but(plays={**self.plays, seat: self._written(play, command.text, env)}).then(
                    state
                )
            case laying.Lay():
                step = self.but(plays={**self.plays, seat: play.after(command, self._blanks)})
                return step.then(state).plus(Cue.TICK if step._awaited(state) else Cue.GO)
            case Stake():
                return self.but(stakes=command.among(self.stakes)).fitted(state, env).then(state)
            case swapping.Mark():
                return self.but(swap=self.swap.marking(command)).then(state)
            case swapping.Trade():
                step = self.but(swap=swapping.Swap(is_declined=not command.cards))
                return step.then(state).but(move=swapping.traded(command, seat, state, env))
        return None

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        match command:
            case Shown() | Tick() | Done() | Due() if not self.held.card:
                return self.dealt(state, env)
            case Gather():
                return self._gathered(state, env)
            case Skip(card_id, banned):
                if banned:
                    never_again(env.documents, card_id)
                dealt = self._anew(held=Held(), skipped=self.held).dealt(state, env)
                return dealt.after(Hush(), Notice("banned" if banned else "skipped"))
            case Unskip(card_id):
                allow_again(env.documents, card_id)
                step = self._anew(held=self.skipped, skipped=None, spare=self.spare.putting_back(self.held))
                return step.then(state).plus(Hush(), Notice("unskipped"))
            case reading.ReadAloud() if self.held.card:
                return state.then(reading.toggle(self.held.card.text, self.held.language, env))
        own = self._from_a_seat(state, who.seat, command, env) if who.seat else None
        return own or dealing.handle(self.held, state, command, env)

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        plain = replace(plain, flights=())
        if not self.held.card:
            return view.racing(state, replace(plain, line=Line(translate("Selskab", "Shuffling…"))))
        options = [one for one in self._skipping() if one.spot and who.is_host and not state.mode]
        shown, awaited = (
            view.with_card(state, env, plain, self.held, self.stakes, options),
            self._awaited(state),
        )
        assert isinstance(shown.stage, PointCard)
        rivals = state.table.after(state.table.turn)
        line = shown.line if awaited else Line(todo=translate("Selskab", "All the answers are in."))
        stage = Players(
            shown.stage, tuple((seat, seat not in awaited) for seat in state.table.in_play if seat in rivals)
        )
        return replace(shown, stage=stage, line=line)

    def lasts(self, state: State) -> float | None:
        """With no card to deal it tries again, since the table may be choosing decks."""
        return None if self.held.card or state.table.phase != "playing" else 1

    def needs(self, state: State, env: Env) -> Iterable[Job[Any]]:
        shuffle = dealing.shuffle(env)
        return [*pile.needs(env), *[shuffle] * (not shuffle.is_quick)]

    def fitted(self, state: State, env: Env) -> RoundStep:  # type: ignore[override]
        step, rivals = super().fitted(state, env), state.table.after(state.table.turn)
        if stops(self.held.card, env):
            step = step._anew(held=Held())
        plays = {
            seat: play if seat in step.stakes or not play.laid else Laying(laid=play.laid[:1])
            for seat, play in step.plays.items()
            if seat in rivals and not any(stops(text, env) for text in (*play.picked, *play.on_the_table))
        }
        step = step.but(plays=plays)
        return Dealing(contest=step) if shortfall(state.table) else step

    def help_topic(self, state: State) -> str:
        topic = super().help_topic(state)
        return "no_box" if topic == "round" else topic
