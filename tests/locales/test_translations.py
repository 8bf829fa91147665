"""Every language has every message, with the English one's placeholders."""

import re

import pytest

from tools.build_messages import LOCALES
from tools.translations import faults, faults_of
from winnable.locales import LANGUAGES
from winnable.locales.message import message
from winnable.locales.wording import catalog_of, in_language

ENGLISH = {"a": "{card} to {pile}", "b": ["once", "{count} times"], "c": "[Guide]({address})"}
GERMAN = {"a": "{pile}: {card}", "b": ["einmal", "{count:,}-mal"], "c": "[Hilfe]({address})"}


def test_each_catalog_is_a_language_of_the_page():
    assert sorted(path.stem for path in LOCALES.glob("*.po")) == sorted(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalog_is_whole(language):
    assert faults_of(language) == []
    source = (LOCALES / f"{language}.po").read_text("utf-8")
    texts = catalog_of(language)["texts"]
    # The reader would let one of two entries for an id pass unseen.
    assert len(re.findall(r'(?m)^msgid "\w', source)) == len(texts)
    assert texts["page.locale"].startswith(language)
    assert texts["page.daily.first-weekday"] in "0123456"


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"a": ""}, "a is missing"),
        ({"a": None}, "a is missing"),
        ({"b": ["einmal", ""]}, "b is missing"),
        ({"d": "x"}, "d is not in English"),
        ({"a": "{card}"}, "a needs the placeholders"),
        ({"a": "{karte} {pile}"}, "a needs the placeholders"),
        ({"a": "{card} {pile} {"}, "a needs the placeholders"),
        ({"b": ["einmal", "oft"]}, "b needs the placeholders"),
        ({"b": "{count}-mal"}, "b needs 2 plural forms"),
        ({"b": ["{count}-mal"]}, "b needs 2 plural forms"),
        ({"c": "[Hilfe] ({address})"}, "c has a broken link"),
    ],
)
def test_the_check_finds_each_kind_of_fault(change, fault):
    assert list(faults(ENGLISH, GERMAN, 2)) == []
    damaged = {key: text for key, text in (GERMAN | change).items() if text is not None}
    [found] = faults(ENGLISH, damaged, 2)
    assert found.startswith(fault)


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "0 moves"), ("de", "0 Züge"), ("fr", "0 coup"), ("es", "0 jugadas"), ("ja", "全0手")],
)
def test_each_language_has_its_own_plurals(language, words):
    assert (
        in_language(message("coach.review.length", count=0), language).replace("\xa0", " ") == words
    )
