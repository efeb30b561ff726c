"""Children and a grown-up at the Mission: Emotions! screen."""

from itertools import cycle

from tests.support.presses import tap


def do(device, action):
    """Tap a child's choice, or the first whose action begins so. A flight is cut short."""
    seq = device.seq
    # A second tap near the last would be taken for a small child's double tap.
    device.page.locator(".prompt .avatar").click()
    tap(device, device.page.locator(f'[data-action^="{action}"]').first)
    device.expect_change_from(seq)
    if action == "roll":
        device.page.evaluate("document.querySelector('.emotions-pile')?.click()")
        device.page.locator(".emotions-card").wait_for()


def control(device, name):
    seq = device.seq
    tap(device, device.page.locator(f'[data-control="{name}"]'))
    device.expect_change_from(seq)


def play_to_the_end(device):
    """Each question is met in another way."""
    ways = cycle(["answer", "clue", "answer", "accept", "reveal"])
    while device.table.get_attribute("data-status") == "playing":
        offered = device.page.locator("[data-action]").first.get_attribute("data-action").split()[0]
        way = next(ways) if offered == "answer" else offered
        if way in ("clue", "accept", "reveal"):
            is_open = device.page.locator(f'[data-control="{way}"]').is_enabled()
            control(device, way if is_open else "reveal")
        else:
            do(device, way)
