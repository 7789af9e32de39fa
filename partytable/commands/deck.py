"""Read a deck as the app's import does, or a photo of a point card."""

import json
import sys
from argparse import SUPPRESS, Action, ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from partytable.cards.card import ANSWER, Card
from partytable.cards.importing.decks import DECKS
from partytable.cards.importing.sorting import import_cards
from partytable.cards.photos.files import is_photo, read_file
from partytable.cards.photos.photo import PhotoRefused
from partytable.cards.photos.wording import photo_trouble, unsure_text
from partytable.cards.wording import kind_names, left_out_summary, refusal_text, remarks
from partytable.commands import CommandError
from partytable.core.languages import LANGUAGES
from partytable.files.problems import FileRefused
from partytable.i18n import translate

_Found = tuple[Sequence[Card], list[str], list[str]]  # point cards, answer cards and warnings


class _Serve(Action):
    """How the app starts its reader's process, also from a bundle that has no `python` to call.

    Qt is loaded by now. ONNX Runtime needs its msvcp140.dll, which neither Windows nor Python brings.
    """

    def __call__(self, *_: object, **__: object) -> None:
        from partytable.cards.photos.serving import serve

        serve()
        sys.exit()


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="text, CSV, JSON, a spreadsheet, a document, or a JPEG or PNG"
    )
    parser.add_argument("--json", action="store_true", help="print the cards as JSON")
    parser.add_argument("--lang", choices=LANGUAGES, help="the language to expect in a photo")
    parser.add_argument("--serve", action=_Serve, nargs=0, help=SUPPRESS)


def _photographed(arguments: Namespace) -> _Found:
    spread = read_file(arguments.file, arguments.lang)
    warnings = [unsure_text(each.card.text) for each in spread.readings if not each.is_sure]
    return [spread.card.card] if spread.card else [], [each.card.text for each in spread.answers], warnings


def _imported(arguments: Namespace) -> _Found:
    imported = import_cards(arguments.file, DECKS)
    warnings = [*remarks(imported, kind_names()), *left_out_summary(imported)]
    if not imported.deck.stacks:
        raise CommandError(f"{arguments.file}: {' '.join(warnings[:2])}")
    return imported.deck.cards(), imported.deck.lines(ANSWER), warnings


def run(arguments: Namespace) -> None:
    try:
        cards, answers, warnings = (_photographed if is_photo(arguments.file) else _imported)(arguments)
    except FileRefused as error:
        raise CommandError(f"{arguments.file}: {refusal_text(error)}") from error
    except PhotoRefused as error:
        raise CommandError(f"{arguments.file}: {photo_trouble(error)}") from error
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
