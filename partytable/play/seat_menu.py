"""What the host is asked about people who come, go, team up or change names or chairs."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from partytable.core.chairs import Chair, Seating
from partytable.core.model import Value
from partytable.core.moves import MAX_NAME_LENGTH, MAX_SEATS
from partytable.core.people import Person, labels
from partytable.core.players import Players
from partytable.core.table import TEAM_JOINER
from partytable.i18n import listed, translate
from partytable.play.ask import Ask, listing
from partytable.play.commands import Command, Text
from partytable.play.flow import Mode, Open
from partytable.play.offers import Field, Offer, keyed
from partytable.play.rearranging import (
    Alter,
    Leave,
    MarkChild,
    Rearrange,
    Sit,
    Split,
    TeamUp,
    typed_name,
    typed_names,
)
from partytable.play.state import Env, MatchState, State
from partytable.wording.teams import filled

SOMEONE_NEW = ""
Stage = Literal["set-up", "match", "over"]


class GiveName(Text):
    """Of a newcomer, or of a team of them."""


class GiveNewName(Text):
    person: str


class Mean(Command):
    """Who is meant by the typed names, as far as that has been answered."""

    typed: str
    answers: tuple[str, ...]


def newcomer_offer(label: str) -> Offer:
    """Its question never changes, so a name that is being typed outlasts the round."""
    return keyed(
        label, GiveName(), field=Field(MAX_NAME_LENGTH, prompt=translate("Table", "Name")), question="name"
    )


def _renaming(person: Person) -> Offer:
    field = Field(MAX_NAME_LENGTH, prompt=translate("Table", "Name"), text=person.name)
    return keyed(translate("Table", "Change the &name"), GiveNewName(person.id), field=field)


def _marking(person: Person) -> Offer:
    label = translate("Table", "Ch&ild: yes") if person.is_child else translate("Table", "Ch&ild: no")
    return keyed(label, MarkChild(person, not person.is_child))


def filter_note(env: Env) -> str:
    """Why the family filter is on, if that is for a child's sake."""
    names = listed(child.name for child in env.children)
    return names and translate("Table", "The family filter is on for {names}.").format(names=names)


class SeatMenu(Value):
    seating: Seating
    players: Players
    env: Env
    stage: Stage
    has_room: bool = True  # for another chair

    @classmethod
    def of(cls, state: State[Any], env: Env) -> "SeatMenu":
        """Of a match, or else of a set-up, whose draft has the seating."""
        players = env.documents.load(Players)
        if not isinstance(state, MatchState):
            return cls(state.draft.seating, players, env, "set-up")
        stage: Stage = "over" if state.table.phase == "over" else "match"
        return cls(players.at(state.table), players, env, stage, len(state.table.seats) < MAX_SEATS)

    def _known(self, name: str, taken: Sequence[Person]) -> list[Person]:
        known = {person.id: person for person in (*self.players.named(name), *self.seating.named(name))}
        return [person for one, person in known.items() if all(one != other.id for other in taken)]

    def _is_plain(self, known: Sequence[Person], *, in_a_team: bool) -> bool:
        """Someone who is here already may have a namesake, unless they are just being given a team-mate."""
        chair = self.seating.present.chair_of(known[0].id) if known else None
        return len(known) < 2 and (chair is None or (in_a_team and len(chair.people) == 1))

    def meant(self, mean: Mean) -> tuple[list[Person], list[Person]]:
        """The people who are settled, and who the next name could be."""
        names, answers, people = typed_names(mean.typed), list(mean.answers), list[Person]()
        for name in names:
            known = self._known(name, people)
            if not self._is_plain(known, in_a_team=len(names) > 1):
                if not answers:
                    return people, known
                answer = answers.pop(0)
                known = [person for person in known if person.id == answer]
            people.append(known[0] if known else self.players.newcomer(name, [*people, *self.seating.people]))
        return people, []

    def _arriving(self, mean: Mean) -> Rearrange | Mode:
        people, unsure = self.meant(mean)
        if unsure:
            return WhichNewcomer(mean)
        if self.stage == "set-up" or any(self.seating.chair_of(person.id) for person in people):
            return Sit(tuple(people))
        return Where(tuple(people)) if self.has_room else WithWhom(tuple(people))

    def mistaken_for(self, person: Person, name: str) -> list[Person]:
        """A newcomer may be someone known, whose name was misspelt."""
        absent = (one for one in self.players.named(name) if one.since and one.id != person.id)
        is_new = person.since in (None, self.env.evening)
        away = (
            one
            for one in absent
            if not (self.seating.chair_of(one.id) or self.players.gathered.chair_of(one.id))
        )
        return list(away) if is_new else []

    def answered(self, command: Command) -> Command | Mode:
        """What a typed name comes to: a change, or one more question. Raises `Refusal`."""
        match command:
            case GiveName():
                return self._arriving(Mean(command.text, ()))
            case Mean():
                return self._arriving(command)
            case GiveNewName(one) if person := self.person(one):
                name = typed_name(command.text)
                if self.mistaken_for(person, name):
                    return WhichKnown(person, name)
                return Alter(one, person.but(name=name))
        return command

    def person(self, wanted: str) -> Person | None:
        return next((person for person in self.seating.people if person.id == wanted), None)

    def picking(self, command: Callable[[Chair], Command], less: Sequence[Person]) -> list[Offer]:
        """A button for each chair at the table."""
        return [
            Offer(
                chair.name,
                command(chair),
                "seat",
                not any(person.id in chair.ids for person in less),
                seat=chair.number,
                spot=chair_spot(chair.number),
            )
            for chair in self.seating.present.chairs
        ]

    def chair_offers(self, chair: Chair) -> list[Offer]:
        first, is_team = chair.people[0], len(chair.people) > 1
        rename = _renaming(first)
        offers = [rename.but(command=Open(WhoseName(first.id)), field=None) if is_team else rename]
        in_the_team = keyed(translate("Table", "Ch&ildren"), Open(WhoIsAChild(first.id)))
        offers.append(in_the_team if is_team else _marking(first))
        if self.stage == "over":
            return offers
        if chair.out:
            return [keyed(translate("Table", "Come &back"), Sit(chair.people)), *offers]
        has_others = len(self.seating.present.chairs) > 1
        leave = Open(WhoLeaves(first.id)) if is_team else Leave(chair.ids)
        offers += [
            keyed(translate("Table", "&Leave the table"), leave),
            keyed(translate("Table", "Change &chairs"), Open(Where(chair.people)), enabled=has_others),
        ]
        if self.stage == "set-up":
            teaming = keyed(translate("Table", "&Team up"), Open(WithWhom(chair.people)), enabled=has_others)
            splitting = keyed(translate("Table", "&Split the team"), Split(first.id))
            offers.insert(-1, splitting if is_team else teaming)  # a chair can be dragged instead
        return [offer for offer in offers if offer.enabled]

    def which(
        self, known: Sequence[Person], same: Callable[[Person], Command], another: Command
    ) -> Ask | None:
        if not known:
            return None
        name, called = known[0].name, labels([*self.players.people, *self.seating.people])
        offers = [Offer(called[person.id], same(person), "option") for person in known]
        text = translate("Table", "Which {name} is it?")
        if len(known) == 1:
            text = translate("Table", "{name} is here already. Is it the same one?")
            if not self.seating.present.chair_of(known[0].id):
                text = translate("Table", "{name} has played here before. Is it the same one?")
            offers = [
                Offer(translate("Table", "The same {name}"), same(known[0]), "confirm").naming(name=name)
            ]
        offers.append(keyed(translate("Table", "&Another {name}"), another, "option").naming(name=name))
        return listing(text.format(name=name), offers)


