import pytest

from partytable.scene.text import Run, fit


@pytest.mark.parametrize("unit", ["Lars-Erik", "14 000"])
def test_a_double_name_or_a_number_stays_on_one_line(qapp, unit):
    for width in range(220, 420, 10):
        fitted = fit((Run("Bo och "), Run(unit), Run(" igen")), width, 500, 40, 600, "left", 29)
        assert len(fitted.boxes(1)) == 1


@pytest.mark.parametrize("text", ["Bo", "A long line, and then\nBo"])
@pytest.mark.parametrize("align", ["left", "centre", "right"])
def test_a_text_stands_within_its_own_width(qapp, text, align):
    fitted = fit(text, 900, 500, 40, 600, align, 29)
    drawn = [run.boundingRect() for run in fitted.layout.glyphRuns()]
    assert min(box.left() for box in drawn) == pytest.approx(0, abs=1)
    assert max(box.right() for box in drawn) == pytest.approx(fitted.width, abs=1)


@pytest.mark.parametrize("name", ["Bo->Åsa", "4x4", "Cai :)"])
def test_a_name_keeps_the_signs_that_it_was_typed_with(qapp, name):
    (run,) = fit(name, 900, 500, 40, 600, "left", 29).layout.glyphRuns()
    assert run.glyphIndexes() == run.rawFont().glyphIndexesForString(name)
