"""What the host is asked about people who come, go, team up or change names or chairs."""

from collections.abc import Callable, Sequence
from typing import Literal

from partytable.core.chairs import Chair, Seating
from partytable.core.model import Value
from partytable.core.moves import MAX_NAME_LENGTH, MAX_SEATS
from partytable.core.people import Person, labels
from partytable.core.players import Players
from partytable.core.table import TEAM_JOINER, members
from partytable.i18n import translate
from partytable.play.commands import Command, Mode, Text, opening
from partytable.play.offers import Field, Offer, Prompt, keyed
from partytable.play.seating import Alter, Leave, Rearrange, Sit, Split, TeamUp, typed_name, typed_names
from partytable.play.state import Env
from partytable.scene.keys import seat_key
from partytable.wording.teams import filled

CHAIR = "chair"  # the mode of one chair's menu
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


class SeatMenu(Value):
    seating: Seating
    players: Players
    env: Env
    stage: Stage
    has_room: bool = True  # for another chair

    # Typed names

    def _known(self, name: str, taken: Sequence[Person]) -> list[Person]:
        known = {person.id: person for person in (*self.players.named(name), *self.seating.named(name))}
        return [person for one, person in known.items() if all(one != other.id for other in taken)]

    def _is_plain(self, known: Sequence[Person], *, in_a_team: bool) -> bool:
        """Someone who is here already may have a namesake, unless they are just being given a team-mate."""
        chair = self.seating.present.chair_of(known[0].id) if known else None
        return len(known) < 2 and (chair is None or (in_a_team and len(chair.people) == 1))

    def _meant(self, mean: Mean) -> tuple[list[Person], list[Person]]:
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
        people, unsure = self._meant(mean)
        if unsure:
            return Mode(name="which", given=(mean.typed, *mean.answers))
        if self.stage == "set-up" or any(self.seating.chair_of(person.id) for person in people):
            return Sit(tuple(people))
        name = TEAM_JOINER.join(person.name for person in people)
        return Mode(name="where" if self.has_room else "team", given=(name, *(one.id for one in people)))

    def _mistaken_for(self, person: Person, name: str) -> list[Person]:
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
            case GiveNewName(one) if person := self._person(one):
                name = typed_name(command.text)
                if self._mistaken_for(person, name):
                    return Mode(name="known", given=(one, name))
                return Alter(one, person.but(name=name))
        return command

    # Prompts

    def _person(self, wanted: str) -> Person | None:
        return next((person for person in self.seating.people if person.id == wanted), None)

    def picking(self, command: Callable[[Chair], Command], less: Sequence[Person] = ()) -> list[Offer]:
        """A button for each chair at the table."""
        return [
            Offer(
                seat_key(chair.number) if chair.number <= MAX_SEATS else "",
                chair.name,
                command(chair),
                not any(person.id in chair.ids for person in less),
                seat=chair.number,
            )
            for chair in self.seating.present.chairs
        ]

    def chair_offers(self, chair: Chair) -> list[Offer]:
        first, is_team = chair.people[0], len(chair.people) > 1
        rename = opening("whose name", None, first.id) if is_team else self._renaming(first)
        offers = [keyed(translate("Table", "Change the &name"), rename)]
        if self.stage == "over":
            return offers
        if chair.out:
            return [keyed(translate("Table", "Come &back"), Sit(chair.people)), *offers]
        has_others = len(self.seating.present.chairs) > 1
        team = (chair.name, *chair.ids)
        offers += [
            keyed(
                translate("Table", "&Leave the table"),
                opening("who leaves", None, first.id) if is_team else Leave(chair.ids),
            ),
            keyed(translate("Table", "Change &chairs"), opening("where", None, *team), has_others),
        ]
        if self.stage == "set-up":
            teaming = keyed(translate("Table", "&Team up"), opening("team", None, *team), has_others)
            offers.append(
                keyed(translate("Table", "&Split the team"), Split(first.id)) if is_team else teaming
            )
        return [offer for offer in offers if offer.enabled]

    @staticmethod
    def _renaming(person: Person) -> Command:
        return opening("new name", None, person.id, text=person.name)

    def _which(self, known: Sequence[Person], same: Callable[[Person], Offer], another: Command) -> Prompt:
        name, called = known[0].name, labels([*self.players.people, *self.seating.people])
        answers = [same(person).but(label=called[person.id]) for person in known]
        text = translate("Table", "Which {name} is it?")
        if len(known) == 1:
            text = translate("Table", "{name} is here already. Is it the same one?")
            if not self.seating.present.chair_of(known[0].id):
                text = translate("Table", "{name} has played here before. Is it the same one?")
            answers = [answers[0].but(key="Enter", label=translate("Table", "The same {name}"))]
        offers = [*answers, keyed(translate("Table", "&Another {name}"), another)]
        if len(known) == 1:
            offers[0] = offers[0].naming(name=name)
        offers[-1] = offers[-1].naming(name=name)
        return Prompt(text.format(name=name), offers, menu=True)

    def _which_newcomer(self, mean: Mean) -> Prompt | None:
        def answering(answer: str) -> Mean:
            return mean.but(answers=(*mean.answers, answer))

        known = self._meant(mean)[1]
        if not known:
            return None
        return self._which(known, lambda one: Offer("", "", answering(one.id)), answering(SOMEONE_NEW))

    def _which_known(self, person: Person, name: str) -> Prompt | None:
        def being(known: Person) -> Offer:
            merged = known.but(formerly=(*known.formerly, *person.formerly, person.id))
            return Offer("", "", Alter(person.id, merged), laptop_only=True)

        known = self._mistaken_for(person, name)
        return self._which(known, being, Alter(person.id, person.but(name=name))) if known else None

    def _placing(self, mode: Mode) -> Prompt:
        name, *ids = mode.given
        people = tuple(
            self._person(one) or self.players.find(one) or Person(id=one, name=member)
            for one, member in zip(ids, members(name), strict=False)
        )
        if mode.name == "team":
            text = filled(translate("Table", "Whom does {name} team up with?"), name=name)
            return Prompt(text, self.picking(lambda chair: TeamUp(people, chair.ids[0]), people))
        answers = self.picking(lambda chair: Sit(people, chair.ids[0]), people)
        if not self.seating.chair_of(ids[0]):
            answers.append(
                keyed(translate("Table", "Join a &team instead"), opening("team", None, *mode.given))
            )
        return Prompt(translate("Table", "Who sits to the right of {name}?").format(name=name), answers)

    def prompt(self, mode: Mode) -> Prompt | None:
        naming = translate("Table", "Name"), Field(MAX_NAME_LENGTH)
        match mode.name, mode.given:
            case "newcomer", ():
                return Prompt(naming[0], accept=GiveName(), field=naming[1])
            case "which", (typed, *answered):
                return self._which_newcomer(Mean(typed, tuple(answered)))
            case "where" | "team", (_, _, *_):
                return self._placing(mode)
        person = self._person(mode.given[0]) if mode.given else None
        if not (person and (chair := self.seating.chair_of(person.id))):
            return None
        match mode.name, mode.given[1:]:
            case "whose name", ():
                answers = [Offer("", one.name, self._renaming(one)) for one in chair.people]
                return Prompt(translate("Table", "Who gets a new name?"), answers, menu=True)
            case "new name", ():
                return Prompt(naming[0], accept=GiveNewName(person.id), field=naming[1])
            case "known", (name,):
                return self._which_known(person, name)
            case "who leaves", ():
                whole = Offer("Enter", translate("Table", "The whole team"), Leave(chair.ids))
                answers = [Offer("", one.name, Leave((one.id,))) for one in chair.people]
                return Prompt(translate("Table", "Who leaves?"), [whole, *answers], menu=True)
        return None
