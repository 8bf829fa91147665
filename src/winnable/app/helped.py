"""The deals with which the player has had help. Help belongs to the cards, not to an attempt."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from winnable.app.deal_list import DealList
from winnable.locales.message import message

if TYPE_CHECKING:
    from winnable.app.store import Store
    from winnable.engine.record import Record

HELPED = "helped"


def helped_deals(store: Store) -> DealList:
    """Return the `fingerprint` of each deal with which the player has had help."""
    return DealList(store, HELPED, message("stored.the-helped"))


def fingerprint(record: Record) -> int:
    """Number the cards as they were laid out: the same however named, and under any draw."""
    return crc32(record.start.line().encode())
