"""The shuffled answers are turned one at a time, and then one is picked. Only its player is ever told."""

from dataclasses import replace
from typing import Generic, Literal, Self

from pydantic import Field

from partytable.games.darlige_selskab import reading, verdict, view
from partytable.games.darlige_selskab.contest import Contest, ContestT
from partytable.games.darlige_selskab.moves import MAX_SENTENCE_LENGTH, Cards, Round
from partytable.games.darlige_selskab.no_box.answers import Answer, card_offer, face, filling, sentence
from partytable.games.darlige_selskab.no_box.scene import Spread
from partytable.games.darlige_selskab.no_box.voting import Poll
from partytable.games.darlige_selskab.scene import PointCard
from partytable.games.darlige_selskab.screening import stops
from partytable.games.darlige_selskab.state import State
from partytable.i18n import translate
from partytable.play.ask import Ask, waiting_for, watching
from partytable.play.commands import Command, Who
from partytable.play.effects import Hush, Notice
from partytable.play.offers import Offer
from partytable.play.state import Env, Outcome
from partytable.play.steps import Moment, RoundStep
from partytable.scene.view import View
from partytable.sound.messages import Cue
from partytable.sound.settings import SoundSettings
from partytable.wording.moves import Line


class TurnTo(Command):
    turned: int


class Point(Command):
    answer: int


class Crown(Command): ...


class Vote(Command): ...


class CountVotes(Command): ...


