"""Det Dårlige Selskab, as the app's catalogue lists it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from partytable.i18n import translate
from partytable.play.game import Game, GameDialog, Parts, rounds_to_reach
from partytable.play.settings import Setting, box_setting
from partytable.play.state import Env
from partytable.scene.colours import Palette

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog, QWidget


def _deck_manager(env: Env, parent: "QWidget") -> "QDialog":
    from partytable.cards.manager.dialog import CardManager
    from partytable.games.darlige_selskab.cards import game_cards

    return CardManager(game_cards(env.documents), env.rng, parent)


class Selskab(Game):
    id = "darlige-selskab"
    title = "Det Dårlige Selskab"
    palette = Palette("#ff9a33", "#2e1d10", "#0b0a08")
    emblem = "emblem-selskab"
    round_seconds = 190
    sample = (
        *({"move": "round", "winner": seat} for seat in (3, 1, 2, 3, 1, 5)),
        {"move": "round", "winner": 3, "stakes": [1]},
        {"move": "round", "winner": 4, "bonus": "pickpocket", "victim": 3},
    )

    def tagline(self) -> str:
        return translate("Selskab", "Finish the sentence. The judge picks the best.")

    def advice(self, seats: int, options: Mapping[str, Any]) -> list[str]:
        advice = [
            translate("Selskab", "Deal 13 answer cards to each player or team."),
            translate("Selskab", "The best-dressed player is the first judge."),
        ]
        if self.deals_hands(options):
            advice[0] = translate("Selskab", "Each phone is dealt 13 answer cards.")
        if seats == 3 and not options.get("secret_guest"):
            advice.append(translate("Selskab", "Three is a bit few: invite the Secret Guest."))
        return advice

    def deals_hands(self, options: Mapping[str, Any]) -> bool:
        return bool(options.get("no_box"))

    def suggests_teams(self, seats: int) -> bool:
        return seats > 7

    def warning(self, seats: int) -> str:
        return translate("Selskab", "With two, the judge has no choice to make.") if seats == 2 else ""

    def settings(self, seats: int) -> list[Setting]:
        from partytable.games.darlige_selskab.rules import usual_target

        guest = Setting("secret_guest", translate("Selskab", "The Secret Guest plays"), "switch", False)
        house_rules = {
            "winner_judges": translate("Selskab", "The winner judges next"),
            "bankruptcy_returns_stakes": translate("Selskab", "Stakes go back on a Bankruptcy"),
            "guest_goes_bankrupt": translate("Selskab", "The Guest can go bankrupt"),
            "room_votes": translate("Selskab", "No box: the room votes"),
        }
        writing = translate("Selskab", "No box: players may write answers")
        return [
            Setting("first", translate("Selskab", "First judge"), "seat"),
            Setting("target", translate("Selskab", "Points to win"), "number", usual_target(seats)),
            *([guest] if seats in (2, 3) else []),
            box_setting(),
            *(Setting(name, label, "switch", False, at_setup=False) for name, label in house_rules.items()),
            Setting("own_answers", writing, "switch", True, at_setup=False),
        ]

    def usual_rounds(self, seats: int, options: Mapping[str, Any]) -> float:
        return rounds_to_reach(options["target"], seats + bool(options.get("secret_guest")))

    def equipment(self, env: Env) -> str:
        from partytable.games.darlige_selskab.dealing import decks_in_words

        return decks_in_words(env)

    def dialogs(self) -> list[GameDialog]:
        return [GameDialog(translate("Selskab", "Decks for Det Dårlige Selskab…"), _deck_manager)]

    def load(self) -> Parts:
        from partytable.games.darlige_selskab import editor, flow, lessons, rules, story, wording

        return Parts(
            rules.RULES,
            wording.WORDING,
            flow.SelskabFlow(),
            editor.SelskabEditor(),
            story.SelskabStory(),
            lessons.lessons,
        )
