"""The winner is told beside the winning sentence. Then comes the race, and by itself the next card."""

from dataclasses import replace
from typing import Literal

from partytable.cards.sentence import Sentence, answer_spans
from partytable.games.darlige_selskab import dealing, reading, view
from partytable.games.darlige_selskab.contest import Around
from partytable.games.darlige_selskab.no_box.playing import Playing
from partytable.games.darlige_selskab.no_box.scene import Crowned
from partytable.games.darlige_selskab.result import joke_view
from partytable.games.darlige_selskab.scene import PointCard
from partytable.games.darlige_selskab.screening import screened
from partytable.games.darlige_selskab.state import State, last_round
from partytable.games.darlige_selskab.wording import lost_stakes, own_result, verdict_call
from partytable.i18n import translate
from partytable.play.ask import Ask, Filling
from partytable.play.commands import Command, Due, Who
from partytable.play.effects import Hush
from partytable.play.offers import Offer
from partytable.play.state import Env, Outcome
from partytable.play.steps import Moment, RoundStep
from partytable.scene.view import View
from partytable.wording.moves import Line

SENTENCE_SECONDS = 8
RACE_SECONDS = 4


class NextCard(Command): ...


def has_a_sentence(state: State) -> bool:
    played = last_round(state)
    return bool(played and played.card and played.sentence)


class Won(Around[Playing]):
    step: Literal["won"] = "won"
    is_racing: bool = False

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        step, played = state.last_play, last_round(state)
        assert step and played and played.card and played.sentence
        is_over = state.table.phase == "over"
        label = translate("Selskab", "Go on") if is_over else translate("Selskab", "Next card")
        onward = Offer(label, NextCard(), "main")
        if who.seat is None:
            return Ask(
                offers=[onward, reading.offer(), *dealing.keeping_offers(self.contest.held, state, env)]
            )
        said = Sentence.of(played.sentence, answer_spans(played.card, played.sentence))
        offers = [onward] * (who.seat == state.table.turn)
        return Ask(own_result(step, who.seat), offers=offers, filling=Filling(said.parts), has_hand=True)

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if isinstance(command, Due) and not self.is_racing and state.table.phase == "playing":
            return self.but(is_racing=True).then(state)
        if isinstance(command, Due | NextCard):
            return self.contest.dealt(state, env).after(Hush())
        if isinstance(command, reading.ReadAloud) and (played := last_round(state)):
            return state.then(reading.toggle(played.sentence or "", played.language, env))
        return dealing.handle(self.contest.held, state, command, env)

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        step, played = state.last_play, last_round(state)
        assert step and played
        if self.is_racing:
            return view.racing(state, replace(plain, line=Line(), splash=None, flights=()))
        shown = joke_view(state, env, plain, played)
        assert isinstance(shown.stage, PointCard)
        stage = Crowned(replace(shown.stage, deal=played.card_id, credit=""))
        return replace(shown, stage=stage, headline=verdict_call(step, None), line=Line(lost_stakes(step)))

    def moment(self, state: State) -> Moment:
        return "result"

    def lasts(self, state: State) -> float:
        return RACE_SECONDS if self.is_racing else SENTENCE_SECONDS

    def fitted(self, state: State, env: Env) -> RoundStep:
        played, contest = last_round(state), self.contest.fitted(state, env)
        if not (played and has_a_sentence(state) and screened(played, env).sentence):
            return contest
        return self
