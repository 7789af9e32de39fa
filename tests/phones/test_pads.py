"""Each game's pads, through the real server."""

import pytest

from tests.phones.evening import BAT, FOUR, GRID, SELSKAB, SPRAKET

pytestmark = pytest.mark.windowless


def test_the_tv_shows_who_has_tapped_and_the_last_tap_scores_and_shows_every_card(evening):
    host, (asa, bo, cai, dina) = evening.host, evening.seat(BAT)
    cai.tap("Bird").tap("Bat")
    asa.tap("Beast")
    cards = host.view.stage.cards
    assert ({kind for *_, kind in cards.cards}, cards.face_down) == ({None}, (1, 3))
    assert asa.pad["status"] == "Waiting for Bo and Dina."
    bo.tap("Beast")
    dina.tap("Bird")
    assert [kind for *_, kind in host.view.stage.cards] == ["beast", "beast", "bat", "bird"]
    assert (host.scores, dina.pad["offers"][0]["note"]) == ([1, 1, 1, 0], "0 points")


def test_a_mis_tap_can_be_put_right_until_the_next_round_is_scored(evening):
    host, phones = evening.host, evening.seat(BAT)
    for phone, card in zip(phones, ("Beast", "Beast", "Beast", "Bird"), strict=True):
        phone.tap(card)
    late = phones[3].offer("In round 1 I played: Bat")
    assert [(phone.title, "Bird" in phone.labels) for phone in phones[2:]] == [
        ("You get a point!", False),
        ("No point this time", False),
    ]
    evening.wait(12)
    phones[0].tap("Bird")
    phones[3].tap("In round 1 I played: Beast")
    assert (host.scores, host.draft.cards.by_seat) == ([1] * 4, {1: "bird"})
    for phone in phones[1:]:
        phone.tap("Bird")
    assert phones[3].send(late) and host.scores == [2] * 4


def test_a_remote_answers_for_seats_with_no_phone_or_a_sleeping_one_and_gets_its_pad_back(evening):
    asa, _ = evening.seat(BAT, phones=FOUR[:2])
    asa.tap("Bird").remote()
    for name in ("Cai", "Dina", "Bo"):
        assert asa.title == f"What did {name} play?"
        asa.tap("Bird")
    evening.wait(12)
    assert (evening.host.scores, asa.title) == ([1] * 4, "Which card did you put down?")


def test_whoever_had_the_turn_can_undo_it_until_the_next_is_scored(evening):
    host, (asa, bo, cai, _) = evening.host, evening.seat(SELSKAB)
    asa.tap("Cai")
    assert ["Undo: Cai wins the round." in phone.labels for phone in (asa, bo, cai)] == [True, False, False]
    asa.tap("Undo: Cai wins the round.").tap("Dina")
    bo.tap("Åsa")
    assert (host.scores, any(label.startswith("Undo") for label in asa.labels)) == ([1, 0, 0, 1], False)


def test_once_the_next_turn_has_begun_the_undo_takes_two_taps_and_names_the_round(evening):
    host, (asa, bo, *_) = evening.host, evening.seat(SELSKAB)
    asa.tap("Cai")
    bo.tap("Pickpocket")
    asa.tap("Undo: Cai wins the round", group="More")
    assert host.scores == [0, 0, 0, 0]


def test_those_who_are_not_in_a_tie_break_just_watch(evening):
    host, (asa, bo, cai, dina) = evening.host, evening.seat(BAT)
    host.make("round", losers=[1, 4])
    host.make("end")
    asa.tap("Tie-break")
    assert {bo.title, cai.title} == {"Which card did you put down?"}
    assert (dina.title, "Bo loses" in asa.labels) == ("Eyes on the TV", True)


@pytest.mark.parametrize(("game", "label"), [("3", "Letters and cards in"), ("4", "Words in")])
def test_a_remote_in_another_language_shows_the_tables_own(evening, game, label):
    evening.host.games.set_language("sv")
    evening.host.press(game)
    remote = evening.remote("Åsa")
    assert [one["label"] for one in remote.pad["offers"] if one["chosen"] and label in one["group"]] == [
        "Svenska"
    ]


