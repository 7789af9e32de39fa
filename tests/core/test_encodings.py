import pytest

from partytable.core.encodings import wide_text

TEXT = "Åsa köper\r\nblåbär 🎉 till Bo\r\n"
UTF_16 = ["utf-16-le", "utf-16-be"]
WIDE = [*UTF_16, "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("encoding", WIDE)
@pytest.mark.parametrize("text", [TEXT, ""])
def test_a_mark_decides_and_is_dropped(encoding, text):
    assert wide_text(f"\ufeff{text}".encode(encoding)) == text


@pytest.mark.parametrize("encoding", WIDE)
def test_a_known_opening_serves_as_a_mark(encoding):
    assert wide_text("{語語語}".encode(encoding), opening="{") == "{語語語}"


@pytest.mark.parametrize("encoding", UTF_16)
def test_utf_16_needs_neither(encoding):
    assert wide_text(TEXT.encode(encoding)) == TEXT


@pytest.mark.parametrize("data", [b"", bytes(99), TEXT.encode("utf-8-sig"), TEXT.encode() + bytes(4096)])
def test_other_bytes_are_left_to_the_caller(data):
    assert wide_text(data) is None
