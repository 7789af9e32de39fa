"""Why an install failed, and what to do about it."""

import platform
import re

from checkout import ROOT, VENV, pythons

# The first that fits counts: a pip that is cut off goes on to say that there is no such library.
# Errors are told by their numbers, since Windows words them in the user's language.
SIGNS = {
    "disk_full": r"\[Errno (28|69|122)\]|\[WinError (39|112)\]",
    "long_path": r"Long Path support|\[WinError 206\]",
    "in_use": r"\[WinError (32|33)\]|(\[WinError 5\]|\[Errno 13\]).*\.(pyd|dll|exe)'",
    "no_permission": r"(?<!connection: )\[Errno (1|13|30)\]|\[WinError (5|19)\]",
    "certificate": r"CERTIFICATE_VERIFY_FAILED|SSLCertVerificationError",
    "proxy": r"ProxyError",
    # hatchling fits every system, so without it there was no answer, or one from a Wi-Fi login page.
    "no_network": r"found for hatchling|Cannot install hatchling|Max retries exceeded|TimeoutError|timed out"
    r"|Retry\(total=0|IncompleteRead|incomplete-download|Connection broken:"
    r"|DO NOT MATCH THE HASHES|\.whl is invalid",
    "no_wheel": r"No matching distribution|ResolutionImpossible|requires a different Python",
}
CUT_OFF = ("certificate", "proxy", "no_network")
ADVICE = {
    "disk_full": "The disk is full. Free 2 GB, and start again.",
    "long_path": f"The path to {ROOT} is too long for Windows. "
    "Move the folder to a short one, such as C:\\Partytable, and start it there.",
    "in_use": "A file is in use, most likely by a Partytable that is running. Close it, and start again.",
    "no_permission": f"You may not write in {ROOT}. Move the folder to your home folder and start it there. "
    f"If it was first started as administrator, delete {VENV}.",
    "certificate": "The download's certificate is not trusted. Check the computer's date. A workplace's "
    "network or a Wi-Fi login page may be in the way: log in or try another network, and start again.",
    "proxy": "The proxy does not let the download through. "
    "Check the system's proxy settings and HTTPS_PROXY, or try another network, and start again.",
    "no_network": "The libraries could not be downloaded, and the first start needs the internet. "
    "Check the connection, any Wi-Fi login page and any proxy settings, and start again.",
}
LAST_LINES = 8


def cause_of(complaint: str) -> str | None:
    return next((cause for cause, sign in SIGNS.items() if re.search(sign, complaint)), None)


def _why_no_wheel() -> str:
    macos = pythons.macos()
    if macos and macos < pythons.OLDEST_MACOS:
        return (
            f"Partytable needs macOS {pythons.OLDEST_MACOS} or later, and this is {platform.mac_ver()[0]}. "
            "Update macOS, or use another laptop."
        )
    if pythons.flaw():
        return f"{pythons.flaw()} {pythons.advice()}"
    return (
        f"A library is not made for Python {platform.python_version()} on {platform.platform()}. "
        "Partytable needs 64-bit Windows 10, macOS 12, a Linux with glibc 2.28, or later. "
        "Update the system, or use another laptop."
    )


def explained(complaint: str) -> str:
    """The advice comes last, where the eye lands."""
    lines = [line for line in complaint.splitlines() if line.strip()]
    cause = cause_of(complaint)
    if cause is None:
        shown, advice = lines[-LAST_LINES:], f"If that does not help, delete {VENV} and start again."
    elif cause == "no_wheel":
        shown, advice = lines[-1:], _why_no_wheel()
    else:  # A pip that is cut off ends with talk of conflicts.
        shown, advice = [] if cause in CUT_OFF else lines[-2:], ADVICE[cause]
    return "\n".join([*(f"  {line}" for line in shown), "", "Could not set Partytable up.", advice])
