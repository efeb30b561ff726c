"""A person at the S.O.S. screen. A bot picks the move, and it is made through the page alone."""

import spacetable
from spacetable import Record


def position(server, code):
    return spacetable.replay(Record.from_json(server.record(code)))


def good_action(server, code):
    match = position(server, code)
    return spacetable.bot("steady", match.game, 1).choose(match.state, match.state.actors[0])


def selectors(action):
    """The piece to pick up, and then the target if there is one."""
    if action == "roll":
        return ['[data-piece="roll"]']
    piece, _, target = action.rpartition(" ")
    return [f'[data-piece="{piece}"]', f'[data-target="{target}"]']


def touch(device, selector):
    """Put a finger on the middle of something, whatever may lie on top of it."""
    thing = device.page.locator(selector)
    thing.evaluate("(it) => Promise.allSettled(it.getAnimations().map((hop) => hop.finished))")
    box = thing.bounding_box()
    device.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def tap_action(device, action):
    seq = device.seq
    for selector in selectors(action):
        touch(device, f"{selector}[data-live]")
    device.expect_change_from(seq)


def key_action(device, action):
    seq = device.seq
    for selector in selectors(action):
        wanted = device.page.locator(f"{selector}[data-live]")
        wanted.wait_for()
        assert device.page.locator("[data-live]:focus").count() == 1, "focus was lost"
        tab_to(device, wanted)
        device.page.keyboard.press("Enter")
    device.expect_change_from(seq)


def tab_to(device, locator):
    for _ in range(80):
        if locator.evaluate("(element) => element === document.activeElement"):
            return
        device.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {locator}")


def wait_for_turn(device):
    """Returns False if the game ends first."""
    device.page.locator('.prompt.yours, .table-page[data-status="over"]').first.wait_for()
    return device.table.get_attribute("data-status") == "playing"


def play_to_the_end(device, make=tap_action):
    """Play this device's turns, and return its actions."""
    made = []
    while wait_for_turn(device):
        made.append(good_action(device.server, device.code))
        make(device, made[-1])
    return made
