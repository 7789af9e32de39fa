"""A round of Cowardly Bat: it is entered card by card, or by its losers."""

from dataclasses import replace

from partytable.core.model import Frozen
from partytable.core.moves import End
from partytable.games.cowardly_bat.moves import BatOptions, Kind, Round
from partytable.games.cowardly_bat.rules import losers, verdict
from partytable.games.cowardly_bat.scene import KIND_KEYS, Cards, ScoringTable
from partytable.games.cowardly_bat.wording import first_card, kind_name, reason, who_scores
from partytable.i18n import translate
from partytable.play.commands import Command, Due, Make, Shown, StepBack, Who
from partytable.play.effects import Guard
from partytable.play.flow import GameFlow
from partytable.play.hourglass import side_hourglass_offers
from partytable.play.offers import Offer, seat_buttons
from partytable.play.picks import Pick
from partytable.play.state import Env, MatchState, Moved, Outcome
from partytable.scene.keys import UNDO_KEY, key_name
from partytable.scene.view import SeatView, Stage, View
from partytable.wording.moves import Line, seat_names

# The scoring table comes back by itself, in time for the next round's bluffs.
REVEAL_SECONDS = 12
LAST_REVEAL_SECONDS = 5
DOUBLE_ENTER_SECONDS = 1.5


class Draft(Frozen):
    cards: tuple[tuple[int, Kind], ...] = ()
    losers: tuple[int, ...] = ()
    moved_on: bool = False  # from the latest reveal
    last_reveal: bool = False  # it stands before the victory


State = MatchState[BatOptions, Draft]


class PlayCard(Command):
    seat: int
    kind: Kind


class MoveOn(Command): ...


def _latest(state: State) -> Round | None:
    """The round whose result is on show."""
    last = state.last
    return last.move if last and isinstance(last.move, Round) and not state.draft.moved_on else None


def _revealed(state: State) -> dict[int, Kind]:
    latest = _latest(state)
    return (latest and latest.cards) or {}


def _waiting(state: State) -> list[int]:
    """In the order that they played."""
    order = (state.table.turn, *state.table.after(state.table.turn))
    return [seat for seat in order if seat not in dict(state.draft.cards)]


def _timing_the_reveal(state: State) -> State:
    if state.draft.last_reveal:
        return state.but(due=state.now + LAST_REVEAL_SECONDS)
    is_revealing = _revealed(state) and state.table.phase == "playing"
    return state.but(due=state.now + REVEAL_SECONDS if is_revealing else None)


def _card_offers(seat: int) -> list[Offer]:
    return [Offer(key, kind_name(kind), PlayCard(seat, kind)) for kind, key in KIND_KEYS.items()]


