"""What holds in all the steps of the letter grid."""

from partytable.core.drafts import Json
from partytable.games.letter_grid.between import Between, LookingBack, solutions
from partytable.games.letter_grid.moves import GridOptions, Round
from partytable.games.letter_grid.reveal import Reveal
from partytable.games.letter_grid.rounds import Finding, State, letters, sheet_of
from partytable.games.letter_grid.rules import RULES
from partytable.i18n import translate
from partytable.play.commands import Who
from partytable.play.offers import Offer
from partytable.play.state import Env, Moved, Outcome
from partytable.play.steps import GameFlow, RoundStep
from partytable.wording.moves import Line
from partytable.words.round import step as word_round
from partytable.words.round.sheet import upgraded_round


class GridFlow(GameFlow[GridOptions, RoundStep]):
    steps = Between | Finding | Reveal | LookingBack

    def opening(self, state: State) -> RoundStep:
        return Between()

    def upgraded(self, draft: Json, state: State) -> Json:
        """Before there were steps, one draft had the fields of them all."""
        if "step" in draft:
            return draft
        if draft.get("reveal") is not None:
            return {"step": "reveal", "at": draft["reveal"], "is_held": draft.get("is_held", False)}
        if "at" in (past := upgraded_round(draft.get("past", {}))):
            return {"step": "looking_back", **past}
        return {"step": "finding", **upgraded_round(draft.get("sheet", {}))}

    def follow(self, state: State, moved: Moved[GridOptions, RoundStep], env: Env) -> Outcome[State]:
        if not isinstance(move := moved.step.move, Round):  # the round goes on, whoever has the turn
            return state.then()
        state = super().follow(state, moved, env).state
        if moved.is_undo and not isinstance(state.draft, Finding):  # the record has only the move
            return Finding(sheet=sheet_of(move, letters(state, env))).then(state.run_out())
        return state.then() if moved.is_undo or moved.is_redo else Reveal().fitted(state, env).then(state)

    def score(self, state: State, seat: int) -> str:
        step = state.draft
        scores = step.scores(state) if isinstance(step, Reveal) else state.table.scores
        return translate("Pad", "%n point(s)", "", scores[seat])

    def notices(self) -> dict[str, Line]:
        return word_round.notices()

    def victory_offers(self, state: State, who: Who, env: Env) -> list[Offer]:
        return solutions(state, env) if who.is_host else []

    def headings(self, state: State) -> tuple[str, str]:
        table, total = state.table, RULES.rounds(state.table)
        text = translate("Bat", "round {number} of {total}") if total else translate("Bat", "round {number}")
        is_next = table.phase == "playing" and isinstance(state.draft, Between | Finding)
        return text.format(number=table.rounds + is_next, total=total), translate("Bat", "Most points wins")
