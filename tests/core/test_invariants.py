"""Seeded random matches of every game, in which many of the moves tried are illegal."""

import json
import random
from collections import Counter

import pytest

from partytable.catalog import RULES
from partytable.core.moves import Amend, Play, Redo, Undo
from partytable.core.refusal import Refusal
from partytable.core.table import GUEST
from tests.cases import long
from tests.rule_cases import move, played

SEEDS = range(25)
TRIES = 120


def random_line(rng, match):
    seats = list(match.table.scores)

    def seat():
        return rng.choice(seats)

    def some():
        return rng.sample(seats, rng.randint(0, 2))

    def play():
        counts = {str(number): rng.randint(0, 3) for number in some()}
        bonus = rng.choice([None, None, "swap", "bankruptcy"])
        cards = {str(number): rng.choice(["beast", "bird", "bat"]) for number in match.table.in_play}
        plays = {
            "darlige-selskab": [
                move("round", winner=seat(), stakes=some(), bonus=bonus),
                move("round", winner=seat(), bonus="pickpocket", victim=seat()),
            ],
            "cowardly-bat": [move("round", losers=some()), move("round", cards=cards)],
            "letter-grid": [
                move("round", points=counts),
                move(
                    "round",
                    words={str(n): rng.sample(["kam", "KAM", "kamel", "pi"], 2) for n in some()},
                    points=counts,
                ),
            ],
            "varsta-spraket": [
                move("corner"),
                move("dialect", guessers=some()),
                move("dialect", refused=True),
                move("occupation", guessers=some()),
                move("duel", opponent=(opponent := seat()), winner=rng.choice([opponent, None, seat()])),
                move("examen", correct=rng.random() < 0.5),
                move("word_stress", counts=counts),
                move("word_creator", guesser=seat()),
                move("word_creator", slip=True),
                move("final", counts=counts),
            ],
        }
        return rng.choice(plays[match.rules.id])

    if rng.random() < 0.5:
        return play()
    change = {"number": match.move_count - rng.randint(0, 5), "to": rng.choice([None, play()])}
    return rng.choice(
        [
            move("adjust", seat=seat(), by=rng.randint(-3, 2)),
            move("join", name="Ny", after=seat()),
            move("reseat", seat=seat(), after=seat()),
            *(move(name, seat=seat()) for name in ("sit_out", "sit_in", "give_turn")),
            *[move("undo"), move("undo"), move("redo"), move("amend", changes=[change])] * 2,
            move("end" if rng.random() < 0.1 else "redo"),
        ]
    )


def random_match(game, seed):
    """Yields the match, the move and its step after each legal move."""
    rng, rules = random.Random(seed), RULES[game]
    options = {"secret_guest": rng.random() < 0.4, "target": rng.randint(4, 12), "rounds": rng.randint(9, 60)}
    match = played(rules, [], rng.randint(2, 8), **options)
    for _ in range(TRIES):
        made = rules.parse(random_line(rng, match))
        before = match.table, match.last, match.redoable, match.move_count
        try:
            step = match.apply(made)
        except Refusal:
            assert (match.table, match.last, match.redoable, match.move_count) == before
        else:
            yield match, made, step


@pytest.fixture(params=[SEEDS[:8], long(SEEDS[8:])], ids=["some", "more"])
def seeds(request):
    return request.param


@pytest.fixture(params=RULES)
def moves(request, seeds):
    return (made for seed in seeds for made in random_match(request.param, seed))


def test_the_table_is_always_sound(moves):
    kinds, phases = Counter(), set()
    for match, made, _ in moves:
        table, target = match.table, match.rules.target(match.table)
        kinds[made.move] += 1
        phases.add(table.phase)
        assert min(table.scores.values()) >= 0
        assert sorted(seat.number for seat in table.chairs) == list(range(1, len(table.chairs) + 1))
        assert len(table.in_play) >= 2 and len(table.seats) <= 10
        assert table.turn in table.in_play and table.turn != GUEST
        leaders = tuple(sorted(seat for seat, score in table.scores.items() if score == table.top_score))
        assert table.winners == (leaders if table.phase == "over" else ())
        if target and not table.closed:
            assert (table.phase == "playing") == (table.top_score < target)
    assert min(kinds[kind] for kind in ("undo", "redo", "amend", "join", "sit_out", "sit_in")) >= 3
    assert {"playing", "over"} <= phases


def test_a_play_passes_the_turn_and_leaves_those_who_sit_out_alone(moves):
    for _, made, step in moves:
        if isinstance(made, Play) and not made.ENDS_MATCH:
            ring = step.before.in_play
            assert step.after.turn == ring[(ring.index(step.before.turn) + 1) % len(ring)]
            assert all(seat in step.after.seats for seat in step.before.seats if seat.out)


def test_a_point_card_adds_one_point_unless_it_is_a_bankruptcy():
    for seed in SEEDS:
        for _, made, step in random_match("darlige-selskab", seed):
            if isinstance(made, Play) and made.bonus == "bankruptcy" and made.winner != GUEST:
                assert step.after.scores[made.winner] == 1
            elif isinstance(made, Play):
                assert sum(step.after.scores.values()) == sum(step.before.scores.values()) + 1


def test_undo_and_redo_walk_a_stack_of_tables(moves):
    for match, made, _ in moves:
        if match.move_count == 1:
            past, future = [match.start], []
        if isinstance(made, Undo):
            future.append(past.pop())
        elif isinstance(made, Redo):
            past.append(future.pop())
        else:
            past, future = [*past, match.table], []
        assert (match.table, bool(match.redoable)) == (past[-1], bool(future))


def test_an_amended_match_is_as_if_it_had_been_played_so(moves):
    for match, made, _ in moves:
        if isinstance(made, Amend):
            start = match.start
            again = played(match.rules, [], len(start.chairs), **start.options.model_dump())
            for step in match.steps():
                if again.table.turn != step.before.turn and again.table.phase != "over":
                    again.apply(match.rules.parse(move("give_turn", seat=step.before.turn)))
                again.apply(step.move)
            assert (again.table.seats, again.table.phase) == (match.table.seats, match.table.phase)


def test_a_move_reads_back_as_it_was_written(moves):
    for match, made, _ in moves:
        line = json.dumps(made.line())
        assert json.dumps(match.rules.parse(json.loads(line)).line()) == line
        assert isinstance(made, Amend) or match.rules.parse(json.loads(line)) == made
