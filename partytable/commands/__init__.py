"""The command line's commands. Each module has `configure(parser)` and `run(arguments)`."""


class CommandError(Exception):
    """Bad input. The message is one line, in the user's language."""
