"""The keys of a round. Those that suit the moment get a button; the rest work too, and are under More."""

from partytable.core.moves import Join, SetOptions, SitIn, SitOut
from partytable.games.darlige_selskab import answer_entry, card_entry, dealing, reading, verdict
from partytable.games.darlige_selskab.rules import RULES, usual_target
from partytable.games.darlige_selskab.state import State, deals, last_round
from partytable.i18n import translate
from partytable.play.commands import Command, Make, opening
from partytable.play.hourglass import side_hourglass_offers
from partytable.play.offers import Offer, Prompt
from partytable.play.state import Env


class PutSentenceAway(Command): ...


class Escape(Command):
    """A step back that also puts a sentence or a dealt card away."""


def _go_on() -> Offer:
    return Offer("Space", translate("Selskab", "Go on"), PutSentenceAway())


def _target_offer(state: State) -> list[Offer]:
    table, usual = state.table, usual_target(len(state.table.in_play))
    if not (state.last and isinstance(state.last.move, Join | SitIn | SitOut)):
        return []
    if usual == RULES.target(table) or usual <= table.top_score:
        return []
    label = translate("Selskab", "Play to {target} instead").format(target=usual)
    return [Offer("U", label, Make(SetOptions(options={"target": usual})))]


def _buttons(state: State) -> str:
    """The keys that get one, in their order."""
    draft, played = state.draft, last_round(state)
    if state.started:
        return "R G L"
    if draft.sentence:
        return "Space R A L" if deals(state) else "Space R A C W P B"
    if draft.card_id:
        return "R S N G L D"
    if draft.card:
        return "R C W P B G"
    if deals(state):
        return "Space A L D V"
    if played is None and not state.table.top_score:
        return "Space C W P B D"
    return "Space A C W P B" if played and played.card else "Space C W P B G"


def round_offers(state: State, env: Env) -> tuple[list[Offer], list[Offer]]:
    """Those with a button, and the others."""
    hourglass = side_hourglass_offers(state)
    offers = [
        *dealing.offers(state, env),
        *reading.offers(state),
        *answer_entry.offers(state),
        *card_entry.offers(state),
        verdict.stake_offer(state),
        verdict.late_stake_offer(state),
        *([] if state.started else hourglass),
        *([_go_on()] if state.draft.sentence and state.draft.card else []),
    ]
    by_key = {offer.key: offer for offer in offers}
    shown = [by_key.pop(key) for key in _buttons(state).split() if key in by_key]
    return [*(hourglass if state.started else []), *shown], list(by_key.values())


def more(state: State, env: Env) -> Prompt:
    shown, others = round_offers(state, env)
    answers = [offer for offer in others if offer.enabled]
    answers += [offer.but(place="hidden") for offer in (*verdict.winner_offers(state), *shown)]
    return Prompt(translate("Selskab", "These keys also work without this menu."), answers, menu=True)


def host_offers(state: State, env: Env) -> list[Offer]:
    if state.table.phase == "over":  # the last sentence stands before the victory
        go_on = _go_on()
        return [
            go_on,
            *reading.offers(state),
            *answer_entry.offers(state),
            go_on.also("Enter"),
            go_on.also("Esc"),
        ]
    if state.draft.thief is not None:
        return verdict.theft_offers(state, state.draft.thief)
    shown, others = round_offers(state, env)
    return [
        *verdict.winner_offers(state),
        *shown,
        *_target_offer(state),
        Offer("K", translate("Selskab", "More"), opening("more"), laptop_only=True),
        *(offer.but(place="hidden") for offer in others),
        Offer("Esc", "", Escape(), place="hidden"),
    ]
