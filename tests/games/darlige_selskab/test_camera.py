"""Photos of the box's cards, from a phone to the TV, with no window and a stand-in for the reader."""

from random import Random
from types import SimpleNamespace

import pytest

from partytable.cards.card import Card
from partytable.cards.library import TYPED_KEY, Library
from partytable.cards.photos.taking import take
from partytable.catalog import GAMES
from partytable.core.moves import Rename
from partytable.core.preferences import Preferences
from partytable.core.quotes import Quotes
from partytable.games.darlige_selskab.result import JOKE_SECONDS, RESULT_SECONDS
from partytable.phones.layout import placed
from partytable.play.album import Album
from partytable.play.commands import TV, Done, Make, Request, Who
from partytable.play.effects import Job, Keep, Say
from partytable.play.jotting import GLIMPSE_SECONDS
from partytable.scene.photo import Snapshot
from partytable.story.recap import Recap
from tests.cases import long
from tests.games.darlige_selskab.test_steps import after, find, held, scores
from tests.host import CROWD, assert_calm, assert_readable
from tests.sitting import Sitting

pytestmark = pytest.mark.usefixtures("speak", "qapp")
CARD, ANSWER = "Photograph the card", "Photograph the answer"
GIFT = "The boss gave us _ for Christmas."


@pytest.fixture
def sitting(home):
    return after(album=Album(home))


def arrive(sitting, seat, offer, picture):
    """Gives its slow work, which has not been done."""
    offer = find(sitting, seat, offer) if isinstance(offer, str) else offer
    command = offer.command.but(text=sitting.album.keep(take(picture)))
    return submit(sitting, Request(Who(seat), command, offer.question))


def submit(sitting, request):
    effects = sitting.session.submit(request, sitting.env)
    for keep in (effect for effect in effects if isinstance(effect, Keep)):
        sitting.documents.save(keep.document, keep.key)
    return [effect for effect in effects if isinstance(effect, Job)]


def finish(sitting, jobs):
    for job in jobs:
        sitting.send(Done(job, job.run()))
    return sitting


def photograph(sitting, seat, offer, picture):
    return finish(sitting, arrive(sitting, seat, offer, picture))


def on_tv(sitting):
    stage = sitting.session.view(TV).stage
    shown = getattr(stage, "shown", getattr(stage, "text", None))
    return "a photo" if Snapshot in (type(stage), type(shown)) else shown


def large(sitting, seat):
    return [one.label for one, place in placed(sitting.session.ask(Who(seat))) if place in ("lead", "choice")]


def box(sitting):
    return list(Library(sitting.documents).deck(TYPED_KEY).cards())


def stored(home):
    return len(list(home.glob("photos/*")))


def won(sitting, eyes, card=GIFT):
    return photograph(sitting, 1, CARD, eyes.photo_of(card)).tap(1, "Cai wins")


def test_the_photo_is_on_the_tv_at_once_and_then_becomes_the_card(sitting, eyes, home):
    assert (large(sitting, 1)[0], large(sitting, 2), eyes.warm_ups) == (CARD, [], 1)
    jobs = arrive(sitting, 1, CARD, eyes.photo_of(GIFT))
    assert (on_tv(sitting), stored(home)) == ("a photo", 1)
    assert (on_tv(finish(sitting, jobs)), stored(home), box(sitting)) == (GIFT, 0, [Card(text=GIFT)])
    assert {sitting.session.ask(Who(seat)).slip.text for seat in range(1, 6)} == {GIFT.replace("_", "____")}
    aloud = find(sitting, 1, "Read aloud")
    assert Say(GIFT, "en") in sitting.session.submit(
        Request(Who(1), aloud.command, aloud.question), sitting.env
    )


def test_any_phone_photographs_for_a_judge_who_has_none(eyes):
    assert (
        on_tv(photograph(after(phones=[3, 4]), 4, "Photograph the judge's card", eyes.photo_of(GIFT))) == GIFT
    )