def chair_spot(number: int) -> str:
    return f"chair {number}"


def _team_name(people: Sequence[Person]) -> str:
    return TEAM_JOINER.join(person.name for person in people)


class SeatQuestion(Mode):
    OUTLASTS_THE_ROUND = True

    def ask(self, state: State[Any], env: Env) -> Ask | None:
        return self.asked(SeatMenu.of(state, env))

    def asked(self, menu: SeatMenu) -> Ask | None:
        raise NotImplementedError


class WhichNewcomer(SeatQuestion):
    mean: Mean

    def _answering(self, answer: str) -> Mean:
        return self.mean.but(answers=(*self.mean.answers, answer))

    def asked(self, menu: SeatMenu) -> Ask | None:
        return menu.which(
            menu.meant(self.mean)[1], lambda one: self._answering(one.id), self._answering(SOMEONE_NEW)
        )


class WhichKnown(SeatQuestion):
    person: Person
    name: str

    def _being(self, known: Person) -> Alter:
        person = self.person
        return Alter(person.id, known.but(formerly=(*known.formerly, *person.formerly, person.id)))

    def asked(self, menu: SeatMenu) -> Ask | None:
        """Only the laptop may make two people one."""
        renamed = Alter(self.person.id, self.person.but(name=self.name))
        known = menu.mistaken_for(self.person, self.name) if menu.person(self.person.id) else []
        ask = menu.which(known, self._being, renamed)
        return ask and ask.but(offers=[one.but(laptop_only=one.command != renamed) for one in ask.offers])


class WithWhom(SeatQuestion):
    people: tuple[Person, ...]

    def asked(self, menu: SeatMenu) -> Ask:
        title = filled(translate("Table", "Whom does {name} team up with?"), name=_team_name(self.people))
        return Ask(title, offers=menu.picking(lambda chair: TeamUp(self.people, chair.ids[0]), self.people))


class Where(SeatQuestion):
    people: tuple[Person, ...]

    def asked(self, menu: SeatMenu) -> Ask:
        offers = menu.picking(lambda chair: Sit(self.people, chair.ids[0]), self.people)
        if not menu.seating.chair_of(self.people[0].id):
            offers.append(keyed(translate("Table", "Join a &team instead"), Open(WithWhom(self.people))))
        title = translate("Table", "Who sits to the right of {name}?").format(name=_team_name(self.people))
        return Ask(title, offers=offers)


class WhoseName(SeatQuestion):
    member: str

    def asked(self, menu: SeatMenu) -> Ask | None:
        if not (chair := menu.seating.chair_of(self.member)):
            return None
        offers = [_renaming(one).but(label=one.name, letter="", role="option") for one in chair.people]
        return listing(translate("Table", "Who gets a new name?"), offers)


class WhoIsAChild(SeatQuestion):
    member: str

    def asked(self, menu: SeatMenu) -> Ask | None:
        if not (chair := menu.seating.chair_of(self.member)):
            return None
        offers = [
            Offer(one.name, MarkChild(one, not one.is_child), "option", chosen=one.is_child)
            for one in chair.people
        ]
        return listing(translate("Table", "Who is a child?"), offers).but(detail=filter_note(menu.env))

    def stays_after(self, offer: Offer) -> bool:
        return True


class WhoLeaves(SeatQuestion):
    member: str

    def asked(self, menu: SeatMenu) -> Ask | None:
        if not (chair := menu.seating.chair_of(self.member)):
            return None
        whole = Offer(translate("Table", "The whole team"), Leave(chair.ids), "confirm")
        offers = [Offer(one.name, Leave((one.id,)), "option") for one in chair.people]
        return listing(translate("Table", "Who leaves?"), [whole, *offers])
