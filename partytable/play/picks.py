"""The seats that a round in progress has named."""


def repicked(picks: tuple[int, ...], seat: int) -> tuple[int, ...]:
    """With the seat added or taken out. The order stays, so that Backspace can take back the latest."""
    return tuple(other for other in picks if other != seat) if seat in picks else (*picks, seat)
