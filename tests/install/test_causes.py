"""Why an install failed: with a real pip and an index on this computer, or with what pip has printed."""

import io
import os
import platform
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from checkout import libraries, pythons
from checkout.causes import explained

FAILED = "ERROR: Could not install packages due to an OSError: "
RETRYING = (
    "WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) "
    "after connection broken by '{}': /hatchling/\n"
    "ERROR: Cannot install hatchling because these package versions have conflicting dependencies.\n"
    "ERROR: ResolutionImpossible: for help visit"
)
NO_WHEEL = "ERROR: No matching distribution found for PySide6-Essentials>=6.8"
# From pip 23 and 26, with shorter paths.
PRINTED = [
    ("disk is full", FAILED + "[Errno 28] No space left on device"),
    ("may not write", FAILED + "[Errno 30] Read-only file system: '/media/partytable'"),
    ("may not write", "Error: [Errno 13] Permission denied: '/opt/partytable/.venv'"),
    ("is running", FAILED + r"[WinError 5] Åtkomst nekad: 'C:\\P\\site-packages\\~ySide6\\Qt6Core.dll'"),
    (
        "too long for Windows",
        FAILED + r"[Errno 2] No such file or directory: 'C:\\a\\x.obj'" + "\nHINT: This error might have "
        "occurred since this system does not have Windows Long Path support enabled.",
    ),
    (
        "certificate is not trusted",
        RETRYING.format(
            "SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] "
            "certificate verify failed: self-signed certificate (_ssl.c:1006)'))"
        ),
    ),
    ("The proxy", RETRYING.format("ProxyError('Cannot connect to proxy.', NewConnectionError())")),
    ("needs the internet", RETRYING.format("NewConnectionError('[Errno 111] Connection refused')")),
    ("needs the internet", "ERROR: Wheel 'qt' located at /tmp/qt-1.0-py3-none-any.whl is invalid."),
    ("needs the internet", "error: incomplete-download"),
]


@pytest.mark.parametrize(("advice", "printed"), PRINTED)
def test_the_cause_is_named(advice, printed):
    assert advice in explained(printed).splitlines()[-1]


def test_an_unknown_cause_is_left_to_pips_last_lines():
    said = explained("\n".join(f"line {number}." for number in range(50)))
    assert "line 49." in said
    assert "line 9." not in said
    assert "internet" not in said


@pytest.mark.parametrize(
    ("macos", "minor", "bits", "advice"),
    [
        ("11.7.10", 13, 64, "needs macOS 12 or later, and this is 11.7.10"),
        ("12.7.6", 14, 64, "64-bit Python 3.13"),
        ("13.7", 15, 64, "64-bit Python 3.14"),
        ("", pythons.NEWEST + 1, 64, f"64-bit Python 3.{pythons.NEWEST}"),
        ("", 13, 32, "this one is 32-bit"),
        ("", 13, 64, "Update the system"),
    ],
)
def test_why_there_is_no_wheel(monkeypatch, macos, minor, bits, advice):
    with monkeypatch.context() as patch:
        patch.setattr(platform, "mac_ver", lambda: (macos, ("", "", ""), ""))
        patch.setattr(sys, "version_info", (3, minor, 0))
        patch.setattr(sys, "maxsize", 2 ** (bits - 1) - 1)
        said = explained(NO_WHEEL)
    assert advice in said


def wheel(file_name):
    name, version, tag = file_name.removesuffix(".whl").split("-", 2)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        info = f"{name}-{version}.dist-info"
        archive.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
        archive.writestr(f"{info}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        archive.writestr(f"{info}/RECORD", "")
    return content.getvalue()


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs qt, locked at 2, from an index with these files. Gives the complaint and what came."""
    files = []

    class Index(BaseHTTPRequestHandler):
        def do_GET(self):
            name = self.path.strip("/").rpartition("/")[2]
            links = "".join(f'<a href="{file}">{file}</a>' for file in files if file.startswith(name))
            self.send_response(200)
            self.send_header("Content-Type", "application/zip" if name in files else "text/html")
            self.end_headers()
            self.wfile.write(wheel(name) if name in files else f"<!DOCTYPE html>{links}".encode())

    def run(*offered):
        files.extend(offered)
        complaint = libraries.install_libraries(["qt"])
        return complaint, [path.stem for path in tmp_path.glob("target/*.dist-info")]

    (tmp_path / "lock.txt").write_text("qt==2\n")
    monkeypatch.setattr(libraries, "LOCK", tmp_path / "lock.txt")
    monkeypatch.setattr(libraries, "PYTHON", Path(sys.executable))
    for name in [name for name in os.environ if name.startswith("PIP_") or name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with HTTPServer(("127.0.0.1", 0), Index) as server:
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("PIP_TARGET", str(tmp_path / "target"))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield run
        server.shutdown()


def test_the_locked_version_is_taken_and_not_the_newest(install):
    assert install("qt-2-py3-none-any.whl", "qt-3-py3-none-any.whl") == ("", ["qt-2"])


def test_where_the_locked_version_has_no_wheel_another_is_taken(install, capfd):
    offered = ["qt-1-py3-none-any.whl", "qt-2-py3-none-macosx_99_0_arm64.whl", "qt-2.tar.gz"]
    assert install("hatchling-1-py3-none-any.whl", *offered) == ("", ["qt-1"])
    assert "tested versions" in capfd.readouterr().err


def test_where_the_photo_reader_has_no_wheel_the_rest_is_installed(monkeypatch, capfd):
    installed = []

    def pip_install(*arguments):
        if "onnxruntime>=1" in arguments:
            return "ERROR: No matching distribution found for onnxruntime>=1"
        installed.extend(() if "--dry-run" in arguments else arguments)
        return ""

    monkeypatch.setattr(libraries, "pip_install", pip_install)
    assert (libraries.install_libraries(["qt", "onnxruntime>=1"]), installed) == ("", ["qt"])
    assert "without the photo reader" in capfd.readouterr().err


def test_a_login_page_is_not_taken_for_a_missing_wheel(install):
    assert "needs the internet" in explained(install()[0])
