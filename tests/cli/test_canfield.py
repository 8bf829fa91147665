"""Canfield through the commands that take a SOURCE, and the API."""

import winnable


def test_solve_tells_each_refill_and_proves_a_loss(command):
    status, printed, _ = command("solve", "canfield", "5")
    assert status == 0
    assert printed.count(" fills column ") + printed.count(" from the reserve ") == 13
    assert command("solve", "canfield", "1", "--brief") == (0, "1: unwinnable\n", "")


def test_a_position_and_its_view_have_the_base_card_and_the_reserve():
    position = winnable.deal("canfield", 1)
    view = position.view()
    assert position.base == view.base == "2D"
    assert view.piles["reserve"] == ("??",) * 12 + position.piles["reserve"][-1:]
    assert position.face_down["reserve"] == 12
