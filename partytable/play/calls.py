"""The TV's calls, in words that vary with the round, so that a record always gives the same ones."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from partytable.core.match import Step
from partytable.core.moves import Amend, Play
from partytable.core.table import Table
from partytable.i18n import per_language, translate
from partytable.play.game import Parts
from partytable.play.remarks import Kind, leader, remarks
from partytable.scene.view import Call, Splash
from partytable.wording.moves import seat_name, seat_names
from partytable.wording.teams import filled


@per_language
def _wordings() -> dict[Kind, tuple[str, ...]]:
    return {
        "comeback": (
            translate("Calls", "What a comeback, {name}!"),
            translate("Calls", "From {number} behind: {name}!"),
            translate("Calls", "Never count out {name}!"),
        ),
        "new_leader": (
            translate("Calls", "{name} takes the lead!"),
            translate("Calls", "A new leader: {name}!"),
            translate("Calls", "Make way for {name}!"),
        ),
        "streak": (
            translate("Calls", "{number} in a row for {name}!"),
            translate("Calls", "{name} is on fire: {number} straight!"),
            translate("Calls", "{number} running. Can anyone stop {name}?"),
        ),
        "first_point": (
            translate("Calls", "{name} is off the mark!"),
            translate("Calls", "Welcome to the race, {name}!"),
            translate("Calls", "A first one for {name}!"),
        ),
    }


def _said(wordings: Sequence[str], table: Table[Any], seat: int, number: int = 0) -> Call:
    name = seat_name(table, seat)
    return Call(filled(wordings[(table.rounds + seat) % len(wordings)], name=name, number=number), name, seat)


def _standing(table: Table[Any], opening: str) -> Call:
    top, seat = table.top_score, leader(table)
    if seat is not None:
        margin = top - max(other.score for other in table.seats if other.number != seat)
        return replace(
            _said([translate("Calls", "{name} leads by {number}")], table, seat, margin), is_news=False
        )
    level = [seat for seat, score in table.scores.items() if score == top]
    text = translate("Calls", "%n players share the lead", "", len(level))
    if len(level) == len(table.seats):
        text = translate("Calls", "All level")
    elif len(level) == 2:
        text = translate("Calls", "Neck and neck: {names}").format(names=seat_names(table, level))
    return Call(text if top else opening, is_news=False)


def latest_round(step: Step[Any] | None) -> Step[Any] | None:
    """The round that is still the news: as it now stands, if it has only been changed since."""
    while step and isinstance(step.move, Amend):
        step = step.previous
    return step if step and isinstance(step.move, Play) else None


def news(step: Step[Any] | None, table: Table[Any], parts: Parts) -> list[Call]:
    """After `step`, the greatest first."""
    calls = []
    if table.phase == "playing" and parts.rules.rounds(table) == table.rounds + 1:
        last = (
            translate("Calls", "Last round!"),
            translate("Calls", "One round to go!"),
            translate("Calls", "Now or never!"),
        )
        calls.append(
            Call(translate("Calls", "Tie-break!") if table.options.tie_break else last[table.rounds % 3])
        )
    if table.phase != "playing" or not (played := latest_round(step)):
        return calls
    wordings = _wordings() | {"match_point": parts.wording.match_point()}
    found = [remark for remark in remarks(played, parts.rules) if wordings[remark.kind]]
    drama = parts.wording.drama(played)
    if drama and drama.is_bad_news:
        found = [remark for remark in found if remark.seat != drama.seat]
    said = [_said(wordings[kind], table, seat, number) for kind, seat, number in found]
    if drama and drama.calls:
        said.insert(
            sum(remark.kind == "match_point" for remark in found), _said(drama.calls, table, drama.seat)
        )
    return calls + said


def call(step: Step[Any] | None, table: Table[Any], parts: Parts, opening: str) -> Call:
    """`opening` is for before anyone has scored."""
    return next(iter(news(step, table, parts)), None) or _standing(table, opening)


def splash(step: Step[Any] | None, parts: Parts) -> Splash | None:
    drama = parts.wording.drama(step) if step and isinstance(step.move, Play) else None
    return Splash(drama.text, drama.seat, drama.art, step.number) if step and drama else None
