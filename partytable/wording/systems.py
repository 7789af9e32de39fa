"""Advice that depends on the system."""

import sys

from partytable import system
from partytable.i18n import translate


def how_to_extend() -> str:
    """A TV that mirrors the laptop is no second screen."""
    return {
        "windows": translate("System", "Does the TV show the same? Press Win+P, and choose Extend"),
        "mac": translate("System", "Does the TV show the same? Stop mirroring in System Settings › Displays"),
        "linux": translate("System", "Does the TV show the same? Stop mirroring in the display settings"),
    }[system.current.name]


def how_to_get_a_voice() -> str:
    return {
        "windows": translate(
            "System", "Add one in Windows: Settings › Time & language › Speech › Add voices."
        ),
        "mac": translate(
            "System",
            "Add one in System Settings › Accessibility › Spoken Content (or Read & Speak) › System voice.",
        ),
        "linux": translate(
            "System", "Install Speech Dispatcher with a natural voice, such as one of Piper's."
        ),
    }[system.current.name]


def how_to_open_the_firewall() -> str:
    """Windows never asks again once its question has been cancelled."""
    steps = {
        "windows": translate(
            "System",
            "Open Start › Allow an app through Windows Firewall › Change settings, as an administrator. "
            "Tick every box for {program}.",
        ),
        "mac": translate("System", "Allow {program} in System Settings › Network › Firewall › Options."),
        "linux": translate("System", "Does the laptop's firewall let this port in?"),
    }[system.current.name]
    return steps.format(program="Partytable" if getattr(sys, "frozen", False) else "Python")


def how_to_end_it() -> str:
    return {
        "windows": translate("System", "End it in Task Manager (Ctrl+Shift+Esc), and start again."),
        "mac": translate("System", "End it with Force Quit (⌥⌘Esc), and start again."),
        "linux": translate("System", "End it in the system monitor, and start again."),
    }[system.current.name]
