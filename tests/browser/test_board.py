import pytest
from playwright.sync_api import expect

from tests.support import sos
from tests.support.sos_player import tap_action, touch
from tests.support.staging import stage
from tests.support.tables import ANA, BEN

pytestmark = pytest.mark.browser


@pytest.fixture
def at(server, device):
    def at(*actions, cards=("AB", "CF"), **options):
        table = stage(server, [ANA, BEN], sos.position(*actions, cards=cards))
        return device(server, **options).sit_at(table)

    return at


def piece(name):
    return f'[data-piece="{name}"]'


def targets(phone):
    return sorted(
        target.get_attribute("data-target") for target in phone.page.locator("[data-target]").all()
    )


@pytest.mark.parametrize("motion", [True, False])
def test_a_piece_darkens_as_soon_as_a_finger_is_on_it_and_then_recovers(at, motion):
    phone = at("roll", "die 2", motion=motion)
    token = phone.page.locator(piece("move C"))
    token.evaluate("""(it) => addEventListener("pointerdown", () => {
      window.touched = getComputedStyle(it).filter;
    })""")
    token.tap()
    assert phone.page.evaluate("touched") == "brightness(0.75)"
    expect(token).to_have_css("filter", "none")


def test_tapping_a_piece_lights_its_targets_and_tapping_its_space_puts_it_down(at):
    phone = at("roll", "die 2")
    expect(phone.page.locator(".token:has(.sos-arrow)")).to_have_count(2)
    phone.page.locator(piece("move C")).dblclick()
    expect(phone.page.locator(f"{piece('move C')} .eager")).to_be_visible()
    assert targets(phone) == ["11", "12", "2"]
    expect(phone.page.locator(".deck-space.glows")).to_have_count(3)
    phone.page.locator('[data-place="3"]').dispatch_event("click")
    assert targets(phone) == []


def test_a_second_step_needs_only_its_space_to_be_tapped(at):
    phone = at("roll", "die 2")
    tap_action(phone, "move D 12")
    touch(phone, '[data-place="13"]')
    expect(phone.button("Dizzy, on space 13")).to_be_visible()


def test_a_piece_can_be_dragged_and_is_told_why_not_where_it_cannot_go(at):
    phone = at("roll", "die 2")
    dizzy = phone.page.locator(piece("move D"))
    for place in ("14", "12"):
        dizzy.drag_to(phone.page.locator(f'[data-place="{place}"]'), force=True, steps=5)
        if place == "14":
            expect(phone.notice).to_contain_text("too far")
    expect(phone.button("Dizzy, on space 12")).to_be_visible()


def test_a_held_key_is_one_press(at):
    phone = at()
    phone.page.keyboard.down("Enter")
    phone.expect_seq(2)
    for _ in range(5):
        phone.page.keyboard.down("Enter")
    assert (phone.seq, targets(phone)) == (2, [])


@pytest.mark.parametrize(
    ("before", "taps", "why"),
    [
        ((), [piece("move A")], "Roll the die first."),
        (("roll", "die 2"), [piece("move A"), piece("move B")], "A comet is in the way."),
        (("roll", "die 2"), [piece("move A"), piece("comet 1-2")], "A comet is in the way."),
        (("roll", "die 2"), [piece("move A"), '[data-place="13"]'], "That is too far."),
        (("roll", "die 2"), [piece("hole")], "when the die shows it"),
        (("roll", "die hole1", "move C 11"), [piece("hole"), piece("move A")], "an empty space"),
    ],
)
def test_a_tap_that_cannot_work_says_why(at, before, taps, why):
    phone = at(*before)
    for tap in taps:
        touch(phone, tap)
    expect(phone.notice).to_contain_text(why)
    assert phone.seq == 1


def test_every_target_of_a_comet_can_be_hit_on_a_phone(at):
    phone = at("roll", "die comet2")
    touch(phone, piece("comet 9-10"))
    lines = targets(phone)
    assert len(lines) == 21
    phone.page.keyboard.press("Escape")
    for line in lines:
        tap_action(phone, f"comet 9-10 {line}")
        expect(phone.page.locator(piece(f"comet {line}"))).to_be_visible()
        seq = phone.seq
        phone.tap("Take back")
        phone.expect_change_from(seq)


def test_where_pieces_crowd_a_tap_picks_the_nearest(at):
    crowd = ("roll", "die comet1", "comet 9-10 3-12", "move B 3", "roll", "die comet2")
    phone = at(*crowd)
    for name in ("move B", "move C", "comet 3-12", "comet 3-4"):
        touch(phone, piece(name))
        expect(phone.page.locator(piece(name))).to_have_attribute("aria-pressed", "true")
        phone.page.keyboard.press("Escape")


def test_a_double_tap_on_the_die_rolls_once_and_is_not_told_off(at):
    phone = at()
    phone.page.locator(piece("roll")).dblclick()
    phone.expect_seq(2)
    tap_action(phone, "move D 12")
    assert phone.seq == 3
    expect(phone.notice).to_have_count(0)


def test_the_keyboard_has_arrows_and_escape_and_focus_follows_the_turn(at):
    phone = at("roll", "die 2")
    keys = phone.page.keyboard
    expect(phone.button("Arlo, on space 1")).to_be_focused()
    keys.press("ArrowRight")
    expect(phone.button("Bloop, on space 2")).to_be_focused()
    keys.press("Enter")
    expect(phone.button("Move Bloop to space 3, with Coco")).to_be_focused()
    keys.press("Escape")
    expect(phone.button("Bloop, on space 2")).to_be_focused()


def test_a_screen_reader_hears_each_event_and_what_to_do(at):
    phone = at("roll", "die 2", cards=("BC", "AF"))
    tap_action(phone, "move B 3")
    expect(phone.page.get_by_role("log")).to_contain_text("Bloop and Coco meet! That is card 1")
    expect(phone.page.get_by_role("status")).to_have_text("Tap an alien to move it.")
    expect(phone.page.get_by_role("img", name="1 of 5")).to_be_visible()
    expect(phone.page.locator(".player").first).to_contain_text("in the lead")
    expect(phone.page.locator('.sos-repair.mended[data-seat="0"]')).to_have_count(2)


@pytest.mark.parametrize("motion", [True, False])
def test_a_piece_hops_unless_motion_is_reduced(at, motion):
    spy = """window.moved = [];
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...all) {
        moved.push(this.dataset.piece);
        return animate.apply(this, all);
      };"""
    phone = at("roll", "die 2", motion=motion, script=spy)
    tap_action(phone, "move D 12")
    assert ("move D" in phone.page.evaluate("moved")) == motion
    assert (phone.page.evaluate("document.getAnimations().length") > 0) == motion
