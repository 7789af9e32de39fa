"""Värsta språket in words."""

from typing import Any

from partytable.core.match import Step
from partytable.core.moves import Play
from partytable.core.table import Table
from partytable.games.varsta_spraket.moves import (
    CallFinal,
    Dialect,
    Duel,
    Examen,
    Final,
    Occupation,
    WordCreator,
    WordStress,
)
from partytable.i18n import listed, per_language, translate
from partytable.wording.keys import split_key
from partytable.wording.moves import Line, Wording, score_changes, seat_name, seat_names, sentences, signed
from partytable.wording.teams import filled

FEW = 2  # names that one line says twice


@per_language
def keyed_square(square: str) -> str:
    return {
        "corner": translate("Spraket", "&Corner"),
        "dialect": translate("Spraket", "Guess the &Dialect"),
        "occupation": translate("Spraket", "Guess the &Occupation"),
        "duel": translate("Spraket", "The D&uel"),
        "examen": "Värsta &Examen",
        "word_stress": translate("Spraket", "&Word Stress"),
        "word_creator": translate("Spraket", "Word C&reator"),
        "final": translate("Spraket", "The final"),
    }[square]


def square_name(square: str) -> str:
    return split_key(keyed_square(square))[1]


def square_rule(square: str) -> str:
    return {
        "dialect": translate(
            "Lessons",
            "Read a sentence in a secret dialect. Right guesses give letters to both sides.",
        ),
        "occupation": translate(
            "Lessons",
            "Read a text as someone in a secret job. Right guesses give letters to both sides.",
        ),
        "duel": translate(
            "Lessons", "Explain ever harder words in turn. The first to fail gives the other 1 letter."
        ),
        "examen": translate("Lessons", "The next player reads a question. A right answer gets 1 letter."),
        "word_stress": translate(
            "Lessons",
            "Everyone finds words in which each tile touches the one before. Most words gets 1 letter.",
        ),
        "word_creator": translate(
            "Lessons",
            "Describe a secret word with made-up words. You and the first to guess it get 1 letter each.",
        ),
    }.get(square, "")


def square_in_brief(square: str) -> tuple[str, str]:
    """What the room is to do, and what is at stake."""
    right = translate("Squares", "Right: +1")
    return {
        "duel": (
            translate("Squares", "Explain ever harder words."),
            translate("Squares", "The winner takes 1 letter"),
        ),
        "examen": (translate("Squares", "Pick a question by its number."), right),
        "word_creator": (translate("Squares", "No sentences, and no part of the word."), ""),
    }.get(square, (translate("Squares", "Listen, and write down your guess."), right))


def swedish_dialects() -> dict[str, str]:
    """The eight in the box, with hints of our own."""
    return {
        "skånska": translate("Dialects", "A throaty R, and vowels that glide"),
        "stockholmska": translate("Dialects", "Quick and nasal, with ä close to e"),
        "göteborgska": translate("Dialects", "A cheerful tune that rises at the end"),
        "småländska": translate("Dialects", "R drops out: “kort” becomes “kott”"),
        "norrländska": translate("Dialects", "Slow, a thick L, clipped endings"),
        "östgötska": translate("Dialects", "Drawn-out, wide-open vowels; r like w"),
        "värmländska": translate("Dialects", "Rolling, a thick L, e-endings"),
        "gotländska": translate("Dialects", "Diphthongs: “sten” becomes “stain”"),
    }


def _right_guessers(step: Step[Any]) -> int:
    return len(step.move.guessers or ()) if isinstance(step.move, Dialect | Occupation) else 0


def _all_were_right(step: Step[Any]) -> bool:
    return FEW < _right_guessers(step) == len(step.before.in_play) - 1


