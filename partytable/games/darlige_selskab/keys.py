"""The keys of a round. Those that suit the moment get a button; the rest work too, and are under More."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from partytable.core.moves import Join, SetOptions, SitIn, SitOut
from partytable.games.darlige_selskab.rules import RULES, usual_target
from partytable.games.darlige_selskab.stakes import late_stake_action, stake_action
from partytable.i18n import translate
from partytable.play.actions import Action, Question
from partytable.wording.teams import filled

if TYPE_CHECKING:
    from partytable.games.darlige_selskab.session import SelskabSession


def _target_offer(session: "SelskabSession") -> list[Action]:
    table, last = session.table, session.match.last
    usual = usual_target(len(table.in_play))
    if not (last and isinstance(last.move, Join | SitIn | SitOut)):
        return []
    if usual == RULES.target(table) or usual <= table.top_score:
        return []
    label = translate("Selskab", "Play to {target} instead").format(target=usual)
    return [Action("U", label, partial(session.make, SetOptions(options={"target": usual})))]


def _winner_actions(session: "SelskabSession") -> list[Action]:
    table = session.table
    allowed = [seat.number for seat in table.seats if not seat.out and seat.number != table.turn]
    actions = []
    for action in session.seat_actions(session.win, allowed):
        text, excuse = translate("Selskab", "{name} wins"), ""
        if action.seat == table.turn:
            text = translate("Selskab", "{name} judges")
            excuse = filled(session.game.wording.refusals()["judge_cannot_win"], name=action.label)
        elif session.draft.bonus == "bankruptcy":
            text = translate("Selskab", "{name} is worst")
        label = filled(text, name=action.label) if len(table.seats) <= 6 else action.label
        actions.append(replace(action, label=label, excuse=excuse))
    return actions


def _theft_actions(session: "SelskabSession", thief: int) -> list[Action]:
    def rob(victim: int | None = None) -> None:
        session.make(session.draft.round(thief, victim))

    return [
        *session.seat_actions(rob, session.victims(session.draft)),
        Action("Enter", translate("Selskab", "Steal nothing"), rob),
        Action("Esc", translate("Keys", "Back"), session.step_back),
    ]


def _go_on(session: "SelskabSession") -> Action:
    return Action("Space", translate("Selskab", "Go on"), session.put_sentence_away)


def _buttons(session: "SelskabSession") -> str:
    """The keys that get one, in their order."""
    draft = session.draft
    if session.shows_glass():
        return "R G L"
    if draft.sentence:
        return "Space R A L" if session.deals else "Space R A C W P B"
    if draft.card_id:
        return "R S N G L D"
    if draft.card:
        return "R C W P B G"
    if session.deals:
        return "Space A L D V"
    if session.last_round is None and not session.table.top_score:
        return "Space C W P B D"
    return "Space A C W P B" if session.last_round and session.last_round.card else "Space C W P B G"


def _round_actions(session: "SelskabSession") -> tuple[list[Action], list[Action]]:
    """Those with a button, and the others."""
    draft, glass = session.draft, session.side_glass_actions()
    actions = [
        *session.dealing.actions(),
        *session.reading.actions(),
        *session.answer_entry.actions(),
        *session.card_entry.actions(),
        stake_action(session),
        late_stake_action(session),
        *([] if session.shows_glass() else glass),
        *([_go_on(session)] if draft.sentence and draft.card else []),
    ]
    by_key = {action.key: action for action in actions}
    shown = [by_key.pop(key) for key in _buttons(session).split() if key in by_key]
    return [*(glass if session.shows_glass() else []), *shown], list(by_key.values())


def play_actions(session: "SelskabSession") -> list[Action]:
    if session.table.phase == "over":  # the last sentence stands before the victory
        leave = [replace(_go_on(session), key=key, place="hidden") for key in ("Enter", "Esc")]
        return [_go_on(session), *session.reading.actions(), *session.answer_entry.actions(), *leave]
    if session.draft.thief is not None:
        return _theft_actions(session, session.draft.thief)

    def more() -> Question:
        shown, others = _round_actions(session)
        answers = [replace(action, place="bar") for action in others if action.enabled]
        answers += [replace(action, place="hidden") for action in (*_winner_actions(session), *shown)]
        return Question(translate("Selskab", "These keys also work without this menu."), answers, menu=True)

    shown, others = _round_actions(session)
    return [
        *_winner_actions(session),
        *shown,
        *_target_offer(session),
        Action("K", translate("Selskab", "More"), partial(session.ask, more)),
        *(replace(action, place="hidden") for action in others),
        Action("Esc", "", session.escape, place="hidden"),
    ]
