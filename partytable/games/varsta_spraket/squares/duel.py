"""The Duel. The first seat named is the opponent, and the second the winner."""

from partytable.games.varsta_spraket.moves import Duel
from partytable.games.varsta_spraket.squares.base import Square
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.scene.view import Stage
from partytable.wording.moves import Line
from partytable.wording.teams import filled


class DuelSquare(Square):
    kind, key = "duel", "U"

    def parties(self) -> tuple[int, ...]:
        return (self.table.turn, *self.draft.picks[:1])

    def chosen(self) -> tuple[int, ...]:
        return self.draft.picks[-1:]

    def move(self) -> Duel | None:
        if not self.draft.picks:
            return None
        opponent, *winner = self.draft.picks
        return Duel(opponent=opponent, winner=winner[0] if winner else None)

    def stage(self) -> Stage:
        steps = (
            translate("Squares", "{name} picks an opponent."),
            translate("Squares", "Take turns to read a word for the other to explain. {name} reads first."),
            translate("Squares", "The words get harder. The first wrong answer loses."),
        )
        return self.steps(
            steps[len(self.draft.picks[:1]) :], translate("Squares", "The loser gives the winner 1 letter.")
        )

    def instruction(self) -> Line:
        if not self.draft.picks:
            return Line(filled(translate("Squares", "Whom does {name} challenge?"), name=self.actor))
        rivals = translate("Squares", "{name} against {opponent}: who wins?")
        how = translate("Squares", "The winner's number, then Enter.")
        return Line(rivals.format(name=self.actor, opponent=self.session.name(self.draft.picks[0])), how)

    def actions(self) -> list[Action]:
        picks, session = self.draft.picks, self.session
        if not picks:
            return session.seat_actions(self.toggle, self.opponents)
        label = translate("Squares", "Hand out letters") if picks[1:] else translate("Squares", "A draw")
        winners = session.seat_actions(
            lambda seat: session.edit(picks=(picks[0], seat)), self.parties(), picks[1:]
        )
        return [*winners, self.confirm(label)]