def _event(step: Step[Any]) -> tuple[str, list[int]]:
    """A sentence about `{name}`, whose turn it was, and `{others}`."""
    match move := step.move:
        case Dialect(refused=True):
            return translate("Spraket", "{name} refused the dialect."), []
        case Dialect() if _all_were_right(step):
            return translate("Spraket", "Everyone recognised the dialect that {name} imitated."), []
        case Dialect() if move.guessers:
            text = translate("Spraket", "{others} recognised the dialect that {name} imitated.")
            return text, list(move.guessers)
        case Dialect():
            return translate("Spraket", "Nobody recognised the dialect that {name} imitated."), []
        case Occupation() if _all_were_right(step):
            return translate("Spraket", "Everyone recognised the occupation that {name} imitated."), []
        case Occupation() if move.guessers:
            text = translate("Spraket", "{others} recognised the occupation that {name} imitated.")
            return text, list(move.guessers)
        case Occupation():
            return translate("Spraket", "Nobody recognised the occupation that {name} imitated."), []
        case Duel(winner=None):
            return translate("Spraket", "The duel between {name} and {others} is a draw."), [move.opponent]
        case Duel() if move.winner == move.opponent:
            return translate("Spraket", "{others} won the duel against {name}."), [move.opponent]
        case Duel():
            return translate("Spraket", "{name} won the duel against {others}."), [move.opponent]
        case Examen(correct=True):
            return translate("Spraket", "{name} passed the exam."), []
        case Examen():
            return translate("Spraket", "{name} got a tricky question."), []
        case WordStress() if step.transfers:
            winners = [transfer.to for transfer in step.transfers if transfer.to]
            return translate("Spraket", "{others} found the most words."), winners
        case WordStress():
            return translate("Spraket", "Nobody found a word."), []
        case WordCreator(slip=True):
            return translate("Spraket", "{name} said part of the word."), []
        case WordCreator() if move.guesser:
            return translate("Spraket", "{others} guessed the word that {name} described."), [move.guesser]
        case WordCreator():
            return translate("Spraket", "Nobody guessed the word that {name} described."), []
        case Final():
            return translate("Spraket", "The final: tiles + approved words."), []
    return translate("Spraket", "{name} rests in a corner."), []


class SpraketWording(Wording):
    def play(self, step: Step[Any]) -> str:
        text, others = _event(step)
        table = step.before
        return filled(text, name=seat_name(table, table.turn), others=seat_names(table, others))

    def line(self, step: Step[Any]) -> Line:
        line, table = super().line(step), step.before
        if table.options.app_holds_bag and not isinstance(step.move, Play):
            return Line(line.why)  # a correction says its own numbers, and there are no tiles to move
        if isinstance(step.move, Play) and not step.after.closed and any(t.to for t in step.transfers):
            todo = translate("Spraket", "Police: hand out the letters.")  # the race shows to whom
            if any(transfer.source for transfer in step.transfers):
                todo = translate("Squares", "The loser gives the winner 1 letter.")
            return Line(line.why, "" if table.options.app_holds_bag else todo)
        fined = isinstance(step.move, Dialect) and step.move.refused
        fined |= isinstance(step.move, WordCreator) and step.move.slip
        if fined and not step.transfers:
            return Line(line.why, translate("Spraket", "No letter, so no fine."))
        return line

    def pieces(self, before: Table[Any], after: Table[Any]) -> str:
        if before.closed or after.closed:
            return ""  # words in the final are no tiles
        changes = sorted(score_changes(before, after).items(), key=lambda change: -change[1])
        if changes and after.options.app_holds_bag:
            listing = listed(f"{seat_name(after, seat)} {signed(by)}" for seat, by in changes)
            return translate("Spraket", "Letters: {changes}.").format(changes=listing)
        take = translate("Spraket", "{name}: take {count} from the bag.")
        back = translate("Spraket", "{name}: put {count} back in the bag.")
        return sentences(
            *(
                (take if by > 0 else back).format(name=seat_name(after, seat), count=abs(by))
                for seat, by in changes
            )
        )

    def summary(self, step: Step[Any]) -> str:
        if isinstance(step.move, CallFinal):
            return translate("Moves", "The final is played now.")
        return super().summary(step)

    def ending(self) -> str:
        return translate("Table", "The &final now")

    def match_point(self) -> tuple[str, ...]:
        return (
            translate("Calls", "{name} is one letter from the final!"),
            translate("Calls", "One more for {name}, and it is the final!"),
            translate("Calls", "{name} can smell the final!"),
        )

    def refusals(self) -> dict[str, str]:
        return {
            "own_turn": translate("Spraket", "{name} has the turn, and cannot be the opponent or a guesser."),
            "not_in_duel": translate("Spraket", "{name} is not in the duel."),
        }


WORDING = SpraketWording()
