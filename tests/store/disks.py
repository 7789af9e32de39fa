"""Disks that refuse. Permissions would not stop a test that runs as root."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest


@contextmanager
def full_disk(room=0):
    """No file can grow past `room` bytes: the system itself cuts the write short."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only_disk():
    def refuse(*_, **__):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    def open_to_read(path, mode="r", *more, real=Path.open, **options):
        return real(path, mode, *more, **options) if mode in ("r", "rb") else refuse()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", open_to_read)
        for name in ("mkdir", "rename", "replace", "unlink"):
            patch.setattr(Path, name, refuse)
        yield


each_refusing_disk = pytest.mark.parametrize("refusing_disk", [full_disk, read_only_disk])
