"""The closing ceremony. It runs by itself, and waits only for the vote and for a shared cup."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from partytable.catalog import GAMES
from partytable.core.people import Person
from partytable.core.quotes import Quote, Quotes
from partytable.i18n import translate
from partytable.play.ask import Ask
from partytable.play.commands import Command, Due, Go, Tick
from partytable.play.navigation import ToDecider
from partytable.play.offers import Offer, keyed
from partytable.play.state import Env
from partytable.scene.view import View
from partytable.sound.messages import Cue
from partytable.story import wording
from partytable.story.pages import scenes
from partytable.story.pages.acts import Act, BestJoke, Crowning, DeadHeat, Farewell, Joke, Voting, programme
from partytable.story.pages.page import Enter, EveningPage, Source, picture_offer
from partytable.story.pages.quote_pages import QuoteBook
from partytable.story.people import Player
from partytable.story.recap import Recap
from partytable.story.stages.ceremony_stages import ballot_spot
from partytable.wording.moves import Line

ON_A_BUTTON = 60  # letters
LAST_VOTE_SECONDS, STRAGGLER_SECONDS = 2, 20


class Beat(NamedTuple):
    """The ceremony gets `Due` so long after its beat has changed."""

    name: str
    seconds: float


class GoOn(Command):
    after: str  # an act's name, so that a late tap skips nothing


class ToAct(Command):
    name: str


class Hold(Command):
    is_held: bool


class Vote(Command):
    voter: str
    quote: str


class Pick(Command):
    """The host's, which settles the vote."""

    quote: str


def _label(number: int, quote: Quote) -> str:
    return f"{number}. {wording.quoted(quote, ON_A_BUTTON)}"


def _decider(recap: Recap) -> Offer:
    game = next(game for game in GAMES.values() if game.decides_cups)
    sides = tuple(
        tuple(Person(id=one.id, name=one.name, look=one.look) for one in team) for team in recap.night.tied
    )
    label = translate("Story", "Play for it: {game}")
    return Offer(label, Go(ToDecider(game.id, sides)), "confirm").naming(game=game.title)


