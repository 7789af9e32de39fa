"""Before there were steps, one draft had the fields of every square."""

from partytable.core.drafts import Json
from partytable.games.varsta_spraket.moves import SQUARES
from partytable.games.varsta_spraket.squares.base import State
from partytable.words.round.sheet import upgraded_round


def _imitation(kind: str, draft: Json, card: Json | None) -> Json:
    given = [{"seat": int(seat), "value": guess} for seat, guess in draft.get("guesses", {}).items()]
    both = {"square": kind, "card": card, "named": draft.get("answer", ""), "guesses": {"given": given}}
    if draft.get("revealed") or not (card or given or both["named"]):
        return {"step": "marking", **both, "right": draft.get("picks", [])}
    return {"step": "guessing", **both, "is_seen": bool(draft.get("seen") or given)}


def _card_square(kind: str, draft: Json, card: Json | None) -> Json:
    picks, shown = draft.get("picks", []), {"card": card, "is_revealed": draft.get("revealed", False)}
    match kind:
        case "dialect" | "occupation":
            return _imitation(kind, draft, card)
        case "duel" if picks:
            return {"step": "duelling", **shown, "opponent": picks[0], "explained": draft.get("explained", 0)}
        case "duel":
            return {"step": "duel"}
        case "examen":
            return {"step": kind, **shown}
    return {"step": kind, **shown, "is_seen": draft.get("seen", False)}


def upgraded(draft: Json, state: State) -> Json:
    options, kind, card = state.table.options, draft.get("square"), draft.get("card")
    words = draft.get("words", {})
    sheet, broken_off = words.get("sheet", {}), words.get("broken_off")
    between = {"step": "turn", "die": draft.get("die"), "rolls": draft.get("rolls", 0)}
    between["spun"] = draft.get("spun") if options.spinner else None
    aside: dict[str, Json] = {"turn": {"step": between}}
    if card and options.app_deals(card["kind"]):
        own = draft if kind in (None, card["kind"]) else {}
        aside[card["kind"]] = {
            "step": _card_square(card["kind"], own, card),
            "glass": draft.get("card_glass"),
        }
    if sheet or kind == "word_stress":
        stress = {"step": "word_stress", "picks": draft.get("picks", []), **upgraded_round(sheet)}
        aside["word_stress"] = {"step": stress, "glass": sheet.get("glass")}
    if broken_off:
        aside["final"] = {
            "step": {"step": "final", **upgraded_round(broken_off)},
            "glass": broken_off.get("glass"),
        }
    if state.table.phase == "final":
        step, aside = {"step": "final", **upgraded_round(sheet)}, {}
    elif kind in aside:
        step = aside.pop(kind)["step"]
    elif kind in SQUARES and (kind == "duel" or not options.app_deals(kind)):
        step = _card_square(kind, draft, None)
    else:  # perhaps on a square whose card was still to be drawn
        step = aside.pop("turn")["step"] | ({"spun": kind} if kind in SQUARES else {})
    return {**step, "kept": {"bags": words.get("bags", {}), "aside": aside}}
