"""Sounds and vibration."""

from playwright.sync_api import expect

from tests.browser.looks import choose
from tests.browser.table_setups import CHOICES, nearly_won

# Counts audio devices and notes, and lists vibrations. `skip` moves the page's clock on.
LISTEN = """
window.heard = { devices: 0, notes: 0, felt: [] };
window.AudioContext = class extends AudioContext { constructor() { super(); heard.devices++; } };
window.GainNode = class extends GainNode { constructor(...a) { super(...a); heard.notes++; } };
navigator.vibrate = (pattern) => heard.felt.push(pattern.join());
let now = 0;
performance.now = () => now;
window.skip = () => { now += 1000; };
"""
# All that was played since the last call, once what waits for a paint has had its turn.
SINCE = """async () => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const since = heard;
  heard = { devices: since.devices, notes: 0, felt: [] };
  skip();
  return since;
}"""
SILENCE = {"devices": 0, "notes": 0, "felt": []}


def cue(page):
    """The number of notes and the vibration of the one cue that has just been given."""
    page.wait_for_function("() => heard.notes")
    since = page.evaluate(SINCE)
    (felt,) = since["felt"]
    return since["notes"], felt


def test_once_chosen_each_kind_of_move_is_heard_and_felt_and_nothing_else_is(new_player, server):
    player = new_player(service_workers="allow")
    page = player.page
    page.add_init_script(LISTEN)
    player.open("klondike3", CHOICES).play("draw")
    assert page.evaluate(SINCE) == SILENCE
    choose(page, vibration=True)
    page.wait_for_function("() => heard.felt.length")
    assert page.evaluate(SINCE) == SILENCE | {"felt": ["22"]}
    choose(page, sounds=True)
    page.wait_for_function("() => heard.notes")
    assert page.evaluate(SINCE)["felt"] == []
    choose(page, felt="wood")
    assert page.evaluate(SINCE) == SILENCE | {"devices": 1}

    cues = []
    for move in ("7H-1", "AH-h", "draw"):
        player.play(move)
        cues.append(cue(page))
    page.keyboard.press("z")
    cues.append(cue(page))
    page.click('[data-card="JD"]')
    cues.append(cue(page))
    # A flurry of keys is one sound.
    page.evaluate("[...'yzyz'].map((key) => dispatchEvent(new KeyboardEvent('keydown', {key})))")
    assert cue(page) == cues[2]
    for key in "zz":
        page.keyboard.press(key)
        cue(page)
    page.keyboard.press("s")
    assert cue(page) == cues[1]
    page.keyboard.press("n")
    page.click("#leave-game")
    cues.append(cue(page))

    page.wait_for_function("() => navigator.serviceWorker.controller")
    server.files = {}
    page.context.set_offline(True)
    player.open("klondike1", nearly_won(2))
    other = player.another_tab().open()
    other.play("draw")
    expect(page.locator('[data-stat="moves"]')).to_have_text("1")
    other.page.close()
    assert page.evaluate(SINCE) == SILENCE
    page.keyboard.press("a")
    cues.append(cue(page))
    assert len(set(cues)) == 7

    choose(page, sounds=False, vibration=False)
    page.keyboard.press("n")
    expect(page.locator("body")).to_have_attribute("data-state", "playing")
    assert page.evaluate(SINCE) == SILENCE | {"devices": 1}
