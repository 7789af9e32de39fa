"""With phones and no window, and the rounds that a release left half played."""

from pathlib import Path

import pytest

from partytable.catalog import GAMES
from partytable.core.languages import LANGUAGES
from partytable.games.cowardly_bat.steps import Choosing, Naming, Result
from partytable.play.commands import HOST, TV, Who
from tests.host import NAMES, own_words
from tests.sitting import Sitting

pytestmark = pytest.mark.usefixtures("speak")
BAT, RELEASED = GAMES["cowardly-bat"], Path(__file__).parents[2] / "rounds" / "117b84c"


def played(**options):
    sitting = Sitting(BAT, NAMES[:4], **options)
    return sitting.tap(1, "Beast").tap(2, "Bat").tap(3, "Bird").tap(4, "Beast")


def cards_offered(sitting, seat):
    return [offer.label for offer in sitting.offers(Who(seat)) if offer.role == "option"]


def test_a_wrong_card_is_this_rounds_and_mending_the_last_round_names_it():
    sitting = played().wait(12)
    assert {offer.group for offer in sitting.offers(Who(3))} == {"", "Wrong card in round 1?"}
    sitting.tap(3, "Bat")
    assert not any(offer.group for offer in sitting.offers(Who(3)))
    assert sitting.tap(3, "Bird").state.draft.cards.by_seat == {3: "bird"}
    assert sitting.tap(3, "Bird").state.draft == Choosing()


def test_no_phone_takes_a_card_during_the_reveal_or_while_losers_are_named():
    sitting = played().wait(11)
    assert cards_offered(sitting, 3) == []
    assert cards_offered(sitting.wait(1), 3) == ["Beast", "Bat", "Bird"]
    late = next(offer for offer in sitting.offers(Who(3)) if offer.label == "Bat")
    assert sitting.press("2").take(late, Who(3)) == ["not_offered"]
    assert sitting.state.draft == Naming(losers=(2,))
    assert cards_offered(sitting.press("Enter").wait(2), 3) == []


def test_the_seat_is_named_before_every_arrow():
    sitting = Sitting(BAT, NAMES[:4], phones=(1, 3))
    for seat in (2, 4, 1):
        view = sitting.laptop.view()
        assert (
            view.stage.asked[0] == seat and f"{view.stage.asked} {view.call.text}".count(NAMES[seat - 1]) == 1
        )
        assert sitting.session.view(TV).stage.asked is None
        assert sitting.press("Left").state.draft.cards.given[-1].seat == seat


@pytest.mark.parametrize("others", [(3,), (1, 3, 4)], ids=["in the round", "once it is scored"])
def test_an_undo_takes_back_ones_own_card(others):
    sitting = Sitting(BAT, NAMES[:4], phones=(1, 3, 4)).tap(None, "Bat")
    for seat in others:
        sitting.tap(seat, "Bird")
    assert sitting.tap(None, "Undo").state.draft.cards.by_seat == dict.fromkeys(others, "bird")


def test_two_phones_mend_their_cards_at_once():
    sitting = played()
    taps = {n: next(one for one in sitting.offers(Who(n)) if one.label.endswith("Bird")) for n in (1, 2)}
    assert [sitting.take(offer, Who(seat)) for seat, offer in taps.items()] == [[], []]
    assert sitting.state.table.scores == {1: 1, 2: 1, 3: 1, 4: 0}


def test_the_revealed_cards_carry_names_and_the_phones_have_the_crib():
    sitting = played()
    view = sitting.session.view(TV)
    assert ([seat.name for seat, _ in view.stage.cards], view.seats) == (list(NAMES[:4]), ())
    assert len(sitting.wait(12).session.ask(Who(1)).crib) == 3


def test_the_tables_menu_never_reaches_a_separate_tv():
    sitting = played().wait(12)
    before = sitting.session.view(TV)
    for key in ("T", "H"):
        assert sitting.press(key).session.view(TV) == before
    assert sitting.session.view(HOST).line.why == "Which rule changes?"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_race_has_about_twelve_words(speak, language):
    speak(language)
    sitting, counts = Sitting(BAT, NAMES[:4], phones=(), rounds=9), []
    for losers in ("", "12", "2", "234", "13", "14", "4", "3"):
        counts.append(len(own_words(sitting.session.view(TV))))
        sitting.press(*losers, "Enter")
    assert max(counts) <= 13 and sum(counts) <= 12 * len(counts), counts


def released(name):
    return Sitting(BAT, lines=(RELEASED / f"bat-{name}.jsonl").read_text("utf-8").splitlines())


@pytest.mark.parametrize(
    ("name", "step"),
    [
        ("losers", Naming(losers=(2, 4))),
        *((name, Result()) for name in ("just-scored", "reveal", "last-reveal")),
        *((name, Choosing()) for name in ("next-round", "won")),
    ],
)
def test_a_released_round_opens_where_it_was(name, step):
    assert released(name).state.draft == step


def test_its_tapped_card_is_still_face_down_and_an_undo_gives_the_cards_back():
    cards = released("tapped-and-entered").state.draft.cards
    assert (cards.by_seat, cards.in_the_open) == ({2: "beast", 3: "bat"}, {2: "beast"})
    assert released("reveal").press("Backspace").state.draft.cards.by_seat == {
        1: "beast",
        2: "bat",
        3: "bird",
    }


def test_a_seat_takes_back_its_own_end_and_not_the_hosts():
    def may_undo(sitting):
        return any(offer.label.startswith("Undo") for offer in sitting.offers(Who(1)))

    assert may_undo(Sitting(BAT).tap(1, "Out of cards"))
    assert not may_undo(Sitting(BAT).tap(None, "Stop: the leaders win"))
