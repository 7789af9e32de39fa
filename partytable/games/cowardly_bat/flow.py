"""A round of Cowardly Bat: it is entered card by card, or by its losers."""

from dataclasses import replace

from partytable.core.moves import Amend, End
from partytable.games.cowardly_bat import pad
from partytable.games.cowardly_bat.moves import BatOptions, Kind, Round
from partytable.games.cowardly_bat.rules import RULES, losers, verdict
from partytable.games.cowardly_bat.scene import (
    BUTTONS_HEIGHT,
    KIND_KEYS,
    Cards,
    Entering,
    Reveal,
    kind_buttons,
    paint_moon,
)
from partytable.games.cowardly_bat.state import Draft, State, waiting
from partytable.games.cowardly_bat.wording import first_card, kind_name, reason, who_scores
from partytable.i18n import translate
from partytable.play.commands import Command, Due, Go, Make, Shown, StepBack, Who
from partytable.play.effects import Guard
from partytable.play.flow import GameFlow
from partytable.play.hourglass import side_hourglass_offers
from partytable.play.navigation import Place
from partytable.play.offers import Offer, keyed, seat_buttons
from partytable.play.pad import Pad, waiting_for
from partytable.play.picks import Pick
from partytable.play.state import Env, Moved, Outcome
from partytable.scene.keys import UNDO_KEY
from partytable.scene.view import Call, SeatView, Track, View
from partytable.wording.moves import Line, seat_names

# The race comes back by itself, in time for the next round's bluffs.
REVEAL_SECONDS = 12
LAST_REVEAL_SECONDS = 5
JUST_SCORED_SECONDS = 2
SHORTEST_TRACK = 8
DOUBLE_ENTER_SECONDS = 1.5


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


def _timing_the_reveal(state: State) -> State:
    if state.draft.last_reveal:
        return state.but(due=state.now + LAST_REVEAL_SECONDS)
    if state.draft.just_scored:
        return state.but(due=state.now + JUST_SCORED_SECONDS)
    is_revealing = _revealed(state) and state.table.phase == "playing"
    return state.but(due=state.now + REVEAL_SECONDS if is_revealing else None)


def _asked(state: State, env: Env) -> int:
    """The seat whose card the host enters next: those with no phone come first."""
    return min(waiting(state), key=lambda seat: seat in env.phones)


def _all_have_pads(state: State, env: Env) -> bool:
    return set(state.table.in_play) <= env.phones


def _card_offers(state: State, env: Env) -> list[Offer]:
    seat = _asked(state, env)
    is_shown = state.draft.cards or not (_revealed(state) or _all_have_pads(state, env))
    return [
        Offer(
            key,
            kind_name(kind),
            PlayCard(seat, kind),
            note=state.name(seat),
            place="choice" if is_shown else "more",
        )
        for kind, key in KIND_KEYS.items()
    ]


