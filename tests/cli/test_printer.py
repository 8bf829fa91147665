"""Answers are written in blocks, but none is held back or lost."""

import io
import sys
from contextlib import closing

import pytest

from tests.bulk.support import wait_for
from winnable.cli.printer import Printer


def test_text_is_written_while_the_next_answer_takes_its_time(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.StringIO())
    with closing(Printer(prompt=False)) as printer:
        for text in "abc":
            printer.print(text)
            wait_for(lambda text=text: sys.stdout.getvalue().endswith(text))
        assert sys.stdout.getvalue() == "abc"


def test_many_answers_keep_their_order_and_few_wait(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.StringIO())
    texts = [f"{number:05}\n" for number in range(20_000)]
    with closing(Printer(prompt=False)) as printer:
        for count, text in enumerate(texts):
            printer.print(text)
            assert sys.stdout.tell() >= len(text) * count - 50_000
    assert sys.stdout.getvalue() == "".join(texts)


def test_a_write_that_fails_between_answers_is_not_lost(monkeypatch):
    class FullOnce(io.StringIO):
        def write(self, text):
            self.write = super().write
            raise OSError("the disk is full")

    monkeypatch.setattr(sys, "stdout", FullOnce())
    printer = Printer(prompt=False)
    printer.print("a")
    wait_for(lambda: "write" in vars(sys.stdout))
    with pytest.raises(OSError, match="full"):
        printer.close()