def test_a_restart_takes_the_reading_up_again(sitting, eyes, home):
    arrive(sitting, 1, CARD, eyes.photo_of(GIFT))
    sitting.album = Album(home)
    sitting = sitting.reopened().tap(1, "Cai wins")
    arrive(sitting, 3, ANSWER, eyes.photo_of(answers=["A cabbage."]))
    sitting.album = Album(home)
    assert on_tv(sitting.reopened()) == "The boss gave us a cabbage for Christmas."


def test_an_unsure_photo_stays_until_it_is_mended_and_then_the_card_is_known(sitting, eyes, home):
    poor = eyes.photo_of("The boss qave us _ for Chrstmas.", is_sure=False)
    photograph(sitting, 1, CARD, poor)
    mend = find(sitting, 1, "Mend the text")
    assert (on_tv(sitting), box(sitting), mend.field.text[:9]) == ("a photo", [], "The boss ")
    sitting.take(mend, Who(1), GIFT)
    sitting.tap(1, "Pickpocket").tap(1, "Cai wins")
    photograph(sitting, 2, CARD, poor)
    assert (on_tv(sitting), held(sitting).bonus, stored(home)) == (GIFT, "pickpocket", 0)


def test_a_correction_replaces_what_was_read_and_a_few_letters_find_it(sitting, eyes):
    photograph(sitting, 1, CARD, eyes.photo_of("The bus gave up _"))
    sitting.take(find(sitting, 1, "Mend the text"), Who(1), GIFT)
    assert find(sitting.tap(1, "Cai wins"), 2, "Show a card or a quote").field.known == (GIFT,)
    sitting.press("Q").send(sitting.laptop.typing("chri").command, Who(is_host=True))
    assert sitting.laptop.layout.field.field.suggestions == (GIFT,)


def test_with_no_reader_the_photo_stays_until_the_verdict_and_an_undo_brings_it_back(sitting, eyes, home):
    eyes.is_installed = False
    photograph(sitting, 1, CARD, eyes.photo_of(GIFT))
    assert "Type the card instead" in sitting.session.ask(Who(1)).detail
    assert (scores(sitting.press("3"))[2], stored(home)) == (1, 0)
    assert (on_tv(sitting.press("Backspace")), stored(home)) == ("a photo", 1)


@pytest.mark.parametrize("is_sent_in_time", [True, False])
def test_a_card_that_the_verdict_overtakes_finds_its_round(sitting, eyes, home, is_sent_in_time):
    camera, picture = find(sitting, 1, CARD), eyes.photo_of(GIFT)
    jobs = arrive(sitting, 1, camera, picture) if is_sent_in_time else []
    sitting.press("3")
    finish(sitting, jobs or arrive(sitting, 1, camera, picture))
    assert (sitting.state.last_play.move.card.text, held(sitting).card, stored(home)) == (GIFT, None, 0)
    assert sitting.press("Backspace").state.table.rounds == 0


def test_a_reading_does_not_break_off_a_theft(eyes):
    sitting = after("4").press("P")
    jobs = arrive(sitting, 2, CARD, eyes.photo_of(GIFT))
    finish(sitting.press("3"), jobs).press("4")
    assert (scores(sitting), sitting.state.last_play.move.card.text) == ([0, 0, 2, 0, 0], GIFT)


def test_the_winner_is_asked_and_the_photo_becomes_the_sentence(sitting, eyes, home):
    ask = won(sitting, eyes).wait(RESULT_SECONDS).session.ask(Who(3))
    assert (ask.title, large(sitting, 3)) == ("You won!", [ANSWER, "Type the answer"])
    jobs = arrive(sitting, 3, ANSWER, eyes.photo_of(answers=["A cabbage."]))
    assert on_tv(sitting) == "a photo"
    assert on_tv(finish(sitting, jobs)) == "The boss gave us a cabbage for Christmas."
    photograph(sitting, 3, ANSWER, eyes.photo_of(answers=["A goat."]))
    assert (on_tv(sitting), stored(home)) == ("The boss gave us a goat for Christmas.", 1)
    assert sitting.wait(JOKE_SECONDS).press("Backspace").state.table.rounds == 0


