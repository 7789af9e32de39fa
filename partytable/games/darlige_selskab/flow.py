"""A round of Det Dårlige Selskab: a card, its stakes, and the judge's verdict."""

from typing import Any

from partytable.cards.sentence import Sentence
from partytable.core.match import Step
from partytable.games.darlige_selskab import (
    answer_entry,
    card_entry,
    dealing,
    offers,
    pad,
    reading,
    verdict,
    view,
)
from partytable.games.darlige_selskab.draft import Draft
from partytable.games.darlige_selskab.moves import MAX_SENTENCE_LENGTH, Round, SelskabOptions
from partytable.games.darlige_selskab.rules import RULES, hand, may_stake
from partytable.games.darlige_selskab.state import State, last_round, may_be_robbed, shows_sentence
from partytable.games.darlige_selskab.wording import drama
from partytable.i18n import translate
from partytable.play.bridge import GameFlow, Mode, Offer, Pad, Prompt
from partytable.play.commands import Command, StepBack, Who
from partytable.play.effects import Hush, Job
from partytable.play.state import Env, Moved, Outcome
from partytable.play.steps import Drama
from partytable.scene.view import View
from partytable.wording.moves import Line


def _step_back(state: State, env: Env) -> Outcome[State] | None:
    draft = state.draft
    printed = draft.card.bonus if draft.card else None
    if draft.thief is not None:
        return state.edited(thief=None).then()
    if draft.stakes:
        return state.edited(stakes=draft.stakes[:-1]).then()
    if draft.bonus != printed and (draft.card_id or not draft.card):
        return state.edited(bonus=printed).then()
    if draft.skipped:
        return dealing.unskip(state, env)
    return dealing.put_away(state) if draft.card_id and state.last is None else None


class SelskabFlow(GameFlow[SelskabOptions, Draft]):
    draft_model = Draft

    def offers(self, state: State, env: Env) -> list[Offer]:
        return [*offers.host_offers(state), *dealing.keeping_offers(state, env)]

    def pad(self, state: State, seat: int, env: Env) -> Pad:
        judge = state.table.turn
        return pad.pad(state, seat, env).but(stand_in_for="" if judge in env.phones else state.name(judge))

    def score(self, state: State, seat: int) -> str:
        cards = translate("Selskab", "%n card(s)", "", hand(state.table.seat(seat)))
        return f"{super().score(state, seat)} · {cards}"

    def after_the_match(self, state: State, env: Env) -> list[Offer]:
        return [*answer_entry.offers(state), *dealing.keeping_offers(state, env)]

    def is_between_rounds(self, state: State) -> bool:
        return state.draft.thief is None

    def drama(self, step: Step[SelskabOptions]) -> Drama:
        return drama(step)

    def star(self, step: Step[SelskabOptions]) -> int | None:
        return step.move.winner if isinstance(step.move, Round) else None

    def prompt(self, state: State, mode: Mode, env: Env) -> Prompt | None:
        match mode.name:
            case "card":
                return card_entry.prompt(mode.text, env)
            case "answer":
                return answer_entry.prompt(state, mode.given)
            case "stake":
                return verdict.stake_prompt(state)
        return None

    def question(self, state: State) -> str:
        return state.draft.card_id

    def handled(self, state: State, command: Command, env: Env) -> Outcome[State] | None:
        draft = state.draft
        match command:
            case verdict.Win(seat) if may_be_robbed(state, seat):
                return state.edited(thief=seat, sentence=(), shuffling=False).then(Hush())
            case verdict.Win(seat):
                return state.then(move=draft.round(seat))
            case verdict.Stake():  # a second press would name that seat the winner
                return state.edited(stakes=command.among(draft.stakes)).then()
            case answer_entry.EnterAnswer():
                return answer_entry.enter(state, command, env)
            case reading.ReadAloud():
                return state.then(*reading.toggle(state, env))
            case offers.PutSentenceAway() | offers.Escape() if draft.sentence:
                return state.edited(sentence=()).then(Hush())
            case offers.Escape():
                return _step_back(state, env) or (dealing.put_away(state) if draft.card_id else None)
            case StepBack():
                return _step_back(state, env)
        return dealing.handle(state, command, env) or card_entry.handle(state, command, env)

    def follow(self, state: State, moved: Moved[SelskabOptions, Draft], env: Env) -> Outcome[State]:
        played, rounds, saved = moved.step.move, moved.step.after.rounds, moved.draft
        draft = state.draft.but(sentence=(), shuffling=False)
        if isinstance(played, Round):
            draft = state.draft.before(played, rounds) if moved.is_undo else state.draft.after(played, rounds)
        if (moved.is_undo or moved.is_redo) and saved.card == draft.card:  # the round is as it was left
            kept: dict[str, object] = {"put_back": draft.put_back, "waiting": draft.waiting}
            if moved.is_undo and isinstance(played, Round):  # which an amendment may have changed since
                kept |= {"stakes": draft.stakes, "bonus": draft.bonus, "thief": None}
            draft = saved.but(**kept)
        return state.but(draft=draft).with_hourglass(moved.hourglass).then()

    def refitted(self, state: State, env: Env) -> Draft:
        draft, played, able = state.draft, last_round(state), may_stake(state.table)
        is_told = played and played.sentence == Sentence(draft.sentence).text[:MAX_SENTENCE_LENGTH]
        stakes = tuple(seat for seat in dict.fromkeys(draft.stakes) if seat in able)
        state = state.edited(stakes=stakes, sentence=draft.sentence if is_told else ())
        return state.draft if may_be_robbed(state, draft.thief) else state.draft.but(thief=None)

    def needs(self, state: State, env: Env) -> list[Job[Any]]:
        return [dealing.shuffle(env)] if state.draft.shuffling else []

    def notices(self) -> dict[str, Line]:
        return {
            **dealing.notices(),
            "muted": Line(translate("Selskab", "The sound is off. Turn it on at the top of the window.")),
        }

    def shows_victory(self, state: State) -> bool:
        return state.table.phase == "over" and not shows_sentence(state)

    def headings(self, state: State) -> tuple[str, str]:
        number = state.table.rounds + (state.table.phase == "playing" and not shows_sentence(state))
        return (
            translate("Selskab", "round {number}").format(number=number),
            translate("Selskab", "First to {target}").format(target=RULES.target(state.table)),
        )

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        return view.view(state, env, plain)

    def help_topic(self, state: State) -> str:
        if state.table.phase == "over":
            return "winning"
        return state.draft.bonus or ("stakes" if state.draft.stakes else "round")
