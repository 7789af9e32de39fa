"""What every game in the catalogue must do."""

import json
import random
import re

import pytest

from partytable.app.dialogs.rules import sections
from partytable.assets import RESOURCES
from partytable.catalog import GAMES
from partytable.core.journal import NoJournal
from partytable.core.languages import LANGUAGES
from partytable.core.match import Match
from partytable.core.moves import Play, Undo
from partytable.play.services import Services
from tests.host import CROWD, NAMES, assert_readable

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def sample(game):
    match = Match(game.rules, NAMES, {})
    for line in game.sample:
        match.apply(game.rules.parse(line))
    return match


def wander(game, names, presses, seed=1):
    """Yields the session after each of a random walk's keys, from the first round to a victory."""
    clock, rng = iter(range(10**9)), random.Random(seed)
    services = Services(clock=lambda: next(clock), rng=random.Random(seed))
    session = game.session_type()(game, Match(game.rules, names, {}), NoJournal(), services)
    for _ in range(presses):
        yield session
        if session.prompt:
            session.answer("3")
        else:
            keys = [action.key for action in session.actions() if action.enabled and action.place != "hidden"]
            session.press(rng.choice(keys))
    session.ask(None)
    session.answer(None)
    session.press("M")
    session.press("X")
    yield session
    session.close()


def test_its_rules_have_its_id(game):
    assert game.rules.id == game.id


def test_a_team_takes_plural_verbs_in_english(game, speak):
    seen = set()
    for session in wander(game, ["A & Z", "B & Z", "C & Z", "D & Z"], 400):
        seen |= {*session.view().line, *(action.label for action in session.actions())}
        seen |= set(re.findall(r"'([^']*& Z[^']*)'", repr(session.view().stage)))
    assert len([text for text in seen if "& Z " in text]) > 3
    assert [text for text in seen if re.search(r"& Z (now )?[a-z]+s\b|(does|was) \w & Z", text)] == []


def test_moves_survive_json(game):
    for step in sample(game).steps():
        assert game.rules.parse(json.loads(json.dumps(step.move.line()))) == step.move


def test_undo_leads_all_the_way_back(game):
    match = sample(game)
    for step in reversed(match.steps()):
        match.apply(Undo())
        assert match.table == step.before
    assert match.table == match.start


def test_the_editor_offers_only_legal_moves(game, speak):
    for step in sample(game).steps():
        if isinstance(step.move, Play):
            choices = [choice for row in game.editor().rows(step.before, step.move) for choice in row.choices]
            assert choices
            for choice in choices:
                game.rules.apply(step.before, game.rules.parse(choice.move.line()))


def test_its_pictures_exist(game, speak):
    for name in (game.emblem, *(award.art for award in game.story().awards())):
        assert (RESOURCES / "art" / f"{name}.svg").is_file(), name


def test_every_mark_counts_towards_an_award(game, speak):
    story = game.story()
    marked = {mark.award for step in sample(game).steps() for mark in story.marks(step)}
    assert marked and marked <= {award.name for award in story.awards()}


def test_what_chance_has_in_store_is_not_in_the_view(game, speak):
    sessions = [
        game.session_type()(game, sample(game), NoJournal(), Services(rng=random.Random(seed)))
        for seed in (1, 2)
    ]
    assert sessions[0].view() == sessions[1].view()


def test_every_moment_has_its_rule_and_no_key_means_two_things(game, speak):
    topics = {section.topic for section in sections(game.id, "en")}
    for session in wander(game, NAMES, 250):
        assert session.help_topic() in topics
        keys = [
            action.key for action in session.actions() if action.place != "hidden" and action.key != "Esc"
        ]
        assert len(keys) == len(set(keys)), keys


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("names", [NAMES[:2], CROWD], ids=["2 seats", "10 seats"])
def test_the_scene_is_readable(game, speak, language, names):
    speak(language)
    seen = set()
    for session in wander(game, names, 80, seed=LANGUAGES.index(language)):
        view = session.view()
        if (kind := (type(view.stage), view.subtitle.strip("0123456789 "))) not in seen:
            seen.add(kind)
            assert_readable(view, session.services.preferences, ((640, 360), (480, 360)))
    assert len(seen) >= 2
