"""The ways in which a user names a file: a chooser, a drop and the clipboard."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, QStandardPaths, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from partytable.i18n import translate


def file_kinds(name: str, *suffixes: str) -> str:
    """A chooser's filter, with a way round it."""
    patterns = " ".join(f"*.{suffix}" for suffix in suffixes)
    return f"{name} ({patterns});;" + translate("Menu", "All files") + " (*)"


def _chooser(
    parent: QWidget, title: str, then: Callable[[list[Path]], object], kinds: str, folder: str
) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = folder or (documents if Path(documents).is_dir() else str(Path.home()))
    chooser = QFileDialog(parent, title, folder, kinds)
    chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's own chooser stands in where the desktop has none, and Qt leaves these two untranslated.
    chooser.setLabelText(QFileDialog.DialogLabel.LookIn, translate("Menu", "Folder:"))
    chooser.setLabelText(QFileDialog.DialogLabel.FileType, translate("Menu", "Kind of file:"))
    chooser.setViewMode(QFileDialog.ViewMode.List)
    chooser.resize(QSize(940, 560).boundedTo(parent.screen().availableSize()))
    chooser.accepted.connect(lambda: then([Path(name) for name in chooser.selectedFiles()]))
    return chooser


def choose_file(
    parent: QWidget, title: str, then: Callable[[Path], object], kinds: str = "", folder: str = ""
) -> None:
    chooser = _chooser(parent, title, lambda paths: then(paths[0]), kinds, folder)
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.open()


def choose_files(
    parent: QWidget, title: str, then: Callable[[list[Path]], object], kinds: str = "", folder: str = ""
) -> None:
    chooser = _chooser(parent, title, then, kinds, folder)
    chooser.setFileMode(QFileDialog.FileMode.ExistingFiles)
    chooser.open()


def choose_where_to_save(
    parent: QWidget, title: str, name: str, then: Callable[[Path], object], kinds: str = "", folder: str = ""
) -> None:
    """`name` is suggested, and its suffix is added to a name that has none."""
    chooser = _chooser(parent, title, lambda paths: then(paths[0]), kinds, folder)
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(name.rpartition(".")[2])
    chooser.selectFile(name)
    chooser.open()


def local_files(data: QMimeData) -> list[Path]:
    """A link is never followed."""
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def accept_as_copy(event: QDropEvent, wanted: bool = True) -> None:
    """For a drag that enters, and for its drop. After a move, the sender would delete its file."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.setAccepted(wanted)
