"""Made-up results of years of play, as version 1 stored them, for the tests and benchmarks."""

import json
import random
from typing import Any

Result = dict[str, Any]

_FIRST_GAME = 1_400_000_000_000


def lifetime(count: int, *, game: str = "klondike1", seed: int = 1) -> list[Result]:
    """Return `count` results, oldest first, each with the `key` of its attempt."""
    luck = random.Random(seed)
    results = []
    now = _FIRST_GAME
    for _ in range(count):
        seconds = luck.randrange(90, 900)
        began = now + luck.randrange(5_000_000)
        now = began + 1000 * seconds
        won = luck.random() < 0.8
        results.append(
            {
                "key": f"{began}-{luck.randrange(2**30)}",
                "game": game,
                "deal": str(luck.randrange(1, 12_000)),
                "when": now,
                "won": won,
                "assisted": luck.random() < 0.2,
                "score": luck.randrange(600) + won * 700_000 // seconds,
                "seconds": seconds,
                "moves": luck.randrange(90, 400),
                "daily": now // 86_400_000 if luck.random() < 0.04 else 0,
            }
        )
    return results


def version_1_entries(results: list[Result]) -> dict[str, str]:
    """Return the entries of storage that hold these results."""
    return {
        "result." + result["key"]: json.dumps(
            {"version": 1} | {name: value for name, value in result.items() if name != "key"}
        )
        for result in results
    }


def version_1_backup(results: list[Result]) -> dict[str, object]:
    """Return a backup of these results."""
    return {"kind": "winnable backup", "version": 1, "entries": version_1_entries(results)}
