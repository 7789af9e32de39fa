"""Changing a past turn of Värsta språket."""

from partytable.core.moves import Play
from partytable.games.varsta_spraket.moves import (
    Corner,
    Dialect,
    Duel,
    Examen,
    Final,
    Occupation,
    WordCreator,
    WordStress,
)
from partytable.games.varsta_spraket.rules import SpraketTable
from partytable.games.varsta_spraket.wording import keyed_square, square_name
from partytable.i18n import translate
from partytable.play.editor import Choice, Editor, Row, seat_choices, toggled
from partytable.wording.keys import split_key
from partytable.words.round.lists import MAX_COUNT_DIGITS


def _squares(table: SpraketTable, move: Play) -> Row:
    blanks = (
        Dialect(guessers=()),
        Occupation(guessers=()),
        Duel(opponent=table.after(table.turn)[0]),
        Examen(correct=False),
        WordStress(winners=()),
        WordCreator(),
        Corner(),
    )
    choices = [
        Choice(
            square_name(blank.move),
            move if blank.move == move.move else blank,
            blank.move == move.move,
            key=split_key(keyed_square(blank.move))[0],
        )
        for blank in blanks
    ]
    return Row(translate("Editor", "Square"), choices)


def _guessers(table: SpraketTable, move: Dialect | Occupation) -> Row:
    right, refusal = move.guessers or (), []
    if isinstance(move, Dialect):
        other = move.but(refused=not move.refused, guessers=() if move.refused else None)
        refusal = [Choice(translate("Editor", "Refused"), other, move.refused)]
        move = move.but(refused=False)
    seats = seat_choices(
        table, table.after(table.turn), right, lambda s: move.but(guessers=toggled(right, s))
    )
    return Row(translate("Editor", "Guessed right"), [*seats, *refusal])


def _duel(table: SpraketTable, duel: Duel) -> list[Row]:
    def against(seat: int) -> Duel:
        return duel.but(opponent=seat, winner=seat if duel.winner == duel.opponent else duel.winner)

    parties = [seat for seat in (table.turn, duel.opponent) if seat in table.scores]
    winners = seat_choices(table, parties, [duel.winner], lambda seat: duel.but(winner=seat))
    draw = Choice(translate("Squares", "A draw"), duel.but(winner=None), duel.winner is None)
    return [
        Row(
            translate("Editor", "Opponent"),
            seat_choices(table, table.after(table.turn), [duel.opponent], against),
        ),
        Row(translate("Editor", "Winner"), [*winners, draw]),
    ]


def _word_stress(table: SpraketTable, stress: WordStress) -> Row:
    counts = stress.counts or {}
    best = stress.winners or [seat for seat, count in counts.items() if 0 < count == max(counts.values())]
    choices = seat_choices(
        table, table.in_play, best, lambda s: stress.but(winners=toggled(best, s), counts=None)
    )
    return Row(translate("Editor", "Most words"), choices)


def _word_creator(table: SpraketTable, move: WordCreator) -> Row:
    def guessed(seat: int) -> WordCreator:
        return move.but(guesser=None if seat == move.guesser else seat, slip=False)

    slip = Choice(
        translate("Editor", "Said part of the word"), move.but(guesser=None, slip=not move.slip), move.slip
    )
    seats = seat_choices(table, table.after(table.turn), [move.guesser], guessed)
    return Row(translate("Editor", "Guessed right"), [*seats, slip])


def _stepper(table: SpraketTable, final: Final, seat: int, field: str, label: str) -> Row:
    counts = getattr(final, field)

    def counted(count: int | str) -> Final:
        return final.but(**{field: {**counts, seat: max(0, int(count))}})

    count = counts.get(seat, 0)
    choices = [
        Choice("−", counted(count - 1), key="-"),
        Choice(label, final, True, text=str(count), typing=counted, digits=MAX_COUNT_DIGITS),
        Choice("+", counted(count + 1), key="+"),
    ]
    return Row(table.seat(seat).name, choices, is_one_seats=True, seat=seat)


def _final(table: SpraketTable, final: Final) -> list[Row]:
    words = [
        _stepper(
            table, final, seat, "counts", translate("Editor", "%n word(s)", "", final.counts.get(seat, 0))
        )
        for seat in table.in_play
    ]
    tiles = [
        _stepper(table, final, seat, "tiles", translate("Final", "%n tile(s)", "", count))
        for seat, count in (final.tiles or {}).items()
    ]
    return [*words, *tiles]


def _outcome(table: SpraketTable, move: Play) -> list[Row]:
    match move:
        case Dialect() | Occupation():
            return [_guessers(table, move)]
        case Duel():
            return _duel(table, move)
        case Examen():
            labels = {True: translate("Editor", "Right answer"), False: translate("Editor", "Wrong answer")}
            choices = [
                Choice(text, move.but(correct=right), right == move.correct) for right, text in labels.items()
            ]
            return [Row(table.seat(table.turn).name, choices)]
        case WordStress():
            return [_word_stress(table, move)]
        case WordCreator():
            return [_word_creator(table, move)]
    return []


class SpraketEditor(Editor):
    def rows(self, table: SpraketTable, move: Play) -> list[Row]:
        return (
            _final(table, move)
            if isinstance(move, Final)
            else [_squares(table, move), *_outcome(table, move)]
        )
