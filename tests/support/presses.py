"""Ways to press a button."""

from math import dist

from tests.support.sos_player import tab_to

# The page times a press by its events, so a long one is sent with times and needs no wait.
LONG_PRESS_SECONDS = 1.2
# A button on a card that is still turning is not yet where its box will be.
UNTIL_IN_PLACE = """(button) => Promise.allSettled(
  document.getAnimations()
    .filter(({ effect }) => effect.target?.contains(button))
    .filter(({ effect }) => effect.getComputedTiming().endTime < Infinity)
    .map((animation) => animation.finished),
).then(() => undefined)"""


def hold(device, locator, seconds=LONG_PRESS_SECONDS):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    now = device.page.evaluate("Date.now()") / 1000
    finger = device.context.new_cdp_session(device.page)
    for kind, points, at in (("touchStart", [point], now), ("touchEnd", [], now + seconds)):
        finger.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at}
        )


def tap(device, locator):
    """Two quick taps on one spot count as one, so this lands as far from the last as it can."""
    locator.wait_for()
    locator.evaluate(UNTIL_IN_PLACE)
    box = locator.bounding_box()
    spots = [(box["width"] * x, box["height"] * y) for x in (0.2, 0.8) for y in (0.3, 0.7)]
    x, y = max(spots, key=lambda at: dist((box["x"] + at[0], box["y"] + at[1]), device.finger))
    device.finger = (box["x"] + x, box["y"] + y)
    locator.tap(position={"x": x, "y": y})


def key(device, locator):
    locator.wait_for()
    tab_to(device, locator)
    device.page.keyboard.press("Enter")
