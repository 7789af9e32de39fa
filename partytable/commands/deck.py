"""Read a deck as the app's import does."""

import json
import sys
from argparse import SUPPRESS, Action, ArgumentParser, Namespace
from pathlib import Path

from partytable.cards.card import ANSWER
from partytable.cards.importing.decks import DECKS
from partytable.cards.importing.sorting import import_cards
from partytable.cards.wording import kind_names, left_out_summary, refusal_text, remarks
from partytable.commands import CommandError
from partytable.files.problems import FileRefused
from partytable.i18n import translate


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
        imported = import_cards(arguments.file, DECKS)
    except FileRefused as error:
        raise CommandError(f"{arguments.file}: {refusal_text(error)}") from error
    warnings = [*remarks(imported, kind_names()), *left_out_summary(imported)]
    if not imported.deck.stacks:
        raise CommandError(f"{arguments.file}: {' '.join(warnings[:2])}")
    cards, answers = imported.deck.cards(), imported.deck.lines(ANSWER)
    if answers and not arguments.json:
        warnings.append(
            translate("Decks", "It has %n answer card(s), which --json prints.", "", len(answers))
        )
    for warning in warnings:
        print(f"partytable: {warning}", file=sys.stderr)
    if arguments.json:
        fields = [{"text": card.text, "answers": card.answers, "bonus": card.bonus} for card in cards]
        print(json.dumps({"cards": fields, "answer_cards": answers}, ensure_ascii=False))
    else:
        for card in cards:
            print(card.text, card.answers, card.bonus or "", sep="\t")
