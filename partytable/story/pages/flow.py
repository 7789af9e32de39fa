"""Leafing through the story's pages."""

from collections.abc import Callable, Mapping
from dataclasses import field
from datetime import date

from partytable.core.model import Value
from partytable.core.moves import tidy_name
from partytable.core.players import Players
from partytable.core.quotes import Quote, Quotes
from partytable.core.refusal import Refusal
from partytable.i18n import translate
from partytable.play import photos
from partytable.play.ask import Ask
from partytable.play.commands import Chore, Command, Interrupted, StepBack, Tick, Who
from partytable.play.effects import Notice
from partytable.play.flow import Flow
from partytable.play.offers import Offer, back
from partytable.play.state import Env, Outcome, State
from partytable.scene.colours import HOME
from partytable.scene.stages import Poster
from partytable.scene.view import View
from partytable.story.pages import take_home
from partytable.story.pages.ceremony import Beat, Ceremony
from partytable.story.pages.page import Enter, Source, StoryPage, Turn
from partytable.story.pages.quote_pages import DeletePhoto, DeleteQuote, KeepQuote, Reword
from partytable.wording.refusals import disk_trouble


class Browsing(Value):
    pages: tuple[StoryPage, ...] = ()
    source: Source | None = None  # none while the matches are being read
    progress: tuple[int, int] | None = None  # once that has proved slow
    can_undelete: bool = False
    deleted_quote: Quote | None = None  # just now
    ended: date | None = None  # the evening whose ceremony is over, so that the pictures give nothing away
    wanted: Mapping[str, str] = field(default_factory=dict)  # the picture that each person's phone shows

    @property
    def page(self) -> StoryPage | None:
        return self.pages[-1] if self.source and self.pages else None

    @property
    def ceremony(self) -> Ceremony | None:
        """If it is on show."""
        return self.page if isinstance(self.page, Ceremony) else None

    @property
    def beat(self) -> Beat | None:
        return self.ceremony.beat(self.source) if self.ceremony and self.source else None


StoryState = State[Browsing]


class Undelete(Chore): ...


class Leave(Chore): ...


def _source(state: StoryState, env: Env) -> Source | None:
    return state.draft.source and state.draft.source.following(env)


def _keep(quote: Quote, env: Env) -> None:
    env.documents.save(env.documents.load(Quotes).keeping(quote))


def _erase(quote: Quote, source: Source, delete: Callable[[str], None], env: Env) -> None:
    """Its photo, unless another quote has it too. If the disk refuses, the quote stays as it is."""
    if not quote.photo or source.chronicle.photos(source.book)[quote.photo] > 1:
        return
    try:
        delete(quote.photo)
    except OSError as error:
        failed = translate("Quotes", "The photo could not be deleted.")
        raise Refusal("told", why=failed, rest=disk_trouble(error.errno)) from error
    env.documents.save(env.documents.load(Quotes).erasing(quote.photo))


