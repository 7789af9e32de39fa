"""Cowardly Bat in five pictures, and one for playing without the box."""

from partytable.games.cowardly_bat.moves import Kind
from partytable.games.cowardly_bat.rules import verdict
from partytable.games.cowardly_bat.scene import KIND_COLOURS
from partytable.games.cowardly_bat.wording import kind_name
from partytable.i18n import per_language, translate
from partytable.scene.lesson import Figure, Lesson


def _card(kind: Kind, *, scores: bool | None = None) -> Figure:
    caption = kind_name(kind) if scores is None else "+1" * scores
    return Figure(art=kind, ground=KIND_COLOURS[kind][0], caption=caption, dimmed=scores is False)


def _round(*kinds: Kind) -> tuple[Figure, ...]:
    return tuple(_card(kind, scores=kind != verdict(kinds).loser) for kind in kinds)


@per_language
def lessons() -> list[Lesson]:
    back = Figure("?", ground="#3b2a78")
    return [
        Lesson(
            ("setup",),
            translate("Lessons", "Beasts, Birds and Bats"),
            translate("Lessons", "Deal out all the cards. When they run out, most points wins."),
            (_card("beast"), _card("bat"), _card("bird")),
        ),
        Lesson(
            (),
            translate("Lessons", "Put down a card, and bluff"),
            translate(
                "Lessons",
                "Take turns, face up or down. Call it a Beast or a Bird: you may lie. Then reveal them all.",
            ),
            (
                back._replace(caption=f"{kind_name('beast')}!"),
                _card("bird"),
                back._replace(caption=f"{kind_name('bird')}!"),
            ),
        ),
        Lesson(
            ("round", "scoring", "winning"),
            translate("Lessons", "The larger side scores"),
            translate(
                "Lessons",
                "Beasts fight Birds, and the Bats join the winners. With one kind only, everyone scores.",
            ),
            _round("beast", "beast", "bat", "bird"),
        ),
        Lesson(
            (),
            translate("Lessons", "A draw leaves the Bats out"),
            translate("Lessons", "With as many Beasts as Birds, both score, and the Bats get nothing."),
            _round("beast", "bird", "bat"),
        ),
        Lesson(
            (),
            translate("Lessons", "No fight, nowhere to hide"),
            translate(
                "Lessons", "With Bats and just one other kind, that kind scores, however few they are."
            ),
            _round("bird", "bat", "bat", "bat"),
        ),
        Lesson(
            ("no_box",),
            translate("Lessons", "Without the box: our own deck"),
            translate(
                "Lessons",
                "Two Beasts and two Birds to each Bat. In turn, lay one from your phone, and call it.",
            ),
            (_card("beast"), _card("beast"), _card("bat"), _card("bird"), _card("bird")),
        ),
    ]
