"""The keys of a round. The bar's first button moves the round on, and the second is always the stake."""

from partytable.core.moves import Join, SetOptions, SitIn, SitOut
from partytable.games.darlige_selskab import answer_entry, card_entry, dealing, reading, verdict
from partytable.games.darlige_selskab.rules import RULES, usual_target
from partytable.games.darlige_selskab.state import State, deals
from partytable.i18n import translate
from partytable.play.bridge import Offer, keyed, side_hourglass_offers
from partytable.play.commands import Command, Make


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
    offer = keyed(
        translate("Selskab", "&Use {target} as the target"), Make(SetOptions(options={"target": usual}))
    )
    return [offer.naming(target=usual)]


def scene_choices(state: State) -> list[Offer]:
    """Those that the scene shows: beside a card, or under the race."""
    draft = state.draft
    if draft.sentence:
        return reading.offers(state)
    if draft.card_id:
        return dealing.skipping()
    if deals(state) and not (draft.card or draft.bonus):
        return [*answer_entry.offers(state), *card_entry.bonus_offers(state)]
    return card_entry.bonus_offers(state)


def host_offers(state: State) -> list[Offer]:
    draft = state.draft
    if state.table.phase == "over":  # the last sentence stands before the victory
        go_on = _go_on()
        return [
            go_on,
            *reading.offers(state),
            *answer_entry.offers(state),
            go_on.also("Enter"),
            go_on.also("Esc"),
        ]
    if draft.thief is not None:
        return verdict.theft_offers(state, draft.thief)
    first = [_go_on()] if draft.sentence and (draft.card or not deals(state)) else reading.offers(state)
    if not (draft.card or (draft.sentence and not deals(state))):
        first = [dealing.deal_offer(state)]
    shown = [
        *verdict.winner_offers(state),
        *side_hourglass_offers(state),
        *first,
        verdict.stake_offer(state),
        *_target_offer(state),
        *(offer.but(place="choice") for offer in scene_choices(state)),
    ]
    others = (
        *dealing.offers(state),
        *reading.offers(state),
        *answer_entry.offers(state),
        *card_entry.offers(state),
    )
    return [
        *shown,
        *(offer.but(place="more") for offer in others if all(offer.command != one.command for one in shown)),
        Offer("Esc", "", Escape(), place="hidden"),
    ]
