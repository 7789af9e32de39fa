"""Renews lock.txt to the newest releases. With --check, tells whether it installs on everyone's laptop."""

import argparse
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from packaging.markers import Marker
from packaging.tags import compatible_tags, cpython_tags, mac_platforms
from packaging.utils import parse_wheel_filename

from checkout.libraries import LOCK, requirements
from checkout.pythons import NEWEST, OLDEST

HEADER = "# The tested version of every library, for run.py. To renew: .venv/bin/python packaging/lock.py\n"
# Many Intel Macs cannot go past macOS 12 or 13, and Qt 6.9 is the last for 12. It ends at Python 3.13.
QT = [
    "PySide6-Essentials<6.10; sys_platform == 'darwin' and platform_machine == 'x86_64' "
    "and python_version < '3.14'",
    "PySide6-Essentials>=6.10; sys_platform != 'darwin' or platform_machine != 'x86_64' "
    "or python_version >= '3.14'",
]
# Later ones need macOS 15.
OPENCV = [
    "opencv-python-headless<5.1; python_version < '3.15' and sys_platform == 'darwin' "
    "and platform_machine == 'arm64'"
]
LINUX = [f"manylinux{name}_x86_64" for name in ("1", "2010", "2014", *(f"_2_{n}" for n in range(5, 35)))]


class Laptop(NamedTuple):
    name: str
    minor: int  # of its Python
    system: str
    machine: str
    platforms: list[str]  # of the wheels that it takes

    def needs(self, marker: str) -> bool:
        """By this laptop's markers. pip would go by those of the system that it runs on."""
        environment = {
            "os_name": "nt" if self.system == "Windows" else "posix",
            "sys_platform": "win32" if self.system == "Windows" else self.system.lower(),
            "platform_system": self.system,
            "platform_machine": self.machine,
            "python_version": f"3.{self.minor}",
            "python_full_version": f"3.{self.minor}.0",
        }
        return not marker or Marker(marker).evaluate(environment)

    def takes_any(self, wheels: list[str]) -> bool:
        python, name = (3, self.minor), f"cp3{self.minor}"
        tags = {*cpython_tags(python, [name], self.platforms), *compatible_tags(python, name, self.platforms)}
        return any(tags & parse_wheel_filename(wheel)[3] for wheel in wheels)


def laptops() -> Iterator[Laptop]:
    for minor in range(OLDEST, NEWEST + 1):
        yield Laptop("Windows", minor, "Windows", "AMD64", ["win_amd64"])
        yield Laptop("Windows on Arm", minor, "Windows", "ARM64", ["win_arm64"])
        yield Laptop("Linux", minor, "Linux", "x86_64", LINUX)
        for machine, macos in (("arm64", 14), ("x86_64", 12 if minor < 14 else 14)):
            platforms = list(mac_platforms((macos, 0), machine))
            yield Laptop(f"macOS {macos} on {machine}", minor, "Darwin", machine, platforms)


def resolve(wanted: list[str], *options: str | Path) -> str:
    """For every system and Python at once. uv fetches the wheels' metadata, not the wheels."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "-", "--quiet", "--no-header", "--no-annotate"]
    command += ["--universal", "--python-version", f"3.{OLDEST}", "--only-binary", ":all:"]
    done = subprocess.run([*command, *options], input="\n".join(wanted), stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit("uv could not choose the versions.")
    return done.stdout


def pip_takes(pin: str, minor: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", "download", "-qq", "--no-deps", "--dest", folder]
        return subprocess.call([*command, "--platform=win_amd64", f"--python-version=3.{minor}", pin]) == 0


def missing_wheels(wanted: list[str]) -> Iterator[str]:
    for package in tomllib.loads(resolve(wanted, "--constraints", LOCK, "--format", "pylock.toml"))[
        "packages"
    ]:
        pin = f"{package['name']}=={package['version']}"
        wheels = [unquote(wheel["url"].rpartition("/")[2]) for wheel in package["wheels"]]
        users = [laptop for laptop in laptops() if laptop.needs(package.get("marker", ""))]
        for laptop in users:
            if not laptop.takes_any(wheels):
                yield f"{pin} has no wheel for Python 3.{laptop.minor} on {laptop.name}."
        # uv ignores upper limits on Python. Qt's wheels all have the same one, and this is the smallest.
        if package["name"] == "shiboken6" and not pip_takes(pin, newest := max(each.minor for each in users)):
            yield f"pip does not take {pin} for Python 3.{newest}."


def check(wanted: list[str]) -> None:
    if HEADER + resolve(wanted, "--constraints", LOCK) != LOCK.read_text(encoding="utf-8"):
        sys.exit(f"{LOCK.name} does not match pyproject.toml. Renew it with packaging/lock.py.")
    if missing := list(missing_wheels(wanted)):
        sys.exit("\n".join(missing))
    print(f"Every locked library has a wheel for Python 3.{OLDEST} to 3.{NEWEST} on every system.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    wanted = requirements("dev", "bundle") + QT + OPENCV
    if not parser.parse_args().check:
        LOCK.write_text(HEADER + resolve(wanted, "--upgrade"), encoding="utf-8", newline="\n")
    check(wanted)


if __name__ == "__main__":
    main()
