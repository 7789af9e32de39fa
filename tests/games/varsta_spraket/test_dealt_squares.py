"""The squares with the app's cards, and whole matches with no box."""

import pytest

from partytable.core.languages import LANGUAGES
from partytable.games.varsta_spraket.card import KINDS, MAX_ANSWER, MAX_NAME, MAX_TEXT
from partytable.games.varsta_spraket.cards.ours import our_cards
from partytable.games.varsta_spraket.cards.own import OwnCard
from partytable.games.varsta_spraket.moves import SpraketOptions
from partytable.games.varsta_spraket.rules import RULES
from partytable.games.varsta_spraket.squares import peek
from partytable.games.varsta_spraket.wording import keyed_square
from partytable.i18n import translate
from partytable.wording.keys import split_key
from tests.games.varsta_spraket.dealing import GAME, SQUARE_KEYS, entry, look, only_own_cards_left
from tests.host import CROWD, NAMES


@pytest.fixture
def table(host):
    return host.start(GAME, no_box=True, letters="en")


def key(label):
    return split_key(label)[0]


def play_square(host, kind):
    """So that the seat whose turn it is gets a letter."""
    other = str(host.table.after(host.table.turn)[0])
    if kind == "word_stress":
        host.press("Space")
        host.wait(34)
        host.press(str(host.table.turn), "Enter")
        return
    host.press(other if kind == "duel" else "2")
    card = entry(host)
    assert card.text in {ours.text for ours in our_cards(host.table.options.letters).entries[kind]}
    if kind in ("duel", "examen"):
        assert card.text in host.texts(tv=True)
        host.press("Space", "N" if kind == "duel" else key(translate("Squares", "&Yes, right")))
        return
    look(host)
    assert host.host_view.stage.text in host.texts()
    host.release(peek.offer().key)
    host.press("Space" if kind == "word_creator" else "Enter", other, "Enter")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_whole_match_with_no_box(unopened, language):
    host = unopened.open(tv=True, language=language)
    host.set_up(GAME, NAMES[:3])
    host.press("Down", "Right")
    host.press("Enter")
    assert host.table.options.no_box and host.table.options.letters == language
    choose_in_menu(host, translate("Spraket", "Letters to the final") + ": 15")
    host.type("5")
    played = set()
    while host.table.phase == "playing":
        host.press("Space")
        kind, turn, before = host.draft.spun, host.table.turn, host.table.scores
        unplayed = [other for other in SQUARE_KEYS if other not in played]
        if kind in played and unplayed:  # the table overrules the spinner, so that every square is tried
            kind = unplayed[0]
        host.press("Space" if kind == host.draft.spun else key(keyed_square(kind)))
        play_square(host, kind)
        played.add(kind)
        assert host.table.scores[turn] == before[turn] + 1
        assert not any(police in host.line for police in ("Police", "Polisen", "Politiet"))
    assert played == {*KINDS, "word_stress"}
    tiles = host.scores
    host.press("Space")
    host.wait(34)
    host.press("Enter")
    words = [count * (held >= 2) for count, held in zip((0, 30, 1), tiles, strict=True)]
    while host.table.phase == "final":
        host.type(str(words[host.state.mode.seat - 1]))
    assert (host.table.winners, host.scores) == ((2,), [sum(pair) for pair in zip(tiles, words, strict=True)])
    assert host.saved().match.table == host.table


def test_no_box_is_short_for_all_that_the_app_stands_in_for():
    assert not any(SpraketOptions().app_deals(kind) for kind in KINDS)
    options = RULES.start(NAMES, {"no_box": True, "spinner": False}).options
    assert options.spinner and options.app_holds_bag and all(map(options.app_deals, KINDS))
    assert SpraketOptions(**options.model_dump(), no_box=False) == SpraketOptions()
    assert SpraketOptions(no_box=False, app_deals_duel=True).app_deals("duel")


def choose_in_menu(host, label):
    host.press(key(translate("Table", "&Table")), key(translate("Table", "Target and &house rules")))
    host.choose(label)


