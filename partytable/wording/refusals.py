"""Why a move or a record was refused, in words."""

import errno
import os

from partytable import system
from partytable.i18n import translate


def common_refusals() -> dict[str, str]:
    """Sentences by code. `{name}` is the seat concerned, and the other fields are the refusal's details."""
    return {
        "no_such_seat": translate("Refusal", "There is no seat {number}."),
        "sits_out": translate("Refusal", "{name} is sitting out."),
        "already_in": translate("Refusal", "{name} is already playing."),
        "named_twice": translate("Refusal", "{name} is named twice."),
        "number_taken": translate("Refusal", "Two seats cannot both have the number {number}."),
        "number_count": translate("Refusal", "“numbers” must have one number for each seat."),
        "no_chair": translate("Refusal", "{name} has no chair."),
        "table_full": translate("Refusal", "A match has at most {limit} seats. Join a team instead."),
        "too_many_people": translate("Refusal", "There is room for {limit} people."),
        "team_name_too_long": translate("Refusal", "A team's names can have {limit} letters in all."),
        "one_name": translate("Refusal", "Type one name, with no “&”. Teams are made at the table."),
        "keeps_its_seat": translate("Refusal", "Those who have a seat keep it until the match is over."),
        "holds_a_secret": translate("Refusal", "Not now: {name} has a secret."),
        "earlier_evening": translate(
            "Refusal", "That was on an earlier evening. Only the laptop can change it."
        ),
        "too_few_in_play": translate("Refusal", "At least two seats must stay in play."),
        "seat_count": translate("Refusal", "A match needs {least} to {limit} seats."),
        "match_over": translate("Refusal", "The match is already over."),
        "final_is_due": translate("Refusal", "Only the final is left."),
        "final_not_reached": translate("Refusal", "Nobody has enough letters for the final."),
        "fixed_option": translate("Refusal", "“{field}” cannot change during a match."),
        "nothing_to_undo": translate("Refusal", "There is nothing to undo."),
        "nothing_to_redo": translate("Refusal", "There is nothing to redo."),
        "no_such_move": translate("Refusal", "There is no move {number} to change."),
        "misfit": translate("Refusal", "After this change, move {number} no longer fits."),
        "renumbered": translate("Refusal", "{name} would get another seat number."),
        "too_many_amendments": translate("Refusal", "The changes go back over more than {limit} moves."),
        "unknown_move": translate("Refusal", "This game has no move called {value}."),
        "missing_field": translate("Refusal", "“{field}” is missing."),
        "bad_value": translate("Refusal", "“{field}” cannot be {value}."),
        "not_a_number": translate("Refusal", "“{field}” must be a whole number, not {value}."),
        "field_twice": translate("Refusal", "“{field}” is given twice."),
        "line_too_long": translate("Refusal", "The line is longer than {limit} characters."),
        "past_limit": translate("Refusal", "“{field}” can be at most {limit}, not {value}."),
        "name_too_long": translate("Refusal", "The name {value} is longer than {limit} characters."),
        "text_too_long": translate("Refusal", "The text {value} is longer than {limit} characters."),
        "no_name": translate("Refusal", "A name needs a letter or a sign that can be seen."),
        "one_of": translate("Refusal", "Give either “{field}” or “{other}”."),
        "unreadable": translate("Refusal", "The line is damaged: it is not a JSON object."),
        "not_unicode": translate("Refusal", "The line is not Unicode text. Save the file as UTF-8."),
        "empty": translate("Refusal", "The file is empty."),
        "not_a_record": translate("Refusal", "This is not a Partytable match."),
        "unknown_game": translate("Refusal", "There is no game called {value}."),
        "newer_version": translate(
            "Refusal", "The match has format version {number}, and this Partytable reads up to {limit}."
        ),
        "too_large": translate("Refusal", "The file is larger than {limit} MiB."),
        "too_many_lines": translate("Refusal", "The file has more than {limit} lines."),
    }


def disk_trouble(number: int | None) -> str:
    """An operating system's error number as a sentence."""
    if number in (errno.ENOENT, errno.ENOTDIR):
        return translate("Refusal", "There is no such file or folder.")
    if number == errno.EISDIR:
        return translate("Refusal", "That is a folder, not a file.")
    if number == errno.EACCES and system.current.locks_open_files:
        return translate(
            "Refusal", "The file is open in another program, such as Excel, or protected. Close it there."
        )
    if number in (errno.EACCES, errno.EPERM, errno.EROFS):
        return translate("Refusal", "The file or its folder is protected.")
    if number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return translate("Refusal", "The disk is full.")
    if number == errno.ENAMETOOLONG:
        return translate("Refusal", "The file's name is too long.")
    if number in (errno.EIO, errno.ENODEV, errno.ENXIO):
        return translate("Refusal", "The disk does not answer. Is it still plugged in?")
    return translate("Refusal", "The disk reports: {cause}.").format(cause=os.strerror(number or errno.EIO))
