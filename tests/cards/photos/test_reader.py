import pytest

from partytable.cards.card import Card, typed_card
from partytable.cards.photos.mending import mended, text_of
from partytable.cards.photos.photo import PhotoRefused
from partytable.cards.photos.reader import Reader
from partytable.cards.photos.sight import Sight
from partytable.cards.photos.taking import take
from tests.cards.photos.stand_in import StandInEyes, block

BOX = [
    Card(text="Årets julegave fra chefen var _.", bonus="swap"),
    Card(text="Det bedste ved sommerferien er _."),
    Card(text="Mormor gemmer altid _ under sengen."),
]


def read(text, language="da", known=(), **seen):
    eyes = StandInEyes()
    return Reader(eyes).read(take(eyes.photo_of(text, **seen)), language, known).card


@pytest.mark.parametrize(
    ("language", "seen", "text"),
    [
        ("da", "Árets polser stàr pa bordet med_.", "Årets pølser står på bordet med _."),
        ("da", "Min kaereste elsker _ .", "Min kæreste elsker _."),
        ("da", "Arkaeologerne fandt én _ bag træet.", "Arkæologerne fandt én _ bag træet."),
        ("sv", "Farmor àt gròt,och sedan blev det _.", "Farmor åt gröt, och sedan blev det _."),
        ("sv", "Far får en idé om _-korv i Mjölby.", "Far får en idé om _-korv i Mjölby."),
        ("en", "l didn't order _ at 5pm.", "I didn't order _ at 5pm."),
    ],
)
def test_the_word_lists_mend_what_is_wrong_and_leave_what_is_right(language, seen, text):
    assert read(seen, language).card.text == text


@pytest.mark.parametrize(
    ("before", "after", "text"), [("sedan", "blev", "sedan blev"), ("far", "mor", "farmor")]
)
def test_the_word_lists_say_whether_a_gap_is_a_space(before, after, text):
    glyphs = [*block(before).glyphs, {"": 0.6, " ": 0.4}, *block(after).glyphs]
    assert text_of(mended(glyphs, "sv")) == text


@pytest.mark.parametrize(
    ("before", "glyph", "after", "text"),
    [
        ("høje h", {"æ": 0.6, "a": 0.4}, "kke", "høje hække"),
        ("betalt f", {"o": 0.55, "ø": 0.45}, "r jul", "betalt før jul"),
        ("ved Helsing", {"o": 0.5, "e": 0.42, "ø": 0.08}, "r", "ved Helsingør"),
        ("K", {"I": 0.96, "l": 0.04}, ". 4", "Kl. 4"),
        ("en A", {"I": 0.96, "l": 0.04}, "-ven", "en AI-ven"),
        ("i ", {"t": 0.95, "": 0.05}, "v i går", "i tv i går"),
    ],
)
def test_a_doubtful_letter_is_weighed_against_its_word(before, glyph, after, text):
    assert text_of(mended([*block(before).glyphs, glyph, *block(after).glyphs], "da")) == text


@pytest.mark.parametrize("expected", ["sv", None])
def test_a_danish_card_is_danish_at_any_table(expected):
    reading = read("Hvad købte lægen til sin kæreste efter _?", expected)
    assert (reading.language, reading.card.text) == ("da", "Hvad købte lægen til sin kæreste efter _?")


def test_blanks_are_counted_and_a_bonus_is_read_only_from_the_small_print():
    card = read("Først _, så _.", small_print=["Det Dårlige Selskab", "LOMMETYVFN"]).card
    assert (card.answers, card.bonus) == (2, "pickpocket")
    assert read("Fallit _.", small_print=["Byttet er stort"]).card.bonus is None


def test_a_reading_is_unsure_if_print_was_passed_over_or_a_blank_or_a_word_is_lacking():
    assert read("Jeg elsker _.").is_sure
    assert read("Hvad elsker jeg?").is_sure
    assert not read("Jeg elsker _.", is_sure=False).is_sure
    assert not read("Jeg elsker").is_sure
    assert not read("Jeg elñkßr _.").is_sure


def test_a_known_card_comes_back_from_a_poor_photo_with_its_bonus():
    reading = read("Arts ju1egve fr chfen vr", known=BOX, is_sure=False)
    assert (reading.card, reading.is_sure, reading.is_known) == (BOX[0], True, True)


@pytest.mark.parametrize("is_sure", [True, False])
@pytest.mark.parametrize(
    "text", ["Det værste ved sommerferien er _.", "Mormor gemmer aldrig _ under sengen.", "Jeg elsker _."]
)
def test_a_new_card_is_not_taken_for_a_known_one_that_is_much_like_it(text, is_sure):
    reading = read(text, known=BOX, is_sure=is_sure)
    assert (reading.card.text, reading.is_known) == (text, False)


def test_answers_are_told_from_the_point_card_beside_them():
    eyes = StandInEyes()
    photo = take(eyes.photo_of("Først _, så _.", answers=["En lunken rødkàl.", "Tre dages stilhed og ro."]))
    spread = Reader(eyes).read(photo, "da")
    assert [each.card.text for each in spread.answers] == ["En lunken rødkål.", "Tre dages stilhed og ro."]
    assert spread.card.card.text == "Først _, så _."


def test_a_photo_with_no_text_is_refused():
    with pytest.raises(PhotoRefused, match="no_text"):
        read("_ 1")


def test_specks_that_the_word_lists_take_for_nothing_are_no_text():
    class Eyes(StandInEyes):
        def look(self, photo):
            return Sight(blocks=[block("").but(glyphs=[{"x": 0.5, "": 0.49}] * 4)])

    with pytest.raises(PhotoRefused, match="no_text"):
        Reader(Eyes()).read(None, "da")


def test_a_clear_card_with_one_similar_word_is_another_card():
    known, new = "Mormor har altid _ med i tasken til jul.", "Farmor har altid _ med i tasken til jul."
    assert read(new, known=[typed_card(known)]).card.text == new
    assert read(new, known=[typed_card(known)], is_sure=False).card.text == known
