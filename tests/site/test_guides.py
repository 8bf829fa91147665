import html
import re
import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

import pytest

from winnable.catalogs.catalog import shipped
from winnable.engine.record import parse_record
from winnable.games.klondike import KLONDIKE
from winnable.games.klondike import rules as klondike
from winnable.games.registry import FAMILIES, rules_of
from winnable.locales.english import in_english
from winnable.site.guides import guide_files
from winnable.site.guides.build import Guide
from winnable.site.guides.figure import Figure, GuideError
from winnable.solver import solve


@pytest.fixture(scope="module")
def site():
    return {path: content.decode() for path, content in guide_files().items()}


@pytest.fixture(params=FAMILIES, ids=lambda family: family.name)
def guide(request):
    guide = Guide(request.param)
    return guide, guide.render()


def verdict(position):
    return solve(position, timeout=None, nodes=2_000_000, memory=64).verdict


def test_each_figure_links_to_its_own_position_which_can_still_be_won(guide):
    guide, page = guide
    links = re.findall(r'<a href="([^"]+)">Play from here', page)
    assert len(links) == page.count("<figure>") >= 8
    for link, figure in zip(links, guide.figures, strict=True):
        query = {k: v for k, [v] in parse_qs(urlsplit(html.unescape(link)).query).items()}
        record = parse_record(rules_of(query["game"]), f"{query['deal']}:{query.get('moves', '')}")
        assert record.position() == figure.position
        assert verdict(record.position()) == "winnable", link


def test_advised_moves_keep_the_win_and_moves_called_losing_lose_it(guide):
    for figure in guide[0].figures:
        assert {verdict(position) for position in figure.said_winnable} == {"winnable"}, figure.link
        for position in figure.said_unwinnable:
            assert verdict(position) == "unwinnable", figure.link


def test_claims_are_put_into_words_from_the_position():
    figure = Figure("klondike3", "38: AD-h draw")
    assert figure.cannot("QC-3") == "the Q♣ cannot go on the K♦"
    assert figure.cannot("QC-h") == "it cannot go home"
    assert figure.play("KH-1") == "the K♥ goes to the empty column"
    assert figure.can("QC-1") == "the Q♣ can go on the K♥"


def test_the_next_pass_lists_every_third_card():
    assert Figure("klondike3", "38: AD-h draw").next_pass() == "K♥ J♣ Q♥ A♣ K♠ 3♠ 10♦ 10♠"


@pytest.mark.parametrize(
    ("claim", "arguments", "cause"),
    [
        ("can", ["4H-6"], "4H-6 is illegal"),
        ("play", ["4H-6"], "4H-6 is illegal"),
        ("loses", ["4H-6"], "4H-6 is illegal"),
        ("cannot", ["4H-1"], "4H-1 is legal"),
        ("can_finish", [], "auto-finish is not offered"),
        ("picture", ["Move the 6♣."], "the 6 of clubs cannot be seen"),
    ],
)
def test_a_false_caption_fails_the_build(claim, arguments, cause):
    with pytest.raises(GuideError, match=f"klondike1 deal 27: {cause}"):
        getattr(Figure("klondike1", "27: 3C-4"), claim)(*arguments)


def test_a_deal_outside_the_catalog_fails_the_build():
    lost = next(deal for deal in range(1, 100) if not shipped().find("klondike1", deal))
    for deal in (lost, 2**53 - 1):
        with pytest.raises(GuideError, match=f"deal {deal}: the deal is not in the catalog"):
            Figure("klondike1", str(deal))


def test_the_score_table_and_the_counts_follow_the_code(monkeypatch, site):
    assert "<td>Foundation back to a column</td>\n<td>−15</td>" in site["klondike.html"]
    assert f"{len(shipped().entries('klondike3')):,} deals" in site["klondike.html"]
    assert f"{len(shipped().entries('penguin')):,} deals" in site["penguin.html"]
    monkeypatch.setattr(klondike, "FOUNDATION_TO_COLUMN", -17)
    assert "<td>−17</td>" in Guide(KLONDIKE).render()


def test_the_room_for_a_run_is_counted_where_it_would_land():
    figure = Figure("freecell", "69: 8S-a 7S-4 AH-h 6S-5 KC-b AC-h 2D-c")
    assert (figure.room("JD-1"), figure.room("JD-2")) == (4, 2)
    figure.play("KH-2")
    assert figure.room("JD-1") == 2


def test_the_deal_that_a_guide_calls_unwinnable_is(site):
    (deal,) = re.findall(r'deal=(\d+)">deal \1</a> cannot be won', site["freecell.html"])
    assert verdict(parse_record(rules_of("freecell"), deal).start) == "unwinnable"


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_a_guide_is_plain_html_whose_every_link_stays_in_the_site(site, family):
    page, title = site[family.guide], in_english(family.title)
    assert re.findall("<script.*", page) == ['<script src="guide.js"></script>']
    assert not re.search(r"<style|\sstyle=|\{|[♣♦♥♠]", page)
    assert re.search(rf"<span>{title}[\w ]*, deal \d+</span>", page)
    assert f"<title>How to play {title}" in page
    assert re.search(r'<meta name="description" content="[^"\n]{50,160}">', page)
    for link in set(re.findall(r'href="([^"]*)"', page)):
        address = urlsplit(html.unescape(link))
        assert not address.netloc
        assert address.path in {*site, "", "./", "icon.svg"}
        if address.fragment:
            assert f'id="{address.fragment}"' in site.get(address.path, page)


def test_building_the_guides_does_not_load_the_solver():
    check = (
        "import sys; from winnable.site.guides import guide_files; guide_files();"
        "sys.exit('winnable.solver' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
