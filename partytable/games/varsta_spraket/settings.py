"""The options of Värsta språket, as the set-up and the table's menu offer them."""

from partytable.core.languages import LANGUAGE_NAMES
from partytable.i18n import interface_language, translate
from partytable.play.settings import Setting


def settings() -> list[Setting]:
    boxes = (
        ("whole", translate("Spraket", "all of it")),
        ("quiet", translate("Spraket", "all, app as needed")),
        ("board", translate("Spraket", "all but the cards")),
        ("none", translate("Spraket", "none of it")),
    )
    languages = tuple(LANGUAGE_NAMES.items())
    return [
        Setting("box", translate("Spraket", "How much of the box?"), "choice", "whole", boxes),
        Setting("first", translate("Spraket", "Who starts"), "seat"),
        Setting("police", translate("Spraket", "Language Police"), "seat"),
        Setting("target", translate("Spraket", "Letters to the final"), "number", 15),
        Setting(
            "letters", translate("Spraket", "Letters and cards in"), "choice", interface_language(), languages
        ),
        Setting(
            "shared_words_cancel",
            translate("Referee", "Shared words cancel"),
            "switch",
            False,
            at_setup=False,
        ),
    ]
