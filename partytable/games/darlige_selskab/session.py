"""Hosting Det Dårlige Selskab: a card, its stakes, and the judge's verdict."""

from dataclasses import replace
from functools import partial

from partytable.core.match import Step
from partytable.core.model import Frozen
from partytable.core.moves import Amend, Change, Join, SetOptions, SitIn, SitOut
from partytable.core.table import GUEST, Seat
from partytable.decks.card import BLANK, MAX_CARD_LENGTH, Bonus, Card, typed_card
from partytable.games.darlige_selskab.moves import Round, SelskabOptions
from partytable.games.darlige_selskab.rules import RULES, hand, may_stake, usual_target, victims
from partytable.games.darlige_selskab.scene import PointCard
from partytable.games.darlige_selskab.wording import bonus_name
from partytable.i18n import translate
from partytable.kit.actions import Action, Prompt, Question
from partytable.kit.session import Session
from partytable.kit.view import SeatView
from partytable.wording.moves import Line

BONUS_KEYS: dict[Bonus, str] = {"swap": "W", "pickpocket": "P", "bankruptcy": "B"}


class Draft(Frozen):
    card: Card | None = None
    bonus: Bonus | None = None
    stakes: tuple[int, ...] = ()
    thief: int | None = None  # has won a Pickpocket, and is choosing a victim


def _toggled(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat) if seat in seats else (*seats, seat)


