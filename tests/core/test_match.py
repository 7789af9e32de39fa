import pytest

from partytable.core import match as match_module
from partytable.core.match import revise
from partytable.core.refusal import Refusal
from partytable.games.darlige_selskab.rules import RULES
from tests.rule_cases import Case, each, move, played, scores_of, turn, won_by

UNDO, REDO = move("undo"), move("redo")


def win(seat, **fields):
    return move("round", winner=seat, **fields)


def amend(*changes):
    return move("amend", changes=[{"number": number, "to": to} for number, to in changes])


def join(name):
    return move("join", name=name, after=4)


@each(
    Case("the turn goes back too", [win(2), UNDO], [0, 0, 0, 0], standings=turn(1)),
    Case("A, undo, B, C, undo", [win(2), UNDO, win(3), win(4), UNDO], [0, 0, 1, 0]),
    Case("redo in order", [win(2), win(3), UNDO, UNDO, REDO], [0, 1, 0, 0], standings=turn(2)),
    Case("a Bankruptcy", [win(2, bonus="bankruptcy"), UNDO], [0, 5, 0, 0], (0, 5)),
    Case("an end", [move("end"), UNDO], [0, 0, 0, 0], standings=turn(1)),
    Case("a join", [join("Emil"), UNDO], [0, 0, 0, 0]),
    Case("a floored correction", [move("adjust", seat=1, by=-9), UNDO], [2, 0, 0, 0], (2,)),
    Case("nothing to undo", [win(2), UNDO, UNDO], "nothing_to_undo"),
    Case("a new move clears redo", [win(2), UNDO, win(3), REDO], "nothing_to_redo"),
)
def test_undo_and_redo(case):
    case.check(RULES)


THREE = [win(2), win(3), win(4)]
STAKED = [win(3), win(4, stakes=[3])]


@each(
    Case("the later rounds stay", [*THREE, amend((1, win(4)))], [0, 0, 1, 2], standings=turn(4)),
    Case("and keep their judges", [*THREE, amend((1, None))], [0, 0, 1, 1], standings=turn(4)),
    Case("it can be undone", [*THREE, amend((1, None)), UNDO], [0, 1, 1, 1]),
    Case("and redone", [*THREE, amend((1, None)), UNDO, REDO], [0, 0, 1, 1]),
    Case("a second keeps the first", [*THREE, amend((2, win(1))), amend((1, win(4)))], [1, 0, 0, 2]),
    Case("the same round twice", [*THREE, amend((2, win(1))), amend((2, win(4)))], [0, 1, 0, 2]),
    Case("undos have numbers", [win(2), UNDO, win(3), amend((3, win(4)))], [0, 0, 0, 1]),
    Case("not an undone move", [win(2), UNDO, win(3), amend((1, None))], "no_such_move"),
    Case("not a removed one", [*THREE, amend((1, None)), amend((1, win(3)))], "no_such_move"),
    Case("not a future one", [*THREE, amend((9, None))], "no_such_move"),
    Case("not into an undo", [*THREE, amend((1, UNDO))], "bad_value"),
    Case("not into nonsense", [*THREE, amend((1, win(1)))], "misfit"),
    Case("a later stake must fit", [*STAKED, amend((1, win(2)))], "misfit"),
    Case("or change with it", [*STAKED, amend((1, win(2)), (2, win(4)))], [0, 1, 0, 1]),
    Case(
        "it can decide the match", [*THREE, amend((3, win(2)))], [0, 2, 1, 0], (), 4, {"target": 2}, won_by(2)
    ),
    Case("nobody inherits a number", [join("Emil"), join("Fia"), win(5), amend((1, None))], "misfit"),
)
def test_amend(case):
    case.check(RULES)


def test_a_revision_names_the_misfits_and_changes_nothing():
    match = played(RULES, [*STAKED, win(1)])
    revision = revise(RULES, match.start, match.last, RULES.parse(amend((1, win(2)))))
    assert [(m.step.number, m.refusal.code) for m in revision.misfits] == [(2, "nothing_to_stake")]
    assert revision.table.scores == {1: 1, 2: 1, 3: 0, 4: 0}
    assert scores_of(match) == [1, 0, 0, 2]


def test_amendments_cannot_replay_without_end(monkeypatch):
    monkeypatch.setattr(match_module, "MAX_REPLAYED_MOVES", 10)
    played(RULES, [*THREE, *[amend((1, win(4)))] * 2])
    with pytest.raises(Refusal, match="too_many_amendments"):
        played(RULES, [*THREE, *[amend((1, win(4)))] * 4])