def test_the_cards_are_chosen_for_each_square_and_the_sheet_follows_them(host):
    host.start(GAME, letters="da")
    host.press("D")
    assert "skånska" in host.texts()
    choose_in_menu(host, "Guess the Dialect: the box's cards")
    host.press("Esc", "1")
    assert set(our_cards("da").dialects) <= set(host.texts()) and "skånska" not in host.texts()
    host.press("R", "E")
    assert "Did Bo get it right?" in host.line
    host.press("A", "1")
    assert entry(host) in our_cards("da").entries["examen"]
    assert [kind for kind in KINDS if host.table.options.app_deals(kind)] == ["dialect", "examen"]


def test_the_number_comes_before_the_card(table):
    table.press("O")
    assert table.draft.card is None and "Åsa, say a number" in table.texts()
    table.press("6", "4")
    assert entry(table).number == 4
    assert {entry(table).text, *our_cards("en").occupations} <= set(table.texts())


def test_a_double_press_on_the_number_names_no_guesser(table):
    table.press("R", "3")
    table.press("3", pause=0.1)
    assert table.draft.picks == ()


def test_an_optional_dialect_is_the_readers_choice(table):
    only_own_cards_left(table, OwnCard(kind="dialect", text="Say it your way."))
    table.press("D", "1")
    look(table)
    assert "Optional" in table.texts() and "but your own" in table.shown()
    table.release("S")
    table.press("Enter")
    assert table.line.startswith("Åsa, show what you wrote.")


@pytest.mark.parametrize(("square", "go_on"), [("D", "Enter"), ("O", "Space")])
def test_the_answer_waits_until_the_reader_has_seen_it(table, square, go_on):
    table.press(square, "1")
    look(table)
    table.release("S")
    table.press("C", "2", "S", go_on)  # another card, and a tap that shows nothing
    assert table.line == "Åsa must see the secret first: hold S." and not table.draft.revealed
    table.assert_readable(TIGHTEST)
    look(table)
    table.release("S")
    table.press(go_on)
    assert "Who guessed right?" in table.line


def test_word_creator_says_what_to_do_on_a_right_guess(table):
    table.press("R", "1", "Space")
    assert table.line == "Who guessed it first? Pick them, then hand out letters."
    table.press("3", "Enter")
    assert table.line.startswith("Cai guessed the word that Åsa described.")


def test_an_examen_answer_comes_after_it_has_been_given(table):
    table.press("E")
    assert f"This card has {table.draft.questions} questions." in table.texts()
    table.press("3", "Y")
    question = entry(table)
    assert {question.heading, question.text} <= set(table.texts()) and question.answer not in table.texts()
    assert table.line.startswith("Bo reads") and table.table.rounds == 0
    table.press("Space")
    assert question.answer in table.texts()
    table.press("Y")
    assert table.line == "Åsa passed the exam. Letters: Åsa +1."
    assert table.saved().match.last.move.card.entries == (question,)


def test_a_seat_that_asks_for_childrens_questions_goes_on_getting_them(table):
    childrens = our_cards("en").childrens["examen"]
    table.press("E")
    table.choose("Questions for children")
    assert f"This card has {table.draft.questions} questions for children." in table.texts()
    for turn in (1, 2, 3, 4, 5, 1):
        table.press("1")
        assert (entry(table).text in childrens) == (turn == 1)
        table.press("Space", "N", "E", pause=2)
    assert table.saved().match.table.options.children == (1,)


def test_the_duel_goes_word_by_word_and_then_offers_new_cards_or_a_draw(table):
    table.press("U", "3")
    words = []
    for turn in range(10):
        reader, explainer = ("Cai", "Åsa") if turn % 2 else ("Åsa", "Cai")
        words.append(entry(table))
        assert table.line == f"{reader} reads the word, and {explainer} explains it."
        assert [text for word in words for text in (word.text, word.answer) if text in table.texts()] == [
            words[-1].text
        ]
        table.press("Space")
        assert words[-1].answer in table.texts() and table.line == f"Bo decides: was {explainer} right?"
        table.press("Y")
    assert [word.number for word in words] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5] and len(set(words)) == 10
    table.press("N")
    assert "is a draw" in table.line
    table.press("Backspace", "C")
    assert entry(table).number == 1 and entry(table) not in words
    table.press("Space", "Y", "Space", "N")
    assert table.scores == [0, 0, 1, 0, 0]
    assert len(table.saved().match.last.move.card.entries) == 12


