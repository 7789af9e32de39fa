"""What holds in all the steps of Det Dårlige Selskab."""

from typing import Any

from partytable.core.drafts import Json
from partytable.core.match import Step, standing
from partytable.games.darlige_selskab import card_photo, dealing, late, result
from partytable.games.darlige_selskab.held import Held, Spare
from partytable.games.darlige_selskab.judging import Judging
from partytable.games.darlige_selskab.moves import Round, SelskabOptions
from partytable.games.darlige_selskab.no_box import flow as no_box
from partytable.games.darlige_selskab.no_box.won import Won
from partytable.games.darlige_selskab.result import Joke, Result
from partytable.games.darlige_selskab.rules import RULES, hand
from partytable.games.darlige_selskab.state import State
from partytable.games.darlige_selskab.verdict import Robbing
from partytable.i18n import translate
from partytable.play.commands import HOST, Command, Text, Tick, Who
from partytable.play.effects import Hush
from partytable.play.jotting import Jot
from partytable.play.offers import Offer
from partytable.play.state import Env, Moved, Outcome
from partytable.play.steps import GameFlow, RoundStep, step_among
from partytable.wording.moves import Line


class SelskabFlow(GameFlow[SelskabOptions, Any]):
    steps = Judging | Robbing[Judging] | Result[Judging] | Joke[Judging]

    def read(self, draft: Json, state: State) -> Any:
        return (
            step_among(no_box.STEPS, draft)
            if draft and state.table.options.no_box
            else super().read(draft, state)
        )

    def opening(self, state: State) -> RoundStep:
        if state.table.options.no_box:
            return no_box.opening(state)
        return Result(contest=Judging()) if state.last and isinstance(state.last.move, Round) else Judging()

    def upgraded(self, draft: Json, state: State) -> Json:
        """Before there were steps, one draft had the fields of them all."""
        if "step" in draft:
            return draft

        def part(*names: str) -> Json:
            return {name: draft[name] for name in names if name in draft}

        contest = {
            "step": "judging",
            "held": part(*Held.model_fields),
            "spare": part(*Spare.model_fields),
            **part("stakes", "skipped", "is_new", "shuffling"),
        }
        if "thief" in draft:
            return {"step": "robbing", "contest": contest, **part("thief")}
        return {"step": "joke", "contest": contest} if draft.get("sentence") else contest

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        """The family filter may have come on since the cards were dealt."""
        outcome = super().handle(state, who, command, env)
        if not (isinstance(command, Tick | dealing.Unskip) and env.preferences.family_filter):
            return outcome
        outcome = outcome or state.then()
        if outcome.move or (step := self.fitted(outcome.state, env)) == outcome.state.draft:
            return outcome
        return outcome.but(state=outcome.state.but(draft=step, due=None)).plus(Hush())

    def follow(self, state: State, moved: Moved[SelskabOptions, Any], env: Env) -> Outcome[State]:
        """As in any game, but the cards that have been drawn go along."""
        if state.table.options.no_box:
            return no_box.follow(state, moved)
        played, rounds, now, saved = (
            moved.step.move,
            moved.step.after.rounds,
            state.draft.contest,
            moved.draft,
        )
        is_replayed = moved.is_undo or moved.is_redo
        if not isinstance(played, Round):
            step, spare = state.draft, now.spare
        elif moved.is_undo:  # the round may have been amended since
            contest = saved.contest if saved.contest.held.card == played.card else Judging()
            step = saved = contest.but(held=Held.of(played), stakes=played.stakes)
            spare = now.spare.before(now.held, rounds)
        else:
            held, spare = now.spare.after(now.held, played, rounds)
            step = Judging(held=held) if held.card else Result(contest=Judging())
        if is_replayed and saved.contest.held.card == step.contest.held.card:
            step = saved
        return step.around(step.contest.but(spare=spare)).then(state.with_hourglass(moved.hourglass))  # type: ignore[no-any-return]

    def headings(self, state: State) -> tuple[str, str]:
        is_played = state.table.phase != "playing" or isinstance(state.draft, Result | Won)
        number = state.table.rounds + (not is_played)
        return (
            translate("Selskab", "round {number}").format(number=number),
            translate("Selskab", "First to {target}").format(target=RULES.target(state.table)),
        )

    def score(self, state: State, seat: int) -> str:
        cards = translate("Selskab", "%n card(s)", "", hand(state.table.seat(seat)))
        return f"{super().score(state, seat)} · {cards}"

    def star(self, step: Step[SelskabOptions]) -> int | None:
        return step.move.winner if isinstance(step.move, Round) else None

    def photos(self, state: State) -> frozenset[str]:
        steps = (*standing(state.last), *filter(None, [state.undone]))
        answers = (step.move.photo for step in steps if isinstance(step.move, Round))
        return frozenset(filter(None, (state.draft.contest.photo, *answers)))

    def shows_typed(self, state: State, typed: Text, env: Env) -> bool:
        if not isinstance(typed, Jot) or isinstance(state.draft, Robbing) or state.table.options.no_box:
            return False
        return bool(typed.about or state.draft.contest.typed_card(state, HOST, typed, env))

    def victory_offers(self, state: State, who: Who, env: Env) -> list[Offer]:
        contest = state.draft.contest
        if state.table.options.no_box:  # every stake and sentence is known
            return dealing.keeping_offers(contest.held, state, env) * who.is_host
        own = (
            [
                *dealing.keeping_offers(contest.held, state, env),
                *card_photo.letting_through(contest, state, env),
            ]
            if who.seat is None
            else late.offers(state, who.seat)
        )
        return [*result.answer_offers(contest, state, who, env), *own, *contest.cameras(state, who, env)]

    def notices(self) -> dict[str, Line]:
        return {
            **dealing.notices(),
            **no_box.notices(),
            "muted": Line(translate("Selskab", "The sound is off. Turn it on under Settings.")),
        }