class Turning(Contest, Generic[ContestT]):
    step: Literal["turning"] = "turning"
    before: ContestT  # as the answers came in
    answers: tuple[Answer, ...]
    spent: Cards = Field(default_factory=dict)
    drawn: Cards = Field(default_factory=dict)
    turned: int = 1  # one more than there are, once it is time to pick
    pointed: int | None = None  # by the judge, for all to see
    poll: Poll = Field(default_factory=Poll)
    told: str | None = None  # the winning sentence

    @property
    def _is_turning(self) -> bool:
        return self.turned <= len(self.answers)

    @property
    def _shown(self) -> int | None:
        return self.turned - 1 if self._is_turning else self.pointed

    def _texts(self, answer: int | None) -> tuple[str, ...]:
        return () if answer is None else self.answers[answer].texts

    def _is_voting(self, state: State) -> bool:
        return state.table.options.room_votes and not (self._is_turning or self.poll.tied)

    def _yet_to_vote(self, state: State) -> list[int]:
        seats = (seat for seat in state.table.in_play if seat not in dict(self.poll.votes))
        return [seat for seat in seats if any(answer.seat != seat for answer in self.answers)]

    def round(self, winner: int, victim: int | None = None) -> Round:
        return super().round(winner, victim).but(sentence=self.told, spent=self.spent, drawn=self.drawn)

    def _question(self) -> str:
        if self.held.bonus == "bankruptcy":
            return translate("Selskab", "Which is the worst?")
        return translate("Selskab", "Which is the best?")

    def _turning_back(self) -> Offer:
        return Offer(translate("Keys", "Back"), TurnTo(self.turned - 1), "undo")

    def _for_the_judge(self, state: State) -> Ask:
        card = filling(self.held, self._texts(self._shown), state)
        if self._is_turning:
            is_last = self.turned == len(self.answers)
            label = translate("Selskab", "Show them all") if is_last else translate("Selskab", "Next answer")
            title = translate("Selskab", "Answer {number} of {total}")
            return Ask(
                title.format(number=self.turned, total=len(self.answers)),
                offers=[Offer(label, TurnTo(self.turned + 1), "main"), reading.offer(), self._turning_back()],
                filling=card,
                is_asking=True,
            )
        cards = [
            card_offer(self._texts(at), Point(at), chosen=at == self.pointed).but(spot=f"answer {at}")
            for at in self.poll.tied or range(len(self.answers))
        ]
        label, excuse = (
            translate("Selskab", "Pick this answer"),
            translate("Selskab", "First choose an answer."),
        )
        crown = Offer(label, Crown(), "confirm", self.pointed is not None, excuse)
        offers = [*cards, crown, reading.offer(), self._turning_back()]
        return Ask(self._question(), offers=offers, filling=card, is_asking=True)

    def _counting(self) -> Offer:
        return Offer(translate("Selskab", "Go on without the rest"), CountVotes())

    def _for_a_voter(self, state: State, seat: int) -> Ask:
        leaning, awaited = self.poll.leaning.get(seat), self._yet_to_vote(state)
        cards = [
            card_offer(answer.texts, Point(at), chosen=at == leaning)
            for at, answer in enumerate(self.answers)
            if answer.seat != seat
        ]
        vote = Offer(
            translate("Selskab", "Vote"), Vote(), "confirm", leaning != dict(self.poll.votes).get(seat)
        )
        return Ask(
            self._question() if seat in awaited else waiting_for(state.name, awaited),
            offers=[*cards, vote, *[self._counting()] * (seat == state.table.turn)],
            filling=filling(self.held, self._texts(leaning), state),
            is_asking=seat in awaited,
        )

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        judge, is_voting = state.table.turn, self._is_voting(state)
        if who.seat is None and is_voting:
            title = waiting_for(state.name, self._yet_to_vote(state))
            return Ask(title, offers=[self._counting(), self._turning_back()])
        if who.seat is None:
            stand_in_for = state.name(judge) * (judge not in env.phones)
            return self._for_the_judge(state).but(is_asking=False, stand_in_for=stand_in_for)
        if is_voting:
            ask = self._for_a_voter(state, who.seat)
        elif who.seat == judge:
            ask = self._for_the_judge(state)
        else:  # the same as the TV, so that a neighbour's glance learns nothing
            ask = watching().but(filling=filling(self.held, self._texts(self._shown), state))
        return ask.but(has_hand=True)

    def _said(self, state: State) -> str:
        return sentence(self.held, self._texts(self._shown), state).text[:MAX_SENTENCE_LENGTH]

    def turned_up(self, state: State, env: Env) -> Outcome[State]:
        outcome = self.then(state).plus(Hush(), Cue.TICK)
        if self._is_turning and env.documents.load(SoundSettings).read_when_dealt:
            return outcome.plus(reading.read(self._said(state), self.held.language, env))
        return outcome

    def _open_again(self, state: State, env: Env) -> Outcome[State]:
        return self.before.but(spare=self.spare).fitted(state, env).then(state).plus(Hush())

    def _crowned(self, state: State, env: Env) -> Outcome[State]:
        """A leaver's answer, or a new judge's, stays until it is picked: to take it away would tell whose."""
        assert self.pointed is not None
        table, winner = state.table, self.answers[self.pointed].seat
        if winner != table.turn and winner in table.scores and not table.seat(winner).out:
            return verdict.won(self.but(told=self._said(state)), state, winner)
        others = self.answers[: self.pointed] + self.answers[self.pointed + 1 :]
        step = self.but(answers=others, turned=len(others) + 1, pointed=None, poll=Poll())
        return (step.then(state) if others else self._open_again(state, env)).plus(Notice("cannot_win"))

    def _counted(self, state: State, env: Env) -> Outcome[State]:
        leaders = self.poll.leaders or tuple(range(len(self.answers)))
        if len(leaders) == 1:
            return self.but(pointed=leaders[0])._crowned(state, env)
        return self.but(poll=self.poll.but(tied=leaders), pointed=None).then(state).plus(Cue.CALL)

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        match command:
            case TurnTo(0):
                return self._open_again(state, env)
            case TurnTo(turned):
                return self.but(turned=turned, pointed=None, poll=Poll()).turned_up(state, env)
            case Point(answer) if self._is_voting(state):
                poll = self.poll.but(leaning={**self.poll.leaning, who.seat: answer})
                return self.but(poll=poll).then(state)
            case Point(answer):
                return self.but(pointed=answer).then(state)
            case Vote() if who.seat:
                step = self.but(poll=self.poll.casting(who.seat, self.poll.leaning[who.seat]))
                return (
                    step.then(state).plus(Cue.TICK) if step._yet_to_vote(state) else step._counted(state, env)
                )
            case CountVotes():
                return self._counted(state, env)
            case Crown():
                return self._crowned(state, env)
            case reading.ReadAloud():
                return state.then(reading.toggle(self._said(state), self.held.language, env))
        return None

    def _line(self, state: State) -> Line:
        if self._is_voting(state):
            return Line(self._question(), waiting_for(state.name, self._yet_to_vote(state)))
        if self.poll.tied:
            return Line(translate("Selskab", "A tie: the judge settles it."))
        return Line(todo=self._question() * (not self._is_turning))

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        shown, is_voting = (
            view.with_card(state, env, plain, self.held, self.stakes, ()),
            self._is_voting(state),
        )
        card, at = shown.stage, None if is_voting else self._shown
        assert isinstance(card, PointCard)
        if at is not None:
            said = sentence(self.held, self._texts(at), state)
            card = replace(card, text=said.text, answers=said.spans)
        faces = tuple(face(one.texts) * (place < self.turned) for place, one in enumerate(self.answers))
        stage = Spread(card, faces, at, self.poll.tied, is_open=not (self._is_turning or is_voting))
        return replace(shown, stage=stage, line=self._line(state), flights=())

    def moment(self, state: State) -> Moment:
        return "under way"

    def fitted(self, state: State, env: Env) -> RoundStep:  # type: ignore[override]
        texts = (text for answer in self.answers for text in answer.texts)
        if stops(self.held.card, env) or any(stops(text, env) for text in texts):
            return self._open_again(state, env).state.draft  # type: ignore[no-any-return]
        return super().fitted(state, env)

    def reopened(self, state: State, by: Who) -> Self:
        """Less the last vote, if that made the move."""
        if not self._is_voting(state):
            return self
        votes = self.poll.votes if self._yet_to_vote(state) else self.poll.votes[:-1]
        return self.but(poll=self.poll.but(votes=votes), pointed=None)

    def help_topic(self, state: State) -> str:
        return self.before.help_topic(state)