@pytest.mark.parametrize(("typed", "seconds"), [("2", 5), ("120", 120), ("999", 600)])
def test_a_remote_sets_any_length_that_an_hourglass_can_have(evening, typed, seconds):
    evening.host.press("4")
    remote = evening.remote("Åsa").tap("New player", "Bo")
    remote.tap("Seconds in the hourglass", typed).tap("Start the match")
    assert evening.host.table.options.seconds == seconds


def test_a_remote_stars_a_quote(evening):
    asa, bo, *_ = evening.seat(SELSKAB)
    asa.tap("Cai")
    bo.tap("Show a card or a quote", "Not my badger")
    evening.host.press("F5")
    evening.until(lambda: evening.host.draft.page)
    assert "★ Not my badger" in asa.tap("Quote book").tap("☆ Not my badger").labels


def test_the_judge_names_the_guest_too_and_the_thief_picks_the_victim(evening):
    host, (asa, bo, cai) = evening.host, evening.seat(SELSKAB, FOUR[:3], secret_guest=True)
    asa.tap("The Secret Guest")
    bo.tap("Åsa")
    assert (asa.pad["detail"], asa.offer("Åsa")["note"]) == (
        "Show us your answer. Hold 12 cards in your hand.",
        "1 point · 12 cards",
    )
    cai.tap("Pickpocket").tap("Bo")
    bo.tap("Åsa")
    assert host.scores == [1, 0, 2, 0]


@pytest.mark.window
def test_a_phones_round_does_not_close_the_hosts_half_typed_name(evening):
    asa, *_ = evening.seat(SELSKAB)
    evening.host.press("T", "J")
    evening.host.type("Ev", enter=False)
    asa.tap("Bo")
    assert (evening.host.runner.laptop.text, evening.host.table.rounds) == ("Ev", 1)


def test_with_the_boxs_dialect_the_reader_taps_it_and_the_tv_reveals_and_pays(evening):
    host = evening.host
    asa, bo, cai, dina = evening.seat(SPRAKET, ("Åsa", "Bo & Cai", "Dina"), FOUR)
    asa.tap("Guess the Dialect")
    bo.tap("gotländska")
    cai.tap("skånska")
    assert bo.offer("skånska")["chosen"]
    dina.tap("östgötska")
    assert [seat.chosen for seat in host.view.seats] == [False, True, True]
    asa.tap("skånska")
    assert [guess for _, guess in host.view.stage.guesses] == ["skånska", "östgötska"]
    host.restart(tv=True)
    evening.wait(3)
    evening.wait(7)
    assert host.scores == [1, 1, 0]


def test_guesses_on_paper_are_ticked_beside_those_from_phones(evening):
    host, (asa, bo) = evening.host, evening.seat(SPRAKET, phones=FOUR[:2], no_box=True)
    asa.tap("Guess the Occupation")
    asa.send(next(offer for offer in asa.pad["offers"] if offer["place"] == "seen"))
    bo.tap(asa.pad["slip"]["text"])
    asa.tap("Show the answer")
    evening.wait(20)
    asa.tap("Dina").tap("Hand out letters")
    assert host.scores == [2, 1, 0, 1]


def test_with_the_boxs_cards_each_square_takes_a_tap_or_two(evening):
    host, (asa, bo, cai, dina) = evening.host, evening.seat(SPRAKET)
    asa.tap("Roll the die").tap("Guess the Occupation").tap("Cai").tap("Hand out letters")
    bo.tap("Värsta Examen")
    cai.tap("Yes, right").tap("The Duel").tap("Åsa")
    assert ("Cai" in asa.labels, bo.title) == (False, "Who wins the Duel?")
    bo.tap("Cai")
    dina.tap("Word Creator").tap("Start the hourglass").tap("Bo")
    asa.tap("Corner")
    assert (host.scores, host.table.turn) == ([0, 2, 2, 1], 2)


