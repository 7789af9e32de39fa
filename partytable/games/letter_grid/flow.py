"""A round of the letter grid. It hands over to the finding, the reveal, or the time between two rounds."""

from dataclasses import replace
from typing import Any

from partytable.core.match import Step
from partytable.games.letter_grid import between_rounds, finding, reveal
from partytable.games.letter_grid.moves import GridOptions, Round
from partytable.games.letter_grid.rules import RULES
from partytable.games.letter_grid.state import Draft, State, has_begun, past, present, sheet_of, with_past
from partytable.games.letter_grid.wording import scoring_rule
from partytable.i18n import translate
from partytable.play.bridge import GameFlow, Mode, Offer, Pad, Prompt, back, small, watching
from partytable.play.commands import Command, StepBack, Who
from partytable.play.effects import Job
from partytable.play.state import Env, Moved, Outcome
from partytable.scene.view import View
from partytable.word_round import counting, police
from partytable.word_round import flow as word_flow
from partytable.word_round import pad as word_pad
from partytable.word_round.browsing import Browse
from partytable.word_round.draft import WordRound
from partytable.word_round.missed import ShowMissed
from partytable.wording.moves import Line


class GridFlow(GameFlow[GridOptions, Draft]):
    draft_model = Draft

    def offers(self, state: State, env: Env) -> list[Offer]:
        if reveal.is_on(state):
            return reveal.offers(state)
        if context := between_rounds.looking_back(state, env):
            return [*police.busy_offers(context), back(StepBack())]
        return (
            finding.offers(state, present(state, env))
            if has_begun(state)
            else between_rounds.offers(state, env)
        )

    def pad(self, state: State, seat: int, env: Env) -> Pad:
        context = between_rounds.looking_back(state, env) or present(state, env)
        leads = seat == context.terms.leader
        if reveal.is_on(state):
            return watching().but(offers=small(reveal.offers(state)[:3]) if leads else [])
        ending = Offer(
            "",
            translate("LetterGrid", "Reveal the words"),
            counting.StartCounting(asks=False),
            not police.is_busy(context),
        )
        pad = word_pad.pad(context, seat, ending, between_rounds.solutions(state, env)[:1])
        return (
            pad
            if has_begun(state)
            else pad.but(
                detail=scoring_rule(state.table.options.but(shortest=state.table.options.shortest_for(seat)))
            )
        )

    def score(self, state: State, seat: int) -> str:
        score = reveal.scores(state)[seat] if reveal.is_on(state) else state.table.seat(seat).score
        return translate("Pad", "%n point(s)", "", score)

    def prompt(self, state: State, mode: Mode, env: Env) -> Prompt | None:
        if mode.name == between_rounds.OWN_SHORTEST:
            return between_rounds.own_shortest(state)
        return counting.prompt(present(state, env), mode) if state.table.phase == "playing" else None

    def question(self, state: State) -> str:
        return f"{state.draft.sheet.deals} {reveal.is_on(state)}"

    def handled(self, state: State, command: Command, env: Env) -> Outcome[State] | None:
        if reveal.is_on(state):
            return reveal.handle(state, command)
        context = between_rounds.looking_back(state, env)
        if not context and isinstance(command, ShowMissed | Browse):
            context = past(state, env)
        if context:
            outcome = word_flow.handle(context, command)
            return with_past(state, outcome.state).then(*outcome.effects) if outcome else None
        return finding.handle(state, present(state, env), command)

    def follow(self, state: State, moved: Moved[GridOptions, Draft], env: Env) -> Outcome[State]:
        move = moved.step.move
        if not isinstance(move, Round):  # the round goes on, whoever has the turn
            return reveal.timed(state).then() if reveal.is_on(state) else state.then()
        state = state.but(draft=moved.draft).with_hourglass(moved.hourglass)
        if moved.is_undo and not state.started:  # the record has only the move
            return state.but(draft=Draft(sheet=sheet_of(move, present(state, env).language))).run_out().then()
        if not (moved.is_undo or moved.is_redo):
            state = state.edited(reveal=0 if reveal.beats(state) else None)
        return reveal.timed(state).then()

    def refitted(self, state: State, env: Env) -> Draft:
        at, count = state.draft.reveal, len(reveal.beats(state)) if reveal.is_on(state) else 0
        sheet = word_flow.refitted(present(state, env))
        return state.draft.but(sheet=sheet, reveal=min(at, count - 1) if at is not None and count else None)

    def needs(self, state: State, env: Env) -> list[Job[Any]]:
        return word_flow.needs(past(state, env) or present(state, env))

    def notices(self) -> dict[str, Line]:
        return word_flow.notices()

    def keeps_suspense(self, state: State) -> bool:
        return reveal.is_on(state)

    def is_between_rounds(self, state: State) -> bool:
        return not (has_begun(state) or reveal.is_on(state) or state.draft.past != WordRound())

    def shows_victory(self, state: State) -> bool:
        return state.table.phase == "over" and self.is_between_rounds(state)

    def after_the_match(self, state: State, env: Env) -> list[Offer]:
        return between_rounds.solutions(state, env)

    def drama(self, step: Step[GridOptions]) -> None:
        """The reveal is the big moment."""

    def headings(self, state: State) -> tuple[str, str]:
        table, total = state.table, RULES.rounds(state.table)
        text = translate("Bat", "round {number} of {total}") if total else translate("Bat", "round {number}")
        is_next = table.phase == "playing" and (has_begun(state) or self.is_between_rounds(state))
        return text.format(number=table.rounds + is_next, total=total), translate("Bat", "Most points wins")

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        if reveal.is_on(state):
            return reveal.view(state, env, plain)
        if (context := between_rounds.looking_back(state, env)) and (shown := police.shown(context)):
            return word_flow.framed(replace(plain, stage=shown[0], line=shown[1]))
        if has_begun(state):
            return finding.view(state, present(state, env), plain)
        return between_rounds.view(state, env, plain)

    def help_topic(self, state: State) -> str:
        if state.table.phase == "over":
            return "winning"
        return "scoring" if state.sand == "done" or reveal.is_on(state) else "words"
