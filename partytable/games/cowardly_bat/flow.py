"""What holds in all the steps of Cowardly Bat."""

from partytable.core.drafts import Json
from partytable.core.match import Step
from partytable.core.moves import SitOut
from partytable.games.cowardly_bat.dealt_steps import Dealing, Laying, Scored, Turning, next_step
from partytable.games.cowardly_bat.moves import BatOptions, Round
from partytable.games.cowardly_bat.rules import RULES
from partytable.games.cowardly_bat.steps import Choosing, Naming, Result, State, mending_offers
from partytable.i18n import translate
from partytable.play.commands import Go, Who
from partytable.play.navigation import Place
from partytable.play.offers import Offer, keyed
from partytable.play.state import Env, Moved, Outcome
from partytable.play.steps import GameFlow, RoundStep


class BatFlow(GameFlow[BatOptions, RoundStep]):
    steps = Choosing | Naming | Result | Dealing | Laying | Turning | Scored

    def opening(self, state: State) -> RoundStep:
        played = state.last.move if state.last else None
        if state.table.options.no_box:
            return Scored() if isinstance(played, Round) and played.cards else next_step(state)
        return Result() if isinstance(played, Round) else Choosing()

    def follow(self, state: State, moved: Moved[BatOptions, RoundStep], env: Env) -> Outcome[State]:
        """The others' cards stay on the table when the starting player leaves."""
        if isinstance(moved.step.move, SitOut) and not moved.is_undo:
            return state.then()
        return super().follow(state, moved, env)

    def upgraded(self, draft: Json, state: State) -> Json:
        """Before there were steps, one draft had the fields of them all."""
        if "step" in draft:
            return draft
        if draft.get("losers"):
            return {"step": "naming", "losers": draft["losers"]}
        if not (draft.get("cards") or draft.get("moved_on")):
            return {"step": "result"}
        tapped = draft.get("face_down", ())
        given = [
            {"seat": seat, "value": kind, "by_host": seat not in tapped}
            for seat, kind in draft.get("cards", ())
        ]
        return {"step": "choosing", "cards": {"given": given}}

    def headings(self, state: State) -> tuple[str, str]:
        table, total = state.table, RULES.rounds(state.table)
        is_played = table.phase == "over" or state.draft.moment(state) == "result"
        text = translate("Bat", "round {number} of {total}") if total else translate("Bat", "round {number}")
        goal = "" if table.top_score else translate("Bat", "Most points wins")
        return text.format(number=table.rounds + (not is_played), total=total), goal

    def reporters(self, step: Step[BatOptions]) -> tuple[int, ...]:
        """Without the box, the app itself saw what happened."""
        return () if isinstance(step.move, Round) and step.move.calls else super().reporters(step)

    def victory_offers(self, state: State, who: Who, env: Env) -> list[Offer]:
        if state.table.options.no_box:  # a tie-break with one dealt card each would be a toss-up
            return []
        if who.seat is not None:
            return mending_offers(state, who.seat)
        is_shared = sum(seat in state.table.in_play for seat in state.table.winners) > 1
        return [keyed(translate("Bat", "Tie-&break"), Go(Place.TIE_BREAK))] * (
            is_shared and not state.is_sample
        )
