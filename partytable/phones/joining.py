"""What a phone shows on its way to a seat. It says "You are in" only by its seat's own pad."""

from partytable.core.moves import MAX_NAME_LENGTH
from partytable.core.people import Person, labels
from partytable.i18n import translate
from partytable.phones.book import Phone
from partytable.phones.chores import Be, Rename, TurnTo, TypeName, Withdraw
from partytable.phones.party import Party
from partytable.play.ask import Ask, asking
from partytable.play.offers import Field, Offer, back

NAMES_IN_VIEW, NAMES_IN_ALL = 8, 40


def _being(party: Party, people: list[Person]) -> list[Offer]:
    """A seat's badge tells namesakes apart, or else a number does."""
    called = labels([*party.players.people, *party.seating.people])
    chairs = [party.seating.chair_of(person.id) for person in people]
    return [
        Offer(
            one.name if chair else called[one.id],
            Be(one.but(look=None)),
            "option",
            seat=chair.number if chair else None,
        )
        for one, chair in zip(people, chairs, strict=True)
    ]


def refusal(party: Party, phone: Phone) -> str:
    return translate("Phones", "The answer was no.") if party.was_refused(phone) else ""


def namesakes(party: Party, phone: Phone, name: str) -> list[Person]:
    known = {person.id: person for person in (*party.players.named(name), *party.seating.named(name))}
    return [
        one
        for one in known.values()
        if one.id != phone.person and (one.since or party.is_in_company(one.id) or party.is_playing(one.id))
    ]


def is_that_you(party: Party, phone: Phone) -> Ask:
    tab = party.tab(phone)
    people = namesakes(party, phone, tab.name)
    known, name = _being(party, people), people[0].name if people else tab.name
    if len(known) == 1:
        known = [known[0].but(label=translate("Phones", "Yes, that is me"))]
    another = Rename(tab.name) if tab.is_new_name else Be(Person(id="", name=tab.name))
    label = translate("Phones", "No, I am another {name}").format(name=name)
    title = translate("Phones", "We have a {name} already. Is that you?").format(name=name)
    return asking(title, [*known, Offer(label, another, "option"), back(TurnTo("pad"))])


def who_are_you(party: Party, phone: Phone) -> Ask:
    """Those at the table who have no phone are in view, and between matches other regulars too."""
    seated = party.seating.present.people
    absent = party.players.absent(party.seating.present)[:NAMES_IN_ALL]
    if not party.is_under_way:
        seated = seated or party.players.gathered.people
        absent = [person for person in absent if all(person.id != one.id for one in seated)]
    taken = [person for person in (*seated, *absent) if party.book.holder(person.id)]
    free, others = [one for one in seated if one not in taken], [one for one in absent if one not in taken]
    if not party.is_under_way:
        room = max(0, NAMES_IN_VIEW - len(free))
        free, others = free + others[:room], others[room:]
    typing = Offer(translate("Phones", "Type your name"), TypeName(), field=Field(MAX_NAME_LENGTH))
    rest = [person for person in taken + others if person.id != phone.person]
    other_names = translate("Phones", "Other names")
    offers = [
        *_being(party, free),
        typing if free else typing.but(role="option"),
        *(offer.but(role="choice", group=other_names) for offer in _being(party, rest)),
        *[back(TurnTo("pad"))] * bool(phone.person),
    ]
    removed = translate("Phones", "This phone was removed, and needs a yes to come back.") * phone.is_removed
    return asking(translate("Phones", "Who are you?"), offers, refusal(party, phone) or removed)


def waiting_for_a_yes() -> Ask:
    return Ask(
        translate("Phones", "Waiting for a yes"),
        translate("Phones", "A remote or the laptop answers."),
        [Offer(translate("Phones", "Never mind"), Withdraw())],
    )


def with_no_seat(party: Party, phone: Phone, person: Person) -> Ask:
    join = Be(person.but(look=None))
    if party.is_under_way and phone.admitted_to == party.screen.name:
        if not party.has_room_for(phone):
            return Ask(
                translate("Phones", "Every seat is taken"),
                translate("Phones", "Ask the host for a team, or wait for the next match."),
            )
        return Ask(translate("Phones", "You get a seat after this round"))
    if party.is_under_way:
        title = (
            translate("Pad", "You are sitting out.")
            if party.chair_of(phone)
            else translate("Phones", "This match has no seat for you")
        )
        return Ask(title, refusal(party, phone), [Offer(translate("Phones", "Ask to join"), join, "main")])
    if not party.is_in_company(person.id):
        again = Offer(translate("Phones", "Join again"), join, "main")
        return Ask(translate("Phones", "You have left the table"), offers=[again], is_between_games=True)
    return Ask(
        translate("Phones", "Waiting for the next match"),
        translate("Phones", "There is a chair for you in it."),
        is_between_games=True,
    )
