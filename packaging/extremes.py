"""Runs the tests at one end of what pyproject.toml allows, in an environment of its own in build/."""

import argparse
import subprocess
import sys
from pathlib import Path

from checkout import PYTHON, ROOT, VENV
from checkout.libraries import requirements
from checkout.pythons import NEWEST, OLDEST


def uv(*arguments: str | Path) -> str:
    done = subprocess.run([sys.executable, "-m", "uv", *arguments], stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to pytest.")
    parser.add_argument("end", choices=("oldest", "newest"))
    parser.add_argument("--python", help="the path of that Python, if uv cannot find or fetch it")
    chosen, for_pytest = parser.parse_known_args()
    minor, resolution = (OLDEST, "lowest-direct") if chosen.end == "oldest" else (NEWEST, "highest")

    folder = ROOT / "build" / chosen.end
    python = folder / PYTHON.relative_to(VENV)
    uv("venv", "--clear", "--seed", "--python", chosen.python or f"3.{minor}", folder)
    install = ["pip", "install", "--python", python, "--only-binary", ":all:"]
    uv(*install, "--resolution", resolution, "--requirements", ROOT / "pyproject.toml")
    # The tools have no bounds to try, and must leave the libraries as they are.
    pins = uv("pip", "freeze", "--python", python).split()
    uv(*install, *pins, *requirements("dev"))
    uv("pip", "install", "--python", python, "--no-deps", "--no-build-isolation", "--editable", ROOT)
    return subprocess.call([python, "-m", "pytest", *for_pytest], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
