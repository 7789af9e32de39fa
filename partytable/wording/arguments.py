"""What is wrong with a command line, in words."""

import re

from partytable.i18n import translate
from partytable.system_libraries import install_command


def argument_trouble(complaint: str) -> str:
    """Words a complaint from argparse, which has only English. One that is not known is passed on."""
    sentences = {
        r"the following arguments are required: (?P<names>.*)": translate(
            "Arguments", "The command also needs {names}."
        ),
        r"one of the arguments (?P<names>.*) is required": translate("Arguments", "Give one of {names}."),
        r"unrecognized arguments: (?P<value>.*)": translate("Arguments", "Not understood: {value}"),
        r"ambiguous option: (?P<value>.*) could match (?P<names>.*)": translate(
            "Arguments", "{value} could mean any of {names}."
        ),
        r"argument (?P<name>\S+): expected one argument": translate("Arguments", "{name} needs a value."),
        r"argument (?P<name>\S+): ignored explicit argument .*": translate(
            "Arguments", "{name} takes no value."
        ),
        r"argument (?P<name>\S+): invalid choice: (?P<value>.*) \(choose from (?P<names>.*)\)": translate(
            "Arguments", "{name} cannot be {value}. Choose from {names}."
        ),
        r"argument (?P<name>\S+): invalid int value: (?P<value>.*)": translate(
            "Arguments", "{name} must be a whole number, not {value}."
        ),
        r"argument (?P<name>\S+): not allowed with argument (?P<other>.*)": translate(
            "Arguments", "Give either {name} or {other}."
        ),
    }
    for pattern, sentence in sentences.items():
        if found := re.fullmatch(pattern, complaint, re.DOTALL):
            return sentence.format(**found.groupdict())
    return complaint


def missing_libraries(packages: list[str]) -> str:
    text = translate("Main", "Some system libraries are missing. On Debian or Ubuntu, run: {command}")
    return text.format(command=install_command(packages))
