"""The round in progress, as a record has it: whole in a `draft` event, or changed by a `draft_change`."""

from contextlib import suppress
from typing import Any

Json = dict[str, Any]


def _differences(old: Json, new: Json) -> tuple[Json, Json]:
    """What to set, with null for what is gone, and what to add to the ends of lists."""
    to_set: Json = dict.fromkeys(name for name in old if name not in new)
    to_add: Json = {}
    for name, value in new.items():
        before = old.get(name)
        if before == value:
            continue
        if isinstance(before, dict) and isinstance(value, dict):
            for changes, inner in zip((to_set, to_add), _differences(before, value), strict=True):
                if inner:
                    changes[name] = inner
        elif isinstance(before, list) and isinstance(value, list) and value[: len(before)] == before:
            to_add[name] = value[len(before) :]
        else:
            to_set[name] = value
    return to_set, to_add


def _changed(old: Any, changes: Any, *, adding: bool) -> Any:
    if not (isinstance(old, dict) and isinstance(changes, dict)):
        return old + changes if adding else changes
    changed = {name: _changed(old.get(name), value, adding=adding) for name, value in changes.items()}
    return {name: value for name, value in (old | changed).items() if value is not None}


class DraftLog:
    """The latest draft, and those that each move, undo and redo left behind."""

    def __init__(self) -> None:
        self.latest: Json = {}
        self.follows_a_move = False  # with no draft since, as it was read
        self._left: dict[tuple[int, bool], Json] = {}

    def read(self, event: Json) -> None:
        """A change that does not fit costs no score, so it is passed over."""
        self.follows_a_move = False
        if event["event"] == "draft":
            self.latest = {name: value for name, value in event.items() if name != "event"}
        elif isinstance(to_set := event.get("set", {}), dict):
            with suppress(TypeError, RecursionError):
                changed = _changed(self.latest, to_set, adding=False)
                self.latest = _changed(changed, event.get("add", {}), adding=True)

    def write(self, draft: Json) -> list[Json]:
        """The event that makes this the latest, in the shorter of its two forms, if one is needed."""
        to_set, to_add = _differences(self.latest, draft)
        self.latest = draft
        changes = {name: part for name, part in (("set", to_set), ("add", to_add)) if part}
        if not changes:
            return []
        forms = ({"event": "draft", **draft}, {"event": "draft_change", **changes})
        return [min(forms, key=lambda form: len(str(form)))]

    def cross(self, move_number: int, *, undone: bool) -> Json:
        """A move ends the draft. Gives the one that was last seen on the side that play has come to."""
        self.follows_a_move = not undone
        self._left[move_number, undone], self.latest = self.latest, {}
        return self._left.get((move_number, not undone), {})
