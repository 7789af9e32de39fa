import subprocess
from contextlib import nullcontext
from importlib import metadata
from pathlib import Path

import pytest

import downloads


@pytest.mark.skipif(not downloads.makensis(), reason="NSIS is not installed")
def test_the_windows_installer_compiles_with_no_warning(qapp, tmp_path):
    bundle = tmp_path / "Spel på tv"
    (bundle / "_internal").mkdir(parents=True)
    for name in ("partytable.exe", "_internal/python3.dll"):
        (bundle / name).write_text("a stand-in")
    installer = downloads.windows_installer(bundle, tmp_path).read_bytes()
    assert b'requestedExecutionLevel level="asInvoker"' in installer


@pytest.mark.parametrize("busy", [0, 2, downloads.IMAGE_TRIES])
def test_a_busy_disk_image_is_tried_again_but_not_for_ever(tmp_path, monkeypatch, busy):
    ran = []

    def run(command, check=False):
        ran.append(command[0])
        done = subprocess.CompletedProcess(command, int(0 < ran.count("hdiutil") <= busy))
        return done.check_returncode() if check else done

    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(Path, "symlink_to", lambda *_: None)
    monkeypatch.setattr(downloads, "IMAGE_PAUSE_SECONDS", 0)
    with pytest.raises(subprocess.CalledProcessError) if busy == downloads.IMAGE_TRIES else nullcontext():
        downloads.macos_image(tmp_path / "Partytable.app", tmp_path)
    assert ran.count("hdiutil") == min(busy + 1, downloads.IMAGE_TRIES)


@pytest.mark.parametrize(("numpy", "oldest"), [("10_13", "12.0"), ("14_0", "14.0")])
def test_the_app_asks_for_the_macos_that_its_wheels_need(tmp_path, monkeypatch, numpy, oldest):
    for name, tag in (("shiboken6", "12_0_universal2"), ("numpy", f"{numpy}_x86_64")):
        (tmp_path / name).mkdir()
        (tmp_path / name / "WHEEL").write_text(f"Tag: cp313-abi3-macosx_{tag}\n")
    monkeypatch.setattr(metadata, "distribution", lambda name: metadata.Distribution.at(tmp_path / name))
    assert downloads.oldest_macos() == oldest
