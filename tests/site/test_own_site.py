"""What a configured build writes."""

import io
import itertools
import json
import re
from html.parser import HTMLParser
from urllib.parse import urljoin
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

import winnable
from winnable.art import icon_png, paint
from winnable.cli import main
from winnable.games.registry import rules_of
from winnable.site import colours, pictures
from winnable.site.site import Logo, Site

NAME = '</title></script><img src=x> & "Co" *{title}* {{ 7 * 7 }}'
URL = "https://example.org/a&b/"
CONFIG = f"""name = '{NAME}'
url = "{URL}"
games = ["canfield", "klondike3"]
language = "fr"
logo = "logo.svg"
stylesheet = "extra.css"
"""
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>'


class Page(HTMLParser):
    def __init__(self, content):
        super().__init__()
        self.tags, self.title = [], ""
        self.feed(content.decode())
        self.meta = {
            found.get("name") or found.get("property"): found.get("content")
            for tag, found in self.tags
            if tag == "meta"
        }

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.title = self.title or (data if self.lasttag == "title" else "")


def contents(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def configured(folder, text):
    (folder / "logo.svg").write_text(LOGO)
    (folder / "extra.css").write_text("body { color: red }")
    (folder / "site.toml").write_text(text, "utf-8")
    return folder / "site.toml"


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    winnable.build(folder / "site", configured(folder, CONFIG))
    return contents(folder / "site")


@pytest.fixture(scope="module")
def pages(files):
    return {name: Page(content) for name, content in files.items() if name.endswith(".html")}


def test_the_name_stays_text_on_every_page(files, pages):
    assert len(pages) == 6
    for page in pages.values():
        assert NAME in page.title
        assert ("img", {"src": "x"}) not in page.tags
    assert json.loads(files["manifest.webmanifest"])["name"] == NAME


def test_each_game_has_a_page_with_its_own_title_description_and_preview(files, pages):
    own = {path: pages[path + "index.html"] for path in ("", "canfield/", "klondike3/")}
    for path, page in own.items():
        assert page.tags[0][1]["lang"] == page.tags[0][1]["data-language"] == "fr"
        assert page.meta["og:title"] == page.title
        assert page.meta["og:description"] == page.meta["description"]
        assert page.meta["og:url"] == URL + path
        assert files[page.meta["og:image"].removeprefix(URL)].startswith(b"\x89PNG")
    assert len({page.title for page in own.values()}) == 3
    assert len({page.meta["description"] for page in own.values()}) == 3
    listed = [entry[0].text for entry in ElementTree.fromstring(files["sitemap.xml"])]
    assert listed == [URL + path for path in (*own, "canfield.html", "klondike.html")]


def test_no_link_leads_to_what_is_not_there(files, pages):
    for name, page in pages.items():
        for link in {found.get("href") or found.get("src") for _, found in page.tags} - {None}:
            address = urljoin(URL + name, link).removeprefix(URL)
            path = re.sub(r"(^|/)$", r"\1index.html", re.split("[?#]", address)[0])
            assert path in files, (name, link)
            assert "game=klondike1" not in address


def test_games_left_out_are_not_shipped(files):
    assert not [name for name in files if re.search("penguin|freecell|klondike1", name)]
    shipped = b"".join(content for name, content in files.items() if name.endswith(".json"))
    assert b"class Canfield" in shipped
    assert not re.search(rb'class (Penguin|FreeCell)\b|penguin\.beak|"penguin":', shipped)
    assert b'id="beak"' not in files["index.html"] + files["cards.svg"]


def test_a_fault_leaves_the_earlier_build_whole_and_a_good_one_replaces_it(files, tmp_path):
    folder = tmp_path / "site"
    for name, content in (earlier := files | {"canfield/mine.txt": b"mine"}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    build = ["build", str(folder), "--config", str(tmp_path / "site.toml")]

    configured(tmp_path, 'games = ["penguin"]\nlogo = "gone.png"')
    assert main(build) == 2
    assert contents(folder) == earlier

    configured(tmp_path, 'games = ["penguin"]')
    assert main(build) == 0
    assert "penguin/index.html" in contents(folder)
    left = [name for name in contents(folder) if re.search("canfield|klondike|site", name)]
    assert left == ["canfield/mine.txt"]
    assert not (folder / "klondike3").exists()


def colours_in(png):
    counted = Image.open(io.BytesIO(png)).convert("RGB").getcolors(1 << 20)
    return {colour for count, colour in counted if count > 200}


def test_a_preview_has_red_suits_and_coloured_backs_on_the_hosts_table():
    found = colours_in(pictures.preview(rules_of("klondike3"), "#f3e2b3"))
    assert set(map(ImageColor.getrgb, (paint.RED, paint.NAVY, "#f3e2b3"))) <= found
    assert ImageColor.getrgb(paint.FELT) not in found


@pytest.mark.parametrize("size", ["", 'width="40mm" height="9mm"', 'width="1" height="4"'])
def test_the_icons_show_a_logo_of_any_size(size):
    red = '<rect width="100%" height="100%" fill="red"/>'
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{red}</svg>'
    site = Site(logo=Logo(drawing.encode(), ".svg", "image/svg+xml"))
    assert (255, 0, 0) in colours_in(pictures.icons(site)["icon-192.png"])


def test_a_logo_that_cannot_be_drawn_is_reported():
    with pytest.warns(winnable.WinnableWarning, match="logo: it is damaged"):
        drawn = pictures.icons(Site(logo=Logo(icon_png(64)[:40], ".png", "image/png")))
    assert drawn["icon-192.png"] == icon_png(192)


def test_inks_can_be_read_on_a_table_of_any_colour():
    assert colours.contrast("#777777", "#ffffff") == pytest.approx(4.48, abs=0.005)
    for channels in itertools.product(range(0, 256, 51), repeat=3):
        table = "#" + bytes(channels).hex()
        for shades in map(colours.palette, (table, colours.at_night(table))):
            for ground in ("felt", "felt-glow"):
                assert colours.contrast(shades["slot-ink"], shades[ground]) >= 4.5, table
                assert colours.contrast(shades["ring"], shades[ground]) >= 3, table
            assert colours.contrast(shades["soft-ink"], shades["bar"]) >= 4.5, table
