"""Tabs whose replies have their messages in English, as the page would show them."""

import json
from functools import cache

from tests.app.raw_tab import RawTab
from tools import hint_follower
from winnable.engine.cards import parse_card, shown
from winnable.locales.english import in_english


def sentence(message):
    text = in_english(message)
    return text[:1].upper() + text[1:]


def caption(message):
    """The coach's words, with each card as its corner shows it."""
    return sentence(_with_corners(message)) if message else ""


def _with_corners(value):
    if not isinstance(value, dict):
        return value
    if "card" in value:
        return shown(parse_card(value["card"]))
    return value | {"values": {name: _with_corners(v) for name, v in value["values"].items()}}


def in_words(value, name=""):
    if name == "said":
        return " ".join(map(sentence, value))
    if name in ("text", "summary"):
        return caption(value)
    if isinstance(value, list):
        return [in_words(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "values" in value:
        return in_english(value)
    return {key: in_words(item, key) for key, item in value.items()}


class Tab(RawTab):
    read = staticmethod(in_words)


@cache
def _answer(work):
    return hint_follower.do_work(json.loads(work))


class HintFollower(hint_follower.HintFollower):
    """Its fair player works a hundredth as hard as the page's, unless it is `thorough`."""

    read = staticmethod(in_words)
    thorough = False

    def do_work(self, work):
        if work["kind"] == "advise" and not self.thorough:
            work = work | {"budget": work["budget"] // 100}
        return _answer(json.dumps(work))


class Thorough(HintFollower):
    thorough = True
