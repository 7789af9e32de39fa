"""Changing a secret changes nothing that is painted for, sent to or offered those who may not know it."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache, partial

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from partytable.cards.card import typed_card
from partytable.catalog import GAMES
from partytable.core.moves import Undo
from partytable.core.players import Players
from partytable.core.preferences import Preferences
from partytable.games.cowardly_bat import dealt_steps, wording
from partytable.games.cowardly_bat.moves import Deal
from partytable.games.darlige_selskab import wording as selskab_wording
from partytable.games.darlige_selskab.moves import DealHands, Round
from partytable.games.darlige_selskab.no_box import pile, turning
from partytable.games.varsta_spraket.moves import SQUARES
from partytable.phones import remote, wire
from partytable.phones.book import PhoneBook
from partytable.phones.party import Party
from partytable.phones.screen import Screen
from partytable.play.commands import HOST, TV, Interrupted, Make, Who
from partytable.play.laptop import Laptop
from partytable.play.put_right import PutRight
from partytable.play.session import Session
from partytable.play.state import MatchState
from partytable.scene.layers import paint_scene
from partytable.wording.moves import Line
from tests.cases import short_and_long
from tests.games.darlige_selskab import dealt
from tests.host import NAMES
from tests.sitting import Sitting, situation

BOOK, REMOTE = PhoneBook(), Who(is_host=True, language="en")


def chance(state):
    """What is yet to be drawn: the check below gives each side another generator."""
    yield "chance", state.draft, ()


def with_other_answer_cards(state, seat):
    """In its hand, in its play until that is turned, and in the latest moves."""

    def other(cards):
        return tuple(f"other {card}" for card in cards)

    def its(by_seat):
        return {number: other(cards) if number == seat else cards for number, cards in by_seat.items()}

    def changed(table):
        return replace(table, holdings=table.holdings and its(table.holdings))

    def past(step):
        # An edit in Put right counts only while its round stands as it was.
        if step and isinstance(move := step.move, Round | DealHands) and not getattr(state.mode, "edits", ()):
            step = replace(step, move=move.but(spent=its(move.spent), drawn=its(move.drawn)))
        return step and replace(step, before=changed(step.before), after=changed(step.after))

    contest = state.draft.contest
    if play := getattr(contest, "plays", {}).get(seat):
        play = play.but(laid=tuple(map(other, play.laid)), picked=() if play.picked else ("other",))
        contest = contest.but(plays={**contest.plays, seat: play})
    if contest.step == "turning":
        answers = tuple(
            one.but(texts=other(one.texts)) if one.seat == seat and at >= contest.turned else one
            for at, one in enumerate(contest.answers)
        )
        contest = contest.but(answers=answers, spent=its(contest.spent), drawn=its(contest.drawn))
    table, last, undone = changed(state.table), past(state.last), past(state.undone)
    return state.but(draft=state.draft.around(contest), table=table, last=last, undone=undone)


def dealt_selskab(state):
    step, contest = state.draft, state.draft.contest
    yield from selskab(state)
    for seat in state.table.in_play:
        yield "a hand", with_other_answer_cards(state, seat), [Who(seat)]
    if contest.step == "turning":
        first, *others = contest.answers
        for at, one in enumerate(others):  # two answers change authors, who see that if they are to vote
            answers = (first.but(seat=one.seat), *others[:at], one.but(seat=first.seat), *others[at + 1 :])
            voters = [Who(first.seat), Who(one.seat)] * state.table.options.room_votes
            yield "an author", step.around(contest.but(answers=answers)), voters
        for seat, answer in contest.poll.votes:
            poll = contest.poll.casting(seat, (answer + 1) % len(contest.answers))
            yield "a vote", step.around(contest.but(poll=poll)), [Who(seat)]


def selskab(state):
    step, spare = state.draft, state.draft.contest.spare

    def having(**changes):
        return step.around(step.contest.but(spare=spare.but(**changes)))

    def other(held):
        return held.but(card=typed_card("Another _."), card_id="another")

    if spare.put_back:
        yield "the next card", having(put_back=tuple(map(other, spare.put_back))), ()
    if spare.waiting:
        waiting = tuple(each.but(held=other(each.held)) for each in spare.waiting)
        yield "a later round's card", having(waiting=waiting), ()


def with_entry(draft, at, **changes):
    entries = list(draft.card.entries)
    entries[at] = entries[at].but(**changes)
    return draft.but(card=draft.card.but(entries=tuple(entries)))


def whose_square(state):
    caller = state.draft.kept.caller
    return caller if caller in state.table.in_play else state.table.turn


def card_secrets(state):
    draft, card, peek, table = state.draft, state.draft.card, state.peek, state.table
    if draft.step == "marking" or getattr(draft, "is_revealed", False):
        return
    actor = whose_square(state)
    owners = [Who(actor)]
    if peek and peek.held and not peek.count:  # the laptop has been passed, or the others' eyes are closed
        owners += [HOST] if peek.private else [HOST, TV]
    if card.kind in ("dialect", "occupation"):
        answer = next(name for name in card.choices if name != card.entries[0].answer)
        yield card.kind, with_entry(draft, 0, answer=answer), owners
    elif card.kind == "word_creator":
        yield card.kind, with_entry(draft, 0, text="another"), owners
    elif card.kind == "examen":
        yield card.kind, with_entry(draft, 0, answer="another"), [Who(table.after(actor)[0])]
    elif draft.explained < len(card.entries):
        judges = [n for n in table.in_play_from(table.options.police) if n not in (actor, draft.opponent)]
        yield card.kind, with_entry(draft, draft.explained, answer="another"), [Who(n) for n in judges[:1]]


def guess_secrets(state):
    draft = state.draft
    for answer in draft.guesses.given:
        given = tuple(one.but(value="another") if one == answer else one for one in draft.guesses.given)
        yield "a guess", draft.but(guesses=draft.guesses.but(given=given)), [Who(answer.seat)]
    if draft.named and not state.peek:
        yield "the reader's own dialect", draft.but(named="another"), [Who(whose_square(state))]


def spraket(state):
    if getattr(state.draft, "card", None):
        yield from card_secrets(state)
    if state.draft.step == "guessing":
        yield from guess_secrets(state)
    yield from tile_secrets(state)


def word_secrets(state):
    draft = state.draft
    sheet = draft.sheet if draft.step in ("finding", "word_stress", "final") else None
    if sheet and sheet.grid and state.sand not in ("running", "done"):
        yield "the grid", draft.but(sheet=sheet.but(grid="V" * len(sheet.grid))), ()
    for seat, listed in sheet.lists.items() if sheet and state.sand != "done" else ():
        lists = {**sheet.lists, seat: ("ö",) * len(listed)}
        yield "a list", draft.but(sheet=sheet.but(lists=lists)), [Who(seat)]


def tile_secrets(state):
    yield from word_secrets(state)
    draft, kept = state.draft, state.draft.kept
    are_up = state.table.phase == "final" and state.sand in ("running", "done")
    if any(bag.racks for bag in kept.bags.values()) and not are_up:
        bags = {
            language: bag.but(racks={seat: "V" * len(rack) for seat, rack in bag.racks.items()})
            for language, bag in kept.bags.items()
        }
        yield "the racks", draft.but(kept=kept.but(bags=bags)), ()


ANOTHER_KIND = {"beast": "bat", "bat": "bird", "bird": "beast"}


def with_another_hand(state, seat):
    """Each of its cards is of another kind: in the hand, on the table unless it is up, and in the deal."""
    draft = state.draft
    laid = getattr(draft, "laid", ())
    hidden = [one for one in laid if not one.is_face_up][getattr(draft, "turned", 0) :]
    shown = Counter(one.kind for one in laid if one.seat == seat and one not in hidden)

    def other(hand):
        return Counter({ANOTHER_KIND[kind]: count for kind, count in hand.items()})

    def changed(table):
        if not (held := table.holdings) or seat not in held.by_seat:
            return table
        hand = other(held.of(seat) - shown) + shown
        return replace(table, holdings=held.but(by_seat={**held.by_seat, seat: hand}))

    def past(step):
        if step and isinstance(step.move, Deal) and seat in step.move.hands:
            step = replace(step, move=Deal(hands={**step.move.hands, seat: other(step.move.hands[seat])}))
        return step and replace(step, before=changed(step.before), after=changed(step.after))

    if laid:
        own = {one: one.but(kind=ANOTHER_KIND[one.kind]) for one in hidden if one.seat == seat}
        draft = draft.but(laid=tuple(own.get(one, one) for one in laid))
    if (picked := getattr(draft, "picked", None)) and picked[0] == seat:
        draft = draft.but(picked=(seat, ANOTHER_KIND[picked[1]]))
    kind = "a face-down card" if any(one.seat == seat for one in hidden) else "a hand"
    table, last, undone = changed(state.table), past(state.last), past(state.undone)
    return kind, state.but(draft=draft, table=table, last=last, undone=undone), [Who(seat)]


def bat(state):
    """The laptop enters cards only once they lie face up."""
    draft = state.draft
    if state.table.options.no_box:
        yield from (with_another_hand(state, seat) for seat in state.table.in_play)
    for answer in draft.cards.given if draft.step == "choosing" else ():
        if not answer.by_host:
            other = answer.but(value="bird" if answer.value == "bat" else "bat")
            given = tuple(other if one == answer else one for one in draft.cards.given)
            yield "a tapped card", draft.but(cards=draft.cards.but(given=given)), [Who(answer.seat)]


CARDS = {"dialect", "occupation", "duel", "examen", "word_creator"}
# Each game's secrets, the tables to walk, and the kinds that the walks must meet.
SECRETS = {
    "darlige-selskab": (selskab, [{"target": 30}], {"the next card", "a later round's card"}),
    "cowardly-bat": (
        bat,
        [{}, {"phones": (1, 3)}, {"no_box": True}],
        {"a tapped card", "a hand", "a face-down card"},
    ),
    "letter-grid": (word_secrets, [{"letters": "sv", "rounds": None}], {"the grid", "a list"}),
    "varsta-spraket": (
        spraket,
        [
            {"no_box": True, "letters": "sv", "target": 30},
            {"no_box": True, "letters": "sv", "target": 30, "phones": (2,)},
            {"letters": "sv", "target": 30},
            {"no_box": True, "letters": "sv", "target": 3},
            {"quiet": True, "letters": "sv"},
        ],
        {*CARDS, "the grid", "a list", "the racks", "a guess", "the reader's own dialect"},
    ),
}


# One long walk would spend most of its steps in the final, so each square gets a short one.
WALKS = {"varsta-spraket": {**dict.fromkeys(SQUARES, 35), None: 100}}


def session_with(sitting, changed, seed):
    """`changed` is a draft, or a whole state."""
    state = changed if isinstance(changed, MatchState) else sitting.state.but(draft=changed)
    return Session(sitting.session.flow, state, sitting.session.env.but(rng=random.Random(seed)))


def told(session, who):
    """What the TV or the laptop is given to paint, or the bytes that a phone is sent."""
    state, env = session.state, session.env
    if who == TV:
        history = [session.flow.game.line(step) for step in (state.last, state.undone) if step]
        return session.view(TV), history
    if who == HOST:
        laptop = Laptop(session)
        return laptop.view(), [offer.but(command=None) for offer in laptop.layout.offers]
    party = Party(BOOK, Players(), Screen(session, "match"), env.time)
    ask = remote.controls(party, who) if who.is_host else session.ask(who)
    if who.is_host and isinstance(
        state.mode, PutRight
    ):  # its commands hold whole rounds, and only salted ids leave
        ask = ask.but(offers=[offer.but(command=None) for offer in ask.offers])
    return wire.encoded(party, ask, "en")


def painted(session):
    """The TV's pixels and texts. Equal views do not prove them equal, since not all in a view is compared."""
    size = QSize(320, 180)
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(0)
    canvas = paint_scene(image, session.view(TV), size, Preferences(), session.env.now)
    return image, [written.text for written in canvas.written]