class BatFlow(GameFlow[BatOptions, Draft]):
    draft_model = Draft

    def offers(self, state: State, env: Env) -> list[Offer]:
        if state.table.phase == "over":
            return [Offer("Space", translate("Bat", "Show the winner"), MoveOn())]
        draft, able = state.draft, () if state.draft.cards else state.table.in_play
        label = translate("Bat", "Score the others") if draft.losers else translate("Bat", "Everyone scores")
        confirm = Offer("Enter", label, Make(Round(losers=draft.losers)), not draft.cards)
        next_round = Offer("Space", translate("Bat", "Next round"), MoveOn())
        return [
            *seat_buttons(state, lambda seat: Pick.toggling(draft.losers, seat), able, draft.losers),
            *_card_offers(_waiting(state)[0]),
            next_round.also("Enter") if _revealed(state) else confirm,  # an Enter to go on must not score
            Offer("X", translate("Bat", "Out of cards"), Make(End())),
            *side_hourglass_offers(state),
            *([next_round] if _revealed(state) else []),
            # Also the cards that an undo gave back go one at a time, until the wrong one is reached.
            *([Offer(UNDO_KEY, "", StepBack(), place="hidden")] if draft.cards else []),
        ]

    def seat_offers(self, state: State, seat: int, env: Env) -> list[Offer]:
        return _card_offers(seat)

    def handle(self, state: State, command: Command, env: Env) -> Outcome[State] | None:
        draft = state.draft
        match command:
            case PlayCard(seat, kind):
                cards = dict(draft.cards) | {seat: kind}
                if len(cards) == len(state.table.in_play):
                    return state.then(move=Round(cards=dict(sorted(cards.items()))))
                return state.but(draft=Draft(cards=tuple(cards.items()), moved_on=True), due=None).then()
            case Pick():
                return state.but(
                    draft=Draft(losers=command.among(draft.losers), moved_on=True), due=None
                ).then()
            case StepBack() if draft.cards or draft.losers:
                return state.edited(cards=draft.cards[:-1], losers=draft.losers[:-1]).then()
            case MoveOn():
                return state.edited(moved_on=True, last_reveal=False).but(due=None).then(Guard())
            case Due():
                return state.edited(moved_on=True, last_reveal=False).then()
            case Shown():
                return _timing_the_reveal(state).then()
        return None

    def follow(self, state: State, moved: Moved[BatOptions, Draft], env: Env) -> Outcome[State]:
        played, is_over = moved.step.move, state.table.phase == "over"
        state = state.with_hourglass(moved.hourglass)
        if not isinstance(played, Round):
            return state.but(draft=moved.draft.but(moved_on=moved.is_undo)).then()
        if moved.is_undo:  # the losers were the verdict, but the cards are still on the table
            return state.but(draft=Draft(cards=moved.draft.cards, moved_on=True)).then()
        state = _timing_the_reveal(
            state.but(draft=moved.draft.but(last_reveal=is_over and bool(played.cards)))
        )
        # Rounds are quick here, and only an Enter could score the next one by itself.
        guard = Guard() if played.cards or is_over else Guard(DOUBLE_ENTER_SECONDS)
        return state.then() if moved.is_redo else state.then(guard)

    def refitted(self, state: State, env: Env) -> Draft:
        draft, in_play = state.draft, state.table.in_play
        return draft.but(
            cards=tuple(card for card in dict(draft.cards).items() if card[0] in in_play)[: len(in_play) - 1],
            losers=tuple(seat for seat in dict.fromkeys(draft.losers) if seat in in_play),
            last_reveal=draft.last_reveal and bool(_revealed(state)),
        )

    def shows_victory(self, state: State) -> bool:
        return state.table.phase == "over" and not state.draft.last_reveal

    def headings(self, state: State) -> tuple[str, str]:
        table, total = state.table, state.table.options.rounds
        finished = table.phase == "over" or bool(_revealed(state))
        text = translate("Bat", "round {number} of {total}") if total else translate("Bat", "round {number}")
        corner = translate("Bat", "Most points wins")
        if total and table.phase == "playing" and total == table.rounds + 1:
            corner = translate("Bat", "One round to go")
        return text.format(number=table.rounds + (not finished), total=total), corner

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        seats = tuple(_seat(state, seat) for seat in plain.seats)
        return replace(plain, stage=_stage(state), seats=seats, line=_instruction(state) or plain.line)

    def help_topic(self, state: State) -> str:
        if state.table.phase == "over":
            return "winning"
        return "scoring" if _latest(state) or state.draft.cards or state.draft.losers else "round"


def _seat(state: State, seat: SeatView) -> SeatView:
    latest, chosen = _latest(state), seat.number in state.draft.losers
    note = "+1" if latest or state.draft.losers else ""
    if chosen or (latest and seat.number in losers(latest)):
        note = translate("Bat", "no point")
    tag = translate("Bat", "Starts next") if _revealed(state) else translate("Bat", "Starts")
    starts = seat.number == state.table.turn and state.table.phase == "playing"
    return replace(seat, note=note, chosen=chosen, tag=tag if starts else "")


def _instruction(state: State) -> Line | None:
    if lost := state.draft.losers:
        why = translate("Bat", "No point to {names}.").format(names=seat_names(state.table, lost))
        return Line(why, translate("Bat", "Enter scores the others."))
    if state.draft.cards:
        return Line()
    if state.last is None:
        how = translate("Bat", "Enter the cards in that order with ← ↓ →, or the losers by number.")
        return Line(first_card(state.name(state.table.turn)), how)
    return None


def _stage(state: State) -> Stage:
    table = state.table
    if entered := dict(state.draft.cards):
        waiting = _waiting(state)[0]
        title = translate("Bat", "What did {name} play?").format(name=state.name(waiting))
        legend = "      ".join(f"{key_name(key)} {kind_name(kind)}" for kind, key in KIND_KEYS.items())
        so_far = tuple((seat, entered.get(seat)) for seat in table.in_play)
        return Cards(table.rounds + 1, title, legend, so_far, waiting=waiting)
    if revealed := _revealed(state):
        kinds, cards = revealed.values(), tuple((seat, revealed[seat]) for seat in table.in_play)
        return Cards(table.rounds, who_scores(kinds), reason(kinds), cards, verdict(kinds).loser)
    return ScoringTable()
