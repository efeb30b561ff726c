"""A child who cannot read. She taps what the hand points at, or a dialog's big yellow button."""

MOST_TAPS = 400

# Waits for something to tap that has come to rest, or for the end.
NEXT_TAP = """async () => {
  for (let before = null; !(IS_DONE); ) {
    await new Promise((resume) => setTimeout(resume, 60));
    const ring = document.querySelector(
      "dialog[open] .sun.big:not([aria-disabled]), .pointer:not([hidden])");
    const { x, y, width, height } = ring?.getBoundingClientRect() ?? {};
    // A ring with no hand is round a choice, of which the first is taken.
    const share = ring?.matches(".taps, .sun") ? 0.5 : 0.1;
    const now = ring && { x: x + width * share, y: y + height * share };
    const isBusy = document.querySelector(".in-the-air") || IS_DONE;
    if (now && !isBusy && JSON.stringify(now) === JSON.stringify(before)) return now;
    before = now;
  }
}"""


def follow_the_hand(device, is_done, before_each=lambda: None):
    """Until the JavaScript expression `is_done` holds. Returns the number of taps."""
    page = device.page
    for taps in range(MOST_TAPS):
        if not (spot := page.evaluate(NEXT_TAP.replace("IS_DONE", is_done))):
            return taps
        before_each()
        # Two quick taps in one place would count as one.
        if not page.locator("dialog[open]").count():
            page.touchscreen.tap(1, 1)
        page.touchscreen.tap(spot["x"], spot["y"])
    raise AssertionError("The hand never leads to the end")
