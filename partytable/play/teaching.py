"""The rules in pictures: the game in brief, or the one for this moment."""

from typing import Any

from partytable.core.habits import Habits
from partytable.i18n import translate
from partytable.play.commands import Go, Mode, Open, opening
from partytable.play.game import Game
from partytable.play.navigation import Errand
from partytable.play.offers import Offer, Prompt, keyed
from partytable.play.state import Env, MatchState
from partytable.scene.keys import RULES_KEY
from partytable.scene.lesson import Lesson
from partytable.scene.view import View

State = MatchState[Any, Any]
IN_BRIEF = 5


def is_first_time(state: State, game: Game, env: Env) -> bool:
    return not state.table.rounds and game.id not in env.documents.load(Habits).paces


def offer(state: State, game: Game, env: Env) -> Offer:
    topic, lessons = game.parts.flow.help_topic(state), game.parts.lessons()
    page = next((page for page, lesson in enumerate(lessons) if topic in lesson.topics), 0)
    if is_first_time(state, game, env) and game.parts.flow.is_between_rounds(state):
        return Offer(RULES_KEY, translate("Lessons", "How to play"), _turning(0))
    return Offer(RULES_KEY, translate("Session", "Rules"), _turning(page), place="toolbar")


def _turning(page: int) -> Open:
    return opening("lesson", None, str(page))


def _page(mode: Mode, lessons: list[Lesson]) -> int:
    return next((page for page in range(len(lessons)) if mode.given == (str(page),)), 0)


def prompt(mode: Mode, game: Game) -> Prompt:
    lessons = game.parts.lessons()
    page = _page(mode, lessons)
    onward = Offer("Space", translate("Story", "Next"), _turning(page + 1))
    if page + 1 >= min(IN_BRIEF, len(lessons)):
        onward = Offer("Space", translate("Lessons", "Play on"), Open(None))
    earlier = Offer(
        "Left", translate("Story", "Previous"), _turning(page - 1 if page < IN_BRIEF else 0), page > 0
    )
    whole = keyed(translate("Lessons", "&All the rules"), Go(Errand.RULES))
    others = (
        onward.also("Right"),
        onward.also("Enter"),
        earlier.also("PgUp"),
        Offer(RULES_KEY, "", Open(None), place="hidden"),
    )
    return Prompt("", [onward, earlier, whole, *others])


def view(mode: Mode, game: Game) -> View:
    lessons = game.parts.lessons()
    page, count = _page(mode, lessons), min(IN_BRIEF, len(lessons))
    corner = f"{page + 1} / {count}" if page < count else ""
    return View(game.palette, game.title, translate("Lessons", "How to play"), corner, lessons[page])
