"""What every game in the catalogue must do."""

import json
import re

import pytest

from partytable.app.dialogs.rules import sections
from partytable.assets import RESOURCES
from partytable.catalog import GAMES
from partytable.core.languages import LANGUAGES
from partytable.core.match import Match
from partytable.core.moves import End, Play, SitOut, Undo
from partytable.core.preferences import Preferences
from partytable.play.commands import HOST, TV, Make
from partytable.play.flow import Open
from partytable.scene.view import View
from tests.cases import each_once, short_and_long
from tests.host import CROWD, NAMES, assert_readable
from tests.sitting import Sitting

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def sample(game):
    match = Match(game.parts.rules, NAMES, {})
    for line in game.sample:
        match.apply(game.parts.rules.parse(line))
    return match


def wander(game, names, steps, seed=1):
    """Yields the session at each step of a random walk, from the first round to a victory."""
    sitting = Sitting(game, names, seed)
    yield from (each.session for each in sitting.wander(steps, seed))
    sitting.send(Open(None))
    sitting.send(Make(End()))
    yield sitting.session


def test_its_rules_have_its_id(game):
    assert game.parts.rules.id == game.id


@short_and_long("steps", 150, 400)
def test_a_team_takes_plural_verbs_in_english(game, speak, steps):
    seen = set()
    for session in wander(game, ["A & Z", "B & Z", "C & Z", "D & Z"], steps):
        seen |= {*session.view(TV).line, *(action.label for action in session.ask(HOST).offers)}
        seen |= set(re.findall(r"'([^']*& Z[^']*)'", repr(session.view(TV).stage)))
    assert len([text for text in seen if "& Z " in text]) > 3
    assert [text for text in seen if re.search(r"& Z (now )?[a-z]+s\b|(does|was) \w & Z", text)] == []


def test_any_seat_may_leave_at_any_point_and_the_host_can_still_play(game, speak):
    left = 0
    for sitting in Sitting(game, NAMES[:3]).situations(30):
        for seat in sitting.state.table.in_play:
            after = sitting.reopened()
            after.send(Make(SitOut(seat=seat)))
            left += seat not in after.state.table.in_play
            assert after.seen()
            assert any(one.enabled and one.role not in ("minor", "undo", "help") for one in after.offers())
    assert left > 3


def test_moves_survive_json(game):
    for step in sample(game).steps():
        assert game.parts.rules.parse(json.loads(json.dumps(step.move.line()))) == step.move


def test_undo_leads_all_the_way_back(game):
    match = sample(game)
    for step in reversed(match.steps()):
        match.apply(Undo())
        assert match.table == step.before
    assert match.table == match.start


def test_the_editor_offers_only_legal_moves(game, speak):
    for step in sample(game).steps():
        if isinstance(step.move, Play):
            choices = [
                choice for row in game.parts.editor.rows(step.before, step.move) for choice in row.choices
            ]
            assert choices
            for choice in choices:
                game.parts.rules.apply(step.before, game.parts.rules.parse(choice.move.line()))


def test_its_pictures_exist(game, speak):
    for name in (game.emblem, *(award.art for award in game.parts.story.awards())):
        assert (RESOURCES / "art" / f"{name}.svg").is_file(), name


def test_every_mark_counts_towards_an_award(game, speak):
    story = game.parts.story
    marked = {mark.award for step in sample(game).steps() for mark in story.marks(step)}
    assert marked and marked <= {award.name for award in story.awards()}


@short_and_long("steps", 120, 250)
def test_every_moment_has_its_rule_and_its_picture(game, speak, steps):
    topics = {section.topic for section in sections(game.id, "en")}
    pictured = {topic for lesson in game.parts.lessons() for topic in lesson.topics}
    for session in wander(game, NAMES, steps):
        assert session.flow.help_topic(session.state) in topics & pictured


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_picture_of_the_rules_is_readable(game, speak, language):
    speak(language)
    for lesson in game.parts.lessons():
        assert_readable(View(game.palette, game.title, stage=lesson), Preferences(), ((640, 360), (480, 360)))


@each_once(language=LANGUAGES, names=[CROWD, NAMES[:2]])
def test_the_scene_is_readable(game, speak, language, names):
    speak(language)
    seen = set()
    for session in wander(game, names, 80, seed=LANGUAGES.index(language)):
        view = session.view(TV)
        if (kind := (type(view.stage), view.subtitle.strip("0123456789 "))) not in seen:
            seen.add(kind)
            assert_readable(view, Preferences(), ((640, 360), (480, 360)))
    assert len(seen) >= 2
