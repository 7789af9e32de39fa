import json

from partytable.cards.photos import files
from partytable.cards.photos.reader import Reader
from tests.cards.photos.stand_in import StandInEyes


def test_cards_go_to_standard_output_and_warnings_to_standard_error(command, tmp_path):
    path = tmp_path / "kort.csv"
    path.write_bytes("Tekst;Svar;Bonus\nÅl og ___.;;Fallit\nB _.;x;\nA poem.;3;\n".encode("cp1252"))
    code, output, errors = command("deck", path, "--json")
    assert code == 0
    assert json.loads(output) == {
        "cards": [
            {"text": "Ål og _.", "answers": 1, "bonus": "bankruptcy"},
            {"text": "A poem.", "answers": 3, "bonus": None},
        ],
        "answer_cards": [],
    }
    assert errors.splitlines() == [
        "partytable: Left out line 3: “x” is not a number of answers from 1 to 13.",
        "partytable: The file was read as Windows-1252. If letters look wrong, save it as UTF-8.",
        "partytable: Left out 3 cells, such as “Tekst”: A heading",
    ]
    assert command("deck", path)[1] == "Ål og _.\t1\tbankruptcy\nA poem.\t3\t\n"


def test_a_long_card_comes_through_whole(command, tmp_path):
    text = ("ö" * 40 + " ") * 22 + "_."
    (path := tmp_path / "long.txt").write_bytes(text.encode())
    assert json.loads(command("deck", path, "--json")[1])["cards"][0]["text"] == text


def test_bad_input_is_one_line_with_the_cause(command, tmp_path):
    (tmp_path / "a.csv").write_bytes(b"%PDF-1.4")
    (tmp_path / "b.csv").write_bytes(b"Text;Svar\nA _.;x")
    for name, cause in (
        ("a.csv", "PDF"),
        ("b.csv", "line 2"),
        ("c.csv", "no such file"),
        ("", "not a file"),
    ):
        code, output, errors = command("deck", tmp_path / name, "--json")
        assert (code, output, errors.count("\n")) == (1, "", 1)
        assert cause in errors


def test_answer_cards_are_only_in_the_json_and_a_doubt_is_told(command, tmp_path):
    (path := tmp_path / "kort.csv").write_bytes(b"A _.;Sill\n;Jazz\n")
    _, output, errors = command("deck", path, "--json")
    assert json.loads(output)["answer_cards"] == ["Sill", "Jazz"]
    assert errors == "partytable: Unsure: 2 cards were put under Answer cards, such as “Sill”.\n"
    assert command("deck", path)[1] == "A _.\t1\t\n"


def test_a_photo_of_an_answer_card_is_no_point_card(command, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "READER", Reader(eyes := StandInEyes()))
    (path := tmp_path / "card.jpg").write_bytes(eyes.photo_of(answers=["A damp sock"]))
    assert json.loads(command("deck", path, "--json")[1]) == {"cards": [], "answer_cards": ["A damp sock"]}
