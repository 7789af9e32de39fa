"""Why a move or a line was not taken, as codes that the interface words."""


class Refusal(Exception):
    """A well-formed move that the rules do not allow now."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details


class Malformed(Refusal):
    """Something that is no move or header at all."""
