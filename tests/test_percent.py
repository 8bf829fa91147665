import pytest

from winnable.percent import percent


@pytest.mark.parametrize(
    ("share", "decimals", "text"),
    [
        (0, 0, "0%"),
        (1, 0, "100%"),
        (2 / 3, 0, "67%"),
        (1499 / 1500, 0, "99.9%"),
        (99_999 / 100_000, 0, "99.999%"),
        (1 / 1500, 0, "0.1%"),
        (1, 3, "100.000%"),
        (1 - 1e-6, 3, "99.9999%"),
        (1e-7, 3, "0.00001%"),
    ],
)
def test_only_all_is_100_and_only_none_is_0(share, decimals, text):
    assert percent(share, decimals) == text
