"""A letter key belongs to the word on its button, in each language, and means one thing at a time."""

import random
import re
from itertools import product

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from partytable.catalog import GAMES
from partytable.core.languages import LANGUAGES
from partytable.core.preferences import Preferences
from partytable.i18n import speaking
from partytable.play.commands import Go, StepBack
from partytable.play.laptop import Keyed, Laptop
from partytable.play.session import Session
from partytable.scene.layers import paint_scene
from partytable.scene.text import marked
from partytable.story.pages.page import Enter, Turn
from partytable.wording.keys import split_key
from tests.cases import short_and_long
from tests.games.test_flows import TABLES
from tests.host import NAMES
from tests.sitting import Sitting
from tests.story.records import full_evening
from tests.test_translations import forms, stored

each_language = pytest.mark.parametrize("language", LANGUAGES)

pytestmark = pytest.mark.windowless


def clashes(offers):
    """Two labels with one letter. A hidden offer may stand in front of another on purpose."""
    labels = {}
    for offer in offers:
        if len(offer.key) == 1 and offer.label:
            labels.setdefault(offer.key, set()).add(offer.label)
    return {key: some for key, some in labels.items() if len(some) > 1}


def assert_sound(session):
    laptop = Laptop(session)
    for laptop.is_bare in (False, True):  # a full screen always has a menu
        assert clashes(laptop.layout.offers) == {}


@pytest.mark.parametrize("language", ["sv", "da"])
def test_each_keyed_label_has_one_plain_letter_that_is_the_one_shown_as_marked(language):
    faults = []
    for (_, source), message in stored(language).items():
        for text in (source, *forms(message)) if re.search(r"&\w", source) else ():
            key, label = split_key(text)
            if text.count("&") != 1 or not re.fullmatch("[A-Z]", key) or len(marked(label, key)) != 3:
                faults.append(text)
    assert faults == []


def options_of(sitting):
    return [one for one in sitting.laptop.layout.offers if one.role == "option" and one.enabled]


def assert_clickable(sitting):
    nowhere = QImage(1, 1, QImage.Format.Format_RGB32)
    canvas = paint_scene(nowhere, sitting.laptop.view(), QSize(160, 90), Preferences(), has_keys=True)
    reached = [sitting.offer(spot.key) for spot in canvas.hotspots]
    assert [offer for offer in options_of(sitting) if offer not in reached] == []


# No table has phones here, so that one would only repeat "spraket with the box".
@pytest.mark.parametrize("table", [table for table in TABLES if table != "spraket with no phones"])
@short_and_long("seed", 0, 1, 2)
def test_no_two_choices_in_a_match_share_a_key_and_every_option_can_be_clicked(speak, table, seed):
    game, options = TABLES[table]
    seen = set()
    for sitting in Sitting(GAMES[game], **{**options, "phones": ()}).wander(350 if seed else 200, seed):
        letters = frozenset((type(one.command), one.role, one.letter) for one in sitting.offers())
        if letters not in seen:
            seen.add(letters)
            for language, is_sample in product(LANGUAGES, (False, True)):
                with speaking(language):
                    state = sitting.state.but(is_sample=is_sample)
                    assert_sound(Session(sitting.session.flow, state, sitting.env))
        spots = tuple((type(one.command), one.key, one.spot) for one in options_of(sitting))
        if spots and spots not in seen:
            seen.add(spots)
            assert_clickable(sitting)


@each_language
def test_nor_do_two_on_the_start_screen_or_in_the_story(unopened, qtbot, home, language):
    full_evening(home, NAMES)
    (home / "matches/bad.jsonl").write_text("?\n")
    host, rng, pages = unopened.open(language=language), random.Random(1), set()
    assert_sound(host.runner.session)
    for start in ("F3", "F5", "F6", "F7"):
        host.press(start)
        qtbot.waitUntil(lambda: host.draft.source is not None, timeout=60_000)
        for _ in range(25):
            assert_sound(host.runner.session)
            pages.add(type(host.draft.page).__name__)
            moves = [o for o in host.offers if o.enabled and isinstance(o.command, Enter | Turn | StepBack)]
            host.now += 2
            host.runner.press((move := rng.choice(moves)).key or move.spot)
    assert len(pages) >= 7


@each_language
def test_nor_do_two_in_any_act_of_the_ceremony(unopened, qtbot, home, language):
    full_evening(home, NAMES)
    host = unopened.open(language=language)
    host.press("F7")
    qtbot.waitUntil(lambda: host.draft.source is not None, timeout=60_000)
    while host.runner.laptop.offer_for("Space").enabled:
        assert_sound(host.runner.session)
        host.press("Space")
    assert_sound(host.runner.session)
    assert host.draft.page.is_over


def test_a_clash_is_found():
    assert clashes([Keyed(label, Go(None), key="S") for label in ("Skip", "Stake")]) == {
        "S": {"Skip", "Stake"}
    }


@pytest.mark.parametrize(("language", "keys"), [("sv", "K"), ("da", "F"), ("en", "B")])
def test_a_bankruptcy_is_marked_by_its_own_first_letter(unopened, language, keys):
    host = unopened.open(language=language).start("darlige-selskab")
    host.press(keys)
    assert host.draft.held.bonus == "bankruptcy"
