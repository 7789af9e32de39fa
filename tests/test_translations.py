"""The translation files against the source. `python translations/update.py` brings them in line."""

import ast
import re
import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest

from partytable.core.languages import LANGUAGES
from partytable.i18n import speaking, translate

ROOT = Path(__file__).parent.parent
UPDATE = runpy.run_path(str(ROOT / "translations" / "update.py"))
PLACEHOLDER = re.compile(r"{[^{}]*}|%n")

each_language = pytest.mark.parametrize("language", LANGUAGES)


def messages(path):
    return {
        (context.findtext("name"), message.findtext("source")): message
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def stored(language):
    return messages(ROOT / "translations" / f"partytable_{language}.ts")


def forms(message):
    translation = message.find("translation")
    return [form.text or "" for form in translation.findall("numerusform") or [translation]]


@each_language
@pytest.mark.skipif(not UPDATE["CAN_EXTRACT"], reason="this Qt does not find plurals")
def test_no_string_is_missing_or_stale(language, tmp_path):
    UPDATE["extract"](language, tmp_path / "fresh.ts")
    kept, wanted = stored(language).keys(), messages(tmp_path / "fresh.ts").keys()
    assert {"missing": wanted - kept, "stale": kept - wanted} == {"missing": set(), "stale": set()}


@each_language
def test_every_string_is_translated(language):
    def is_done(message):
        wanted = 2 if message.get("numerus") else 1
        texts = [text for text in forms(message) if text.strip()]
        return message.find("translation").get("type") is None and len(texts) == wanted

    assert [key for key, message in stored(language).items() if not is_done(message)] == []


@each_language
def test_a_translation_has_the_placeholders_of_its_source(language):
    def fits(source, texts):
        wanted, (*singular, last) = (
            set(PLACEHOLDER.findall(source)),
            [set(PLACEHOLDER.findall(t)) for t in texts],
        )
        return last == wanted and all(found | {"%n"} == wanted | {"%n"} for found in singular)  # "one card"

    assert [key for key, message in stored(language).items() if not fits(key[1], forms(message))] == []


def test_no_call_escapes_the_extraction():
    """lupdate silently passes over a call in an f-string, or one whose text is not a literal."""
    known, missed = stored("sv"), []
    for path in (ROOT / "partytable").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            is_translate = isinstance(call, ast.Call) and getattr(call.func, "id", "") == "translate"
            if is_translate and tuple(getattr(part, "value", None) for part in call.args[:2]) not in known:
                missed.append(f"{path.relative_to(ROOT)}:{call.lineno}")
    assert missed == []


def test_a_viewer_gets_its_own_language_and_plurals_beside_the_interfaces(speak):
    def cards(count):
        return translate("Selskab", "%n card(s)", "", count)

    with speaking("sv"):
        swedish = translate("Spraket", "Roll the die"), cards(12)
        with speaking(None):
            assert cards(1) == "1 card"
    assert (swedish, cards(0)) == (("Slå tärningen", "12 kort"), "0 cards")
