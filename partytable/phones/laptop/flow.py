"""The screen with the QR code, where the host also answers and manages the phones."""

from partytable.cards.sent import SentCards
from partytable.core.model import Value
from partytable.core.moves import MAX_SEATS
from partytable.core.quotes import Quotes
from partytable.i18n import translate
from partytable.phones import questions
from partytable.phones.book import Phone
from partytable.phones.chores import NewCode, NextAddress, ShowCode, ThrowAway, TurnOff
from partytable.phones.party import Party
from partytable.play.ask import Ask, listing
from partytable.play.commands import TV, Who
from partytable.play.flow import Flow, Mode, Open
from partytable.play.offers import Offer, back, keyed
from partytable.play.state import Env, State
from partytable.scene.colours import HOME
from partytable.scene.invitation import InvitationPoster
from partytable.scene.stages import Poster
from partytable.scene.view import SeatView, Stage, View
from partytable.wording.moves import Line, sentences

LISTED_AT_ONCE = 12


class Reception(Value):
    party: Party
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


def _seats(party: Party) -> tuple[SeatView, ...]:
    def shown(number: int, name: str) -> SeatView:
        phones = [phone for phone in party.book.phones if party.seat_of(phone) == number]
        note = (
            translate("Phones", "%n phone(s)", "", len(phones)) if phones else translate("Phones", "no phone")
        )
        tag = translate("Phones", "Remote") if any(phone.is_remote for phone in phones) else ""
        return SeatView(number, name, note=note, tag=tag, chosen=bool(phones))

    return tuple(shown(chair.number, chair.name) for chair in party.seating.present.chairs[:MAX_SEATS])


def _throwing_away(party: Party, phone: Phone, env: Env) -> Offer:
    tag = party.book.tag(phone)
    count = (
        len(env.documents.load(SentCards).sent_by(tag))
        + len(env.documents.load(Quotes).sent_by(tag))
        + len(phone.photos)
    )
    label = translate("Phones", "&Throw away the %n thing(s) that it has sent", "", count)
    return keyed(label, ThrowAway(phone.number), enabled=count > 0)


class OnePhone(Mode):
    number: int

    def ask(self, state: PhonesState, env: Env) -> Ask | None:
        party = state.draft.party
        if not (phone := party.book.by_number(self.number)):
            return None
        return listing(
            questions.label(party, phone), [*questions.managing(phone), _throwing_away(party, phone, env)]
        )


class PhoneList(Mode):
    start: int = 0

    def ask(self, state: PhonesState, env: Env) -> Ask | None:
        party = state.draft.party
        phones = party.book.phones[self.start :]
        offers = [
            Offer(questions.label(party, one), Open(OnePhone(one.number)), "option")
            for one in phones[:LISTED_AT_ONCE]
        ]
        if phones[LISTED_AT_ONCE:]:
            offers.append(
                Offer(translate("Pad", "More"), Open(PhoneList(self.start + LISTED_AT_ONCE)), "down")
            )
        return listing(translate("Phones", "Which phone?"), offers) if offers else None


class PhonesFlow(Flow[PhonesState]):
    def ask(self, state: PhonesState, who: Who, env: Env) -> Ask:
        party, leave, cards = (
            state.draft.party,
            back(ShowCode(False)),
            len(env.documents.load(SentCards).cards),
        )
        question = questions.for_the_laptop(party)
        clearing = translate("Phones", "&Throw away the %n card(s) not yet dealt", "", cards)
        own = [
            keyed(
                translate("Phones", "&List the phones"), Open(PhoneList()), enabled=bool(party.book.phones)
            ),
            keyed(
                translate("Phones", "Try another &address"), NextAddress(), enabled=state.draft.addresses > 1
            ),
            keyed(translate("Phones", "New &code"), NewCode()),
            keyed(translate("Phones", "Turn phones &off"), TurnOff()),
            keyed(clearing, ThrowAway(None), "minor", enabled=cards > 0),
        ]
        taken = {offer.letter for offer in own}
        answers = (
            [one.but(letter="") if one.letter in taken else one for one in question.offers]
            if question
            else []
        )
        return Ask(offers=[*answers, *own, leave, leave.but(label="", role="main")])

    def view(self, state: PhonesState, who: Who, env: Env) -> View:
        reception, party, line = state.draft, state.draft.party, Line()
        phones = [phone for phone in party.book.phones if not phone.is_removed]
        if question := questions.for_the_laptop(party):
            line = Line(todo=sentences(question.title, question.detail))
        elif phones:
            line = Line(" · ".join(questions.label(party, phone) for phone in phones[-3:]))
        elif env.invitation and not reception.is_reached and who != TV:
            line = Line(
                todo=translate(
                    "Phones", "If the laptop asks whether Partytable may use the network, allow it."
                )
            )
        count = translate("Phones", "%n phone(s)", "", len(phones))
        return View(
            HOME,
            "Partytable",
            translate("Phones", "Phones"),
            count,
            _stage(reception, env),
            _seats(party),
            line,
            looks=party.screen.session.view(TV).looks,
        )
