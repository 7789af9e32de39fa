"""After the verdict: the news, and then the winning answer inside its sentence."""

from dataclasses import replace
from typing import Literal

from partytable.cards.sentence import answer_spans
from partytable.core.moves import Amend
from partytable.games.darlige_selskab import camera, late, reading, view
from partytable.games.darlige_selskab.contest import Around, Contest, ContestT, Stake, Staking
from partytable.games.darlige_selskab.moves import Round
from partytable.games.darlige_selskab.rules import RULES, bonus_in_force
from partytable.games.darlige_selskab.scene import Exhibit, PointCard
from partytable.games.darlige_selskab.screening import screened
from partytable.games.darlige_selskab.sentences import with_typed
from partytable.games.darlige_selskab.state import State, cards_language, last_round
from partytable.games.darlige_selskab.typed_cards import MarkBonus
from partytable.games.darlige_selskab.wording import (
    after_the_round,
    bonus_name,
    chore,
    lost_stakes,
    own_result,
    verdict_call,
)
from partytable.i18n import translate
from partytable.play import jotting, photos
from partytable.play.ask import Ask, Slip
from partytable.play.commands import Command, Due, Who
from partytable.play.effects import Hush, Notice
from partytable.play.flow import Open
from partytable.play.jotting import Jot
from partytable.play.offers import Offer, Role
from partytable.play.state import Env, Outcome
from partytable.play.steps import Moment, RoundStep
from partytable.scene.view import Call, View
from partytable.wording.moves import Line, score_changes, sentences

RESULT_SECONDS = 12
JOKE_SECONDS = 20


class MoveOn(Command): ...


def _played(state: State) -> Round:
    played = last_round(state)
    assert played
    return played


def is_teller(state: State, seat: int | None, env: Env) -> bool:
    """The winner tells the joke, or else whoever judged."""
    step, played = state.last_play, last_round(state)
    return bool(
        step and played and seat == (played.winner if played.winner in env.phones else step.before.turn)
    )


def _is_told(played: Round) -> bool:
    return bool(played.sentence or played.photo)


def is_asked(contest: Contest, state: State, seat: int | None) -> bool:
    """For the answer, with the whole pad. The next judge soon has other things to do."""
    played = last_round(state)
    if not (played and seat == played.winner) or _is_told(played):
        return False
    if contest.shows_a_card() or contest.held.bonus:
        return False
    return seat != state.table.turn or isinstance(state.draft, Result) or state.table.phase == "over"


def _phones_offers(contest: Contest, state: State, who: Who, env: Env) -> list[Offer]:
    played, number = _played(state), state.table.rounds
    is_open = not played.sentence or isinstance(state.draft, Joke)
    if not (is_open and is_teller(state, who.seat, env)):
        return []
    label = translate("Selskab", "Type the answer")
    typing = jotting.offer(who, label, label, about=number)
    if played.card and played.card.answers > 1:
        typing = typing.but(note=translate("Selskab", "With / between them"))
    if is_asked(contest, state, who.seat):
        return [camera.answer_offer(number, "main"), typing.but(role="option")]
    is_due = isinstance(state.draft, Result) and not (_is_told(played) or who.seat == state.table.turn)
    role: Role = "option" if is_due else "minor" if contest.shows_a_card() or _is_told(played) else "choice"
    return [camera.answer_offer(number, role), typing.but(role=role if is_due else "minor")]


def answer_offers(contest: Contest, state: State, who: Who, env: Env) -> list[Offer]:
    """The host has a button until the next card."""
    if not (played := last_round(state)):
        return []
    if not who.is_host:
        return _phones_offers(contest, state, who, env)
    if not (played.card or played.photo):
        return []
    is_due = not played.sentence or isinstance(state.draft, Joke)
    label, prompt = (
        translate("Selskab", "&Quote the winning answer"),
        translate("Selskab", "The winning answer"),
    )
    if played.card and played.card.answers > 1:
        prompt = translate("Selskab", "The winning answers, with / between them")
    if not played.card_id:  # that table may well type its next card instead
        label = translate("Selskab", "Show a card or a &quote")
        prompt = translate("Selskab", "{answers}, or the next card with its _").format(answers=prompt)
    offer = jotting.offer(who, label, prompt, about=state.table.rounds)
    return [jotting.unseen(offer) if contest.shows_a_card() or not is_due else offer]


