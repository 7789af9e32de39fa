"""The set-up's scene, as offers for a remote."""

from partytable.app.setup.chair import chair_offers
from partytable.app.setup.commands import AddSeat, Choose, ChooseNumber, StartMatch
from partytable.app.setup.lineup import Lineup
from partytable.core.moves import MAX_NAME_LENGTH
from partytable.i18n import translate
from partytable.play.game import Setting
from partytable.play.offers import Field, Offer

# What is being typed must outlast the arrival of another guest.
_ALWAYS = "set-up"


def _seat(lineup: Lineup, index: int) -> list[Offer]:
    group = f"{lineup.numbers[index]}. {lineup.names[index]}"
    return [offer.but(key="", group=group) for offer in chair_offers(lineup, index) if offer.enabled]


def _setting(lineup: Lineup, setting: Setting) -> list[Offer]:
    name, value = setting.name, lineup.value(setting)
    if setting.kind == "switch":
        return [
            Offer(
                "",
                setting.label,
                Choose(name, not value),
                note=lineup.choices(setting)[value],
                question=_ALWAYS,
            )
        ]
    if setting.kind == "number":
        label = f"{setting.label}: {value or setting.unset_label}"
        return [
            Offer(
                "", label, ChooseNumber(name), field=Field(setting.digits, digits_only=True), question=_ALWAYS
            )
        ]
    choices = dict(setting.choices or enumerate(lineup.names, 1))
    group = f"{setting.label}: {choices.get(value)}"
    return [
        Offer("", text, Choose(name, one), chosen=one == value, group=group) for one, text in choices.items()
    ]


def offers(lineup: Lineup) -> list[Offer]:
    label = translate("Setup", "Add someone with no phone")
    offers = [
        Offer("Space", translate("Setup", "Start the match"), StartMatch(), not lineup.obstacle()),
        *(offer for setting in lineup.settings() if setting.at_setup for offer in _setting(lineup, setting)),
        Offer("", label, AddSeat(), field=Field(MAX_NAME_LENGTH), question=_ALWAYS),
        *(offer for index in range(len(lineup.names)) for offer in _seat(lineup, index)),
    ]
    return [offer.but(place="remote") for offer in offers]
