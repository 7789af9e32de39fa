"""Changing a secret leaves the view and the choices of everyone who may not know it as they were."""

import random
from collections import Counter

import pytest

from partytable.cards.card import typed_card
from partytable.catalog import GAMES
from partytable.core.players import Players
from partytable.phones import remote, wire
from partytable.phones.book import PhoneBook
from partytable.phones.party import Party
from partytable.phones.screen import Screen
from partytable.play.commands import HOST, TV, Who
from partytable.play.laptop import Laptop
from partytable.play.session import Session
from tests.host import NAMES
from tests.sitting import Sitting

BOOK, REMOTE = PhoneBook(), Who(is_host=True, language="en")


def chance(state):
    """What is yet to be drawn: the check below gives each side another generator."""
    yield "chance", state.draft, ()


def selskab(state):
    draft = state.draft

    def other(held):
        return held.but(card=typed_card("Another _."), card_id="another")

    if draft.put_back:
        yield "the next card", draft.but(put_back=tuple(map(other, draft.put_back))), ()
    if draft.waiting:
        waiting = tuple(each.but(held=other(each.held)) for each in draft.waiting)
        yield "a later round's card", draft.but(waiting=waiting), ()


def with_entry(draft, at, **changes):
    entries = list(draft.card.entries)
    entries[at] = entries[at].but(**changes)
    return draft.but(card=draft.card.but(entries=tuple(entries)))


def card_secrets(state):
    draft, card, peek, table = state.draft, state.draft.card, state.peek, state.table
    if draft.step == "marking" or getattr(draft, "is_revealed", False):
        return
    owners = [Who(table.turn)]
    if peek and peek.held and not peek.count:  # the laptop has been passed, or the others' eyes are closed
        owners += [HOST] if peek.private else [HOST, TV]
    if card.kind in ("dialect", "occupation"):
        answer = next(name for name in card.choices if name != card.entries[0].answer)
        yield card.kind, with_entry(draft, 0, answer=answer), owners
    elif card.kind == "word_creator":
        yield card.kind, with_entry(draft, 0, text="another"), owners
    elif card.kind == "examen":
        yield card.kind, with_entry(draft, 0, answer="another"), [Who(table.after(table.turn)[0])]
    elif draft.explained < len(card.entries):
        judges = [
            n for n in table.in_play_from(table.options.police) if n not in (table.turn, draft.opponent)
        ]
        yield card.kind, with_entry(draft, draft.explained, answer="another"), [Who(n) for n in judges[:1]]


def guess_secrets(state):
    draft = state.draft
    for answer in draft.guesses.given:
        given = tuple(one.but(value="another") if one == answer else one for one in draft.guesses.given)
        yield "a guess", draft.but(guesses=draft.guesses.but(given=given)), [Who(answer.seat)]
    if draft.named and not state.peek:
        yield "the reader's own dialect", draft.but(named="another"), [Who(state.table.turn)]


def spraket(state):
    if getattr(state.draft, "card", None):
        yield from card_secrets(state)
    if state.draft.step == "guessing":
        yield from guess_secrets(state)
    yield from tile_secrets(state)


def word_secrets(state):
    draft, sheet = state.draft, getattr(state.draft, "sheet", None)
    if sheet and sheet.grid and state.sand not in ("running", "done"):
        yield "the grid", draft.but(sheet=sheet.but(grid="ABDEFGHIKLMNOPRS")), ()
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


def bat(state):
    """The laptop enters cards only once they lie face up."""
    draft = state.draft
    for answer in draft.cards.given if draft.step == "choosing" else ():
        if not answer.by_host:
            other = answer.but(value="bird" if answer.value == "bat" else "bat")
            given = tuple(other if one == answer else one for one in draft.cards.given)
            yield "a tapped card", draft.but(cards=draft.cards.but(given=given)), [Who(answer.seat)]


CARDS = {"dialect", "occupation", "duel", "examen", "word_creator"}
# Each game's secrets, the tables to walk, and the kinds that the walks must meet.
SECRETS = {
    "darlige-selskab": (selskab, [{"target": 30}], {"the next card", "a later round's card"}),
    "cowardly-bat": (bat, [{}, {"phones": (1, 3)}], {"a tapped card"}),
    "letter-grid": (word_secrets, [{"letters": "sv", "rounds": None}], {"the grid", "a list"}),
    "varsta-spraket": (
        spraket,
        [
            {"no_box": True, "letters": "sv", "target": 30},
            {"no_box": True, "letters": "sv", "target": 30, "phones": (2,)},
            {"letters": "sv", "target": 30},
            {"no_box": True, "letters": "sv", "target": 3},
        ],
        {*CARDS, "the grid", "a list", "the racks", "a guess", "the reader's own dialect"},
    ),
}


def told(sitting, draft, who, seed):
    """What the TV or the laptop is given to paint, or the bytes that a phone is sent."""
    env = sitting.session.env.but(rng=random.Random(seed))
    session = Session(sitting.session.flow, sitting.state.but(draft=draft), env)
    if who == TV:
        return session.view(TV)
    if who == HOST:
        laptop = Laptop(session)
        return laptop.view(), [offer.but(command=None) for offer in laptop.layout.offers]
    party = Party(BOOK, Players(), Screen(session, "match"), env.time)
    ask = remote.controls(party, who) if who.is_host else session.ask(who)
    return wire.encoded(party, ask, "en")


@pytest.mark.parametrize("game", GAMES)
def test_changing_a_secret_changes_nothing_for_those_who_may_not_know_it(game, speak):
    secrets, tables, wanted = SECRETS[game]
    met = Counter()

    def check(sitting):
        state = sitting.state
        for kind, changed, owners in (*chance(state), *secrets(state)):
            met[kind] += 1
            for who in (who for who in (*sitting.viewers, REMOTE) if who not in owners):
                assert told(sitting, changed, who, 1) == told(sitting, state.draft, who, 2), (kind, who)

    for seed, options in enumerate(tables * 4):
        if seed >= len(tables) and met.keys() > wanted:
            break
        sitting = Sitting(GAMES[game], NAMES[:3], seed, **options)
        sitting.after_each_command = check
        for _ in sitting.wander(500, seed):
            pass
    assert met.keys() == {"chance", *wanted}
