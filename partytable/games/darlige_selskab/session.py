"""Hosting Det Dårlige Selskab: a card, its stakes, and the judge's verdict."""

from dataclasses import replace

from partytable.core.journal import Journal
from partytable.core.match import Match, Step
from partytable.core.moves import Amend, Change
from partytable.core.table import GUEST, Seat
from partytable.decks.sentence import Sentence
from partytable.games.darlige_selskab import keys, staging
from partytable.games.darlige_selskab.answer_entry import AnswerEntry
from partytable.games.darlige_selskab.card_entry import CardEntry
from partytable.games.darlige_selskab.dealing import Dealing
from partytable.games.darlige_selskab.draft import Draft
from partytable.games.darlige_selskab.moves import MAX_SENTENCE_LENGTH, Round, SelskabOptions
from partytable.games.darlige_selskab.reading import Reading
from partytable.games.darlige_selskab.rules import RULES, hand, may_stake, victims
from partytable.games.darlige_selskab.stakes import late_stake_action
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.play.game import Game
from partytable.play.services import Services
from partytable.play.session import Session
from partytable.scene.view import SeatView, Stage
from partytable.wording.moves import Line, seat_names
from partytable.wording.teams import filled


class SelskabSession(Session[SelskabOptions, Draft]):
    draft_model = Draft

    def __init__(
        self, game: Game, match: Match[SelskabOptions], journal: Journal, services: Services
    ) -> None:
        super().__init__(game, match, journal, services)
        self.dealing = Dealing(self)
        self.reading = Reading(self)
        self.card_entry = CardEntry(self)
        self.answer_entry = AnswerEntry(self)

    def dress_sample(self) -> None:
        self.dealing.deal_sample()

    # The round

    @property
    def last_round(self) -> Round | None:
        step = self.match.last_play
        return step.move if step and isinstance(step.move, Round) else None

    @property
    def deals(self) -> bool:
        """Whether the table took its latest card from the app, not from the box."""
        return bool(self.last_round and self.last_round.card_id)

    def become(self, draft: Draft) -> None:
        self.edit(**dict(draft))

    def victims(self, draft: Draft) -> tuple[int, ...]:
        if draft.thief is None or draft.thief not in self.table.after(self.table.turn):
            return ()
        return victims(self.table, draft.round(draft.thief))

    def win(self, winner: int) -> None:
        if self.victims(self.draft.but(thief=winner)):
            self.services.speaker.stop()
            self.edit(thief=winner, sentence=())
            self.guard_key()
        else:
            self.make(self.draft.round(winner))

    def amend(self, played: Round) -> None:
        """Corrects the latest round."""
        assert self.match.last_play
        self.make(Amend(changes=(Change(number=self.match.last_play.number, to=played.line()),)))

    def retell(self, played: Round) -> None:
        """Adds to the latest round what changes no score."""
        if self.match.last is self.match.last_play:
            self.remake(played)
        else:
            self.amend(played)

    def refitted(self, draft: Draft) -> Draft:
        stakes = tuple(seat for seat in may_stake(self.table) if seat in draft.stakes)
        shown = Sentence(draft.sentence).text[:MAX_SENTENCE_LENGTH]
        told = self.last_round and self.last_round.sentence == shown
        draft = draft.but(stakes=stakes, sentence=draft.sentence if told else ())
        return draft if self.victims(draft) else draft.but(thief=None)

    def draft_after(self, step: Step[SelskabOptions]) -> Draft:
        if isinstance(step.move, Round):
            return self.draft.after(step.move, step.after.rounds)
        return self.draft.but(sentence=())

    def draft_before(self, step: Step[SelskabOptions]) -> Draft:
        if isinstance(step.move, Round):
            return self.draft.before(step.move, step.after.rounds)
        return self.draft

    def step_back(self) -> bool:
        draft = self.draft
        printed = draft.card.bonus if draft.card else None
        if draft.thief is not None:
            self.edit(thief=None)
        elif draft.stakes:
            self.edit(stakes=draft.stakes[:-1])
        elif draft.bonus != printed and (draft.card_id or not draft.card):
            self.edit(bonus=printed)
        elif draft.skipped:
            self.dealing.unskip()
        elif draft.card_id and self.match.last is None:
            self.dealing.put_away()
        return self.draft != draft

    def escape(self) -> None:
        if self.draft.sentence:
            self.put_sentence_away()
        elif not self.step_back() and self.draft.card_id:
            self.dealing.put_away()

    def put_sentence_away(self) -> None:
        self.services.speaker.stop()
        self.edit(sentence=())
        self.guard_key()

    def interrupt(self) -> None:
        super().interrupt()
        self.services.speaker.stop()

    # Keys

    def play_actions(self) -> list[Action]:
        return keys.play_actions(self)

    def victory_actions(self) -> list[Action]:
        return [*super().victory_actions(), *self.answer_entry.actions(), late_stake_action(self)]

    # What the room sees

    def shows_victory(self) -> bool:
        return super().shows_victory() and not self.answer_entry.shown

    def stage(self) -> Stage:
        return staging.stage(self)

    def headings(self) -> tuple[str, str]:
        number = self.table.rounds + (self.table.phase == "playing" and not self.answer_entry.shown)
        return (
            translate("Selskab", "round {number}").format(number=number),
            translate("Selskab", "First to {target}").format(target=RULES.target(self.table)),
        )

    def seat_view(self, seat: Seat, plain: SeatView) -> SeatView:
        number, draft = seat.number, self.draft
        note = translate("Selskab", "%n card(s)", "", hand(seat))
        if number == GUEST:
            note = translate("Selskab", "top of the pile")
        elif number in self.victims(draft):
            note = translate("Selskab", "can be robbed")
        elif number in draft.stakes:
            note = translate("Selskab", "stakes 1")
        judges = number == self.table.turn and self.table.phase == "playing"
        return replace(
            plain,
            note=note,
            tag=translate("Selskab", "Judge") if judges else "",
            chosen=number in (draft.stakes if draft.thief is None else self.victims(draft)),
            progress=min(1, seat.score / RULES.target(self.table)),
        )

    def instruction(self) -> Line | None:
        if self.draft.thief is not None:
            name = self.name(self.draft.thief)
            why = filled(translate("Selskab", "{name} wins the round."), name=name)
            return Line(why, translate("Selskab", "Which neighbour is robbed?"))
        deal = "" if self.match.last else translate("Selskab", "Deal 13 answer cards to each player or team.")
        is_next = self.match.last is self.match.last_play and not self.answer_entry.shown
        if self.draft.bonus == "bankruptcy" and is_next:  # a later correction keeps its own line
            return Line(deal, translate("Selskab", "Careful: the WORST answer wins this round."))
        if self.draft.stakes and is_next:
            why = translate("Selskab", "At stake: a point from {names}.")
            return Line(why.format(names=seat_names(self.table, self.draft.stakes)))
        return Line(todo=deal) if deal else None

    def help_topic(self) -> str:
        if self.table.phase == "over":
            return "winning"
        return self.draft.bonus or ("stakes" if self.draft.stakes else "round")


SESSION = SelskabSession
