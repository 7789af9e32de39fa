"""What every game's round must do, over seeded random play with no window."""

import json
from dataclasses import replace
from itertools import zip_longest

import pytest

from partytable.catalog import GAMES
from partytable.core.moves import Amend, Play, Redo, Undo
from partytable.games.cowardly_bat.steps import MendCard
from partytable.games.darlige_selskab.late import LateBonus, LateStake
from partytable.play.commands import HOST, TV, Go, Make, Who
from partytable.play.put_right import PutRight
from tests.cases import long
from tests.host import NAMES
from tests.sitting import Sitting, situation

TABLES = {
    "selskab": ("darlige-selskab", {"target": 9}),
    "selskab with the guest": ("darlige-selskab", {"secret_guest": True, "target": 3}),
    "selskab with no box": ("darlige-selskab", {"no_box": True, "secret_guest": True}),
    "bat": ("cowardly-bat", {}),
    "bat, counted": ("cowardly-bat", {"rounds": 3, "phones": (1, 3)}),
    "grid": ("letter-grid", {"letters": "sv", "seconds": 30, "rounds": None}),
    "grid of 25, on paper": (
        "letter-grid",
        {"letters": "sv", "seconds": 30, "size": 5, "rounds": 2, "phones": ()},
    ),
    "spraket with the box": ("varsta-spraket", {"letters": "sv"}),
    "spraket with no phones": ("varsta-spraket", {"letters": "sv", "phones": ()}),
    "spraket with no box": (
        "varsta-spraket",
        {"letters": "sv", "no_box": True, "phones": (2, 3)},
    ),
    "spraket to the final": ("varsta-spraket", {"letters": "sv", "target": 2}),
    "spraket to the final, no box": ("varsta-spraket", {"letters": "sv", "no_box": True, "target": 2}),
}
pytestmark = pytest.mark.usefixtures("speak")
each_table = pytest.mark.parametrize("table", TABLES)
# For what all games leave to the session
USUAL = ("selskab with no box", "bat", "grid", "spraket with no box")
each_game = pytest.mark.parametrize("table", [table if table in USUAL else long(table) for table in TABLES])
# The long run checks at every step, and the usual one once in each situation.
each_walk = pytest.mark.parametrize(("seed", "is_long"), [(1, False), long(1, True), long(2, True)])


def sit(table, seed=1):
    game, options = TABLES[table]
    return Sitting(GAMES[game], NAMES[:4], seed, **options)


def test_every_game_is_tried():
    assert {game for game, _ in TABLES.values()} == set(GAMES)


def a_restart_at_any_point_gives_the_same_views_and_choices(sitting, is_long):
    met = set()
    for _ in range(250):
        yield
        if (here := situation(sitting.state)) in met and not is_long:
            continue
        met.add(here)
        if sitting.state.sand_runs:  # a kill finds it paused, and a little earlier
            killed = sitting.reopened().state
            assert killed.sand == "paused" and killed.draft == sitting.state.draft
            assert 0 <= killed.hourglass.held - sitting.state.hourglass.left(sitting.now) < 5
        elif not (
            sitting.state.mode or (sitting.state.sand == "done" and sitting.state.due)
        ):  # a restart closes a menu, and outlasts the words' grace
            assert sitting.reopened().seen() == sitting.seen()


def on_the_table(state):
    """All but the verdict, which is what an undo is for, and whether a secret is uncovered."""
    draft = json.loads(state.draft.model_dump_json())
    verdict = ("picks", "in_suspense", "is_settled", "told")
    draft = draft.get("contest", draft)
    if draft.get("step") in ("result", "naming"):  # no card is down yet
        draft = {"step": "choosing", "cards": {"given": [], "left_behind": []}}
    if sheet := draft.get("sheet"):  # the last key of a count brings the last number or list
        draft["sheet"], draft["replaced"] = (sheet["grid"], sheet["late"], sheet["rulings"]), None
    if kept := draft.get("kept"):
        kept["bags"] = {language: bag["racks"] for language, bag in kept["bags"].items()}
    if draft.get("step") == "told":  # a corner has cut it short
        draft = {"step": "turn", "kept": draft["kept"], "die": None, "spun": None, "rolls": 0}
    # Cards that wait for a later round are not on the table.
    kept = {name: value for name, value in draft.items() if name not in (*verdict, "spare")}
    return kept, state.table, None if state.table.phase == "final" else state.saved_hourglass


