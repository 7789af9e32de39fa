def test_two_presses_start_a_grid(police):
    police.press("G", "Space")
    assert police.tiles() == ""
    police.wait(3)
    assert len(police.tiles()) == 16


def test_it_has_its_own_letters_and_the_same_referee(police):
    police.press("G", "A", "A")
    police.restart().press("G")
    assert "Letters: Danish" in police.texts()
    police.await_list()
    police.type_grid("HUSE XXEN XØXX XXXX")
    assert "✓ Good" in police.check("husene")
    police.press("Esc")
    police.type_lists("hus huse", "se", "")
    assert {"Player 1", "2 words", "Player 2", "1 word"} <= set(police.texts())
    police.assert_readable()
    police.press("W")
    police.await_search()
    assert "You found 4." in police.line


def test_a_slip_of_esc_does_not_lose_the_grid(police):
    police.press("G", "Space")
    police.wait(5)
    grid = police.tiles()
    police.press("Esc", "Esc")
    police.run_the_sand()
    assert police.tiles() == grid
    police.press("Esc", "Enter")
    assert "What shall we play?" in police.texts()
