"""How the laptop lays out what the host is asked: the keys, the buttons, its menus and its field."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from partytable.i18n import current_language, translate
from partytable.play.ask import Ask, listing
from partytable.play.commands import APP, HOST, Command, Go, Request, Text, Typed
from partytable.play.navigation import Errand, Place
from partytable.play.offers import CHOICES_IN_VIEW, Offer, Role, back, keyed
from partytable.play.session import Session
from partytable.scene.keys import REDO_KEY, RULES_KEY, UNDO_KEY, seat_key
from partytable.scene.stages import Menu
from partytable.scene.view import Call, View
from partytable.wording.keys import free_letter, split_key
from partytable.wording.moves import Line

KEYS: dict[Role, str] = {
    "main": "Space",
    "confirm": "Enter",
    "back": "Esc",
    "undo": UNDO_KEY,
    "redo": REDO_KEY,
    "help": RULES_KEY,
    "previous": "Left",
    "next": "Right",
    "up": "Up",
    "down": "Down",
}
# Where a key has no offer of its own. The last two are a presenter's clicker.
STAND_INS: dict[str, tuple[Role, ...]] = {
    "Enter": ("main",),
    UNDO_KEY: ("back",),
    "PgDown": ("main", "confirm", "down", "next"),
    "PgUp": ("previous", "up", "back"),
}
ARROWS = ("Left", "Down", "Right")  # for up to three options, where the digits are seats
# The roles that get a button, in the order of their places.
BUTTONS: tuple[Role, ...] = ("main", "confirm", "hold", "choice", "previous", "next", "up", "down")


class Keyed(Offer):
    key: str = ""


class Unfold(Command):
    """Opens a group or a field on the laptop alone. With `None`, it is closed."""

    what: str | Command | None


class Layout(NamedTuple):
    offers: list[Keyed]  # all that have a key or a spot
    seats: list[Keyed]
    choices: list[Keyed]
    back: Keyed | None
    menu: Keyed | None
    field: Keyed | None  # the one that is open


MENU = Unfold("")


def _folded(offers: Iterable[Offer]) -> list[Offer]:
    """A group becomes one offer, except for what has a spot of its own."""
    folded: dict[object, Offer] = {}
    for at, offer in enumerate(offers):
        group = Offer(offer.group, Unfold(offer.group), offer.role)
        is_folded = offer.group and not offer.spot
        folded.setdefault(offer.group if is_folded else at, group if is_folded else offer)
    return list(folded.values())


def own_key(offer: Offer) -> str:
    has_digit = offer.seat is not None and offer.seat <= 10 and offer.role in ("seat", "option")
    return KEYS.get(offer.role) or offer.letter or (seat_key(offer.seat or 0) if has_digit else "")


def _keyed(ask: Ask, *, is_typing: bool) -> list[Keyed]:
    """Of two with one key the first has it. A label with no letter, or a taken one, gets a free one."""
    offers = [one for one in ask.offers if one.role != "minor" and (one.enabled or not ask.is_list)]
    taken, done = set(map(own_key, offers)), set[str]()
    options = sum(one.role == "option" and not own_key(one) for one in offers)
    spare: Sequence[str] = ARROWS if any(one.role == "seat" for one in offers) else "1234567890"
    spares = iter(spare if options <= len(spare) and not ask.is_list else ())

    def key(offer: Offer) -> str:
        own = own_key(offer)
        if (not own or (own in done and ask.is_list)) and offer.label and not is_typing:
            own = next(spares, "") if offer.role == "option" else ""
            taken.add(own := own or free_letter(offer.label.partition(":")[0], taken))
        done.add(own)
        return own

    return [Keyed(**vars(offer), key=key(offer)) for offer in offers]


def _buttons(offers: Iterable[Offer]) -> list[Any]:
    """One for each key, since a later offer with that key could never be pressed."""
    first: dict[object, Offer] = {}
    for at, offer in enumerate(offers):
        first.setdefault(own_key(offer) or at, offer)
    shown = (offer for offer in first.values() if offer.role in BUTTONS and offer.label)
    return sorted(shown, key=lambda offer: BUTTONS.index(offer.role))


def _in_the_menu(ask: Ask) -> list[Offer]:
    """With the choices that have no room among the buttons."""
    others = (one for one in ask.offers if one.role == "minor" or (one.role == "help" and one.label))
    offers = (offer for offer in (*others, *_buttons(ask.offers)[CHOICES_IN_VIEW:]) if offer.enabled)
    return list({offer.label: offer for offer in offers}.values())


def _menu_name(ask: Ask) -> str:
    """With nothing of the screen's own in it, it only stands in for the toolbar's."""
    return ask.menu or (translate("Keys", "&More") if _in_the_menu(ask) else translate("Keys", "&Menu"))


def _toolbars_ways() -> list[Offer]:
    return [
        keyed(translate("Keys", "&Start screen"), Go(Place.HOME)),
        keyed(translate("Keys", "&Full screen on or off"), Go(Errand.FULL_SCREEN)),
    ]


def _open_field(ask: Ask) -> Offer | None:
    return next((offer for offer in ask.offers if offer.field and offer.role == "confirm"), None)


def _as_options(title: str, offers: Iterable[Offer]) -> Ask:
    return listing(title, [*(offer.but(role="option", group="") for offer in offers), back(Unfold(None))])


class Laptop:
    """A group or a field that it has opened is its own, and no phone's move closes it."""

    def __init__(self, session: Session[Any]) -> None:
        self.is_bare = False  # on a full screen, which has no toolbar
        self._session = session
        self._unfolded: str | Command | None = None
        self._cache: tuple[Ask, object, Ask, Layout] | None = None

    def _unfolding(self, whole: Ask) -> Ask | None:
        what = self._unfolded
        if what == MENU.what:
            offers = [
                *_in_the_menu(whole.but(offers=_folded(whole.offers))),
                *_toolbars_ways() * self.is_bare,
            ]
            return _as_options(split_key(_menu_name(whole))[1], offers) if offers else None
        if members := [offer for offer in whole.offers if what and offer.group == what]:
            return _as_options(str(what), members)
        if offer := next((one for one in whole.offers if one.field and one.command == what), None):
            assert offer.field
            field = offer.field.but(prompt=offer.field.prompt or offer.caption)
            sending = offer.but(label=translate("Prompt", "Done"), role="confirm", field=field)
            return Ask(offers=[sending, back(Unfold(None))])
        return None

    def _laid_out(self) -> tuple[Ask, Layout]:
        whole, look = self._session.ask(HOST), (self._unfolded, current_language(), self.is_bare)
        if self._cache and self._cache[0] is whole and self._cache[1] == look:
            return self._cache[2:]
        own = whole.but(offers=[one for one in whole.offers if not (one.field and one.field.photo)])
        if (ask := self._unfolding(own)) is None:
            ask, self._unfolded = own.but(offers=_folded(own.offers)), None
            if (self.is_bare or _in_the_menu(ask)) and not (self._session.mode or _open_field(ask)):
                ask = ask.plus(keyed(_menu_name(ask), MENU, "silent"))
        offers = _keyed(ask, is_typing=bool(_open_field(ask)))
        layout = Layout(
            offers,
            [offer for offer in offers if offer.role == "seat"],
            [] if ask.is_list else _buttons(offers)[:CHOICES_IN_VIEW],
            next((offer for offer in offers if offer.role == "back" and offer.label), None),
            next((offer for offer in offers if offer.command == MENU), None),
            next((offer for offer in offers if offer.field and offer.role == "confirm"), None),
        )
        self._cache = whole, (self._unfolded, *look[1:]), ask, layout
        return ask, layout

    @property
    def layout(self) -> Layout:
        return self._laid_out()[1]

    @property
    def text(self) -> str:
        """In the open field."""
        offer, typed = self.layout.field, self._session.state.typed
        if not (offer and offer.field):
            return ""
        return typed.text if typed and offer.matches(typed) else offer.field.text

    def view(self) -> View:
        (ask, layout), view = self._laid_out(), self._session.view(HOST)
        view = replace(
            view, keys={offer.spot: offer.key for offer in layout.offers if offer.spot and offer.key}
        )
        if not ask.is_list:
            return view
        entries = tuple(
            (one.key, one.label) for one in layout.offers if one.label and one.role not in ("back", "silent")
        )
        line = view.line if self._unfolded is None else Line()
        return replace(
            view,
            stage=Menu(entries) if entries else None,
            line=Line("", line.todo) if line.why == ask.title else line,
            hourglass=view.hourglass if self._session.state.sand_runs else None,
            track=None,
            headline=Call(ask.title),
            is_tall=False,
        )

    def offer_for(self, key: str) -> Keyed | None:
        """`key` may be a spot on the stage. Enter in an empty field is the main offer, if there is one."""
        layout = self.layout
        own = next((offer for offer in layout.offers if key and key in (offer.key, offer.spot)), None)
        stand_ins = (
            offer
            for role in STAND_INS.get(key, ())
            for offer in layout.offers
            if offer.role == role
            and offer.enabled
            and not (layout.field and role == "back" and key == UNDO_KEY)
        )
        return next(stand_ins, own) if own is None or (own == layout.field and not self.text.strip()) else own

    def pressed(self, offer: Keyed) -> Request | None:
        """Nothing, if it only opens or closes something of the laptop's own."""
        command, field = offer.command, self.layout.field
        if isinstance(command, Unfold):
            self._unfolded = command.what
            return Request(HOST, Typed(None)) if field else None
        if offer.field and offer != field:
            self._unfolded = command if offer.enabled else None
            return None
        if offer.field:
            command = command.but(text=self.text)
        else:
            self._unfolded = None
        is_own = any(command == way.command for way in _toolbars_ways())
        return Request(APP if is_own else HOST, command, offer.question)

    def fold(self) -> None:
        self._unfolded = None

    def taken(self, request: Request) -> bool:
        """Whether that closes a field. One whose text was refused stays open."""
        if closes := isinstance(request.command, Text) and self._unfolded is not None:
            self._unfolded = None
        return closes

    def typing(self, text: str) -> Request | None:
        offer = self.layout.field
        if not (offer and offer.field and offer.field.takes(text) and isinstance(offer.command, Text)):
            return None
        return Request(HOST, Typed(offer.command.but(text=text)))
