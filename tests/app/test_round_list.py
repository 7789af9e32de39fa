"""The Rounds panel."""

from tests.host import settle


def open_round(host, text):
    host.open_panels()
    rounds = host.window.rounds.list
    item = next(rounds.item(row) for row in range(rounds.count()) if rounds.item(row).text().startswith(text))
    rounds.scrollToItem(item)
    host.click(rounds.viewport(), rounds.visualItemRect(item).center())


def test_the_rounds_are_listed_in_plain_words_and_a_click_puts_one_right(host):
    host.start("darlige-selskab").press("2", "3", "4", "5")
    host.make("adjust", seat=1, by=1)
    host.press("T")
    open_round(host, "1. ")
    assert [host.window.rounds.list.item(row).text() for row in range(2)] == [
        "Corrected: Åsa +1.",
        "4. Emil wins the round.",
    ]
    host.press("5", "Enter")
    assert host.scores == [1, 0, 1, 1, 2]


def test_earlier_rounds_go_on_where_the_list_ended(host):
    host.start("cowardly-bat")
    for _ in range(90):
        host.make("round", losers=[1])
    open_round(host, "Earlier")
    settle()
    assert host.window.rounds.list.itemAt(5, 5).text().startswith("50. ")
