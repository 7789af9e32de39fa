"""The letter grid in five pictures."""

from partytable.games.letter_grid.colours import PALETTE
from partytable.i18n import per_language, translate
from partytable.scene.colours import GOLD
from partytable.scene.lesson import THEN, Figure, Lesson, tile_figures


@per_language
def lessons() -> list[Lesson]:
    word, points = tile_figures(translate("Lessons", "WORD")), Figure("+1", ground=PALETTE.accent)
    return [
        Lesson(
            ("setup",),
            translate("Lessons", "Everyone searches at once"),
            translate(
                "Lessons",
                "Write down all the words you can find before the sand is out, on paper or a phone.",
            ),
            (Figure(art="emblem-grid"), THEN, *word),
        ),
        Lesson(
            ("words",),
            translate("Lessons", "Each tile touches the one before"),
            translate("Lessons", "Sideways, up, down or diagonally. A tile is used once in a word."),
            (Figure(art="emblem-grid"),),
        ),
        Lesson(
            (),
            translate("Lessons", "The star is any letter"),
            translate(
                "Lessons",
                "Inflected words count. Names and abbreviations do not. The Language Police decides.",
            ),
            (word[0], Figure("★", ground=GOLD), *word[2:]),
        ),
        Lesson(
            ("scoring",),
            translate("Lessons", "Words give points"),
            translate("Lessons", "1 for each word. Or by length: 1 up to four letters, then 2, 3, 5 and 11."),
            (*word, THEN, points),
        ),
        Lesson(
            ("winning",),
            translate("Bat", "Most points wins"),
            translate(
                "Lessons",
                "The points add up over the rounds. A child gets double points, and may use shorter words.",
            ),
            (points, points, points, THEN, Figure(art="trophy")),
        ),
    ]