def test_one_photo_can_have_the_answers_and_a_card_that_is_known(sitting, eyes):
    Library(sitting.documents).remember_typed(Card(text="I love _ and _.", answers=2))
    photograph(sitting.press("3"), 3, ANSWER, eyes.photo_of("I love _ and _.", answers=["Dogs", "Cats"]))
    assert (on_tv(sitting), len(box(sitting))) == ("I love dogs and cats.", 1)


@pytest.mark.parametrize(("card", "is_sure"), [(GIFT, False), ("I love _ and _.", True), (None, True)])
def test_without_both_texts_the_photo_is_the_joke(sitting, eyes, card, is_sure):
    won(sitting, eyes, card) if card else sitting.press("3")
    photograph(sitting, 3, ANSWER, eyes.photo_of(answers=["A cabbage."], is_sure=is_sure))
    assert on_tv(sitting) == on_tv(sitting.reopened()) == "a photo"


def test_the_tv_and_the_ceremony_close_in_on_the_print_after_a_restart_too(sitting, eyes, home, monkeypatch):
    picture, look = eyes.photo_of(answers=["A cabbage."]), eyes.look
    monkeypatch.setattr(eyes, "look", lambda photo: look(photo).but(frame=(0.2, 0.1, 0.8, 0.5)))
    photograph(sitting.press("3"), 3, ANSWER, picture)
    joke = SimpleNamespace(photo=sitting.state.last_play.move.photo)
    recap = Recap(None, (), Album(home), book=sitting.documents.load(Quotes))
    assert (
        recap.photo(joke).frame
        == sitting.reopened().session.view(TV).stage.shown.frame
        == (0.2, 0.1, 0.8, 0.5)
    )


def test_a_typed_answer_needs_no_card(sitting):
    sitting.take(find(sitting.press("3"), 3, "Type the answer"), Who(3), "A cabbage")
    assert on_tv(sitting) == "A cabbage"


def test_a_winner_who_judges_next_can_go_on_at_once_and_soon_has_the_judges_pad(sitting):
    assert large(sitting.press("2"), 2) == [ANSWER, "Type the answer"] and find(sitting, 2, "Cai wins")
    assert large(sitting.wait(RESULT_SECONDS), 2)[0] == CARD


def test_a_slow_answer_is_kept_covers_no_card_and_is_one_undo_after_another_move(sitting, eyes):
    camera = find(won(sitting, eyes), 3, ANSWER)
    sitting.send(Make(Rename(seat=5, name="Fia")))
    photograph(sitting, 2, CARD, eyes.photo_of("I love _."))
    photograph(sitting, 3, camera, eyes.photo_of(answers=["A cabbage."]))
    assert on_tv(sitting) == "I love _." and "cabbage" in sitting.state.last_play.move.sentence
    assert not sitting.press("Backspace").state.last_play.move.photo


def test_the_last_joke_comes_before_the_victory(eyes):
    sitting = photograph(won(after(target=1), eyes), 3, ANSWER, eyes.photo_of(answers=["A cabbage."]))
    assert "cabbage" in on_tv(sitting)
    assert sitting.wait(JOKE_SECONDS).session.view(TV).stage.headline == "Cai wins!"


def test_the_family_filter_shows_nothing_until_it_is_read_and_passed(sitting, eyes):
    sitting.documents.save(Preferences(family_filter=True))
    jobs = arrive(sitting, 1, CARD, eyes.photo_of(GIFT))
    assert (on_tv(sitting), on_tv(finish(sitting, jobs))) == (None, GIFT)
    jobs = arrive(sitting.press("3"), 3, ANSWER, eyes.photo_of(answers=["A cabbage.", "A goat."]))
    assert (on_tv(sitting), on_tv(finish(sitting, jobs))) == (None, "a photo")


@pytest.mark.parametrize(("text", "is_sure"), [("Fuck the boss", True), ("A cabbage", False)])
def test_what_is_crude_or_unsure_waits_for_the_host(sitting, eyes, text, is_sure):
    sitting.documents.save(Preferences(family_filter=True))
    photograph(sitting, 1, CARD, eyes.photo_of(f"{text} and _", is_sure=is_sure))
    assert on_tv(sitting) is None and text not in repr(sitting.seen())
    assert on_tv(sitting.press("L")) == "a photo"
    photograph(sitting, 1, "New photo", eyes.photo_of(GIFT)).press("3")
    photograph(sitting, 3, ANSWER, eyes.photo_of(answers=[text], is_sure=is_sure))
    assert on_tv(sitting) is None and text[1:] not in repr(sitting.seen())
    assert on_tv(sitting.press("L"))