class StoryFlow(Flow[StoryState]):
    def ask(self, state: StoryState, who: Who, env: Env) -> Ask:
        browsing, source, undo = state.draft, _source(state, env), translate("Session", "Undo")
        offers = browsing.page.offers(source) if browsing.page and source else []
        if browsing.deleted_quote:
            offers.insert(0, Offer(undo, KeepQuote(browsing.deleted_quote), "undo", laptop_only=True))
        elif browsing.can_undelete and all(offer.role != "undo" for offer in offers):
            offers.insert(0, Offer(undo, Undelete(), "undo", laptop_only=True))
        return Ask(
            detail=browsing.ceremony.advice(source) if browsing.ceremony and source else "",
            offers=[*offers, back(StepBack() if browsing.page and len(browsing.pages) > 1 else Leave())],
        )

    def ask_person(self, state: StoryState, person: str, env: Env) -> Ask | None:
        browsing, source = state.draft, _source(state, env)
        if not (source and browsing.page and (night := source.chronicle.nights.get(env.evening))):
            return None
        # A page that lies over the ceremony must not give its ending away.
        ceremony = next((page for page in browsing.pages if isinstance(page, Ceremony)), None)
        if ceremony and (pad := ceremony.pad(source, person)):
            return pad if browsing.ceremony else pad.but(offers=())
        if browsing.ended != night.day:
            return None
        owner = env.documents.load(Players).find(person)
        return take_home.pad(
            source.recap(night), person, owner.name if owner else "", browsing.wanted.get(person, "")
        )

    def settled(self, state: StoryState, before: StoryState) -> StoryState:
        beat = state.draft.beat
        if beat == before.draft.beat:
            return state
        return state.but(due=state.now + beat.seconds if beat else None)

    def is_of_tonight(self, state: StoryState, env: Env) -> bool:
        page, source = state.draft.page, state.draft.source
        return not (page and source) or page.evening_in(source) == env.evening

    def handle(self, state: StoryState, who: Who, command: Command, env: Env) -> Outcome[StoryState] | None:
        """The source is kept as the command leaves it, or each ask and view would work it out anew."""
        outcome = self._after(state.edited(source=_source(state, env)), who, command, env)
        return outcome and outcome.but(state=outcome.state.edited(source=_source(outcome.state, env)))

    def _after(self, state: StoryState, who: Who, command: Command, env: Env) -> Outcome[StoryState] | None:
        pages, source = state.draft.pages, state.draft.source
        if source and (ceremony := state.draft.ceremony) and (later := ceremony.after(source, command, env)):
            source = source.following(env)
            is_new = later.view(source).stage != ceremony.view(source).stage
            if later.is_over:
                state = state.edited(ended=later.evening_in(source))
            return state.edited(pages=(*pages[:-1], later), source=source).then(*later.cues(source) * is_new)
        match command:
            case Tick():
                return state.then()
            # Also while the matches are being read, or it would begin with nobody watching.
            case Interrupted() if pages and isinstance(last := pages[-1], Ceremony):
                return state.edited(pages=(*pages[:-1], last.but(is_held=True))).then()
            case take_home.Want(wanted) if who.person:
                return state.edited(wanted={**state.draft.wanted, who.person: wanted}).then()
            case Enter(page):
                return state.edited(pages=(*pages, page), deleted_quote=None).then()
            case Turn(page):
                return state.edited(pages=(*pages[:-1], page)).then()
            case StepBack():
                return state.edited(pages=pages[:-1], deleted_quote=None).then()
            case KeepQuote(quote):
                _keep(quote, env)
                back_again = photos.tidying(frozenset(), frozenset([quote.photo]), env)
                return state.edited(deleted_quote=None).then(*back_again)
            case photos.LetThrough(photo):
                photos.let_through(photo, env)
                return state.then()
            case DeletePhoto(quote) if source:
                _erase(quote, source, env.album.delete, env)
                book = env.documents.load(Quotes)
                env.documents.save(book.keeping(quote.but(photo="")) if quote.text else book.deleting(quote))
                told = {"why": translate("Quotes", "The photo is deleted."), "rest": ""}
                return state.edited(pages=pages if quote.text else pages[:-1]).then(Notice("told", told))
            case Reword(quote):
                if (text := tidy_name(command.text)) not in ("", quote.text):
                    _keep(quote.but(text=text, answers=()), env)
                return state.then()
            case DeleteQuote(quote) if source:
                _erase(quote, source, env.album.set_aside, env)
                env.documents.save(env.documents.load(Quotes).deleting(quote))
                told = {
                    "why": translate("Quotes", "The quote is deleted."),
                    "rest": translate("Story", "⌫ takes it back."),
                }
                return state.edited(pages=pages[:-1], deleted_quote=quote).then(Notice("told", told))
        return None

    def view(self, state: StoryState, who: Who, env: Env) -> View:
        browsing, source = state.draft, _source(state, env)
        if browsing.page and source:
            return browsing.page.view(source)
        if browsing.progress is None:  # a poster would only flash by
            return View(HOME, "Partytable")
        done, count = browsing.progress
        progress = translate("Story", "{number} of {count}").format(number=done, count=count)
        stage = Poster("trophy", translate("Story", "Reading your matches"), (progress * (done + 1 < count),))
        return View(HOME, "Partytable", stage=stage)
