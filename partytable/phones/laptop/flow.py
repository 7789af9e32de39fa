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
from partytable.wording.systems import how_to_open_the_firewall

LISTED_AT_ONCE = 12


class Reception(Value):
    party: Party
    has_other_address: bool = False
    has_moved: bool = False  # to an address that tonight's phones do not know
    is_reached: bool = False  # by any request
    is_overdue: bool = False
    cannot_listen: bool = False


PhonesState = State[Reception]


def _no_code(reception: Reception) -> Poster:
    if reception.cannot_listen:
        why = translate(
            "Phones", "The system does not let Partytable listen on this network. It keeps trying."
        )
        return Poster("partytable", translate("Phones", "Phones cannot be let in"), (why,))
    title = translate("Phones", "No network")
    lines = [translate("Phones", "Connect the laptop to the phones' Wi-Fi, or to a phone's hotspot.")]
    if reception.has_other_address:
        title = translate("Phones", "No network that phones reach")
        lines.insert(0, translate("Phones", "The laptop has only a VPN, WSL, Hyper-V or the like."))
    return Poster("partytable", title, tuple(lines))


def _stage(reception: Reception, env: Env) -> Stage:
    if env.invitation is None:
        return _no_code(reception)
    title = translate("Phones", "Scan to join")
    lines = [
        translate("Phones", "Use the Camera app, on the same Wi-Fi as the laptop. No internet is needed.")
    ]
    if reception.is_overdue:
        title = translate("Phones", "No phone has got through")
        lines = [
            translate("Phones", "Is the phone on the same Wi-Fi, and any VPN off?"),
            translate("Phones", "A guest Wi-Fi may keep them apart. Then use a phone's hotspot."),
            how_to_open_the_firewall(),
        ]
    if reception.has_moved:
        title = translate("Phones", "New address: scan again")
    return InvitationPoster(env.invitation, title, tuple(lines))


def _seats(party: Party) -> tuple[SeatView, ...]:
    def shown(number: int, name: str) -> SeatView:
        phones = [phone for phone in party.book.phones if party.seat_of(phone) == number]
        notes = [questions.notes_on(party, phone) for phone in phones]  # in a team, the fullest is shown
        tag = "" if phones else translate("Phones", "no phone")
        return SeatView(number, name, note=max(notes, key=len, default=""), tag=tag, chosen=bool(phones))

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
        offers = [*questions.managing(phone), _throwing_away(party, phone, env)]
        ask = listing(questions.label(party, phone), offers)
        if not phone.person or phone.token in party.awake:
            return ask
        advice = translate("Phones", "Has it died? Remove it, and {name} can borrow one.")
        return ask.but(detail=advice.format(name=questions.name_of(party, phone)))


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
                translate("Phones", "Try another &address"),
                NextAddress(),
                enabled=state.draft.has_other_address,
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
            unseated = [phone for phone in phones if not party.is_playing(phone.person)]
            line = Line(" · ".join(questions.label(party, phone) for phone in unseated[-3:]))
        elif env.invitation and not (reception.is_reached or reception.is_overdue) and who != TV:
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