def an_undo_gives_back_all_that_was_on_the_table_and_a_redo_all_that_came_after(sitting, is_long):
    before, last, undone, written, redone = None, None, 0, 0, set()
    for step in range(4000):
        yield
        if step >= (400 if is_long else 100) and undone >= 2:  # a round of counts takes a walk longer
            break
        state, now = sitting.state, on_the_table(sitting.state)
        is_new = state.last and state.last.previous is last and state.last.number == state.moves
        if is_new and isinstance(state.last.move, Play):
            again = sitting.reopened()
            again.send(Make(Undo()))
            assert on_the_table(again.state) == before
            undone += 1
        has_changed = (now, len(sitting.lines)) != (before, written)
        is_played = state.last and isinstance(state.last.move, Play) and not state.undone
        if has_changed and is_played and not state.sand_runs and (is_long or situation(state) not in redone):
            redone.add(situation(state))
            again = sitting.reopened()
            again.send(Make(Undo()))
            again.send(Make(Redo()))
            assert on_the_table(again.state) == now
        before, last, written = now, state.last, len(sitting.lines)
    assert undone >= 2


def reaches(sitting, is_there, depth):
    """Whether so many of the host's keys can lead there."""
    if is_there(sitting) or not depth:
        return is_there(sitting)
    offers = {
        repr(o.command): o
        for o in sitting.session.ask(HOST).offers
        if o.enabled and type(o.command) is not Go
    }
    for offer in offers.values():
        is_aside = offer.role == "minor" or offer.letter in ("H", "Up", "Down")
        is_detour = offer.role in ("undo", "redo") and depth > 1
        if not (is_aside or is_detour or isinstance(getattr(offer.command, "mode", None), PutRight)):
            further = sitting.reopened()
            further.session.state = further.state.but(mode=sitting.state.mode)
            further.take(offer)
            if reaches(further, is_there, depth - 1):
                return True
    return False


def the_host_can_score_whatever_a_seat_can(sitting, is_long):
    """Nobody waits for a sleeping phone. Once for each kind of tap that makes a move."""
    tried, tapped_before, steps = set(), set(), 200 if is_long else 60
    for step in range(2000):
        yield
        if step >= steps and (tried or not sitting.phones):  # a round with hands takes a random walk longer
            break
        if sitting.state.mode or sitting.state.sand_runs or sitting.state.due:
            continue
        for who in sitting.viewers[2:]:
            for offer in (offer for offer in sitting.offers(who) if offer.enabled and not offer.field):
                kind = (type(offer.command), type(getattr(offer.command, "move", None)))
                is_correction = kind[1] is Amend or kind[0] in (MendCard, LateStake, LateBonus)
                trial = situation(sitting.state), who, kind
                if is_correction or kind in tried or trial in tapped_before:
                    continue
                tapped_before.add(trial)
                tapped = sitting.reopened()
                tapped.take(offer, who)
                if (after := tapped.state.table) != sitting.state.table:
                    tried.add(kind)
                    is_there = lambda other: other.state.table == after  # noqa: E731
                    assert any(reaches(sitting, is_there, depth) for depth in (1, 2, 3, 4)), offer
    assert tried or not sitting.phones


@each_table
@each_walk
def test_a_random_walk(table, seed, is_long):
    """The walk costs as much as the checks, so they share it. Each yields to wait for the next step."""
    sitting = sit(table, seed)
    checks = zip_longest(
        a_restart_at_any_point_gives_the_same_views_and_choices(sitting, is_long),
        an_undo_gives_back_all_that_was_on_the_table_and_a_redo_all_that_came_after(sitting, is_long),
        the_host_can_score_whatever_a_seat_can(sitting, is_long),
    )
    walk = sitting.wander(4000, seed)
    for _ in checks:
        next(walk)


@each_game
def test_a_command_that_is_not_the_senders_changes_nothing(table):
    refused = 0
    for sitting in sit(table).situations(60):
        state, lines = sitting.state, len(sitting.lines)
        for who in (TV, Who(2)):
            own = [offer.command for offer in sitting.session.ask(who).offers if offer.enabled]
            for offer in sitting.session.ask(HOST).offers:
                if offer.command not in own:
                    assert sitting.take(offer, who) in (["not_offered"], ["told"])
                    refused += 1
        assert (sitting.state, len(sitting.lines)) == (state, lines)
    assert refused > 50


@each_game
def test_each_viewer_gets_its_own_language(table, speak):
    for sitting in sit(table).situations(40):
        viewers = [who.but(language="da") for who in sitting.viewers]
        theirs = [(sitting.session.view(who), sitting.session.ask(who).offers) for who in viewers]
        assert theirs[0][0] != replace(sitting.session.view(TV), language="da")
        assert sitting.session.view(TV).language == "en"
        again = sitting.reopened()
        if not (sitting.state.sand_runs or sitting.state.mode):
            sitting.session.forget_notices()
            danish = [replace(sitting.session.view(who), line=None) for who in viewers]
            speak("da")
            assert [replace(again.session.view(who), line=None) for who in again.viewers] == danish
            speak("en")
