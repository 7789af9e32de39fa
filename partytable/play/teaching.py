"""The rules in pictures: the game in brief, or the one for this moment."""

from partytable.core.habits import Habits
from partytable.i18n import translate
from partytable.play.ask import Ask
from partytable.play.commands import Go, Who
from partytable.play.flow import Mode, Open
from partytable.play.game import Game
from partytable.play.navigation import Errand
from partytable.play.offers import Offer, keyed
from partytable.play.state import AnyMatch, Env
from partytable.scene.view import View

IN_BRIEF = 5


def is_first_time(state: AnyMatch, game: Game, env: Env) -> bool:
    return not state.table.rounds and game.id not in env.documents.load(Habits).paces


def offer(game: Game, topic: str) -> Offer:
    """The picture for this moment."""
    page = next((page for page, lesson in enumerate(game.parts.lessons()) if topic in lesson.topics), 0)
    return Offer(translate("Session", "Rules"), Open(Teaching(game, page)), "help")


def first_offer(game: Game) -> Offer:
    return Offer(translate("Lessons", "How to play"), Open(Teaching(game)))


class Teaching(Mode):
    game: Game
    page: int = 0

    def _turning(self, page: int) -> Open:
        return Open(self.but(page=page))

    def ask(self, state: AnyMatch, env: Env) -> Ask:
        page = self.page
        onward = Offer(translate("Story", "Next"), self._turning(page + 1), "main", is_quick=True)
        if page + 1 >= min(IN_BRIEF, len(self.game.parts.lessons())):
            onward = Offer(translate("Lessons", "Play on"), Open(None), "main")
        earlier = self._turning(page - 1 if page < IN_BRIEF else 0)
        offers = [
            onward,
            keyed(translate("Lessons", "&All the rules"), Go(Errand.RULES)),
            Offer(translate("Story", "Previous"), earlier, "previous", page > 0),
            Offer("", onward.command, "next"),
        ]
        return Ask(offers=offers)

    def view(self, state: AnyMatch, who: Who, env: Env, beneath: View) -> View:
        game, lessons = self.game, self.game.parts.lessons()
        count = min(IN_BRIEF, len(lessons))
        corner = f"{self.page + 1} / {count}" if self.page < count else ""
        return View(game.palette, game.title, translate("Lessons", "How to play"), corner, lessons[self.page])
