"""After the verdict: the news, and then the winning answer inside its sentence."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from partytable.cards.card import Card
from partytable.cards.sentence import Sentence, answer_spans, finished_sentence
from partytable.core.languages import Language
from partytable.core.table import members
from partytable.games.darlige_selskab import late, reading, view
from partytable.games.darlige_selskab.contest import Around, Contest, ContestT, Stake, Staking
from partytable.games.darlige_selskab.moves import MAX_SENTENCE_LENGTH, Round
from partytable.games.darlige_selskab.rules import bonus_in_force
from partytable.games.darlige_selskab.scene import PointCard
from partytable.games.darlige_selskab.state import State, cards_language, last_round
from partytable.games.darlige_selskab.typed_cards import MarkBonus
from partytable.games.darlige_selskab.wording import after_the_round, own_result, verdict_call
from partytable.i18n import translate
from partytable.play import jotting
from partytable.play.ask import Ask, Slip
from partytable.play.commands import Command, Due, Who
from partytable.play.effects import Hush, Notice
from partytable.play.flow import Open
from partytable.play.jotting import Jot
from partytable.play.offers import Offer
from partytable.play.state import Env, Outcome
from partytable.play.steps import Moment, RoundStep
from partytable.scene.view import View
from partytable.wording.moves import Line
from partytable.words.family_filter import is_crude
from partytable.words.letters import spelled
from partytable.words.lexicon import bundled

RESULT_SECONDS = 12
JOKE_SECONDS = 20


class MoveOn(Command): ...


def _played(state: State) -> Round:
    played = last_round(state)
    assert played
    return played


def answer_offers(contest: Contest, state: State, who: Who, env: Env) -> list[Offer]:
    """For the winner, or else the judge. The host has a button until the next card."""
    step, played = state.last_play, last_round(state)
    if not (step and played and played.card):
        return []
    is_due = not played.sentence or isinstance(state.draft, Joke)
    teller = played.winner if played.winner in env.phones else step.before.turn
    if not (who.is_host or (is_due and who.seat == teller)):
        return []
    prompt = translate("Selskab", "The winning answer")
    if played.card.answers > 1:
        prompt = translate("Selskab", "The winning answers, with / between them")
    label = translate("Selskab", "&Quote the winning answer") if who.is_host else prompt
    if who.is_host and not played.card_id:  # that table may well type its next card instead
        label = translate("Selskab", "Show a card or a &quote")
        prompt = translate("Selskab", "{answers}, or the next card with its _").format(answers=prompt)
    offer = jotting.offer(who, label, prompt, about=step.number)
    return [jotting.unseen(offer) if who.is_host and (contest.held.card or not is_due) else offer]


def joined(card: Card, answers: Sequence[str], language: Language, state: State) -> Sentence:
    names = [name for seat in state.table.chairs for name in members(seat.name)]
    return finished_sentence(
        card, answers, names=names, is_word=lambda word: spelled(word) in bundled(language).words
    )


def with_answers(state: State, answers: Sequence[str], env: Env) -> Round:
    played = _played(state)
    assert played.card
    sentence = joined(played.card, answers, played.language or cards_language(env), state)
    return played.but(sentence=sentence.text[:MAX_SENTENCE_LENGTH])


def with_typed(state: State, jot: Jot, env: Env) -> Round:
    card = _played(state).card
    return with_answers(state, jot.text.split("/", card.answers - 1 if card else 0), env)


def tell(contest: Contest, state: State, who: Who, told: Round, env: Env) -> Outcome[State]:
    """Keeps the sentence with its round. A phone covers no card, and obeys the family filter."""
    sentence = told.sentence or ""
    if who.seat is not None and (contest.held.card or (env.preferences.family_filter and is_crude(sentence))):
        outcome = state.then(Notice("quoted_quietly"))
    else:
        outcome = Joke(contest=contest).then(state).plus(reading.read(sentence, told.language, env))
    if state.last is state.last_play:
        return outcome.but(move=told, replaces_last=True)
    return outcome.but(move=state.amending(told))


def joke_view(state: State, env: Env, plain: View, told: Round) -> View:
    assert state.last_play and told.card
    sentence, is_ruin = told.sentence or "", bonus_in_force(state.last_play.before, told) == "bankruptcy"
    card = PointCard(
        "sentence",
        sentence,
        told.winner,
        state.name(told.winner),
        bonus="bankruptcy" if is_ruin else None,
        answers=answer_spans(told.card, sentence),
        blank=env.sounding_blank,
    )
    return replace(plain, stage=card, line=Line(), splash=None)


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
        return replace(beneath, call=verdict_call(step, plain.call), line=Line(todo=after_the_round(step)))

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
        onward, played = Offer(translate("Selskab", "Go on"), MoveOn(), "main"), _played(state)
        is_covering = state.table.phase == "over" or self.contest.held.card
        ask = Ask(translate("Pad", "Eyes on the TV")) if is_covering else super().ask(state, who, env)
        if who.seat is not None:
            slip = Slip(state.name(played.winner), played.sentence or "")
            return ask.but(slip=slip).plus(*[onward] * bool(is_covering and who.seat == state.table.turn))
        rest = [offer for offer in ask.offers if offer.role not in ("main", "option")]
        return ask.but(offers=[onward, reading.offer(), *rest, onward.but(label="", role="back")])

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if isinstance(command, Due) and state.typed:  # it is being typed anew
            return state.then()
        if isinstance(command, reading.ReadAloud):
            played = _played(state)
            return state.then(reading.toggle(played.sentence or "", played.language, env))
        return super().handle(state, who, command, env)

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        if state.typed:
            return super().view(state, who, env, plain)
        return joke_view(state, env, view.staked(plain, self.contest.stakes), _played(state))

    def moment(self, state: State) -> Moment:
        return "result"

    def lasts(self, state: State) -> float:
        return JOKE_SECONDS

    def fitted(self, state: State, env: Env) -> RoundStep:
        contest, played = self.contest.fitted(state, env), last_round(state)
        return self.around(contest) if played and played.card and played.sentence else contest
