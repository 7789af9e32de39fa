"""Read point cards as the app's import does."""

import json
import sys
from argparse import SUPPRESS, Action, ArgumentParser, Namespace
from pathlib import Path

from partytable.cards.files.problems import FileRefused
from partytable.cards.importing import import_file
from partytable.commands import CommandError
from partytable.wording.decks import bad_row_text, note_text, passed_text, quoted, refusal_text


class _Serve(Action):
    """How the app starts its reader's process, also from a bundle that has no `python` to call."""

    def __call__(self, *_: object, **__: object) -> None:
        from partytable.cards.photos.serving import serve

        serve()
        sys.exit()


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="text, CSV, JSON, a spreadsheet or a document"
    )
    parser.add_argument("--json", action="store_true", help="print the cards as JSON")
    parser.add_argument("--serve", action=_Serve, nargs=0, help=SUPPRESS)


def run(arguments: Namespace) -> None:
    try:
        imported = import_file(arguments.file)
    except FileRefused as error:
        raise CommandError(f"{arguments.file}: {refusal_text(error)}") from error
    for warning in (*map(bad_row_text, imported.bad_rows), *map(note_text, imported.notes)):
        print(f"partytable: {warning}", file=sys.stderr)
    for reason, count in imported.passed.counts.items():
        first = quoted(imported.passed.cell(reason, 0).text)
        print(f"partytable: {passed_text(reason, count)}: “{first}”{' …' * (count > 1)}", file=sys.stderr)
    cards = imported.deck.cards()
    if arguments.json:
        fields = [{"text": card.text, "answers": card.answers, "bonus": card.bonus} for card in cards]
        print(json.dumps({"cards": fields}, ensure_ascii=False))
    else:
        for card in cards:
            print(card.text, card.answers, card.bonus or "", sep="\t")
