"""What the Language Police's screens have in common."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from partytable.play.actions import Action
from partytable.scene.keys import UNDO_KEY
from partytable.scene.view import Stage
from partytable.wording.moves import Line

if TYPE_CHECKING:
    from partytable.games.varsta_spraket.referee.desk import Desk


class Task(ABC):
    """Something that the Police is doing. It has the scene and the keys until Esc."""

    def __init__(self, desk: "Desk", seat: int | None = None) -> None:
        self.desk = desk
        self.seat = seat  # whose words it is about
        self.back = desk.task

    @abstractmethod
    def stage(self) -> Stage: ...

    @abstractmethod
    def line(self) -> Line: ...

    def actions(self) -> list[Action]:
        return []

    def close(self) -> None:
        self.desk.turn_to(self.back)


def task_actions(task: Task) -> list[Action]:
    """Undo must not reach the match behind the task."""
    return [*task.actions(), Action(UNDO_KEY, "", task.close, place="hidden")]
