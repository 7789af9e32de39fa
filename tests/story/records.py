"""Records for the story's tests."""

import json
from datetime import datetime, time, timedelta

from partytable.core.players import Players, evening_of
from partytable.story.chronicle import Chronicle
from partytable.story.index import Index

SELSKAB, BAT, SPRAKET = "darlige-selskab", "cowardly-bat", "varsta-spraket"
END = {"move": "end"}


def tonight(hour):
    return (datetime.combine(evening_of(datetime.now()), time()) + timedelta(hours=hour)).isoformat()


def write(home, game, seats, moves, started="2025-03-01T20:00:00+01:00", name=None, **options):
    folder = home / "matches"
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / (name or f"{len(list(folder.iterdir())):03}.jsonl")
    header = {"partytable": 1, "game": game, "seats": list(seats), "options": options, "started": started}
    lines = (json.dumps(line, ensure_ascii=False) + "\n" for line in [header, *moves])
    path.write_bytes("".join(lines).encode())
    return path


def result(home, scores, started="2025-03-01T20:00:00+01:00", **more):
    """A finished match with these scores, by name."""
    pairs = list(scores.items() if isinstance(scores, dict) else scores)
    moves = [{"move": "adjust", "seat": seat, "by": by} for seat, (_, by) in enumerate(pairs, 1)]
    return write(home, BAT, [name for name, _ in pairs], [*moves, END], started, **more)


def chronicle(home, players=None):
    return Chronicle(Index(home / "matches", home).scan(), players or Players())


def won(winner, **more):
    return {"move": "round", "winner": winner, **more}


def full_evening(home, names):
    """All three games tonight, for five seats or more. Seat 2 is the champion."""
    selskab = [
        won(2, sentence="Grandma's will mentioned only a warm herring."),
        won(3),
        won(2, stakes=[2], sentence="The ferry was late because of the neighbour's accordion."),
        won(3, bonus="bankruptcy", sentence="The worst answer of all."),
        won(1, bonus="pickpocket", victim=2),
        won(2, stakes=[2, 3]),
        won(4),
    ]
    write(home, SELSKAB, names, [*selskab, END], tonight(19), target=9)
    hands = ["bird beast bat beast beast", "bird beast bat bat beast", "bat bird bat bird bird"]
    bat = [
        {"move": "round", "cards": dict(zip(range(1, len(names) + 1), h.split() * 2, strict=False))}
        for h in hands
    ]
    write(home, BAT, names, [*bat, END], tonight(21))
    spraket = [
        {"move": "duel", "opponent": 4, "winner": 4},
        {"move": "dialect", "guessers": [1, 4]},
        {"move": "examen", "correct": True},
        {"move": "word_stress", "winners": [5], "words": {5: ["kameler", "köld", "pi"], 1: ["KÖLD", "pryl"]}},
        {"move": "duel", "opponent": 4, "winner": 4},
    ]
    write(home, SPRAKET, names, [*spraket, END], tonight(24.5), letters="sv")
