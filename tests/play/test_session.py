"""Several people at once, with no window."""

from pathlib import Path

import pytest

from partytable.catalog import GAMES
from partytable.core.moves import Adjust
from partytable.games.darlige_selskab.verdict import Win
from partytable.play.commands import APP, HOST, TV, Make, Request, Who
from partytable.play.effects import Hush, Keep, Notice, Say, Wait
from partytable.play.hourglass import StartSand
from partytable.sound.messages import Cue
from partytable.store.record import MAX_RECORD_BYTES, MAX_RECORD_LINES
from tests.cases import short_and_long
from tests.host import CROWD
from tests.sitting import Sitting

pytestmark = pytest.mark.usefixtures("speak")
SELSKAB, BAT, SPRAKET, *_ = GAMES.values()


def effects_of(sitting, key):
    offer = sitting.offer(key)
    return sitting.session.submit(Request(HOST, offer.command, offer.question), sitting.env)


def test_taps_at_the_same_moment_all_count_and_a_late_one_is_refused():
    bat = Sitting(BAT, CROWD[:3])
    taps = [(bat.session.ask(Who(seat)).offers[card], Who(seat)) for seat, card in ((3, 0), (1, 2), (2, 0))]
    assert [bat.take(*tap) for tap in taps] == [[], [], []]
    assert bat.state.table.scores == {1: 0, 2: 1, 3: 1}
    assert (bat.wait(12).take(*taps[0]), bat.state.draft.cards.given) == (["too_late"], ())


def test_a_correction_spoils_no_command_but_a_new_card_does():
    selskab = Sitting(SELSKAB).press("Space")
    win = next(offer for offer in selskab.offers(Who(1)) if offer.seat == 3)
    selskab.press("K")
    assert selskab.take(win, Who(1)) == ["not_offered"]
    win = next(offer for offer in selskab.offers(Who(1)) if offer.seat == 3)
    selskab.send(Make(Adjust(seat=2, by=1)))
    assert (selskab.take(win, Who(1)), selskab.state.table.rounds) == ([], 1)


def test_a_refusal_is_shown_to_the_room_for_a_moment_and_only_if_it_was_the_hosts():
    selskab = Sitting(SELSKAB)
    line = selskab.session.view(TV).line
    assert selskab.send(Win(3), Who(3), selskab.offer("3").question) == ["not_offered"]
    assert selskab.session.view(TV).line == line
    selskab.press("1")
    assert selskab.session.view(TV).line.why == "Åsa is the judge and cannot win."
    selskab.wait(5)
    assert selskab.session.view(TV).line == line


def test_a_double_tap_judges_one_word_of_a_duel():
    duel = Sitting(SPRAKET, no_box=True, letters="en").press("U", "2", "Space")
    right = duel.offer("Y")
    duel.take(right)
    duel.press("Space")
    assert (duel.take(right), duel.state.draft.explained) == (["not_offered"], 1)


def test_a_seat_plays_on_while_the_host_has_a_menu_open():
    selskab = Sitting(SELSKAB).press("3", "T")
    selskab.take(selskab.offers(Who(3))[0], Who(3))
    assert (selskab.state.draft.contest.stakes, selskab.offer("J").label) == ((3,), "Someone joins")


@pytest.mark.parametrize(("keys", "text"), [("T J", "x" * 101), ("T H P", "1x"), ("T H P", "²")])
def test_text_that_its_field_would_not_take_is_refused(keys, text):
    selskab = Sitting(SELSKAB).press(*keys.split())
    assert selskab.take(selskab.offer("Enter"), text=text) == ["not_offered"]


def test_a_notice_is_worded_for_each_viewer():
    selskab = Sitting(SELSKAB).press("3", "Backspace")
    lines = [selskab.session.view(TV.but(language=language)).line.why for language in ("en", "sv")]
    assert lines == ["Undone: Cai wins the round.", "Ångrat: Cai vinner rundan."]


def test_sound_speech_waiting_and_documents_leave_as_data():
    selskab = Sitting(SELSKAB)
    kept, *others = effects_of(selskab, "Space")
    assert (type(kept), others, selskab.documents.saved()) == (Keep, [Hush()], [])
    assert effects_of(selskab, "R") == (Say(selskab.state.draft.held.card.text, "en"),)
    assert selskab.session.submit(Request(APP, StartSand()), selskab.env) == (Cue.GO, Wait(1))
    assert effects_of(selskab, "2")[-3:] == (Hush(), Cue.CALL, Wait(12))
    assert Notice("undone") in effects_of(selskab, "Backspace")


@pytest.mark.parametrize(
    "saved",
    [
        '"mode": {"name": "name", "seat": 9}',
        '"mode": 3',
        '"draft": {"square": "word_stress", "words": {"sheet": {"appeals": [[9, "x"]], "review": 4}}}',
    ],
)
def test_a_saved_screen_that_does_not_fit_is_closed(saved):
    lines = [*Sitting(SPRAKET).press("C").lines, f'{{"event": "draft", {saved}}}']
    spraket = Sitting(SPRAKET, lines=lines)
    assert (spraket.state.mode, spraket.state.table.rounds) == (None, 1)
    assert spraket.offer("T") and all(view.seats for view, *_ in spraket.seen())


@short_and_long("played", 2, 20)
def test_twenty_rounds_of_words_from_ten_seats_stay_far_inside_a_records_limits(played):
    spraket = Sitting(SPRAKET, CROWD, letters="sv", target=99)
    for _ in range(played):
        spraket.press("W", "Space").wait(3)
        for number in range(20):
            for who in spraket.viewers[2:]:
                spraket.take(spraket.offers(who)[0], who, f"ord{number}")
            spraket.wait(1)
        lists = spraket.state.draft.sheet.lists
        spraket.press("P").send(Make(SPRAKET.parts.rules.parse({"move": "word_stress", "winners": [1]})))
    assert sum(map(len, lists.values())) == 200
    # A phone can send nine times as many in a round.
    times = 9 * 20 / played
    assert times * len(spraket.text) < MAX_RECORD_BYTES / 4
    assert times * len(spraket.lines) < MAX_RECORD_LINES / 4
    assert spraket.reopened().press("Backspace").state.draft.sheet.lists == lists


@pytest.mark.parametrize("game", ["cowardly-bat", "darlige-selskab"])
def test_a_record_that_a_release_left_with_a_field_open_opens_at_its_round(game):
    path = min((Path(__file__).parents[1] / "released/117b84c/home/matches").glob(f"*{game}*.jsonl"))
    lines = path.read_text(encoding="utf-8").splitlines()
    typing = next(at for at, line in enumerate(lines) if '"set": {"mode"' in line)
    before, half_typed = (Sitting(GAMES[game], lines=lines[:end]) for end in (typing - 1, typing + 1))
    assert before.state.table.rounds
    assert half_typed.state == before.state.but(last=half_typed.state.last, untouched=False)
