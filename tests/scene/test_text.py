import pytest

from partytable.scene.text import Run, fit


@pytest.mark.parametrize("unit", ["Lars-Erik", "14 000"])
def test_a_double_name_or_a_number_stays_on_one_line(qapp, unit):
    for width in range(220, 420, 10):
        fitted = fit((Run("Bo och "), Run(unit), Run(" igen")), width, 500, 40, 600, "left", 29)
        assert len(fitted.boxes(1)) == 1
