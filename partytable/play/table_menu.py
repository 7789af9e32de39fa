"""What any table may do between rounds: come and go, change its rules, put something right, stop."""

from dataclasses import replace

from partytable.core.moves import End, GiveTurn, SitIn, SitOut
from partytable.core.table import GUEST
from partytable.i18n import translate
from partytable.play import put_right
from partytable.play.ask import Ask, listing
from partytable.play.commands import Command, Go, Make, Who
from partytable.play.flow import Mode, Open
from partytable.play.game import Game
from partytable.play.match_view import plain_seats
from partytable.play.navigation import Place
from partytable.play.offers import Offer, keyed, seat_offers
from partytable.play.rearranging import MarkChild
from partytable.play.rules_menu import RulesMenu
from partytable.play.seat_menu import SeatMenu, filter_note, newcomer_offer
from partytable.play.state import AnyMatch, Env
from partytable.scene.view import View


class WhichPlayer(Mode):
    OUTLASTS_THE_ROUND = True

    def view(self, state: AnyMatch, who: Who, env: Env, beneath: View) -> View:
        """The host may name a seat that is not at the table."""
        is_someone_out = who.is_host and beneath.seats and any(seat.out for seat in state.table.seats)
        return replace(beneath, seats=plain_seats(state, everyone=True)) if is_someone_out else beneath

    def ask(self, state: AnyMatch, env: Env) -> Ask:
        def picked(seat: int) -> Command:
            if seat != GUEST:
                return Open(OnePlayer(seat))
            return Make((SitIn if state.table.seat(seat).out else SitOut)(seat=seat))

        return Ask(translate("Table", "Which player?"), offers=seat_offers(state, picked, state.table.scores))


class OnePlayer(Mode):
    OUTLASTS_THE_ROUND = True

    seat: int

    def ask(self, state: AnyMatch, env: Env) -> Ask | None:
        menu, table = SeatMenu.of(state, env), state.table
        if not (chair := next((chair for chair in menu.seating.chairs if chair.number == self.seat), None)):
            return None
        may_have_turn = table.phase == "playing" and not chair.out and self.seat != table.turn
        turn = keyed(
            translate("Table", "Have the &turn"), Make(GiveTurn(seat=self.seat)), enabled=may_have_turn
        )
        return listing(chair.name, [*menu.chair_offers(chair), turn]).but(detail=filter_note(env))

    def stays_after(self, offer: Offer) -> bool:
        return isinstance(offer.command, MarkChild)


def offers(state: AnyMatch, game: Game) -> list[Offer]:
    table = state.table
    bedtime = keyed(game.parts.wording.ending(), Make(game.parts.rules.ending.model_validate({})))
    offers = [
        newcomer_offer(translate("Table", "Someone &joins")).but(enabled=table.phase != "over"),
        keyed(translate("Table", "A &player: leave, name, chair or turn"), Open(WhichPlayer())),
        keyed(translate("Table", "Target and &house rules"), Open(RulesMenu(game))),
        bedtime.but(enabled=table.phase == "playing" and not table.is_ending),
        keyed(translate("Table", "&Stop: the leaders win"), Make(End()), enabled=table.phase != "over"),
        keyed(translate("Table", "New &match"), Go(Place.SETUP)),
        put_right.offer(state, game),
    ]
    return [offer.but(role="minor") for offer in offers]
