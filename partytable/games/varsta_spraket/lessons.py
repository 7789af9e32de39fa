"""Värsta språket in five pictures, and one for each square."""

from partytable.games.varsta_spraket.moves import SQUARES
from partytable.games.varsta_spraket.wording import square_name, square_rule
from partytable.i18n import per_language, translate
from partytable.scene.colours import GOLD, TEXT
from partytable.scene.lesson import THEN, Figure, Lesson, tile_figures


def _square(kind: str) -> Figure:
    return Figure(art=f"square-{kind}", caption=square_name(kind))


@per_language
def lessons() -> list[Lesson]:
    word, letter = translate("Lessons", "WORD"), Figure("+1", ground=GOLD)
    return [
        Lesson(
            ("setup", "turn"),
            translate("Lessons", "Roll, move, and do the square"),
            translate(
                "Lessons", "Pick the square on the screen, and it tells you what to do. You play for letters."
            ),
            (Figure("3", ground=TEXT), THEN, _square("duel"), THEN, letter),
        ),
        Lesson(
            (),
            translate("Lessons", "Perform"),
            translate(
                "Lessons",
                "You have a secret, and the others guess it. Both sides get letters for a right guess.",
            ),
            tuple(map(_square, ("dialect", "occupation", "word_creator"))),
        ),
        Lesson(
            (),
            translate("Lessons", "Know your words"),
            translate(
                "Lessons", "Alone, one against one, or all at once. The Language Police settles any dispute."
            ),
            tuple(map(_square, ("examen", "duel", "word_stress"))),
        ),
        Lesson(
            (),
            translate("Lessons", "Collect letters"),
            translate("Lessons", "Keep them face down. When someone has enough of them, the final begins."),
            (*tile_figures("????"), THEN, Figure(art="trophy")),
        ),
        Lesson(
            ("final",),
            square_name("final"),
            translate(
                "Lessons",
                "Everyone makes words from their own tiles until the sand is out. Most tiles + words wins.",
            ),
            tile_figures(word),
        ),
        *(
            Lesson((k,), square_name(k), square_rule(k), (Figure(art=f"square-{k}"), THEN, letter))
            for k in SQUARES
        ),
    ]
