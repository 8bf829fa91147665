from tests.formats.brought import GREEN_FELT, SOLVER_OUTPUT
from tests.formats.samples import BOARD, DECK, PENGUIN_BOARD, PENGUIN_DECK
from winnable.app.requests.paste import MOST_LISTED


def listed(reply):
    return [(row["label"], row["game"], row["line"]) for row in reply["pasted"]]


def on_the_table(tab):
    return tab.send("records.share")["queries"]["position"]


def test_a_layout_of_another_game_is_offered_there(open_tab):
    tab = open_tab(game="klondike3", deal="1")
    reply = tab.send("paste.deal", game="klondike3", text=PENGUIN_BOARD)
    assert "this looks like Penguin" in reply["refused"]
    assert (listed(reply), tab.state["deal"]) == ([("Open it in Penguin", "penguin", 1)], "1")
    tab.send("paste.choose", game="penguin", text=PENGUIN_BOARD, line=1)
    assert on_the_table(tab) == f"?game=penguin&deal={PENGUIN_DECK}"


def test_several_deals_are_listed_with_each_line_that_gives_none(open_tab):
    tab = open_tab()
    text = f"#N/A\n3\nGame: 5\n{GREEN_FELT}\nkpat:1\n{SOLVER_OUTPUT}"
    reply = tab.send("paste.deal", game="klondike1", text=text)
    assert reply["refused"].startswith("line 1: '#N/A' is a spreadsheet's error value")
    assert [(label[:31], game, line) for label, game, line in listed(reply)] == [
        ("Open deal 3, on line 2", "klondike1", 2),
        ("line 3: 'Game: 5' looks like th", "", 3),
        ("line 4: this deal is for Klondi", "", 4),
        ("Open it in Klondike Draw 3", "klondike3", 4),
        ("Open deal kpat:1, on line 5", "klondike1", 5),
        ("Open the deal on line 6", "klondike1", 6),
    ]
    tab.send("paste.choose", game="klondike1", text=text, line=6)
    assert on_the_table(tab) == f"?game=klondike1&deal={DECK}"


def test_a_long_list_says_where_it_stops(open_tab):
    rows = listed(open_tab().send("paste.deal", game="penguin", text="7\n" * 1000))
    assert len(rows) == MOST_LISTED + 1
    assert rows[-1][:2] == ("only the first 50 are listed: paste the rest separately", "")


def test_text_with_no_deal_gives_only_its_first_fault(open_tab):
    reply = open_tab().send("paste.deal", game="penguin", text="one\ntwo\nthree")
    assert (reply["refused"][:7], reply["pasted"]) == ("line 1:", [])


def test_a_heading_that_might_be_a_deal_is_mentioned(open_tab):
    tab = open_tab()
    reply = tab.send("paste.deal", game="klondike3", text="Deal 3\n" + BOARD)
    assert on_the_table(tab) == f"?game=klondike3&deal={DECK}"
    assert reply["notices"] == [
        "In what you pasted, line 1: 'Deal 3' is taken as a heading, not as a deal."
    ]