def test_two_duellists_alone_decide_aloud_and_neither_sees_the_meaning_early(evening):
    asa, bo = evening.seat(SPRAKET, FOUR[:2], no_box=True)
    asa.tap("The Duel").tap("Bo")
    assert (asa.pad["slip"]["hint"], bo.pad["slip"]["hint"]) == ("", "")
    assert asa.pad["detail"] == "The table decides aloud."
    asa.tap("Show the meaning").tap("No, wrong")
    assert evening.host.scores == [1, 0]


def write(caller, words):
    return caller.send(next(offer for offer in caller.pad["offers"] if offer["place"] == "hidden"), words)


@pytest.fixture
def writing(evening):
    """Gives the phones of a Word Stress whose sand runs."""

    def begin(names=FOUR[:3], phones=None):
        callers = evening.seat(SPRAKET, names, phones, letters="sv")
        callers[0].tap("Word Stress")
        evening.lay()
        callers[0].tap("Start the hourglass")
        assert callers[0].pad["writing"] is None
        evening.wait(3)
        return callers

    return begin


def test_only_three_unlisted_words_can_be_appealed_and_the_police_never_judges_its_own(evening, writing):
    host, (asa, bo, cai) = evening.host, writing()
    write(asa, "lemå")
    write(bo, "lemå mekö tkö ylda rilt")
    write(cai, "köl mekö")
    evening.wait(33)
    bo.tap("LEMÅ").tap("TKÖ").tap("YLDA")
    assert "RILT" not in bo.labels
    for phone in (bo, asa, cai):
        phone.tap("Done")
    assert (cai.title, "Accept LEMÅ" in asa.labels) == ("You are the Police.", False)
    cai.tap("Strike LEMÅ")
    accepting = asa.offer("Accept TKÖ")
    assert (asa.send(accepting), bool(asa.send(accepting))) == ("", True)
    asa.tap("Strike YLDA").tap("Take back YLDA").tap("Accept YLDA").tap("Hand out letters")
    assert (host.running.match.last.move.counts, host.scores) == ({1: 0, 2: 2, 3: 1}, [0, 1, 0])


@pytest.mark.parametrize("by_laptop", [True, False])
def test_the_count_waits_for_a_list_on_paper(evening, writing, by_laptop):
    host, (asa, bo) = evening.host, writing(phones=FOUR[:2])
    write(asa, "kamel")
    write(bo, "köl köld")
    evening.wait(33)
    assert ("Hand out letters" in asa.labels, host.line) == (False, "Pens down! Waiting for Cai.")
    if by_laptop:
        host.press("Enter")
        host.type("3")
    else:
        assert asa.send(asa.offer("Cai"), "3 ord") == "Type a number, or the words."
        asa.tap("Cai", "1").tap("Cai", "3", group="Change").tap("Hand out letters")
    assert host.scores == [0, 0, 1]


def test_team_mates_share_one_list_and_limits_are_refused_at_once(evening, writing):
    asa, bo, cai = writing(("Åsa", "Bo & Cai"), FOUR[:3])
    write(bo, "köl")
    write(cai, "KÖL pi")
    assert bo.pad["words"] == cai.pad["words"] == [["KÖL", ""], ["PI", ""]]
    assert write(asa, "a" * 41) == "A word has at most 40 letters."
    for start in range(0, 200, 40):
        write(asa, " ".join(f"a{number}" for number in range(start, start + 40)))
    assert write(asa, "kamel") == "A list holds at most 200 words."


def test_with_the_boards_tiles_words_come_first_and_a_writer_types_the_tiles(evening):
    host, (asa, bo) = evening.host, evening.seat(SPRAKET, FOUR[:2], letters="sv")
    asa.tap("Word Stress").tap("Grid from the board", "").tap("Start the hourglass")
    evening.wait(3)
    assert asa.pad["writing"]["tiles"] == ""
    write(asa, "kamel")
    evening.wait(33)
    assert "16" in asa.send(asa.offer("The 16 tiles"), GRID[:-1])
    asa.tap("The 16 tiles", GRID.lower())
    bo.tap("I found none")
    asa.tap("What we missed")
    evening.wait(0)
    asa.tap("Next").tap("Back").tap("Hand out letters")
    assert host.scores == [1, 0]