class BatFlow(GameFlow[BatOptions, Draft]):
    draft_model = Draft

    def offers(self, state: State, env: Env) -> list[Offer]:
        if state.table.phase == "over":
            return [Offer("Space", translate("Bat", "Show the winner"), MoveOn())]
        draft, able = state.draft, () if state.draft.cards else state.table.in_play
        label = translate("Bat", "Score the others") if draft.losers else translate("Bat", "Everyone scores")
        confirm = Offer("Enter", label, Make(Round(losers=draft.losers)), not draft.cards)
        next_round = Offer("Space", translate("Bat", "Next round"), MoveOn())
        loses = translate("Bat", "{name} loses")
        return [
            *seat_buttons(state, lambda seat: Pick.toggling(draft.losers, seat), able, draft.losers, loses),
            *_card_offers(state, env),
            *side_hourglass_offers(state),
            # During the reveal, Enter must not score.
            *([next_round, next_round.also("Enter")] if _revealed(state) else [confirm]),
            keyed(translate("Bat", "&Out of cards"), Make(End())),
            # Also the cards that an undo gave back go one at a time, until the wrong one is reached.
            *([Offer(UNDO_KEY, "", StepBack(), place="hidden")] if draft.cards else []),
        ]

    def pad(self, state: State, seat: int, env: Env) -> Pad:
        return pad.pad(state, seat, env)

    def corrections(self, state: State, seat: int) -> list[Offer]:
        return pad.corrections(state, seat)

    def handle(self, state: State, command: Command, env: Env) -> Outcome[State] | None:
        draft = state.draft
        match command:
            case PlayCard(seat, kind) | pad.TapCard(seat, kind):
                cards = dict(draft.cards) | {seat: kind}
                if len(cards) == len(state.table.in_play):
                    return state.then(move=Round(cards=dict(sorted(cards.items()))))
                face_down = Pick(seat, isinstance(command, pad.TapCard)).among(draft.face_down)
                draft = Draft(cards=tuple(cards.items()), face_down=face_down, moved_on=True)
                return state.but(draft=draft, due=None).then()
            case Pick():
                draft = Draft(losers=command.among(draft.losers), moved_on=True)
                return state.but(draft=draft, due=None).then()
            case StepBack() if draft.cards or draft.losers:
                return state.edited(cards=draft.cards[:-1], losers=draft.losers[:-1]).then()
            case MoveOn():
                state = state.edited(moved_on=True, last_reveal=False, just_scored=False)
                return state.but(due=None).then(Guard())
            case Due() if draft.just_scored:
                state = state.edited(just_scored=False, moved_on=not _revealed(state))
                return _timing_the_reveal(state).then()
            case Due():
                return state.edited(moved_on=True, last_reveal=False).then()
            case Shown():
                return _timing_the_reveal(state).then()
        return None

    def follow(self, state: State, moved: Moved[BatOptions, Draft], env: Env) -> Outcome[State]:
        played, is_over = moved.step.move, state.table.phase == "over"
        state = state.with_hourglass(moved.hourglass)
        if not isinstance(played, Round):
            return state.but(draft=moved.draft.but(moved_on=moved.is_undo, just_scored=False)).then()
        if moved.is_undo:  # the losers were the verdict, but the cards are still on the table
            draft = Draft(cards=moved.draft.cards, face_down=moved.draft.face_down, moved_on=True)
            return state.but(draft=draft).then()
        waits = bool(env.phones and played.cards) and not (is_over or moved.is_redo)
        state = _timing_the_reveal(
            state.but(draft=moved.draft.but(last_reveal=is_over and bool(played.cards), just_scored=waits))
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
        table, total = state.table, RULES.rounds(state.table)
        finished = table.phase == "over" or bool(_revealed(state))
        text = translate("Bat", "round {number} of {total}") if total else translate("Bat", "round {number}")
        corner = translate("Bat", "Most points wins")
        return text.format(number=table.rounds + (not finished), total=total), corner

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        seats = tuple(_seat(state, seat) for seat in plain.seats)
        view = replace(plain, seats=seats, line=_instruction(state, env) or plain.line)
        length = max(RULES.rounds(state.table) or SHORTEST_TRACK, state.table.top_score + 1)
        track = Track(length, paint_moon, 1, footer=BUTTONS_HEIGHT, rounding=0.5)
        if state.draft.cards and not (state.mode or state.started):
            return _entering(state, env, replace(view, track=track, seats=(), flights=(), splash=None))
        if revealed := _revealed(state):
            kinds = revealed.values()
            cards = tuple((seat, "", revealed[seat]) for seat in state.table.in_play)
            reveal = Reveal(
                who_scores(kinds), reason(kinds), Cards(state.table.rounds, cards, verdict(kinds).loser)
            )
            return replace(view, stage=reveal)
        return replace(view, stage=None if _all_have_pads(state, env) else kind_buttons(), track=track)

    def takes_newcomers(self, state: State) -> bool:
        return super().takes_newcomers(state) and not (state.draft.cards or state.draft.losers)

    def victory_offers(self, state: State, env: Env) -> list[Offer]:
        is_shared = sum(seat in state.table.in_play for seat in state.table.winners) > 1
        return (
            [keyed(translate("Bat", "Tie-&break"), Go(Place.TIE_BREAK))]
            if is_shared and not state.is_sample
            else []
        )

    def help_topic(self, state: State) -> str:
        if state.table.phase == "over":
            return "winning"
        return "scoring" if _latest(state) or state.draft.cards or state.draft.losers else "round"


def _seat(state: State, seat: SeatView) -> SeatView:
    latest, chosen = _latest(state), seat.number in state.draft.losers
    note = "+1" if latest or state.draft.losers else ""
    if chosen or (latest and seat.number in losers(latest)):
        note = "+0"
    tag = translate("Bat", "Starts next") if _revealed(state) else translate("Bat", "Starts")
    starts = seat.number == state.table.turn and state.table.phase == "playing"
    return replace(seat, note=note, chosen=chosen, tag=tag if starts else "")


def _is_just_corrected(state: State) -> bool:
    return state.untouched and state.last is not None and isinstance(state.last.move, Amend)


def _instruction(state: State, env: Env) -> Line | None:
    if lost := state.draft.losers:
        why = translate("Bat", "No point to {names}.").format(names=seat_names(state.table, lost))
        return Line(why, translate("Bat", "Anyone else? Then score the others."))
    if state.draft.cards:
        return None if _is_just_corrected(state) else Line()
    if state.last is None:
        how = translate("Bat", "Afterwards, pick the losers, or each player's card.")
        if env.phones:
            how = translate("Bat", "When the cards are turned, tap yours on the phone.")
        if state.table.options.tie_break:
            how = translate("Bat", "Deal the cards again among you. One round decides.")
        return Line(first_card(state.name(state.table.turn)), how)
    return None


def _entering(state: State, env: Env, view: View) -> View:
    """The cards take the lanes' place, so that the three buttons stay where the race has them."""
    entered, asked, table = dict(state.draft.cards), _asked(state, env), state.table
    face_down = tuple(seat for seat in entered if seat in state.draft.face_down)
    so_far = tuple(
        (seat, state.name(seat), None if seat in face_down else entered.get(seat)) for seat in table.in_play
    )
    name = state.name(asked)
    view = replace(view, stage=Entering(Cards(table.rounds + 1, so_far, waiting=asked, face_down=face_down)))
    if asked not in env.phones:
        return replace(
            view, call=Call(translate("Bat", "What did {name} play?").format(name=name), name, asked)
        )
    line = view.line if _is_just_corrected(state) else Line(waiting_for(state.name, waiting(state)))
    return replace(view, call=Call(translate("Bat", "Tap your card on the phone")), line=line)
