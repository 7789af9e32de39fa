"""Det Dårlige Selskab on a phone: the judge runs the round, and the others may stake."""

from partytable.games.darlige_selskab import card_entry, dealing, reading, verdict
from partytable.games.darlige_selskab.rules import hand, may_stake
from partytable.games.darlige_selskab.state import State, deals
from partytable.i18n import translate
from partytable.play.bridge import Offer, Pad, asking, back, large, small, watching
from partytable.play.commands import StepBack
from partytable.play.state import Env
from partytable.wording.teams import filled


def _judging(state: State) -> Pad:
    draft, deal, more = state.draft, dealing.deal_offer(state), translate("Pad", "More")
    winners = large(verdict.winner_offers(state))
    bonus = small(card_entry.bonus_offers(state), translate("Selskab", "Bonus"))
    if not draft.card and deals(state):
        box = small(winners, translate("Selskab", "A card from the box"))
        return asking(translate("Selskab", "You judge."), [*large([deal]), *box, *bonus])
    title = translate("Selskab", "You judge. Who played the best answer?")
    if draft.bonus == "bankruptcy":
        title = translate("Selskab", "You judge. Who played the worst answer?")
    if not draft.card:
        first = translate("Selskab", "First draw a point card, and read it out.")
        return asking(title, [*winners, *small([deal]), *bonus], first)
    skips = dealing.skipping() if draft.card_id else []
    aloud, rest = small([*reading.offers(state), *skips[:1]]), [*skips[1:], dealing.put_away_offer()]
    return asking(title, [*winners, *aloud, *bonus, *small(rest, more)])


def _answering(state: State, seat: int) -> Pad:
    draft, title = state.draft, translate("Selskab", "One card for each blank")
    if draft.card:
        title = translate("Selskab", "Play %n card(s)", "", draft.card.answers)
    elif deals(state):
        title = watching().title
    stakes = seat in draft.stakes
    label = translate("Selskab", "Take the stake back") if stakes else verdict.stake_offer(state).label
    stake = Offer("", label, verdict.Stake.toggling(draft.stakes, seat), seat in may_stake(state.table))
    hold = translate("Selskab", "Keep %n card(s) on hand.", "", hand(state.table.seat(seat)))
    judge = filled(translate("Selskab", "{name} judges"), name=state.name(state.table.turn))
    return Pad(
        title, hold, [*large([stake.but(chosen=stakes)]), *small([dealing.sending_offer()])], status=judge
    )


def pad(state: State, seat: int, env: Env) -> Pad:
    thief, judge = state.draft.thief, state.table.turn
    if thief is None:
        return _judging(state) if seat == judge else _answering(state, seat)
    victims = large(offer for offer in verdict.theft_offers(state, thief) if offer.command != StepBack())
    if seat == thief:
        return asking(translate("Selskab", "You win! Which neighbour do you rob?"), victims)
    question = translate("Selskab", "{name}, which neighbour do you rob?").format(name=state.name(thief))
    if seat != judge:
        return watching()
    undo = small([back(StepBack())])
    return Pad(question, offers=undo) if thief in env.phones else asking(question, [*victims, *undo])
