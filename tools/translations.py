"""Check each translation against the English catalog.

uv run python -m tools.translations [LANGUAGE ...]
"""

import re
import sys
from collections.abc import Iterator

from tools.build_messages import LOCALES, compiled
from winnable.locales import LANGUAGES
from winnable.locales.wording import Texts

# `{count:,}` groups a number's digits. The page fills in nothing more elaborate.
_PLACEHOLDER = re.compile(r"\{(\w+)(?::,)?\}")


def faults(source: Texts, texts: Texts, forms: int) -> Iterator[str]:
    """Yield what is wrong with a translation, in a language with so many plural `forms`."""
    yield from (f"{key} is not in English" for key in texts if key not in source)
    for key, original in source.items():
        yield from (f"{key} {fault}" for fault in _faults(original, texts.get(key, ""), forms))


def _faults(original: str | list[str], text: str | list[str], forms: int) -> Iterator[str]:
    counted = not isinstance(original, str)
    given = [text] if isinstance(text, str) else text
    if not all(given):
        yield "is missing"
    elif isinstance(text, str) == counted or len(given) != (forms if counted else 1):
        yield f"needs {forms} plural forms" if counted else "has no plural in English"
    else:
        last = original if isinstance(original, str) else original[-1]
        wanted = set(_PLACEHOLDER.findall(last))
        for form in given:
            names = set(_PLACEHOLDER.findall(form))
            # Any form but the last may spell its number out, as "once" does.
            if counted and form is not given[-1]:
                names |= {"count"} & wanted
            if names != wanted or re.search("[{}]", _PLACEHOLDER.sub("", form)):
                yield f"needs the placeholders {sorted(wanted)}: {form}"
            if form.count("]({") != last.count("]({") or form.count("**") % 2:
                yield f"has a broken link or emphasis: {form}"


def faults_of(language: str) -> list[str]:
    """List what is wrong with a language's PO file."""
    english, _ = compiled(LOCALES / f"{LANGUAGES[0]}.po")
    catalog, forms = compiled(LOCALES / f"{language}.po")
    return list(faults(english["texts"], catalog["texts"], forms))


if __name__ == "__main__":
    found = [
        f"{each}.po: {fault}" for each in sys.argv[1:] or LANGUAGES for fault in faults_of(each)
    ]
    sys.exit("\n".join(found) or None)
