"""The options and the dialog of the app's cards."""

from typing import TYPE_CHECKING

from partytable.games.varsta_spraket.cards.card import KINDS
from partytable.games.varsta_spraket.moves import cards_option
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import translate
from partytable.play.game import GameDialog, Setting

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog, QWidget

    from partytable.play.services import Services


def _either(name: str, label: str, off: str, on: str) -> Setting:
    return Setting(name, label, "choice", False, ((False, off), (True, on)), at_setup=False, remembered=True)


def no_box_setting() -> Setting:
    return Setting("no_box", translate("Cards", "Play without the box"), "switch", False, remembered=True)


def card_settings() -> list[Setting]:
    cards = translate("Cards", "the box's cards"), translate("Cards", "the app's cards")
    squares = translate("Cards", "the board"), translate("Cards", "the spinner")
    secrets = translate("Cards", "eyes closed"), translate("Cards", "pass the laptop")
    return [
        *(_either(cards_option(kind), square_name(kind), *cards) for kind in KINDS),
        _either("spinner", translate("Cards", "Squares"), *squares),
        _either("pass_laptop", translate("Cards", "Secrets"), *secrets),
    ]


def _dialog(services: "Services", parent: "QWidget") -> "QDialog":
    from partytable.games.varsta_spraket.cards.dialog import OwnCardsDialog

    return OwnCardsDialog(services, parent)


def card_tools() -> list[GameDialog]:
    return [GameDialog("spraket-cards", translate("OwnCards", "Your own cards for Värsta språket"), _dialog)]
