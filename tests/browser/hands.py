"""A mouse and a finger whose events carry their own times, so load cannot change what they mean."""

import time

from playwright.sync_api import Locator

# The middle of the strip that shows at the top of a card, or the middle of a pile.
_SPOT = """(name) => {
  const card = document.querySelector(`[data-card="${name}"]`);
  const box = (card ?? document.querySelector(`[data-pile="${name}"]`)).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + (card ? box.width / 8 : box.height / 2)];
}"""


class Hand:
    """A place is a card (`7H`), a pile (`stock`), a locator or a point."""

    def __init__(self, player):
        self.player = player
        self.page = player.page
        self._devtools = self.page.context.new_cdp_session(self.page)
        self._now = time.time()
        self._at = (0, 0)
        self._clicks = 0

    def spot(self, place):
        if isinstance(place, Locator):
            box = place.bounding_box()
            return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return tuple(self.page.evaluate(_SPOT, place)) if isinstance(place, str) else place

    def box(self, card):
        return self.page.locator(f'[data-card="{card}"]').bounding_box()

    def press(self, place, after=1.0):
        """Presses `after` seconds have passed since the last event."""
        spot = self.spot(place)
        # As a desktop counts them.
        self._clicks = self._clicks + 1 if after < 0.5 and spot == self._at else 1
        self._now += after
        if after >= 1:
            # Chromium can crash on an event that is dated before its page was opened.
            self._now = max(self._now, time.time())
        self._at = spot
        self._send("down")

    def move(self, place):
        self._now += 0.2
        self._at = self.spot(place)
        self._send("move")

    def release(self):
        self._now += 0.04
        self._send("up")

    def tap(self, place, times=1, after=1.0, gap=0.12):
        spot = self.spot(place)
        for count in range(times):
            self.press(spot, gap if count else after)
            self.release()

    def drag(self, source, target, after=1.0):
        end = self.spot(target)
        self.press(source, after)
        self.move(end)
        self.release()


class Mouse(Hand):
    def _send(self, action):
        kind = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}[action]
        x, y = self._at
        event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": self._clicks}
        self._devtools.send("Input.dispatchMouseEvent", event | {"timestamp": self._now})


class Finger(Hand):
    def _send(self, action):
        kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[action]
        self.touch(kind, *([] if action == "up" else [self._at]))

    def touch(self, kind, *spots, first=0):
        """Sends one touch event for several fingers, numbered from `first`."""
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(spots, first)]
        event = {"type": kind, "touchPoints": points, "timestamp": self._now}
        self._devtools.send("Input.dispatchTouchEvent", event)


def take_hand(new_player, kind, **options):
    """A mouse on a laptop or a finger on a phone, with the animations on."""
    options = {"reduced_motion": "no-preference"} | options
    if kind == "mouse":
        return Mouse(new_player((1024, 700), **options))
    return Finger(new_player((390, 844), has_touch=True, is_mobile=True, **options))
