"""A stored set of deals: their numbers, each followed by a comma."""

from __future__ import annotations

from typing import TYPE_CHECKING

from winnable.app.stored_json import SaveError
from winnable.locales.message import message

if TYPE_CHECKING:
    from collections.abc import Iterable

    from winnable.app.store import Store
    from winnable.locales.message import Message


def _checked(text: str) -> str:
    if not (text.endswith(",") and text.replace(",", "").isdigit()):
        raise SaveError(message("stored.not-deals"))
    return text


def _written(numbers: Iterable[str]) -> str:
    return "".join([number + "," for number in numbers])


class DealList:
    """The entry called `name`, as it is now. `what` names it to the player."""

    def __init__(self, store: Store, name: str, what: Message) -> None:
        self._store = store
        self._name = name
        self._text = store.load(name, _checked, what) or ""

    def __contains__(self, number: int) -> bool:
        return f",{number}," in "," + self._text

    def numbers(self) -> list[str]:
        """List the deals."""
        return self._text.split(",")[:-1]

    def add(self, number: int) -> None:
        """Store the list with one more deal."""
        if number not in self:
            self._store.write(self._name, f"{self._text}{number},")

    def replace(self, numbers: Iterable[str]) -> None:
        """Store other deals in its place."""
        self._store.write(self._name, _written(numbers))

    def joined_with(self, theirs: str) -> str:
        """Return the text of this list with the deals of another."""
        known = set(self.numbers())
        return self._text + _written(n for n in _checked(theirs).split(",") if n and n not in known)