def asking_the_winner(ask: Ask, state: State, env: Env) -> Ask:
    """Whatever else the pad has becomes small."""
    assert state.last_play
    played, group = screened(_played(state), env), translate("Selskab", "Pick the next winner")

    def small(offer: Offer) -> Offer:
        if offer.role == "seat":
            return offer.but(role="choice", group=group)
        if isinstance(offer.command, camera.ShowAnswer | Jot) and offer.role in ("main", "option"):
            return offer
        is_in_view = offer.role == "main" or isinstance(offer.command, camera.ShowCard | Stake)
        return offer.but(role="choice" if is_in_view else "minor")

    return ask.but(
        title=own_result(state.last_play, played.winner),
        detail=sentences(
            translate("Selskab", "Show us your answer."), after_the_round(state.last_play, played.winner)
        ),
        slip=view.slip(played.card) if played.card else None,
        offers=list(map(small, ask.offers)),
    )


def with_jot(state: State, jot: Jot, env: Env) -> Round:
    return with_typed(_played(state), jot.text, cards_language(env), state.table)


def keeping(outcome: Outcome[State], told: Round) -> Outcome[State]:
    """What is told of a round is no move of its own to undo, unless another has come between."""
    state = outcome.state
    if told == _played(state):
        return outcome
    if state.last is state.last_play:
        return outcome.but(move=told, replaces_last=True)
    assert state.last
    amend, last = state.amending(told), state.last.move
    is_more = isinstance(last, Amend) and [one.number for one in last.changes] == [amend.changes[0].number]
    return outcome.but(
        move=amend, replaces_last=is_more and not score_changes(state.last.before, state.last.after)
    )


def tell(contest: Contest, state: State, who: Who, told: Round, env: Env) -> Outcome[State]:
    """Keeps the joke with its round. Only the host may cover a card."""
    shown = screened(told, env)
    is_busy = contest.shows_a_card() or not isinstance(state.draft, Contest | Result)
    if not _is_told(shown) or (is_busy and not who.is_host):
        quiet = state.but(draft=contest) if isinstance(state.draft, Joke) else state
        return keeping(quiet.then(Notice("quoted_quietly")), told)
    outcome = Joke(contest=contest).then(state.but(due=None))
    aloud = [reading.read(shown.sentence, told.language, env)] if shown.sentence else []
    return keeping(outcome.plus(*aloud), told)


def _remark(state: State, told: Round) -> str:
    assert state.last_play
    if bonus_in_force(state.last_play.before, told) == "bankruptcy":
        return bonus_name("bankruptcy")
    is_near = state.table.scores.get(told.winner) == RULES.target(state.table) - 1
    return translate("Selskab", "Match point!") * (is_near and state.table.phase == "playing")


def joke_view(state: State, env: Env, plain: View, told: Round) -> View:
    """Inside the sentence if both texts are known, and otherwise the answer by itself."""
    assert state.last_play
    sentence, is_ruin = told.sentence or "", bonus_in_force(state.last_play.before, told) == "bankruptcy"
    plain, name = replace(plain, line=Line(), splash=None, call=None), state.label(told.winner)
    if told.card and told.sentence is not None:
        card = PointCard(
            "sentence",
            sentence,
            told.winner,
            name,
            bonus="bankruptcy" if is_ruin else None,
            answers=answer_spans(told.card, sentence),
            blank=env.sounding_blank,
        )
        return replace(plain, stage=card)
    stage = Exhibit(sentence or photos.shown(told.photo, env) or "…", told.winner, name, _remark(state, told))
    return replace(plain, stage=stage, headline=Call(view.slip(told.card).text) if told.card else None)


