"""The screen with the QR code, where the host also answers and manages the phones."""

from partytable.core.model import Value
from partytable.core.moves import MAX_SEATS
from partytable.core.table import TEAM_JOINER
from partytable.i18n import translate
from partytable.phones.chores import NextAddress, ShowCode, TurnOff
from partytable.phones.company import Company, managing
from partytable.play.commands import TV, Mode, Who, opening
from partytable.play.flow import Flow
from partytable.play.offers import Offer, Prompt, back, keyed
from partytable.play.state import Env, State
from partytable.scene.colours import HOME
from partytable.scene.invitation import InvitationPoster
from partytable.scene.stages import Poster
from partytable.scene.view import SeatView, Stage, View
from partytable.wording.moves import Line

LISTED_AT_ONCE = 12


class Reception(Value):
    company: Company
    addresses: int = 0
    is_reached: bool = False  # by any request
    is_overdue: bool = False
    cannot_listen: bool = False


PhonesState = State[Reception]


def _stage(reception: Reception, env: Env) -> Stage:
    if env.invitation is None:
        title, what = (
            translate("Phones", "No network"),
            translate(
                "Phones",
                "Connect the laptop to the phones' Wi-Fi, or to a phone's hotspot.",
            ),
        )
        if reception.cannot_listen:
            title, what = (
                translate("Phones", "Phones cannot be let in"),
                translate(
                    "Phones", "The system does not let Partytable listen on this network. It keeps trying."
                ),
            )
        return Poster("partytable", title, (what,))
    if not reception.is_overdue:
        how = translate("Phones", "Be on the same Wi-Fi as the laptop. No app and no internet are needed.")
        return InvitationPoster(env.invitation, translate("Phones", "Scan with your phone"), (how,))
    causes = (
        translate("Phones", "Is the phone on the same Wi-Fi, and any VPN off?"),
        translate("Phones", "Does the laptop's firewall let Partytable in?"),
        translate("Phones", "A guest Wi-Fi may keep them apart. Then use a phone's hotspot."),
    )
    return InvitationPoster(env.invitation, translate("Phones", "No phone has got through"), causes)


def _seats(company: Company) -> tuple[SeatView, ...]:
    def shown(seat: SeatView) -> SeatView:
        phones = [phone for phone in company.book.phones if company.seat_of(phone) == seat.number]
        note = (
            translate("Phones", "%n phone(s)", "", len(phones)) if phones else translate("Phones", "no phone")
        )
        tag = translate("Phones", "Remote") if any(phone.is_remote for phone in phones) else ""
        return SeatView(seat.number, seat.name, note=note, tag=tag, chosen=bool(phones))

    seating = company.screen.seating
    numbers = list(dict.fromkeys(number for _, number in seating.places))[:MAX_SEATS]
    return tuple(shown(SeatView(n, TEAM_JOINER.join(one.name for one in seating.at(n)))) for n in numbers)


class PhonesFlow(Flow[PhonesState]):
    def offers(self, state: PhonesState, env: Env) -> list[Offer]:
        company, leave = state.draft.company, back(ShowCode(False))
        yes_or_no = request[1] if (request := company.request()) else []
        return [
            *yes_or_no,
            keyed(translate("Phones", "&List the phones"), opening("list", 0), bool(company.book.phones)),
            keyed(translate("Phones", "Try another &address"), NextAddress(), state.draft.addresses > 1),
            keyed(translate("Phones", "Turn phones &off"), TurnOff()),
            leave,
            leave.also("Enter"),
            leave.also("Space"),
        ]

    def prompt(self, state: PhonesState, mode: Mode, env: Env) -> Prompt | None:
        company, start = state.draft.company, mode.seat or 0
        if mode.name == "phone":
            phone = company.book.by_number(start)
            return Prompt(company.label(phone), managing(phone), menu=True) if phone else None
        phones = company.book.phones[start:]
        answers = [
            Offer("", company.label(one), opening("phone", one.number)) for one in phones[:LISTED_AT_ONCE]
        ]
        if phones[LISTED_AT_ONCE:]:
            answers.append(Offer("Down", translate("Pad", "More"), opening("list", start + LISTED_AT_ONCE)))
        return Prompt(translate("Phones", "Which phone?"), answers, menu=True) if answers else None

    def view(self, state: PhonesState, who: Who, env: Env) -> View:
        reception, company, line = state.draft, state.draft.company, Line()
        if request := company.request():
            line = Line(todo=request[0])
        elif company.book.phones:
            line = Line(" · ".join(company.label(phone) for phone in company.book.phones[-3:]))
        elif env.invitation and not reception.is_reached:
            line = Line(
                todo=translate(
                    "Phones", "If the laptop asks whether Partytable may use the network, allow it."
                )
            )
        count = translate("Phones", "%n phone(s)", "", len(company.book.phones))
        return View(
            HOME,
            "Partytable",
            translate("Phones", "Phones"),
            count,
            _stage(reception, env),
            _seats(company),
            line,
            looks=company.screen.session.view(TV).looks,
        )
