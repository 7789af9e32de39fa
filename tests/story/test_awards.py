"""Random evenings of all four games. Each award's claim is counted again from the moves."""

import random
from collections import Counter
from datetime import datetime
from itertools import groupby
from pathlib import Path

import pytest

from partytable.catalog import RULES
from partytable.core.match import Match
from partytable.core.moves import Play
from partytable.core.players import Players
from partytable.core.refusal import Refusal
from partytable.story.awards import honours
from partytable.story.chronicle import Chronicle
from partytable.story.summary import summarise
from tests.cases import long
from tests.host import NAMES
from tests.rule_cases import NAMES as MANY_NAMES
from tests.story.records import BAT, END, SELSKAB, chronicle, full_evening, won, write

WORDS = ("kam", "kamel", "kameler", "pi", "pryl", "köld")


def random_play(rng, game, table):
    seats = table.in_play
    one, some = rng.choice(seats), rng.sample(seats, rng.randint(0, 2))
    words = {seat: rng.sample(WORDS, rng.randint(0, 2)) for seat in seats}
    cards = {seat: rng.choice(["beast", "bird", "bat"]) for seat in seats}
    calls = {seat: rng.choice(["beast", "bird"]) for seat in seats}
    plays = {
        SELSKAB: [
            won(one),
            won(one, stakes=some),
            won(one, bonus="bankruptcy"),
            won(one, bonus="pickpocket", victim=rng.choice(seats)),
        ],
        BAT: [{"move": "round", "cards": cards, "calls": calls}],
        "letter-grid": [{"move": "round", "words": words}],
        "varsta-spraket": [
            {"move": rng.choice(["dialect", "occupation"]), "guessers": some},
            {"move": "duel", "opponent": one, "winner": rng.choice([one, table.turn])},
            {"move": "examen", "correct": rng.random() < 0.5},
            {"move": "word_stress", "winners": some, "words": words},
            {"move": "word_creator", "guesser": one},
        ],
    }
    return rng.choice([*plays[game] * 9, {"move": "undo"}])


def random_evening(rng):
    names, matches = list(MANY_NAMES[: rng.randint(3, 9)]), []
    for game in rng.choices(list(RULES), k=rng.randint(1, 4)):
        match = Match(RULES[game], rng.sample(names, rng.randint(3, len(names))), {})
        lines = (random_play(rng, game, match.table) for _ in range(rng.randint(2, 25)))
        for line in (line for part in (lines, [END] * (rng.random() < 0.8)) for line in part):
            try:
                match.apply(match.rules.parse(line))
            except Refusal:
                continue
        matches += [match] * bool(match.table.rounds)
    return matches


def deeds_in_a_round(game, step, seat):
    move, is_turn = step.move.model_dump(), step.before.turn == seat
    gains = {other: score - step.before.scores[other] for other, score in step.after.scores.items()}
    kind, is_winner, guessers = move["move"], move.get("winner") == seat, move.get("guessers") or ()
    lists = move.get("words") or {}
    done = {"stayer": 1, "scorer": gains[seat] > 0}
    if game == SELSKAB:
        is_bust = move["bonus"] == "bankruptcy"
        done |= {"judge": is_turn, "favourite": is_winner and not is_bust, "bankrupt": is_winner and is_bust}
        return done | {"gambler": seat in move["stakes"], "thief": is_winner and bool(move["victim"])}
    if game == BAT:
        return done | {
            move["cards"][seat]: 1,
            "liar": move["cards"][seat] != move["calls"][seat],
            "loser": not gains[seat],
        }
    if game == "letter-grid":
        own = [word for word in lists[seat] if sum(word in other for other in lists.values()) == 1]
        is_best = 0 < gains[seat] == max(gains.values())
        return done | {"collector": len(lists[seat]), "original": len(own), "searcher": is_best}
    return done | {
        "duellist": is_winner,
        "fighter": kind == "duel" and (is_turn or move["opponent"] == seat),
        "performer": is_turn and kind in ("dialect", "occupation"),
        "mimic": is_turn * len(guessers),
        "guesser": seat in guessers or move.get("guesser") == seat,
        "creator": is_turn and kind == "word_creator",
        "scholar": is_turn and move.get("correct", False),
        "pen": seat in (move.get("winners") or ()),
    }


def deeds(matches, name):
    done = Counter()
    for match in matches:
        rounds = [step for step in match.steps() if isinstance(step.move, Play)]
        for seat in (seat.number for seat in match.table.seats if seat.name == name):
            gains = [step.after.scores[seat] - step.before.scores[seat] for step in rounds]
            behind = [step.after.top_score - step.after.scores[seat] for step in rounds]
            slumps = [
                list(run) for is_behind, run in groupby(enumerate(behind), lambda at: at[1] > 0) if is_behind
            ]
            ended = [run for run in slumps if run[-1][0] + 1 < len(rounds) and gains[run[-1][0] + 1] > 0]
            words = [
                word for step in rounds for word in (getattr(step.move, "words", None) or {}).get(seat, ())
            ]
            for step in rounds:
                done.update(deeds_in_a_round(match.rules.id, step, seat))
            is_over = match.table.phase == "over" and len(rounds) > 1
            done.update(opener=gains[0] > 0, finisher=is_over and gains[-1] > 0)
            done |= Counter(
                haul=max(gains),
                streak=max(len(list(run)) * scored for scored, run in groupby(gain > 0 for gain in gains)),
                comeback=max((gap for run in ended for _, gap in run), default=0),
                long_word=max(map(len, words), default=0),
            )
    return done


@pytest.mark.parametrize("seed", [*range(40), *map(long, range(40, 120))])
def test_everyone_has_one_award_and_it_is_true(speak, seed):
    matches = random_evening(random.Random(seed))
    summaries = {
        Path(str(at)): summarise(one, datetime(2025, 3, 1, 19, at)) for at, one in enumerate(matches)
    }
    given = [one for night in Chronicle(summaries, Players()).nights.values() for one in honours(night)]
    everyone = {seat.name for match in matches for seat in match.table.seats}
    winners = {match.table.seat(seat).name for match in matches for seat in match.table.winners}
    assert sorted(person.name for honour in given for person in honour.team) == sorted(everyone)
    done = {name: deeds(matches, name) for name in everyone}
    for honour in given:
        name, goes_to = honour.team[0].name, honour.award.goes_to
        assert 0 < honour.times == done[name][honour.name], honour
        if goes_to in ("best", "teased"):
            assert honour.times == max(each[honour.name] for each in done.values())
        assert goes_to != "teased" or name in winners
        assert goes_to != "last_resort" or not done[name]["scorer"]


def awarded(home):
    (night,) = chronicle(home).nights.values()
    return {" & ".join(one.name for one in honour.team): honour.award.title for honour in honours(night)}


def test_a_full_evening_gives_everyone_a_different_one(speak, home):
    full_evening(home, NAMES)
    titles = awarded(home)
    assert (titles["Åsa"], titles["Dina"], len(set(titles.values()))) == (
        "Lightest fingers",
        "Duel champion",
        5,
    )


def test_one_who_lost_everything_is_not_teased_and_a_team_shares_its_award(speak, home):
    write(home, BAT, ["Åsa & Bo", "Cai", "Liv"], [*[{"move": "round", "losers": [3]}] * 4, END])
    assert awarded(home) == {"Åsa & Bo": "On fire", "Cai": "Point hunter", "Liv": "Heart of the table"}