@pytest.mark.parametrize("app_holds_bag", [True, False])
def test_in_the_final_each_phone_has_its_own_tiles(evening, app_holds_bag):
    host = evening.host
    asa, bo = evening.seat(SPRAKET, FOUR[:2], letters="sv", target=30, app_holds_bag=app_holds_bag)
    host.make("adjust", seat=2, by=2)
    host.make("adjust", seat=1, by=30)
    asa.tap("Start the hourglass")
    evening.wait(3)
    racks = [phone.pad["writing"]["tiles"] for phone in (asa, bo)]
    assert list(map(len, racks)) == ([30, 2] if app_holds_bag else [0, 0])
    word = next(word for word in ("en", "är", "ta", "se") if set(word.upper()) <= set(racks[0] or "EN"))
    write(asa, word)
    evening.wait(33)
    if not app_holds_bag:
        assert (
            asa.send(asa.offer("Which tiles do you have?"), "en" * 16)
            == "Tiles typed: 32. Letters on the scoreboard: 30."
        )
        asa.tap("Which tiles do you have?", "en")
    bo.tap("I found none").tap("I was not done").tap("I found none")
    asa.tap("Reveal the totals")
    assert (host.scores, host.table.phase) == ([31, 2], "over")


def test_a_judge_with_no_phone_tells_an_uninvolved_one_and_not_the_words_owner(evening, writing):
    asa, cai = writing(phones=("Åsa", "Cai"))
    write(asa, "lemå")
    evening.wait(33)
    asa.tap("LEMÅ").tap("Done")
    cai.tap("I found none")
    asa.tap("Bo", "0")
    assert ["Accept LEMÅ" in phone.labels for phone in (asa, cai)] == [False, True]
    asa.remote().tap("Accept LEMÅ")
    assert "Accept LEMÅ" not in cai.labels


def test_a_new_opponent_gets_no_word_whose_meaning_was_on_their_phone(evening):
    asa, _, cai = evening.seat(SPRAKET, FOUR[:3], no_box=True)
    asa.tap("The Duel").tap("Bo")
    seen = cai.pad["slip"]["heading"]
    asa.tap("Undo").tap("Cai")
    assert evening.host.draft.card.entries[0].text != seen


def test_a_wrong_number_in_the_final_is_changed_after_an_undo(evening):
    host, (asa,) = evening.host, evening.seat(SPRAKET, FOUR[:2], FOUR[:1], target=3)
    host.make("adjust", seat=2, by=3)
    host.press("P")
    asa.tap("Bo", "33").tap("Reveal the totals")
    host.press("Backspace", "2")
    host.type("3")
    host.press("Enter")
    assert host.scores == [0, 6]


def test_a_remote_is_asked_to_play_for_a_seat_with_no_phone_whose_secret_is_on_the_laptop(evening):
    host, (bo, cai) = evening.host, evening.seat(SPRAKET, FOUR[:3], FOUR[1:3], no_box=True)
    assert "Play for Åsa" not in cai.labels
    bo.tap("Play for Åsa").tap("Guess the Occupation")
    assert cai.pad["detail"] == "Åsa looks at the secret first."
    host.hold("S")
    host.wait(4)
    host.release("S")
    assert cai.pad["detail"] == ""
    for phone in (bo, cai):
        phone.tap(host.draft.card.entries[0].answer)
    evening.wait(3)
    evening.wait(7)
    assert host.scores == [2, 1, 1]


def test_a_card_typed_while_a_phone_names_a_thief_ends_the_theft(evening):
    host, (asa, *_) = evening.host, evening.seat(SELSKAB)
    host.make("adjust", seat=2, by=1)
    host.press("P")
    host.choose("Show a card")
    asa.tap("Cai")
    assert host.draft.thief == 3
    host.type("Another _ card")
    assert (host.draft.step, host.draft.held.card.text) == ("judging", "Another _ card")


def test_a_text_that_does_not_fit_its_field_is_refused_with_the_reason(evening):
    evening.host.press("4")
    remote = evening.remote("Åsa")
    assert remote.send(remote.offer("Seconds in the hourglass"), "ten") == "Type a number."
    assert remote.send(remote.offer("New player"), "Bo" * 60) == "That text is too long."