class SelskabSession(Session[SelskabOptions, Draft]):
    draft_model = Draft
    _typing: Card | None = None

    # The round

    def _round(self, winner: int, victim: int | None = None) -> Round:
        draft = self.draft
        return Round(winner=winner, stakes=draft.stakes, bonus=draft.bonus, victim=victim, card=draft.card)

    def _victims(self, draft: Draft) -> tuple[int, ...]:
        if draft.thief is None or draft.thief not in self.table.after(self.table.turn):
            return ()
        return victims(self.table, Round(winner=draft.thief, stakes=draft.stakes, bonus=draft.bonus))

    def _win(self, winner: int) -> None:
        if self._victims(self.draft.but(thief=winner)):
            self.edit(thief=winner)
            self.guard_key()
        else:
            self.make(self._round(winner))

    def refitted(self, draft: Draft) -> Draft:
        draft = draft.but(stakes=tuple(seat for seat in may_stake(self.table) if seat in draft.stakes))
        return draft if self._victims(draft) else draft.but(thief=None)

    def draft_after(self, step: Step[SelskabOptions]) -> Draft:
        return Draft() if isinstance(step.move, Round) else self.draft

    def draft_before(self, step: Step[SelskabOptions]) -> Draft:
        played = step.move
        if isinstance(played, Round):
            return Draft(card=played.card, bonus=played.bonus, stakes=played.stakes)
        return self.draft

    def step_back(self) -> bool:
        draft = self.draft
        if draft.thief is not None:
            self.edit(thief=None)
        elif draft.stakes:
            self.edit(stakes=draft.stakes[:-1])
        elif draft.bonus and not draft.card:
            self.edit(bonus=None)
        return self.draft != draft

    def _type_card(self) -> None:
        def show(text: str) -> None:
            self._typing = typed_card(text) if text.strip() else None
            self.refresh()

        def accept(text: str) -> None:
            show(text)
            self.edit(card=self._typing)

        label = lambda: translate("Selskab", "The card, with _ for each blank")  # noqa: E731
        text = self.draft.card.text if self.draft.card else ""
        self._typing = self.draft.card
        self.request(Prompt(label, accept, text, MAX_CARD_LENGTH, typed=show))

    def _ask_stake(self) -> Question:
        def stake(seat: int) -> None:
            self.edit(stakes=_toggled(self.draft.stakes, seat))

        answers = self.seat_actions(stake, may_stake(self.table), self.draft.stakes)
        return Question(translate("Selskab", "Who stakes a point on a second answer?"), answers)

    def _ask_late_stake(self) -> Question:
        step = self.match.last_play
        assert step and isinstance(step.move, Round)
        played = step.move

        def stake(seat: int) -> None:
            staked = played.but(stakes=_toggled(played.stakes, seat))
            if staked.victim not in victims(step.before, staked):
                staked = staked.but(victim=None)  # the stake was the victim's last point
            self.make(Amend(changes=(Change(number=step.number, to=staked.line()),)))

        answers = self.seat_actions(stake, may_stake(step.before), played.stakes)
        return Question(translate("Selskab", "Who had staked a point in the last round?"), answers)

    # Keys

    def _late_stake_actions(self) -> list[Action]:
        step = self.match.last_play
        possible = bool(step and may_stake(step.before))
        label = translate("Selskab", "Stake in last round")
        return [Action("L", label, partial(self.ask, self._ask_late_stake), possible)]

    def _target_offer(self) -> list[Action]:
        last, usual = self.match.last, usual_target(len(self.table.in_play))
        if not (last and isinstance(last.move, Join | SitIn | SitOut)):
            return []
        if usual == RULES.target(self.table) or usual <= self.table.top_score:
            return []
        label = translate("Selskab", "Play to {target} instead").format(target=usual)
        return [Action("U", label, partial(self.make, SetOptions(options={"target": usual})))]

    def _winner_actions(self) -> list[Action]:
        table = self.table
        allowed = [seat.number for seat in table.seats if not seat.out and seat.number != table.turn]
        actions = []
        for action in self.seat_actions(self._win, allowed):
            text, excuse = translate("Selskab", "{name} wins"), ""
            if action.seat == table.turn:
                text = translate("Selskab", "{name} judges")
                excuse = self.game.wording.refusals()["judge_cannot_win"].format(name=action.label)
            elif self.draft.bonus == "bankruptcy":
                text = translate("Selskab", "{name} is worst")
            label = text.format(name=action.label) if len(table.seats) <= 6 else action.label
            actions.append(replace(action, label=label, excuse=excuse))
        return actions

    def play_actions(self) -> list[Action]:
        draft = self.draft
        if (thief := draft.thief) is not None:
            return [
                *self.seat_actions(lambda seat: self.make(self._round(thief, seat)), self._victims(draft)),
                Action(
                    "Enter", translate("Selskab", "Steal nothing"), partial(self.make, self._round(thief))
                ),
                Action("Esc", translate("Keys", "Back"), self.step_back),
            ]
        marks = [
            Action(
                key,
                bonus_name(bonus),
                partial(self.edit, bonus=None if draft.bonus == bonus else bonus),
                chosen=draft.bonus == bonus,
            )
            for bonus, key in BONUS_KEYS.items()
        ]
        stake = partial(self.ask, self._ask_stake)
        return [
            *self._winner_actions(),
            Action("C", translate("Selskab", "Type the card"), self._type_card),
            *marks,
            Action("G", translate("Selskab", "Stake a point"), stake, bool(may_stake(self.table))),
            *self._late_stake_actions(),
            *self._target_offer(),
            *self.side_glass_actions(),
        ]

    def victory_actions(self) -> list[Action]:
        return [*super().victory_actions(), *self._late_stake_actions()]

    # What the room sees

    def headings(self) -> tuple[str, str]:
        number = self.table.rounds + (self.table.phase == "playing")
        return (
            translate("Selskab", "round {number}").format(number=number),
            translate("Selskab", "First to {target}").format(target=RULES.target(self.table)),
        )

    def seat_view(self, seat: Seat, plain: SeatView) -> SeatView:
        number, draft = seat.number, self.draft
        note = translate("Selskab", "%n card(s)", "", hand(seat))
        if number == GUEST:
            note = translate("Selskab", "top of the pile")
        elif number in self._victims(draft):
            note = translate("Selskab", "can be robbed")
        elif number in draft.stakes:
            note = translate("Selskab", "stakes 1")
        return replace(
            plain,
            note=note,
            tag=translate("Selskab", "Judge") if number == self.table.turn else "",
            chosen=number in (draft.stakes if draft.thief is None else self._victims(draft)),
            progress=seat.score / RULES.target(self.table),
        )

    def instruction(self) -> Line | None:
        if self.draft.thief is not None:
            name = self.name(self.draft.thief)
            why = translate("Selskab", "{name} wins the round.").format(name=name)
            return Line(why, translate("Selskab", "Which neighbour is robbed?"))
        if self.match.last is None:
            return Line(todo=translate("Selskab", "Deal 13 answer cards to each seat."))
        return None

    def stage(self) -> PointCard:
        draft, judge = self.draft, self.name(self.table.turn)
        card = self._typing if self.prompt and self.prompt.typed else draft.card
        footnote = detail = ""
        if card:
            segments = tuple(card.text.split(BLANK))
            headline = translate("Selskab", "Play %n card(s)", "", card.answers)
            if card.answers > 1:
                detail = translate("Selskab", "In a sleeve, the first answer's back showing")
        else:
            segments = (
                translate("Selskab", "{name}, draw a point card and read it out.").format(name=judge),
            )
            footnote = translate("Selskab", "A blank goes “biiiiip”.")
            headline = translate("Selskab", "One card for each blank")
        hint = translate("Selskab", "Press the winner's number.")
        if draft.bonus == "bankruptcy":
            hint = translate("Selskab", "Press the worst answer's number.")
        if draft.thief is not None:
            hint = translate("Selskab", "Press the victim's number.")
        return PointCard(self.table.rounds, segments, footnote, draft.bonus, headline, detail, hint)

    def help_topic(self) -> str:
        if self.table.phase == "over":
            return "winning"
        return self.draft.bonus or ("stakes" if self.draft.stakes else "round")
