import pytest

from partytable.games.varsta_spraket.rules import RULES, referee
from tests.rule_cases import Case, each, move, played, turn, won_by

FINAL = {"phase": "final", "turn": None, "winners": []}
RIGHT = move("examen", correct=True)


@each(
    Case("a corner", [move("corner")], [0, 0, 0, 0], standings={**turn(2), "target": 15}),
    *(
        case
        for square in ("dialect", "occupation")
        for case in (
            Case(f"{square}: nobody", [move(square, guessers=[])], [0, 0, 0, 0], standings=turn(2)),
            Case(f"{square}: one", [move(square, guessers=[3])], [1, 0, 1, 0]),
            Case(f"{square}: two", [move(square, guessers=[2, 3])], [2, 1, 1, 0]),
            Case(f"{square}: three", [move(square, guessers=[2, 3, 4])], [2, 1, 1, 1]),
            Case(f"{square}: not on one's own turn", [move(square, guessers=[1])], "own_turn"),
            Case(f"{square}: once each", [move(square, guessers=[2, 2])], "named_twice"),
        )
    ),
    Case("refusing a dialect costs one", [move("dialect", refused=True)], [1, 0, 0, 0], (2,)),
    Case("no letter, no fine", [move("dialect", refused=True)], [0, 0, 0, 0], standings=turn(2)),
    Case("refused or guessed", [move("dialect", refused=True, guessers=[2])], "one_of"),
    Case("a dialect has an outcome", [move("dialect")], "one_of"),
    Case("a duel won", [move("duel", opponent=3, winner=1)], [1, 0, 1, 0], (0, 0, 2)),
    Case("a duel lost", [move("duel", opponent=3, winner=3)], [0, 0, 1, 0], (1,)),
    Case("the bag pays for the penniless", [move("duel", opponent=3, winner=1)], [1, 0, 0, 0]),
    Case("a draw", [move("duel", opponent=3)], [1, 0, 1, 0], (1, 0, 1), standings=turn(2)),
    Case("no duel with oneself", [move("duel", opponent=1)], "own_turn"),
    Case("nor with who sits out", [move("sit_out", seat=3), move("duel", opponent=3)], "sits_out"),
    Case("no winner from outside", [move("duel", opponent=3, winner=2)], "not_in_duel"),
    Case("Examen right", [RIGHT], [1, 0, 0, 0]),
    Case("Examen wrong", [move("examen", correct=False)], [1, 0, 0, 0], (1,)),
    Case("Examen is true or false", [move("examen", correct="no")], "bad_value"),
    Case("Word Stress by winners", [move("word_stress", winners=[1, 4])], [1, 0, 0, 1]),
    Case("by counts", [move("word_stress", counts={"1": 2, "3": 5})], [0, 0, 1, 0]),
    Case("a tie pays each", [move("word_stress", counts={"1": 5, "2": 1, "3": 5})], [1, 0, 1, 0]),
    Case("no words, no letter", [move("word_stress", counts={"1": 0, "2": 0})], [0, 0, 0, 0]),
    Case("no winners, no letter", [move("word_stress", winners=[])], [0, 0, 0, 0]),
    Case("no negative count", [move("word_stress", counts={"1": -1})], "bad_value"),
    Case("no count for a stranger", [move("word_stress", counts={"9": 0})], "no_such_seat"),
    Case("winners or counts", [move("word_stress", winners=[1], counts={"1": 1})], "one_of"),
    Case("a word guessed", [move("word_creator", guesser=3)], [1, 0, 1, 0]),
    Case("a word not guessed", [move("word_creator")], [1, 0, 0, 0], (1,)),
    Case("a slip costs one", [move("word_creator", slip=True)], [0, 0, 0, 0], (1,)),
    Case("a slip with no letter", [move("word_creator", slip=True)], [0, 0, 0, 0]),
    Case("nobody scores on a slip", [move("word_creator", slip=True, guesser=2)], "one_of"),
    Case("the creator cannot guess", [move("word_creator", guesser=1)], "own_turn"),
)
def test_the_squares(case):
    case.check(RULES)


@each(
    Case("the target has not won", [RIGHT], [15, 0, 0, 0], (14,), standings=FINAL),
    Case(
        "the whole payout first",
        [move("dialect", guessers=[2, 3])],
        [16, 15, 1, 0],
        (14, 14),
        standings=FINAL,
    ),
    Case("no square once it is due", [RIGHT, move("corner")], "final_is_due", (14,)),
    Case("not before it is due", [move("final", counts={})], "final_not_reached"),
    Case(
        "tiles and words",
        [move("final", counts={"1": 1, "2": 9})],
        [16, 17, 0, 0],
        (15, 8),
        standings=won_by(2),
    ),
    Case(
        "a tie is shared", [move("final", counts={"2": 7})], [15, 15, 0, 0], (15, 8), standings=won_by(1, 2)
    ),
    Case("only once", [move("final", counts={})] * 2, "match_over", (15,)),
    Case("called off", [RIGHT, move("adjust", seat=1, by=-1)], [14, 0, 0, 0], (14,), standings=turn(2)),
    Case("skipped", [move("end")], [15, 0, 0, 0], (15,), standings=won_by(1)),
    Case(
        "once played, it stays played",
        [move("final", counts={}), move("adjust", seat=1, by=-9)],
        [6, 8, 0, 0],
        (15, 8),
        standings=won_by(2),
    ),
    Case("the Police has a chair", [move("set_options", options={"police": 5})], "no_such_seat"),
)
def test_the_final(case):
    case.check(RULES)


@pytest.mark.parametrize(
    ("moves", "involved", "judge"),
    [([], [], 3), ([], [1, 2], 3), ([], [3], 4), ([], [3, 4], 1), ([move("sit_out", seat=3)], [4], 1)],
)
def test_the_next_uninvolved_seat_stands_in_for_the_police(moves, involved, judge):
    assert referee(played(RULES, moves, police=3).table, involved) == judge
