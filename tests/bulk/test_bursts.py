import itertools

import pytest

from winnable.jobs.bursts import bursts


def test_a_fault_follows_every_earlier_item():
    def failing():
        yield from range(2000)
        raise ValueError("bad input")

    items = itertools.chain.from_iterable(bursts(failing()))
    assert list(itertools.islice(items, 2000)) == list(range(2000))
    with pytest.raises(ValueError, match="bad"):
        next(items)


def test_endless_input_is_read_a_bounded_way_ahead():
    counted = itertools.count()
    items = itertools.chain.from_iterable(bursts(counted))
    assert list(itertools.islice(items, 5000)) == list(range(5000))
    assert next(counted) < 6000