def test_stepping_back_in_the_duel_draws_no_other_words(table):
    table.press("U", "2", "Space", "Y")
    second = entry(table)
    table.press("Backspace", "Backspace", "4", "Space", "Y")
    assert entry(table) == second and second.answer not in table.texts()


def test_giving_up_stops_the_hourglass_and_shows_the_word(table):
    table.press("R", "6", "Space", "Enter")
    assert entry(table).text in table.texts() and not table.state.sand_runs
    table.press("N")
    assert table.line == "Nobody guessed the word that Åsa described."


@pytest.mark.parametrize(
    ("kind", "ending"),
    [
        ("dialect", "Enter 2 Enter"),
        ("occupation", "Enter N"),
        ("duel", "Space N"),
        ("examen", "Space N"),
        ("word_creator", "P"),
    ],
)
def test_leaving_undo_and_a_restart_keep_the_card(table, kind, ending):
    table.press(SQUARE_KEYS[kind], "2")
    card = table.draft.card
    look(table)
    table.release("S")
    table.press("Esc", SQUARE_KEYS[kind], *(["2"] if kind == "duel" else []), *ending.split())
    assert table.table.rounds == 1
    table.restart().press("Space", "Backspace")
    assert (table.draft.card, table.draft.revealed) == (card, False)


def test_no_card_repeats_on_the_next_evening(table):
    texts = []
    for _ in range(2):
        table.press("D")
        for _ in range(8):
            table.press("1")
            texts.append(entry(table).text)
            table.press("C")
        table.restart().start(GAME, no_box=True, letters="en")
    assert len(set(texts)) == 16


def test_the_table_is_told_when_the_cards_come_round_again(table):
    only_own_cards_left(table)
    table.press("O", "1")
    assert "shuffled again" in table.line


def test_the_spinner_stands_after_a_restart_and_the_table_can_overrule_it(table):
    table.press("Space")
    spun = table.draft.spun
    table.restart().press("Space", "Space")
    assert table.draft.square == spun
    table.press("Esc", "O" if spun == "dialect" else "D")
    assert table.draft.square not in (None, spun)


def test_a_card_can_be_played_by_mouse(table):
    table.click_scene("E", "2")
    table.click_button("Space")
    table.click_button("Y")
    assert table.scores == [1, 0, 0, 0, 0]


SCREENS = "Space|D|1|S|Enter|Enter O 1|S|Enter|Enter U|1|Space|N E 1|Space|N R 1|S|Enter|T H"
TIGHTEST = ((640, 360), (512, 384))  # a scene is laid out by its shape alone


def assert_screens_readable(host):
    for keys in SCREENS.split("|"):
        if keys == "S":
            host.hold("S")
            host.assert_readable(TIGHTEST)
            look(host)
        else:
            host.release("S")
            host.press(*keys.split())
        host.assert_readable(TIGHTEST)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_is_readable_with_ten_seats(unopened, language):
    assert_screens_readable(
        unopened.open(language=language).start(GAME, CROWD, no_box=True, letters=language)
    )


def test_the_longest_cards_of_a_household_fit(host):
    text, answer, name = (
        ("Många långa ord " * 20)[:MAX_TEXT],
        ("<b>långt svar " * 9)[:MAX_ANSWER],
        "ö" * MAX_NAME,
    )
    host.start(GAME, CROWD, no_box=True, letters="en")
    only_own_cards_left(
        host,
        *(OwnCard(kind=kind, text=text, answer=name) for kind in ("dialect", "occupation")),
        OwnCard(kind="duel", text=name, answer=answer),
        OwnCard(kind="examen", text=text, answer=answer, heading=name),
        OwnCard(kind="word_creator", text=name),
    )
    assert_screens_readable(host)


def test_leaving_word_creator_and_coming_back_gains_no_time(host):
    host.start("varsta-spraket", no_box=True, letters="en").press("R", "1", "Space")
    host.wait(19.5)
    card = host.draft.card
    host.press("Esc", "R")
    assert (host.draft.card, host.left) == (card, 10)
    host.press("C", "2")
    assert host.state.sand == "ready"
