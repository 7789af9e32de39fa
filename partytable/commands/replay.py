"""Prints the standings of a match record."""

import argparse
import json
import sys
from pathlib import Path

from partytable.catalog import GAMES, RULES
from partytable.commands import CommandError
from partytable.i18n import translate
from partytable.record_messages import damage_message, error_message
from partytable.store.record import Record, RecordError, read_record
from partytable.wording.moves import seat_label, seat_names


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a match record")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def whole_record(path: Path) -> Record:
    try:
        record = read_record(path, RULES)
    except RecordError as error:
        raise CommandError(error_message(path, error)) from None
    if record.fault:
        raise CommandError(damage_message(path, record))
    if record.torn_line:
        print("partytable:", damage_message(path, record), file=sys.stderr)
    return record


def run(arguments: argparse.Namespace) -> None:
    record = whole_record(arguments.file)
    table = record.match.table
    if arguments.json:
        print(json.dumps(record.match.rules.standings(table)))
        return
    print(GAMES[record.header.game].title)
    for seat in sorted(table.seats, key=lambda seat: -seat.score):
        print(f"{seat.score:4}  {seat_label(table, seat.number)} ({seat.number})")
    if table.phase == "over":
        print(translate("Replay", "Won by {names}.").format(names=seat_names(table, table.winners)))
    elif table.phase == "final":
        print(translate("Replay", "The final is next."))
    else:
        print(translate("Moves", "The turn goes to {name}.").format(name=seat_label(table, table.turn)))