def checking(secrets, met, *, paints_all=False):
    """Each secret is tried once in each situation, with each set of owners, and painted on each stage."""
    tried, stages = set(), set()

    def check(sitting):
        state, here = sitting.state, situation(sitting.state)
        session = session_with(sitting, state, 2)
        as_it_is, as_painted = cache(partial(told, session)), cache(partial(painted, session))
        for at, (kind, changed, owners) in enumerate((*chance(state), *secrets(state))):
            met[kind] += 1
            if (trial := (here, at, kind, *owners)) not in tried:
                tried.add(trial)
                other = session_with(sitting, changed, 1)
                for who in (who for who in (*sitting.viewers, REMOTE) if who not in owners):
                    assert told(other, who) == as_it_is(who), (kind, who)
                stage = kind, type(session.view(TV).stage)
                if TV not in owners and (paints_all or stage not in stages):
                    stages.add(stage)
                    assert painted(other) == as_painted(), (kind, TV, "painted")

    return check


def land_on(sitting, square):
    """From the last phone that may, so that at a quiet table it is not the first seat's."""
    choices = ((offer, who) for who in sitting.viewers[:0:-1] for offer in sitting.offers(who))
    sitting.take(*next(one for one in choices if getattr(one[0].command, "kind", None) == square))


def walk(game, secrets, tables, wanted, *, paints_all=False):
    met = Counter()
    for seed, options in enumerate(tables * 4):
        if seed >= len(tables) and met.keys() > wanted:
            break
        check = checking(secrets, met, paints_all=paints_all)
        for at, (square, steps) in enumerate(WALKS.get(game, {None: 500}).items()):
            sitting = Sitting(GAMES[game], NAMES[:3], seed, **options)
            sitting.after_each_command = check
            if square:
                land_on(sitting, square)
            for step, _ in enumerate(sitting.wander(steps if paints_all else steps // 2, seed + 100 * at)):
                if sitting.state.sand_runs and step % 5 == 0:  # a pause covers the tiles
                    sitting.send(Interrupted())
    assert met.keys() == {"chance", *wanted}


@pytest.mark.parametrize("game", GAMES)
@short_and_long("paints_all", False, True)
def test_changing_a_secret_changes_nothing_for_those_who_may_not_know_it(game, speak, paints_all):
    walk(game, *SECRETS[game], paints_all=paints_all)


def test_a_planted_leak_that_leaves_the_views_equal_is_caught(monkeypatch, speak):
    class Uncompared(str):
        __hash__ = str.__hash__

        def __eq__(self, other):
            return isinstance(other, Uncompared)

    def leaking(session, who, real=Session.view):
        held = session.state.table.holdings
        view = real(session, who)
        return replace(view, line=Line(Uncompared(held.of(1)))) if held and who == TV else view

    monkeypatch.setattr(Session, "view", leaking)
    with pytest.raises(AssertionError, match=r"^\('(a hand|a face-down card)', Who.*'painted'"):
        walk("cowardly-bat", bat, [{"no_box": True}], {"a hand", "a face-down card"})


BAT_LEAKS = {
    "a face-down card on the TV": (
        dealt_steps,
        "_on_the_table",
        lambda real: lambda state, laid, turned=0: real(state, laid, 10),
    ),
    "a hand on another phone": (
        dealt_steps,
        "_holding",
        lambda real: lambda state, seat, ask, laid=(): real(state, 1, ask),
    ),
    "a card in an undo label": (
        dealt_steps,
        "_taking_up",
        lambda real: lambda laid, who: [one.but(label=laid[-1].kind) for one in real(laid, who)],
    ),
    "the deal in the history": (
        wording.BatWording,
        "play",
        lambda real: lambda self, step: str(getattr(step.move, "hands", "")).replace("{", ""),
    ),
}


@pytest.mark.parametrize("leak", BAT_LEAKS)
def test_a_planted_leak_in_cowardly_bat_is_caught(leak, monkeypatch, speak):
    owner, name, leaking = BAT_LEAKS[leak]
    monkeypatch.setattr(owner, name, leaking(getattr(owner, name)))
    with pytest.raises(AssertionError, match=r"^\('(a hand|a face-down card)', Who"):
        walk("cowardly-bat", bat, [{"no_box": True}], {"a hand", "a face-down card"})


def play_selskab_without_the_box(*, paints_all=False, **options):
    """A random walk seldom gets through a round, so this one is led through it first."""
    met, sitting = Counter(), dealt.sit(names=NAMES[:3], bonus="swap", secret_guest=True, **options)
    sitting.after_each_command = checking(dealt_selskab, met, paints_all=paints_all)
    dealt.turn_all(dealt.play(sitting))
    for voter in (2, 3) * sitting.state.table.options.room_votes:
        face = dealt.cards(sitting, 1)[dealt.place_of(sitting, 5 - voter)].label
        sitting.tap(voter, face).tap(voter, "Vote")
    if sitting.state.table.options.room_votes:
        sitting.tap(1, "Go on without the rest").tap(1, face).tap(1, "Pick this answer")
    else:
        dealt.crown(sitting, 2)
    sitting.press("Space").tap(2, dealt.cards(sitting, 2)[0].label).tap(2, "Swap 1 card")
    sitting.tap(None, "Put right").press("Esc")
    for _ in range(2):
        sitting.send(Make(Undo()))
    for _ in sitting.wander(20):
        pass
    return met.keys()


@pytest.mark.parametrize("room_votes", [False, True])
@short_and_long("paints_all", False, True)
def test_no_hand_author_or_vote_of_det_darlige_selskab_is_told(room_votes, speak, paints_all):
    met = play_selskab_without_the_box(room_votes=room_votes, paints_all=paints_all)
    assert met >= {"a hand", "an author", *["a vote"] * room_votes}


def _by_author(real):
    def view(self, *rest):
        return real(self.but(answers=tuple(sorted(self.answers, key=lambda one: one.seat))), *rest)

    return view


SELSKAB_LEAKS = {
    "a hand on another phone": (
        pile,
        "hand",
        lambda real: lambda state, seat, *rest: real(state, 3, *rest),
    ),
    "the answers in their authors' order": (turning.Turning, "view", _by_author),
    "an author in an undo label": (
        turning.Turning,
        "_turning_back",
        lambda real: lambda self: real(self).but(label=str(self.answers[0].seat)),
    ),
    "the deal in the history": (
        selskab_wording.SelskabWording,
        "play",
        lambda real: lambda self, step: str(list(step.move.drawn.values())),
    ),
}


@pytest.mark.parametrize("leak", SELSKAB_LEAKS)
def test_a_planted_leak_in_det_darlige_selskab_is_caught(leak, monkeypatch, speak):
    owner, name, leaking = SELSKAB_LEAKS[leak]
    monkeypatch.setattr(owner, name, leaking(getattr(owner, name)))
    with pytest.raises(AssertionError, match=r"^\('(a hand|an author)', Who"):
        play_selskab_without_the_box()
