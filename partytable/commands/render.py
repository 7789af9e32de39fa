"""Saves the TV's picture of a match as it stands."""

import argparse
import re
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize

from partytable.catalog import GAMES
from partytable.commands import CommandError
from partytable.commands.replay import whole_record
from partytable.core.journal import NoJournal
from partytable.core.languages import LANGUAGES
from partytable.disk import error_number
from partytable.i18n import current_language, set_language, translate
from partytable.play.commands import APP, TV, Opened, Request
from partytable.play.match_flow import match_session
from partytable.play.state import Env
from partytable.scene.layers import picture
from partytable.wording.refusals import disk_trouble

SMALLEST_SIDE, LARGEST_SIDE = 90, 8192


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a match record")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.png")
    parser.add_argument("--lang", choices=LANGUAGES, help="default: the system's")
    parser.add_argument("--size", default="1920x1080", help="default: %(default)s")


def _size(text: str) -> QSize:
    found = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if not found or not all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in found.groups()):
        message = translate("Render", "Give the size as in 1920x1080, each side from {least} to {limit}.")
        raise CommandError(message.format(least=SMALLEST_SIDE, limit=LARGEST_SIDE))
    return QSize(int(found[1]), int(found[2]))


def run(arguments: argparse.Namespace) -> None:
    if arguments.lang:
        set_language(arguments.lang)
    size, record = _size(arguments.size), whole_record(arguments.file)
    output: Path = arguments.output
    env = Env(language=current_language())
    session = match_session(GAMES[record.header.game], record.match, record.drafts, NoJournal(), env)
    session.settle(Request(APP, Opened()), env)
    image, _ = picture(session.view(TV), size, env.preferences)
    png = QBuffer()
    image.save(png, "PNG")  # type: ignore[call-overload]
    try:
        if output.exists() and output.samefile(arguments.file):
            raise CommandError(translate("Render", "The picture would overwrite the match."))
        output.write_bytes(png.data().data())
    except OSError as error:
        raise CommandError(f"{output}: {disk_trouble(error_number(error))}") from None
