"""What holds in all the steps of Cowardly Bat."""

from partytable.core.drafts import Json
from partytable.games.cowardly_bat.moves import BatOptions, Round
from partytable.games.cowardly_bat.rules import RULES
from partytable.games.cowardly_bat.steps import Choosing, Naming, Result, State, mending_offers
from partytable.i18n import translate
from partytable.play.commands import Go, Who
from partytable.play.navigation import Place
from partytable.play.offers import Offer, keyed
from partytable.play.state import Env
from partytable.play.steps import GameFlow, RoundStep


class BatFlow(GameFlow[BatOptions, RoundStep]):
    steps = Choosing | Naming | Result

    def opening(self, state: State) -> RoundStep:
        return Result() if state.last and isinstance(state.last.move, Round) else Choosing()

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
        return text.format(number=table.rounds + (not is_played), total=total), translate(
            "Bat", "Most points wins"
        )

    def victory_offers(self, state: State, who: Who, env: Env) -> list[Offer]:
        if who.seat is not None:
            return mending_offers(state, who.seat)
        is_shared = sum(seat in state.table.in_play for seat in state.table.winners) > 1
        return [keyed(translate("Bat", "Tie-&break"), Go(Place.TIE_BREAK))] * (
            is_shared and not state.is_sample
        )