def test_anyone_keeps_a_photo_between_rounds_and_it_covers_no_card(sitting, eyes):
    photograph(sitting.press("3"), 4, "Keep a photo", eyes.photo_of())
    assert (on_tv(sitting), on_tv(sitting.wait(GLIMPSE_SECONDS))) == ("a photo", None)
    photograph(photograph(sitting, 2, CARD, eyes.photo_of(GIFT)), 5, "Keep a photo", eyes.photo_of())
    assert on_tv(sitting) == GIFT
    assert [(quote.by, quote.stands) for quote in sitting.documents.load(Quotes).quotes] == [
        ("Cai", True)
    ] * 2


@pytest.mark.parametrize(("game", "options"), [("cowardly-bat", {}), ("varsta-spraket", {"quiet": True})])
def test_other_games_keep_photos_too(eyes, game, options):
    sitting = Sitting(GAMES[game], **options)
    if not options:
        sitting.press("Enter").wait(10)
    assert on_tv(photograph(sitting, 4, "Keep a photo", eyes.photo_of())) == "a photo"


def test_a_kept_photo_has_no_text_to_pass_so_the_host_lets_it_through(sitting, eyes):
    sitting.documents.save(Preferences(family_filter=True))
    photograph(sitting.press("3"), 4, "Keep a photo", eyes.photo_of())
    assert (on_tv(sitting), on_tv(sitting.press("L"))) == (None, "a photo")


def test_a_sideways_photo_is_turned_once(sitting, eyes, home, monkeypatch):
    picture, look = eyes.photo_of(GIFT, is_sure=False), eyes.look
    monkeypatch.setattr(eyes, "look", lambda _: look(take(picture)).but(quarters=1))
    image = photograph(sitting, 1, CARD, picture).session.view(TV).stage.shown.image
    assert (image.width(), stored(home)) == (60, 1)


@pytest.mark.parametrize("names", [CROWD[:2], CROWD])
def test_the_photos_scenes_are_calm_and_readable(eyes, names):
    sitting = after(names=names, target=2)
    views = [photograph(sitting, 1, CARD, eyes.photo_of()).session.view(TV)]
    photograph(sitting, 1, "New photo", eyes.photo_of("Mormor _ mormor.")).press("2")
    views.append(photograph(sitting, 2, ANSWER, eyes.photo_of()).session.view(TV))
    for view in views:
        assert_calm(view, "mormor")
        assert_readable(view, Preferences(), [(1024, 768)])


@pytest.mark.parametrize("seed", [0, 1, long(2), long(3)])
def test_whenever_photos_come_just_those_that_are_named_are_stored(eyes, home, seed):
    sitting, rng, jobs = after(album=Album(home), phones=(1, 2, 3), target=4), Random(seed), []
    sitting.documents.save(Preferences(family_filter=bool(seed % 2)))
    for _ in sitting.wander(150, seed):
        seat, is_sure = rng.randint(1, 3), rng.random() < 0.6
        cameras = [one for one in sitting.offers(Who(seat)) if one.field and one.field.photo]
        if cameras and rng.random() < 0.4:
            picture = eyes.photo_of(rng.choice((GIFT, "")), answers=["A cabbage."], is_sure=is_sure)
            jobs += arrive(sitting, seat, rng.choice(cameras), picture)
        if rng.random() < 0.5:
            finish(sitting, jobs)
            jobs = []
        sitting.seen()
    state, quotes = finish(sitting, jobs).state, sitting.documents.load(Quotes).quotes
    named = sitting.game.parts.flow.photos(state) | {quote.photo for quote in quotes if quote.photo}
    assert named and {path.name for path in home.glob("photos/*")} == named
    assert sitting.reopened().state.table == state.table
