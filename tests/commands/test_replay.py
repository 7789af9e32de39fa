import ast
import json
import re
from pathlib import Path

import pytest

from partytable.catalog import GAMES
from partytable.core.languages import LANGUAGES
from partytable.core.refusal import Refusal
from tests.rule_cases import played

ROOT = Path(__file__).parents[2]
OURS = ROOT / "tests" / "records"
EXAMPLES = [*sorted(OURS.glob("*.jsonl")), *sorted((ROOT.parent / "shared" / "records").glob("*.jsonl"))]
HEADER = '{"partytable": 1, "game": "darlige-selskab", "seats": ["Åsa", "Bo", "Cai"]}\n'


@pytest.fixture
def replay(command, tmp_path):
    def run(text, *options):
        (tmp_path / "match.jsonl").write_text(text, "utf-8")
        return command("replay", tmp_path / "match.jsonl", *options)

    return run


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_a_worked_example(command, path):
    code, output, errors = command("replay", path, "--json")
    assert (code, errors) == (0, "")
    assert json.loads(output) == json.loads(path.with_suffix(".expected.json").read_bytes())


def test_the_example_in_the_manual(replay):
    record, standings = re.findall(
        r"```json\w*\n(.*?)```", (ROOT / "docs/commands-and-files.md").read_text("utf-8"), re.S
    )
    assert replay(record, "--json") == (0, standings, "")


def test_the_standings_in_words(command):
    assert command("replay", OURS / "selskab.jsonl")[1].splitlines() == [
        "Det Dårlige Selskab",
        "   4  Søren (3)",
        "   1  The Secret Guest (0)",
        "   0  Åsa (1)",
        "   0  Bo (2)",
        "Won by Søren.",
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"move": "round", "winner": 1}', "Åsa is the judge and cannot win."),
        ('{"move": "round", "winner": "Bo"}', '“winner” must be a whole number, not "Bo".'),
        ('{"move": "round", "winner": true}', "“winner” must be a whole number, not true."),
        ('{"move": "round", "winner": 2, "stakes": {"3": 1}}', "“stakes” cannot be {…}."),
        ('{"move": "\\u001b[2J\\u009b"}', 'This game has no move called "\\u001b[2J ".'),
        (f'{{"move": "{"a" * 99}"}}', f'This game has no move called "{"a" * 38}….'),
    ],
)
def test_a_bad_line_is_named_with_its_cause(replay, line, cause):
    assert replay(f"{HEADER}{line}\n") == (1, "", f"partytable: match.jsonl, line 2: {cause}\n")


def test_a_torn_last_line_is_only_a_warning(replay):
    code, output, errors = replay(HEADER + '{"move": "round", "winner": 2}\n{"move": "ro', "--json")
    assert (code, json.loads(output)["scores"]) == (0, {"1": 0, "2": 1, "3": 0})
    assert "line 3: The last line was cut short" in errors


def test_a_newer_record_is_refused_by_its_number(replay):
    code, _, errors = replay(HEADER.replace(": 1,", ": 7,"))
    assert code == 1 and "format version 7" in errors


def test_a_missing_file(command, tmp_path):
    message = "partytable: gone.jsonl: There is no such file or folder.\n"
    assert command("replay", tmp_path / "gone.jsonl") == (1, "", message)


def refusals_raised_in(*folders):
    """Each `Refusal(code, …)` in the source, with 1 for each of its details."""
    for path in (path for folder in folders for path in (ROOT / "partytable" / folder).rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and ast.unparse(call.func) in ("Refusal", "Malformed"):
                code = call.args[0]
                for choice in (code.body, code.orelse) if isinstance(code, ast.IfExp) else (code,):
                    if isinstance(choice, ast.Constant):
                        yield Refusal(choice.value, **{keyword.arg: 1 for keyword in call.keywords})


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_refusal_has_a_sentence_in_each_language(game, speak):
    package = type(game).__module__.split(".")[2]
    refusals = [*refusals_raised_in("core", "store", f"games/{package}")]
    refusals += [Refusal("nothing_to_undo"), Refusal("nothing_to_redo")]
    refusals += [Refusal(code, field="seat", value=1) for code in ("not_a_number", "bad_value")]
    assert len({refusal.code for refusal in refusals}) > 30
    table = played(game.parts.rules, []).table
    refusals = [refusal for refusal in refusals if refusal.code not in game.parts.flow.notices()]
    for refusal in refusals:
        sentences = {}
        for language in LANGUAGES:
            speak(language)
            sentences[language] = game.parts.wording.refusal(refusal, table)
        assert sentences["en"] not in (sentences["sv"], sentences["da"]), refusal.code


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("a" * 101, f'The name "{"a" * 20}…" is longer than 100 characters.'),
        (" ", "A name needs a letter or a sign that can be seen."),
        (5, "“seats” cannot be 5."),
    ],
)
def test_a_bad_name_is_refused_in_the_users_words(command, tmp_path, name, said):
    header = {"partytable": 1, "game": "cowardly-bat", "seats": [name, "Bo"]}
    (tmp_path / "match.jsonl").write_text(json.dumps(header), encoding="utf-8")
    assert command("replay", tmp_path / "match.jsonl") == (
        1,
        "",
        f"partytable: match.jsonl, line 1: {said}\n",
    )
