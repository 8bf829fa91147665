"""The templates' fixed text. Each piece is marked, for web/shell/language.ts to replace."""

from collections.abc import Iterable
from functools import reduce

from markdown_it import MarkdownIt
from markupsafe import Markup

from winnable.locales.message import Message, Value, message
from winnable.locales.wording import in_language
from winnable.site.page_messages import is_later

_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "link"])


def as_html(text: Message, language: str) -> Markup:
    """Write a message as HTML. An `html.` one may have Markdown's emphasis and links."""
    words = in_language(text, language)
    if text["id"].startswith("html."):
        return Markup(_MARKDOWN.renderInline(words))
    # A level's name is in lower case within a sentence.
    return Markup.escape(words.capitalize() if text["id"].startswith("level.") else words)


def all_of(items: Iterable[Message]) -> Message:
    """Join one or more messages with `and`."""
    *most, last = items
    if not most:
        return last
    first = reduce(lambda listed, item: message("list.comma", first=listed, last=item), most)
    return message("html.and", first=first, last=last)


class Labels:
    """Writes labels in the page's own `language`, and remembers them for the others."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._messages: list[Message] = []

    def say(self, key: str, **values: Value) -> Markup:
        """Write a message of the catalog as an element's content."""
        return self.words(message(key, **values))

    def words(self, text: Message) -> Markup:
        """Write a message between two comments, the first of which holds its number."""
        return Markup("<!--%d-->%s<!---->") % (self._number(text), self._at_first(text))

    def label(self, key: str) -> Markup:
        """Write the attributes that name an element for a screen reader."""
        text = message(key)
        attributes = Markup('aria-label="%s" data-label="%d"')
        return attributes % (self._at_first(text), self._number(text))

    def in_language(self, language: str, *, later: bool) -> dict[int, str]:
        """Return, by number, the HTML of those that come before the first move, or after it."""
        return {
            number: as_html(text, language)
            for number, text in enumerate(self._messages)
            if is_later(text["id"]) == later
        }

    def _at_first(self, text: Message) -> str:
        return "" if is_later(text["id"]) else as_html(text, self._language)

    def _number(self, text: Message) -> int:
        if text not in self._messages:
            self._messages.append(text)
        return self._messages.index(text)
