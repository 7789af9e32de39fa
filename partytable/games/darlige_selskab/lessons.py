"""Det Dårlige Selskab in five pictures, and one for each bonus."""

from partytable.cards.card import Bonus
from partytable.games.darlige_selskab.scene import ORANGE
from partytable.games.darlige_selskab.wording import bonus_effect, bonus_name, keyed_bonuses
from partytable.i18n import per_language, translate
from partytable.scene.lesson import THEN, Figure, Lesson

BLACK = "#111111"


@per_language
def lessons() -> list[Lesson]:
    point = Figure(translate("Lessons", "No party is complete without ____."), ground=ORANGE[0])
    answers = (
        translate("Lessons", "A damp clown"),
        translate("Lessons", "Grandma's secret"),
        translate("Lessons", "Crying on the bus"),
    )
    first, *others = (Figure(text, ground=BLACK) for text in answers)
    won, bonuses = Figure("+1", ground=ORANGE[0]), keyed_bonuses()

    def bonus_card(bonus: Bonus) -> Figure:
        return Figure(art=f"bonus-{bonus}", ground=ORANGE[0], caption=bonus_name(bonus))

    return [
        Lesson(
            ("setup",),
            translate("Lessons", "The judge reads a point card"),
            translate("Lessons", "A blank goes “biiiiip”. Everyone has 13 secret answer cards."),
            (point,),
        ),
        Lesson(
            ("round",),
            translate("Lessons", "The others answer"),
            translate(
                "Lessons", "One card for each blank, face down. The judge shuffles them and reads them out."
            ),
            (point, Figure("+"), first, *others),
        ),
        Lesson(
            ("winning",),
            translate("Lessons", "The best answer takes the point"),
            translate(
                "Lessons",
                "Refill until hand and points make 13. The next player judges. First to the target wins.",
            ),
            (first, THEN, won, THEN, Figure(art="trophy")),
        ),
        Lesson(
            ("stakes",),
            translate("Lessons", "Stake a point on a second answer"),
            translate("Lessons", "The round's winner takes every stake."),
            (won._replace(text="−1"), THEN, *others),
        ),
        Lesson(
            (),
            translate("Lessons", "Some cards have a bonus"),
            translate(
                "Lessons",
                "The winner swaps cards or robs a neighbour, or the worst answer is left with 1 point.",
            ),
            tuple(map(bonus_card, bonuses)),
        ),
        *(
            Lesson((b,), bonus_name(b), bonus_effect(b), (bonus_card(b)._replace(caption=""),))
            for b in bonuses
        ),
        Lesson(
            ("no_box",),
            translate("Lessons", "Without the box: your hand is on your phone"),
            translate("Lessons", "Play a card, or write your own. Only the winner is ever named."),
            (point, Figure("+"), first, *others),
        ),
    ]