class Ceremony(EveningPage):
    act: str = ""
    is_held: bool = False
    votes: tuple[tuple[str, str], ...] = ()  # each voter's quote

    def _place(self, source: Source) -> tuple[list[Act], int]:
        """Straight after a decider, all but the champion has been told."""
        night = self.night(source)
        acts = programme(source.recap(night))
        is_fresh = bool(night.deciders) and self.is_tonight and night.day == source.evening
        wanted = [self.act, *[DeadHeat.__name__, Crowning.__name__] * is_fresh]
        names = [act.name for act in acts]
        return acts, next((names.index(name) for name in wanted if name in names), 0)

    def _current(self, source: Source) -> Act | None:
        if not self.night(source).matches:
            return None
        acts, at = self._place(source)
        return acts[at]

    def _tally(self, recap: Recap) -> list[tuple[Quote, int]]:
        """The leaders."""
        counts = Counter(quote for _, quote in self.votes)
        most = max((counts[quote.id] for quote in recap.nominees), default=0)
        return [(quote, most) for quote in recap.nominees if most and counts[quote.id] == most]

    def _without_phones(self, source: Source) -> list[Player]:
        return [one for one in self.night(source).looks if not (one.is_deleted or one.id in source.phones)]

    def _voters(self, source: Source) -> int:
        """Whoever has no phone borrows one. With none at all, the host picks."""
        has_phones = source.phones and self.evening_in(source) == source.evening
        return len(source.phones) + len(self._without_phones(source)) if has_phones else 0

    @property
    def is_over(self) -> bool:
        return self.act == Farewell.__name__

    # Time

    def beat(self, source: Source) -> Beat | None:
        if self.is_held or (act := self._current(source)) is None:
            return None
        if not isinstance(act, Voting):
            return Beat(act.name, seconds) if (seconds := act.seconds()) else None
        if self.votes:
            is_complete = len(self.votes) >= self._voters(source)
            return Beat(str(self.votes), LAST_VOTE_SECONDS if is_complete else STRAGGLER_SECONDS)
        return Beat(act.name, STRAGGLER_SECONDS) if any(one.crowned for one in act.recap.nominees) else None

    def cues(self, source: Source) -> list[Cue]:
        act = self._current(source)
        return act.cues() if act else []

    # Commands

    def after(self, source: Source, command: Command, env: Env) -> "Ceremony | None":
        """`None` if the command is not for it."""
        if isinstance(command, Tick) or (act := self._current(source)) is None:
            return None
        match command:
            case Hold(is_held):
                return self.but(is_held=is_held)
            case Vote(voter, quote):
                return self.but(votes=tuple((dict(self.votes) | {voter: quote}).items()))
            case Pick(wanted):
                self._crown(wanted, source, env)
                return self.but(act=BestJoke.__name__, is_held=False, votes=())
            case ToAct(name):
                self._count(act, source, env)
                acts, at = self._place(source)
                is_back = any(one.name == name for one in acts[:at])
                return self.but(act=name, is_held=is_back)
            case GoOn() | Due():
                self._count(act, source, env)
                acts, at = self._place(source.following(env))
                return self.but(act=acts[min(at + 1, len(acts) - 1)].name, is_held=False)
        return None

    def _count(self, act: Act, source: Source, env: Env) -> None:
        """When an act is left. Lots are drawn for a tie."""
        if isinstance(act, Voting) and (leaders := self._tally(act.recap)):
            self._crown(env.rng.choice(leaders)[0].id, source, env)
        elif isinstance(act, BestJoke) and not act.quote.crowned:  # it had no rival
            self._crown(act.quote.id, source, env)

    def _crown(self, wanted: str, source: Source, env: Env) -> None:
        """As the book has it, with a photo that the recap may have left out."""
        book, said = env.documents.load(Quotes), source.quotes(self.evening_in(source))
        quote = book.find(wanted) or next(one for one in said if one.id == wanted)
        env.documents.save(book.crowning(quote))

    # What is shown

    def _line(self, act: Act, source: Source) -> Line | None:
        voters = self._voters(source)
        if isinstance(act, Voting) and voters:
            count = translate("Story", "{number} of {count}").format(
                number=len(self.votes), count=max(voters, len(self.votes))
            )
            return Line(translate("Story", "Vote on any phone."), count)
        if isinstance(act, Voting):
            return Line(translate("Story", "The loudest laugh wins."))
        if isinstance(act, BestJoke) and (leaders := self._tally(act.recap)):
            lots = translate("Story", "A tie, so lots were drawn.")
            return Line(lots if len(leaders) > 1 else translate("Story", "%n vote(s)", "", leaders[0][1]))
        if isinstance(act, Farewell) and voters:
            return Line(todo=translate("Story", "Everyone's picture is on the phones."))
        return None

    def view(self, source: Source) -> View:
        if (act := self._current(source)) is None:
            return scenes.empty_view(self.night(source))
        (acts, at), view = self._place(source), act.view()
        counted = [not isinstance(one, BestJoke | Farewell) for one in acts]  # the first comes of the vote
        position = f"{sum(counted[: at + 1])} / {sum(counted)}"
        return replace(
            view,
            title=translate("Story", "Closing ceremony"),
            corner=translate("Story", "Paused") if self.is_held and act.seconds() else position,
            line=self._line(act, source) or view.line,
        )

    def advice(self, source: Source) -> str:
        is_the_hosts = isinstance(self._current(source), Voting) and not self._voters(source)
        return translate("Story", "Pick it by its number.") if is_the_hosts else ""

    def picture(self, source: Source) -> View | None:
        act = self._current(source)
        return act.view() if isinstance(act, Joke) else super().picture(source)

    def pad(self, source: Source, person: str) -> Ask | None:
        if (act := self._current(source)) is None or isinstance(act, Farewell):
            return None
        if not isinstance(act, Voting):
            return act.pad(person)
        lent = (offer for other in self._without_phones(source) for offer in self._lent(act.recap, other))
        return act.pad(person).plus(*self._ballot(act.recap, person), *lent)

    def _lent(self, recap: Recap, voter: Player) -> list[Offer]:
        """It is on every phone, so it shows no vote."""
        group = translate("Story", "Vote as {name}").format(name=voter.name)
        if voter.id in dict(self.votes):
            group = translate("Story", "{name} has voted").format(name=voter.name)
        return [
            offer.but(role="choice", group=group, chosen=False) for offer in self._ballot(recap, voter.id)
        ]

    def _ballot(self, recap: Recap, voter: str) -> list[Offer]:
        return [
            Offer(_label(at, quote), Vote(voter, quote.id), "option", chosen=(voter, quote.id) in self.votes)
            for at, quote in enumerate(recap.nominees, 1)
        ]

    def offers(self, source: Source) -> list[Offer]:
        if (act := self._current(source)) is None:
            return []
        acts, at = self._place(source)
        label = (
            translate("Story", "Share the cup") if isinstance(act, DeadHeat) else translate("Story", "Next")
        )
        onward = Offer(label, GoOn(act.name), "main", not isinstance(act, Farewell))
        before = acts[max(0, at - 1 - isinstance(act, Farewell))]
        back = Offer(translate("Story", "Previous"), ToAct(before.name), "previous", at > 0)
        offers = [onward, onward.but(label="", role="next"), back, back.but(label="", role="undo")]
        finale = next((one for one in acts[at:] if isinstance(one, DeadHeat | Crowning)), act)
        if finale.name != act.name:
            offers.append(keyed(translate("Story", "To the &champion"), ToAct(finale.name)))
        if isinstance(act, Voting):
            offers += [
                Offer(_label(number, quote), Pick(quote.id), "option", spot=ballot_spot(number))
                for number, quote in enumerate(act.recap.nominees, 1)
            ]
        elif isinstance(act, DeadHeat):
            offers += [_decider(act.recap)] * (act.recap.night.day == source.evening)
        elif isinstance(act, Crowning | Farewell) and not (self.is_held and act.seconds()):
            offers += [picture_offer()] * bool(act.recap.night.standings)
        else:
            hold = translate("Story", "&Go on") if self.is_held else translate("Story", "&Wait")
            offers.append(keyed(hold, Hold(not self.is_held)))
            offers += [picture_offer().but(role="minor")] * isinstance(act, Joke)
        if any(isinstance(one, Voting) for one in acts[at:]):  # the stars choose its nominees
            offers.append(
                keyed(translate("Story", "&Star some quotes"), Enter(QuoteBook(act.recap.night.day)))
            )
        return offers
