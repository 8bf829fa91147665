"""A site's configuration file: as people write it, and what is refused."""

import pytest

from winnable.art import icon_png
from winnable.cli import main
from winnable.engine.errors import WinnableError
from winnable.site.config import read_config

CLEAN = """name = "Café Cards"
url = "https://example.org/cards/"
games = ["freecell", "klondike3"]
language = "de"
table_colour = "#000080"
logo = "art/logo.png"
stylesheet = "extra.css"
"""


@pytest.fixture
def read(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/logo.png").write_bytes(icon_png(16))
    (tmp_path / "extra.css").write_text("h1::after { content: '♠' }", "utf-8")
    (tmp_path / "bare.svg").write_text("<svg/>")
    (tmp_path / "huge.css").write_bytes(b" " * 2_000_001)

    def read(text, encoding="utf-8"):
        (tmp_path / "site.toml").write_bytes(text.encode(encoding))
        return read_config(tmp_path / "site.toml")

    return read


def test_each_key_is_read_and_files_are_found_beside_it(read):
    site = read(CLEAN)
    assert (site.name, site.url) == ("Café Cards", "https://example.org/cards/")
    assert [game.name for game in site.games] == ["freecell", "klondike3"]
    assert (site.language, site.table_colour) == ("de", "#000080")
    assert (site.logo.path, site.logo.content) == ("site-logo.png", icon_png(16))
    assert "♠" in site.stylesheet.decode()


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n\r\n"),
        ("name =", "# Our club\n  Name="),
        ("freecell", "FreeCell"),
        ('"de"', '"DE_at"'),
        ("#000080", "Navy"),
        ("#000080", " 000080"),
        ("example.org/cards/", "Example.org/cards"),
        ("cards/", "cards/index.html"),
    ],
)
def test_a_file_as_people_type_it_gives_the_same_site(read, clean, typed):
    assert read(CLEAN.replace(clean, typed)) == read(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it_gives_the_same_site(read, encoding):
    assert read(CLEAN, encoding) == read(CLEAN)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('table_color = "red"', "unknown key 'table_color' (did you mean table_colour?)"),
        ('[club]\nname = "x"', "unknown key 'club' (the keys are name, url,"),
        ('name = "a"\nNAME = "b"', "name is given twice"),
        ("name = 7", "name: expected text in quotes, not '7'"),
        ('name = " "', "name: it is empty"),
        ('name = "a\\nb"', "name: 'a?b' holds a line break"),
        (f'name = "{"x" * 201}"', "name: it takes at most 200 characters"),
        ("name = Club", "is not TOML: Invalid value (at line 1, column 8): name = Club"),
        ("table_colour = #123456", ": table_colour = #123456"),
        ('table_colour = "red;}*{color:red"', "table_colour: 'red;}*{color:red' is not a colour"),
        ('url = "example.org"', "url: 'example.org' is not the address of a folder"),
        ('url = "javascript://a/%0Aalert(1)"', "url: 'javascript:"),
        ('url = "https://example.org/?page=2"', "url: 'https://example.org/?page=2' is not"),
        ('url = "https://example.org:99999/"', "url: 'https://example.org:99999/' is not"),
        ('games = "penguin"', "games: expected a list"),
        ("games = []", "games: expected a list of one or more"),
        ('games = ["spider"]', "games: unknown game 'spider' (choose from klondike1,"),
        ('games = ["penguin", "Penguin"]', "games: penguin is listed twice"),
        ("games = " + "[" * 5000 + "]" * 5000, "nested too deeply"),
        ('language = "tlh"', "language: unknown language 'tlh' (choose from en,"),
        ('logo = "gone.svg"', "gone.svg: no such file"),
        ('logo = "extra.css"', "extra.css is not an SVG, PNG, JPEG, GIF or WebP picture"),
        ('logo = "bare.svg"', "bare.svg needs xmlns="),
        ('stylesheet = "art/logo.png"', "logo.png is not a text file"),
        ('stylesheet = "huge.css"', "huge.css is larger than 2,000 KB"),
        ("#" * 100_001, "site.toml is larger than 100 KB"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_is_named(read, text, said):
    with pytest.raises(WinnableError) as caught:
        read(text)
    assert said in str(caught.value)
    assert "site.toml" in str(caught.value)


@pytest.mark.parametrize("command", [["build", "site"], ["play", "--no-open"], ["--no-open"]])
def test_the_commands_refuse_a_missing_file_in_one_line(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main([*command, "--config", "gone.toml"]) == 2
    assert capsys.readouterr().err == "winnable: gone.toml: no such file or directory\n"
    assert list(tmp_path.iterdir()) == []
