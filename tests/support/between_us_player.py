"""People at the Space Between Us screen."""

from playwright.sync_api import expect

from tests.support.presses import tap


def make(screen, action, press=tap):
    seq = screen.seq
    button = screen.page.locator(f'[data-action="{action}"]')
    if press is tap and action.startswith("advance"):
        screen.page.locator(".prompt .avatar").tap()
        button.tap()
    else:
        press(screen, button)
    screen.expect_change_from(seq)


def play_to_the_end(screen, press=tap):
    """Each double takes the last choice on the screen, unless a walk wins."""
    page = screen.page
    press(screen, screen.button("Let's go"))
    while screen.table.get_attribute("data-status") == "playing":
        winning = page.locator("[data-action]", has_text="to the goal")
        choice = winning if winning.count() else page.locator("[data-action]").last
        make(screen, choice.get_attribute("data-action"), press)
    expect(page.get_by_role("dialog", name="wins!")).to_be_visible()
