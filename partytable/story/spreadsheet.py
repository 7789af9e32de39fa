"""All the matches as CSV: a row for each player in each match."""

from collections.abc import Iterator

from partytable.catalog import GAMES
from partytable.files.csv_export import Cell, csv_bytes
from partytable.i18n import translate
from partytable.story.chronicle import Chronicle
from partytable.story.night import placing_points
from partytable.story.wording import name_of, seat_label


def _headings() -> list[Cell]:
    return [
        translate("Spreadsheet", "Evening"),
        translate("Spreadsheet", "Started"),
        translate("Spreadsheet", "Match"),
        translate("Spreadsheet", "Game"),
        translate("Spreadsheet", "Finished"),
        translate("Spreadsheet", "Rounds"),
        translate("Spreadsheet", "Seat"),
        translate("Spreadsheet", "Player"),
        translate("Spreadsheet", "Score"),
        translate("Spreadsheet", "Place"),
        translate("Spreadsheet", "Won"),
        translate("Spreadsheet", "Points for placing"),
    ]


def _rows(chronicle: Chronicle) -> Iterator[list[Cell]]:
    played = ((night.day, match) for night in chronicle.nights.values() for match in night.matches)
    for number, (day, match) in enumerate(played, 1):
        summary = match.summary
        # As text they would be guarded against being read as the dates that they are.
        dates: list[Cell] = [day, summary.started.replace(microsecond=0)]
        facts = [*dates, number, GAMES[summary.game].title, int(summary.finished), summary.rounds]
        for result in summary.results:
            people = match.people(result.seat)
            placing = [result.place, int(result.place == 1), placing_points(result.place) if people else None]
            for name in list(map(name_of, people)) or [seat_label(match, result.seat)]:
                yield [
                    *facts,
                    result.seat,
                    name,
                    result.score,
                    *(placing if summary.finished else [None] * 3),
                ]


def matches_csv(chronicle: Chronicle) -> bytes:
    return csv_bytes([_headings(), *_rows(chronicle)])
