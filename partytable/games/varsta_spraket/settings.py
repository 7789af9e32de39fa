"""The options of Värsta språket, as the set-up and the table's menu offer them."""

from partytable.core.languages import LANGUAGE_NAMES
from partytable.games.varsta_spraket.card import KINDS
from partytable.games.varsta_spraket.moves import cards_option
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import interface_language, translate
from partytable.play.settings import Setting


def _switch(name: str, label: str) -> Setting:
    return Setting(name, label, "switch", False, at_setup=False)


def _either(name: str, label: str, off: str, on: str) -> Setting:
    return Setting(name, label, "choice", False, ((False, off), (True, on)), at_setup=False)


def settings() -> list[Setting]:
    cards = translate("Cards", "the box's cards"), translate("Cards", "the app's cards")
    squares = translate("Cards", "the board"), translate("Cards", "the spinner")
    languages = tuple(LANGUAGE_NAMES.items())
    return [
        Setting("no_box", translate("Cards", "Play without the box"), "switch", False),
        Setting("first", translate("Spraket", "Who starts"), "seat"),
        Setting("police", translate("Spraket", "Language Police"), "seat"),
        Setting("target", translate("Spraket", "Letters to the final"), "number", 15),
        Setting(
            "letters", translate("Spraket", "Letters and cards in"), "choice", interface_language(), languages
        ),
        _switch("app_holds_bag", translate("Referee", "The app holds the bag")),
        _switch("shared_words_cancel", translate("Referee", "Shared words cancel")),
        *(_either(cards_option(kind), square_name(kind), *cards) for kind in KINDS),
        _either("spinner", translate("Cards", "Squares"), *squares),
    ]
