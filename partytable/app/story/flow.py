"""Leafing through the story's pages."""

from partytable.app.story.all_time import AllTime
from partytable.app.story.page import Enter, Source, StoryPage, Turn
from partytable.core.model import Value
from partytable.i18n import translate
from partytable.play.commands import Chore, Command, Go, Mode, StepBack, Who
from partytable.play.effects import Guard
from partytable.play.flow import Flow
from partytable.play.navigation import Errand
from partytable.play.offers import Offer, Prompt, back
from partytable.play.state import Env, Outcome, State
from partytable.scene.colours import HOME
from partytable.scene.keys import UNDO_KEY
from partytable.scene.stages import Poster
from partytable.scene.view import View


class Browsing(Value):
    pages: tuple[StoryPage, ...] = ()
    source: Source | None = None  # none while the matches are being read
    progress: tuple[int, int] | None = None  # once that has proved slow
    can_undelete: bool = False

    @property
    def page(self) -> StoryPage | None:
        return self.pages[-1] if self.source and self.pages else None


StoryState = State[Browsing]


class Undelete(Chore): ...


class Leave(Chore): ...


class StoryFlow(Flow[StoryState]):
    def offers(self, state: StoryState, env: Env) -> list[Offer]:
        page, source = state.draft.page, state.draft.source
        offers = page.offers(source) if page and source else []
        if state.draft.can_undelete and all(offer.key != UNDO_KEY for offer in offers):
            offers.append(Offer(UNDO_KEY, translate("Session", "Undo"), Undelete()))
        return [*offers, back(StepBack() if page and len(state.draft.pages) > 1 else Leave())]

    def prompt(self, state: StoryState, mode: Mode, env: Env) -> Prompt | None:
        answers = [
            Offer("C", translate("Story", "Save the matches as CSV…"), Go(Errand.SAVE_CSV)),
            Offer("B", translate("Story", "Back everything up…"), Go(Errand.BACK_UP)),
            Offer("R", translate("Story", "Restore from a backup…"), Go(Errand.RESTORE)),
        ]
        text = translate("Story", "A restore adds to what is here, and removes nothing.")
        return Prompt(text, answers, menu=True) if isinstance(state.draft.page, AllTime) else None

    def handle(self, state: StoryState, command: Command, env: Env) -> Outcome[StoryState] | None:
        pages, source = state.draft.pages, state.draft.source
        match command:
            case Enter(page):
                return state.edited(pages=(*pages, page)).then(Guard())
            case Turn(page) if source:
                return state.edited(pages=(*pages[:-1], page)).then(*page.arrival(source))
            case StepBack():
                return state.edited(pages=pages[:-1]).then()
        return None

    def view(self, state: StoryState, who: Who, env: Env) -> View:
        browsing = state.draft
        if browsing.page and browsing.source:
            return browsing.page.view(browsing.source)
        if browsing.progress is None:  # a poster would only flash by
            return View(HOME, "Partytable")
        done, count = browsing.progress
        progress = translate("Story", "{number} of {count}").format(number=done, count=count)
        stage = Poster("trophy", translate("Story", "Reading your matches"), (progress * (done + 1 < count),))
        return View(HOME, "Partytable", stage=stage)
