"""A round with the box's answer cards: the app needs no more than the winner, but can show the point card."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal, Self

from partytable.cards.card import Card, typed_card
from partytable.cards.dealer import allow_again, never_again
from partytable.cards.library import Library
from partytable.core.model import Frozen
from partytable.games.darlige_selskab import (
    camera,
    card_photo,
    dealing,
    joke_photo,
    late,
    reading,
    result,
    screening,
    typed_cards,
    verdict,
    view,
)
from partytable.games.darlige_selskab.contest import Contest, Stake, target_offers
from partytable.games.darlige_selskab.dealing import Skip, Unskip, on_a_phone, skipping_offers
from partytable.games.darlige_selskab.held import REMEMBERED_CARDS, Held
from partytable.games.darlige_selskab.rules import hand
from partytable.games.darlige_selskab.state import State, deals
from partytable.games.darlige_selskab.typed_cards import MarkBonus, Mend
from partytable.games.darlige_selskab.wording import bonus_effect
from partytable.i18n import translate
from partytable.play import jotting, photos
from partytable.play.ask import Ask
from partytable.play.commands import Command, Done, Opened, Who
from partytable.play.effects import Hush, Job, Notice
from partytable.play.hourglass import side_hourglass_offers
from partytable.play.jotting import Jot
from partytable.play.offers import Offer
from partytable.play.state import Env, Outcome
from partytable.scene.view import View
from partytable.wording.moves import Line


class PutAway(Command): ...


class Skipped(Frozen):
    held: Held
    banned: bool = False


class Judging(Contest):
    step: Literal["judging"] = "judging"
    skipped: tuple[Skipped, ...] = ()  # the latest last
    is_new: bool = False  # the card has just joined the typed deck
    shuffling: bool = False  # a card is dealt as soon as that is done

    def _holding(self, held: Held) -> Self:
        """The card that it had is put back."""
        spare = self.spare.putting_back(self.held)
        return self.but(held=held, photo="", spare=spare, is_new=False, shuffling=False)

    def _card_options(self) -> list[Offer]:
        """On the laptop, the stage has them."""
        if not (card_id := self.held.card_id):
            return typed_cards.bonus_offers(self.held)
        return skipping_offers(card_id)

    def _put_away(self) -> list[Offer]:
        return [Offer(translate("Selskab", "Put the card away"), PutAway(), "back")] * self.shows_a_card()

    def _unskip(self) -> list[Offer]:
        label = translate("Selskab", "Take the skip back")
        return [Offer(label, Unskip(skipped.held.card_id), "undo") for skipped in self.skipped[-1:]]

    def _undo(self, state: State) -> list[Offer]:
        label = translate("Session", "Undo")
        if self.stakes:
            return [Offer(label, Stake(self.stakes[-1], chosen=False), "undo")]
        if self.held.bonus and not self.held.card:
            return [Offer(label, MarkBonus(None), "undo")]
        return self._unskip() or [offer.but(role="undo") for offer in self._put_away() if not state.last]

    def jot_offers(self, state: State, who: Who, env: Env) -> list[Offer]:
        """Others than these get the match's own, for a quote."""
        offers = result.answer_offers(self, state, who, env)
        if not who.is_host:
            if who.seat != state.table.turn:
                return offers
            finding = typed_cards.finding(typed_cards.offer(who), env)
            return [*offers, finding.but(role="minor") if self.shows_a_card() else finding]
        card, is_due = typed_cards.offer(who), any(offer.label for offer in offers)
        offers.append(jotting.unseen(card) if is_due else card)
        return [typed_cards.completing(offer, state, env) for offer in offers]

    def cameras(self, state: State, who: Who, env: Env) -> list[Offer]:
        return joke_photo.on_their_way(self, state, who, env)

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        if who.seat is None:
            return self._for_the_host(state, who, env)
        ask = (
            self._for_the_judge(state, env)
            if who.seat == state.table.turn
            else self._for_a_rival(state, who.seat)
        )
        card, bonus = self.held.card, self.held.bonus
        slip = view.slip(card, bonus) if card else None
        taking = card_photo.offers(self, state, who.seat, env)
        is_judge, mending = who.seat == state.table.turn, late.offers(state, who.seat)
        if card or is_judge:
            mending = [one.but(role="minor") for one in mending]
        sending = [] if is_judge else [dealing.sending_offer()]
        if state.last_play and who.seat == state.last_play.before.turn:  # that pad has its verdict to mend
            sending = [one.but(role="minor") for one in sending]
        ask = ask.but(slip=slip, detail=bonus_effect(bonus) if bonus else ask.detail)
        ask = ask.but(offers=[*taking, *ask.offers, *self.jot_offers(state, who, env), *mending, *sending])
        if taking and self.photo:
            ask = ask.but(detail=card_photo.progress(self.photo, state, env))
        if result.is_asked(self, state, who.seat):
            ask = result.asking_the_winner(ask, state, env)
        shown = [offer.command for offer in ask.offers]
        return ask.plus(*(one for one in self.cameras(state, who, env) if one.command not in shown))

    def _for_the_host(self, state: State, who: Who, env: Env) -> Ask:
        judge, first = state.table.turn, [dealing.deal_offer(state, env)]
        if self.held.card:
            excuse = translate("Selskab", "Pick the winner, or skip this card.")
            first = [first[0].but(label="", enabled=False, excuse=excuse), reading.offer()]
        elif self.photo:
            first = card_photo.mending_offers(self, state, env)
        offers = [
            *verdict.winner_offers(self, state),
            *side_hourglass_offers(state),
            *first,
            *card_photo.letting_through(self, state, env),
            self.stake_offer(state, None),
            *target_offers(state),
            *dealing.keeping_offers(self.held, state, env),
            *self.jot_offers(state, who, env),
            *self._card_options(),
            *self._undo(state),
            *self._put_away(),
        ]
        hint = translate("Selskab", "Then pick the winner.") * (not state.last_play and not self.held.bonus)
        if self.photo:
            hint = card_photo.progress(self.photo, state, env)
        if judge in env.phones:
            return Ask(offers=offers)
        return Ask(detail=hint, offers=offers, stand_in_for=state.name(judge))

    def _for_the_judge(self, state: State, env: Env) -> Ask:
        winners, title = (
            verdict.winner_offers(self, state),
            translate("Selskab", "You judge. Who played the best answer?"),
        )
        if self.held.bonus == "bankruptcy":
            title = translate("Selskab", "You judge. Who played the worst answer?")
        options = on_a_phone(self._card_options())
        if not self.held.card_id:
            options = [offer.but(group=translate("Selskab", "Bonus")) for offer in options]
        if self.shows_a_card():
            away = [offer.but(role="minor") for offer in self._put_away()]
            aloud = [reading.offer()] * bool(self.held.card)
            return Ask(title, "", [*winners, *aloud, *options, *self._unskip(), *away], is_asking=True)
        deal, first = dealing.deal_offer(state, env), translate("Selskab", "Who won?")
        if self.held.bonus != "bankruptcy":
            title = translate("Selskab", "You judge.")
        if deals(state):
            first, box = "", translate("Selskab", "A card from the box")
            winners = [offer.but(role="choice", group=box) for offer in winners]
        else:
            is_of_use = not state.last_play or dealing.is_guests_turn(state, env)
            deal = deal.but(role="choice" if is_of_use else "minor")
        return Ask(title, first, [*winners, deal, *options, *self._unskip()], is_asking=True)

    def _for_a_rival(self, state: State, seat: int) -> Ask:
        title = translate("Selskab", "One card for each blank")
        if self.held.card:
            title = translate("Selskab", "Play %n card(s)", "", self.held.card.answers)
        return Ask(
            title,
            translate("Selskab", "Keep %n card(s) on hand.", "", hand(state.table.seat(seat))),
            [self.stake_offer(state, seat)],
            status=view.judges(state).text,
        )

    def _deal(self, state: State, env: Env) -> Outcome[State]:
        if not (dealer := dealing.ready_dealer(env)):
            return self.but(shuffling=True).then(state)
        held, spare, news = dealing.draw(dealer, self.spare, state, env)
        step = self.but(held=held if held.card else self.held, spare=spare, shuffling=False, photo="")
        return step.then(state.but(started=None)).plus(*news, *reading.read_new_card(held, env))

    def _skip(self, state: State, env: Env, *, banned: bool) -> Outcome[State]:
        if banned:
            never_again(env.documents, self.held.card_id)
        skipped = (*self.skipped, Skipped(held=self.held, banned=banned))[-REMEMBERED_CARDS:]
        dealt = self.but(held=Held(), skipped=skipped)._deal(state, env)
        return dealt.after(Hush(), Notice("banned" if banned else "skipped"))

    def typed_card(self, state: State, who: Who, jot: Jot, env: Env) -> Card | None:
        may_show_one = state.table.phase == "playing" and who.seat in (None, state.table.turn)
        return typed_cards.card_in(jot.text, env) if may_show_one else None

    def _showing(self, held: Held, state: State, env: Env, replaced: Card | None = None) -> Outcome[State]:
        """The box learns it, in place of one that it corrects."""
        is_new = typed_cards.remember(held, env, replaced)
        return self._holding(held).but(is_new=is_new).then(state).plus(*reading.read_new_card(held, env))

    def _mend(self, state: State, text: str, env: Env) -> Outcome[State]:
        card = typed_cards.card_in(text, env) or typed_card(text)
        screening.check(card, env)
        held = typed_cards.holding(card, self.held).but(language=self.held.language)
        if self.is_new and self.held.card and self.held.card.text != card.text:  # however badly it was read
            Library(env.documents).forget_typed(self.held.card)
        return self._showing(held, state, env, self.held.card)

    def _photographed(self, state: State, photo: str, env: Env) -> Outcome[State]:
        """A bonus that was marked first stays. A card that is taken anew was probably misread."""
        if self.is_new and self.held.card:
            Library(env.documents).forget_typed(self.held.card)
        held = Held() if self.held.card else self.held
        return self._holding(held).but(photo=photo).then(state).plus(Hush())

    def _after_reading(self, state: State, env: Env) -> Outcome[State] | None:
        if not (read := card_photo.read(self.photo, state, env)):
            return None
        found = read.sure_card
        if found and not screening.stops(found.card, env):
            held = typed_cards.holding(found.card, self.held).but(language=found.language)
            return self._showing(held, state, env)
        camera.note(self.photo, read, env)
        if read.photo == self.photo:
            return None
        return state.but(draft=state.draft.around(self.but(photo=read.photo))).then()

    def _with_the_camera(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        match command:
            case camera.ShowCard(number, text=photo) if number > state.table.rounds:
                return self._photographed(state, photo, env) if env.album.has(photo) else None
            case Done(camera.ReadCard(photo=photo)) | photos.LetThrough(photo) if photo == self.photo:
                return self._after_reading(state, env)
            case Mend(text=text):
                return self._mend(state, text, env)
        return joke_photo.handle(self, state, who, command, env)

    def _jot(self, state: State, who: Who, jot: Jot, env: Env) -> Outcome[State] | None:
        if card := self.typed_card(state, who, jot, env):
            screening.check(card, env)
            held = typed_cards.holding(card, self.held)
            return self._showing(held, state, env, self.held.card if self.is_new else None)
        if jot.about and jot.about == state.table.rounds and jot.text.strip("/ "):
            return result.tell(self, state, who, result.with_jot(state, jot, env), env)
        return None

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if outcome := self._with_the_camera(state, who, command, env):
            return outcome
        match command:
            case verdict.Win(seat):
                return verdict.won(self.but(shuffling=False), state, seat)
            case Stake():
                return self.but(stakes=command.among(self.stakes)).then(state)
            case MarkBonus(bonus):
                typed_cards.remember(held := self.held.but(bonus=bonus), env)
                return self.but(held=held).then(state)
            case dealing.Deal():
                return self._deal(state, env).after(Hush())
            case Done() if self.shuffling:
                return self._deal(state, env)
            case Skip(banned=banned):
                return self._skip(state, env, banned=banned)
            case Unskip(card_id):
                if self.skipped[-1].banned:
                    allow_again(env.documents, card_id)
                step = self._holding(self.skipped[-1].held).but(skipped=self.skipped[:-1])
                return step.then(state).plus(Hush(), Notice("unskipped"))
            case PutAway():
                return self._holding(Held()).then(state).plus(Hush())
            case reading.ReadAloud() if self.held.card:
                return state.then(reading.toggle(self.held.card.text, self.held.language, env))
            case Jot():
                return self._jot(state, who, command, env)
            case Opened() if state.is_sample:
                return self._holding(dealing.sample(state, env)).then(state)
        return late.handle(state, command) or dealing.handle(self.held, state, command, env)

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        held, options = self.held, self._card_options()
        jot = None if env.preferences.family_filter else state.typed  # half a word cannot be judged
        if isinstance(jot, Jot) and (card := self.typed_card(state, Who(), jot, env)):
            held, options = typed_cards.holding(card, held), []
        elif isinstance(jot, Jot) and jot.about and jot.about == state.table.rounds:
            return result.joke_view(state, env, plain, result.with_jot(state, jot, env))
        options = options if who.is_host and not state.mode else []
        if held.card:
            return view.with_card(state, env, plain, held, self.stakes, options)
        if photo := photos.shown(self.photo, env):
            return view.with_photo(state, plain, photo, held, self.stakes, options)
        bare = view.without_card(state, plain, held, self.stakes, options, shuffling=self.shuffling)
        return replace(bare, line=Line(card_photo.progress(self.photo, state, env))) if self.photo else bare

    def fitted(self, state: State, env: Env) -> Self:
        """A card from the box is still in play when the family filter takes it off the TV."""
        step = super().fitted(state, env)
        if not screening.stops(self.held.card, env):
            return step
        return step.but(held=Held(bonus=None if self.held.card_id else self.held.bonus), is_new=False)

    def needs(self, state: State, env: Env) -> Iterable[Job[Any]]:
        if self.shuffling:
            yield dealing.shuffle(env)
        if env.phones and not deals(state):
            yield camera.WarmUp(env.album)
        if self.photo:
            yield card_photo.reading(self.photo, state, env)
        if answer := camera.answer_reading(state, env):
            yield answer
