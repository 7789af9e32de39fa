"""The set-up's scene, as offers for a remote."""

from partytable.core.moves import MAX_NAME_LENGTH
from partytable.i18n import translate
from partytable.play.game import Setting
from partytable.play.offers import Field, Offer
from partytable.play.seat_menu import GiveName
from partytable.play.state import Env
from partytable.setup.commands import Choose, ChooseNumber, StartMatch
from partytable.setup.lineup import Lineup


def _setting(lineup: Lineup, setting: Setting) -> list[Offer]:
    name, value = setting.name, lineup.value(setting)
    if setting.kind == "number":
        label = f"{setting.label}: {value or setting.unset_label}"
        return [Offer("", label, ChooseNumber(name), field=Field(setting.digits, digits_only=True))]
    choices = lineup.choices(setting)
    if setting.kind == "switch":
        return [Offer("", setting.label, Choose(name, not value), note=choices[value])]
    group = f"{setting.label}: {choices.get(value)}"
    return [
        Offer("", text, Choose(name, one), chosen=one == value, group=group) for one, text in choices.items()
    ]


def offers(lineup: Lineup, env: Env) -> list[Offer]:
    label, menu = translate("Setup", "Add someone with no phone"), lineup.menu(env)
    offers = [
        Offer("Space", translate("Setup", "Start the match"), StartMatch(), not lineup.obstacle()),
        *(offer for setting in lineup.settings() if setting.at_setup for offer in _setting(lineup, setting)),
        Offer("", label, GiveName(), field=Field(MAX_NAME_LENGTH)),
        *(
            offer.but(key="", group=f"{chair.number}. {chair.name}")
            for chair in lineup.chairs
            for offer in menu.chair_offers(chair)
        ),
    ]
    return [offer.but(place="remote") for offer in offers]