class Result(Around[ContestT]):
    """The next round is open beneath it, but a stake or a bonus may still be this one's."""

    step: Literal["result"] = "result"

    def _asking_first(self, offer: Offer, state: State) -> Offer:
        if isinstance(offer.command, MarkBonus) and offer.command.bonus and late.may_have_had_a_bonus(state):
            return offer.but(command=Open(late.WhichRound(offer.command.bonus, offer.command)))
        if offer.command == Open(Staking()) and late.could_stake(state):
            return offer.but(command=Open(late.WhoStaked()), enabled=True)
        return offer

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        ask = self.contest.ask(state, who, env)
        if who.seat is None:
            return ask.but(offers=[self._asking_first(offer, state) for offer in ask.offers])
        assert state.last_play
        if any(one.role == "main" and isinstance(one.command, camera.ShowAnswer) for one in ask.offers):
            return ask
        told = own_result(state.last_play, who.seat)
        if ask.is_asking:
            return ask.but(status=told)
        return ask.but(title=told, detail=after_the_round(state.last_play, who.seat))

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if isinstance(command, MoveOn | Due):
            return self.contest.then(state).plus(*[Hush()] * isinstance(command, MoveOn))
        outcome = self.contest.handle(state, who, command, env)
        if outcome and isinstance(command, Stake) and not who.is_host:
            return self.around(outcome.state.draft).then(state)
        return outcome

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        beneath, step = self.contest.view(state, who, env, plain), state.last_play
        if not (step and step is state.last and beneath.track):
            return beneath
        played, todo = _played(state), chore(step)
        if env.phones & {played.winner, step.before.turn} and not _is_told(played):
            todo = todo or translate("Selskab", "Photograph the winning answer!")
        lost = lost_stakes(step)
        line = Line(lost, todo or translate("Selskab", "Refill your hands.") * (not lost))
        return replace(beneath, call=verdict_call(step, plain.call), line=line)

    def moment(self, state: State) -> Moment:
        return "between"

    def lasts(self, state: State) -> float | None:
        return RESULT_SECONDS if state.table.phase == "playing" else None

    def fitted(self, state: State, env: Env) -> RoundStep:
        contest = self.contest.fitted(state, env)
        return self.around(contest) if last_round(state) else contest


class Joke(Result[ContestT]):
    """The finished sentence is on show."""

    step: Literal["joke"] = "joke"  # type: ignore[assignment]

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        onward, played = Offer(translate("Selskab", "Go on"), MoveOn(), "main"), screened(_played(state), env)
        is_covering = state.table.phase == "over" or self.contest.shows_a_card()
        ask = Ask(translate("Pad", "Eyes on the TV")) if is_covering else super().ask(state, who, env)
        if who.seat is not None:
            slip = Slip(state.name(played.winner), played.sentence, is_card=True) if played.sentence else None
            ask = ask.plus(*self.contest.cameras(state, who, env)) if is_covering else ask
            return ask.but(slip=slip).plus(*[onward] * bool(is_covering and who.seat == state.table.turn))
        rest = [offer for offer in ask.offers if offer.role not in ("main", "option")]
        return ask.but(
            offers=[
                onward,
                *[reading.offer()] * bool(played.sentence),
                *rest,
                onward.but(label="", role="back"),
            ]
        )

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if isinstance(command, Due) and state.typed:  # it is being typed anew
            return state.then()
        if isinstance(command, reading.ReadAloud):
            played = screened(_played(state), env)
            return state.then(reading.toggle(played.sentence or "", played.language, env))
        return super().handle(state, who, command, env)

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        if state.typed and not env.preferences.family_filter:
            return super().view(state, who, env, plain)
        return joke_view(state, env, view.staked(plain, self.contest.stakes), screened(_played(state), env))

    def moment(self, state: State) -> Moment:
        return "result"

    def shows_a_card(self) -> bool:
        return True

    def lasts(self, state: State) -> float:
        return JOKE_SECONDS

    def fitted(self, state: State, env: Env) -> RoundStep:
        contest, played = self.contest.fitted(state, env), last_round(state)
        return self.around(contest) if played and _is_told(screened(played, env)) else contest
