import pytest
from pydantic import ValidationError

from partytable.sound.settings import SoundSettings


def test_each_language_keeps_its_last_chosen_voice_when_stored():
    settings = SoundSettings().with_voice("sv", "Alva").with_voice("da", "Sara").with_voice("sv", "Oskar")
    stored = SoundSettings.model_validate_json(settings.model_dump_json())
    assert [stored.voice(language) for language in ("sv", "da", "en")] == ["Oskar", "Sara", ""]


@pytest.mark.parametrize("text", ['{"volume": 2}', '{"speed": 0}', '{"volume": NaN}'])
def test_values_out_of_range_are_refused(text):
    with pytest.raises(ValidationError):
        SoundSettings.model_validate_json(text)
