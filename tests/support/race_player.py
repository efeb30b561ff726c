"""People at a dice game's screen, who know only what the page shows."""

import time

from playwright.sync_api import expect

QUICK = {"tumble_ms": 30, "countdown_ms": 60, "bot_pause_ms": 150}
LONGEST_GAME_SECONDS = 200

# For each pad, the button that a sharp player would press now. The wand picks the dice to keep.
NEXT_PRESSES = """async () => {
  await new Promise(requestAnimationFrame);
  if (document.querySelector('.table-page').dataset.status === 'over') return null;
  const alarm = document.querySelector('[role=status].loud')?.textContent.includes('Space Race');
  return [...document.querySelectorAll('.pad:not(.out)')].flatMap((pad) => {
    const claim = pad.querySelector('.claim');
    const main = pad.querySelector('.main');
    let button = main;
    if (pad.querySelector('.in-the-air, .who-token')) return [];
    if (!main.matches('.roll')) button = main;
    else if (alarm || pad.querySelector('[aria-label="All tokens turned"]')) button = claim;
    else if (pad.querySelectorAll('.pad-die[aria-pressed=true]').length === 4) button = claim;
    if (!button) return [];
    const { x, y, width, height } = button.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, key: button.ariaKeyShortcuts };
  });
}"""


class Fingers:
    """Real touches, all down at the same instant."""

    def __init__(self, device):
        self.device = device
        self.most_at_once = 0
        self._screen = device.context.new_cdp_session(device.page)

    def down(self, *points):
        touches = [{"x": p["x"], "y": p["y"], "id": n} for n, p in enumerate(points)]
        self._screen.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": touches}
        )
        self.most_at_once = max(self.most_at_once, len(points))

    def up(self):
        self._screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def press(self, points):
        self.down(*points)
        self.up()


class Keys:
    def __init__(self, device):
        self.device = device

    def press(self, points):
        for point in points:
            self.device.page.keyboard.press(point["key"].lower())


def middle_of(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def switch_wands_on(device):
    device.page.locator(".pad").first.wait_for()
    for wand in device.button("Keep my best dice for me").all():
        wand.click()
        expect(wand).to_have_attribute("aria-pressed", "true")


def race_to_the_end(*hands, seconds=LONGEST_GAME_SECONDS):
    for hand in hands:
        switch_wands_on(hand.device)
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        for hand in hands:
            presses = hand.device.page.evaluate(NEXT_PRESSES)
            if presses is None:
                return
            if presses:
                hand.press(presses)
    raise AssertionError("The game did not end.")
