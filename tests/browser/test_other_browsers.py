"""Firefox and WebKit, which Selenium drives: on the static site, and at a table with Chromium."""

import json
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support import expected_conditions as conditions
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import emotions
from tests.support.device import HAS_PLAYED, SEAT, TABLET
from tests.support.games import finished
from tests.support.positions import Position
from tests.support.race_player import NEXT_PRESSES, QUICK, Fingers, switch_wands_on
from tests.support.sos_player import good_action, position, selectors, tap_action
from tests.support.staging import stage
from tests.support.static_site import START_MS, ask_host_script, remembering
from tests.support.tables import OPEN

pytestmark = [pytest.mark.browser, pytest.mark.thorough, pytest.mark.timeout(600)]

FOX = {"avatar": "fox"}
WIDTH = "return arguments[0].getBoundingClientRect().width"
YOUR_TURN_OR_OVER = '.prompt.yours, .table-page[data-status="over"]'
STOPPED_MOVING = "return arguments[0].getAnimations().length === 0"


def required(program):
    return shutil.which(program) or pytest.skip(f"{program} is not on PATH")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = required("firefox-esr")
    options.add_argument("--headless")
    options.enable_bidi = True
    options.set_preference("network.proxy.type", 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(required("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(required("WebKitWebDriver"))
    if not os.getenv("DISPLAY"):
        pytest.skip("WebKit needs a screen, such as xvfb-run's")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


class Visitor:
    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, START_MS / 1000, poll_frequency=0.05).until

    def find(self, selector, by=By.CSS_SELECTOR):
        return self.wait(conditions.visibility_of_element_located((by, selector)))

    def find_text(self, text, tag="*"):
        return self.find(f"//{tag}[contains(., '{text}')]", By.XPATH)

    @property
    def seq(self):
        return self.find(".table-page").get_attribute("data-seq")

    def sit_at(self, table):
        self.driver.set_window_size(*TABLET)
        self.driver.get(table.server.url)
        self.driver.execute_script(HAS_PLAYED + SEAT.format(code=table.code, token=table.token))
        self.driver.get(f"{table.server.url}/t/{table.code}")
        return self

    def record(self, code):
        route = "GET /api/tables/{code}/record"
        request = {"route": route, "parameters": {"code": code}, "body": []}
        ask = f"({ask_host_script()})({json.dumps(request)})"
        text = f"{ask}.then(({{ bytes }}) => new TextDecoder().decode(Uint8Array.from(bytes)))"
        if self.driver.name == "firefox":
            # Its other scripts run in a sandbox, which has no access to the page's modules.
            return self.driver.script.execute(f"() => {text}")["value"]
        return self.driver.execute_script(f"return {text}")

    def make(self, action):
        seq = self.seq
        for selector in selectors(action):
            thing = self.find(f"{selector}[data-live]")
            self.wait(lambda driver, thing=thing: driver.execute_script(STOPPED_MOVING, thing))
            webdriver.ActionChains(self.driver, duration=0).click(thing).perform()
        self.wait(lambda _: self.seq != seq)

    def press(self, points):
        actions = webdriver.ActionChains(self.driver, duration=0)
        for point in points:
            actions.w3c_actions.pointer_action.move_to_location(point["x"], point["y"]).click()
        actions.perform()

    def reload(self):
        """Firefox's `refresh` is a forced one, which goes round the service worker."""
        self.driver.get(self.driver.current_url)

    def has_turn(self):
        self.find(YOUR_TURN_OR_OVER)
        return self.find(".table-page").get_attribute("data-status") == "playing"


@pytest.fixture(autouse=True)
def _environment(monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    # With no graphics card, WebKit's compositor at times crashes in Mesa's software driver.
    monkeypatch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")


@pytest.fixture
def guests():
    with webkit() as first, firefox() as second:
        yield [Visitor(first), Visitor(second)]


def seat_all(server, host, guests, **fields):
    """Chromium takes the first seat, and the guests join by the link. Returns the table's code."""
    table = server.create(FOX, OPEN, OPEN, **fields)
    host.sit_at(table)
    for guest in guests:
        guest.driver.set_window_size(500, 760)
        guest.driver.get(f"{server.url}/t/{table.code}")
        guest.driver.execute_script(HAS_PLAYED)
        guest.find_text("Join", "button").click()
        guest.find(".lobby, .table-page")
    return table.code


def expect_one_result(match, host, guests):
    for seat in match.state.outcome.winners:
        expect(host.page.get_by_role("dialog", name=match.names[seat])).to_be_visible()
    title = host.page.locator(".result h2").first.text_content()
    assert [guest.find(".result h2").text for guest in guests] == [title, title]


def test_three_browsers_take_turns_at_one_table_and_agree_on_the_winner(server, device, guests):
    host = device(server)
    code = seat_all(server, host, guests)
    while not (state := position(server, code).state).outcome:
        seq = str(server.http.get(f"/api/tables/{code}").json()["seq"])
        action = good_action(server, code)
        if (seat := state.actors[0]) == 0:
            host.expect_seq(seq)
            tap_action(host, action)
        else:
            guests[seat - 1].find(f'.table-page[data-seq="{seq}"]')
            guests[seat - 1].make(action)
    match = position(server, code)
    assert {move.seat for move in match.moves} == {None, 0, 1, 2}
    expect_one_result(match, host, guests)


def test_three_browsers_race_at_one_table_and_agree_on_the_winner(server, device, guests):
    host = device(server)
    code = seat_all(server, host, guests, game="rocket-roll", settings=QUICK)
    switch_wands_on(host)
    for guest in guests:
        guest.find('[aria-label="Keep my best dice for me"]').click()
    fingers = Fingers(host)
    while (presses := host.page.evaluate(NEXT_PRESSES)) is not None:
        if presses:
            fingers.press(presses)
        for guest in guests:
            guest.press(guest.driver.execute_script(f"return ({NEXT_PRESSES})()") or [])
    match = position(server, code)
    assert {move.seat for move in match.moves if move.action.startswith("roll")} == {0, 1, 2}
    expect_one_result(match, host, guests)


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_the_faces_keep_their_columns_beside_a_scroll_bar(launch, server):
    with launch() as driver:
        visitor = Visitor(driver).sit_at(stage(server, [FOX], emotions.asked()))
        guide = visitor.find(".emotions-guide")
        driver.execute_script("arguments[0].style.overflowY = 'scroll'", guide)
        faces = guide.find_elements(By.CLASS_NAME, "emotions-face")
        assert len({face.rect["x"] for face in faces}) == 2


def test_the_stars_of_an_ending_are_as_wide_as_its_frame_in_webkit(server):
    match = finished("sos", players=2)
    ended = Position(match.game).play(*(move.action for move in match.moves))
    with webkit() as driver:
        visitor = Visitor(driver).sit_at(stage(server, [FOX, {"avatar": "owl"}], ended))
        scene = visitor.find(".result-scene")
        stars = scene.find_element(By.CSS_SELECTOR, ".sos-passing-stars > svg")
        widths = [driver.execute_script(WIDTH, one) for one in (stars, scene)]
        assert widths[0] == pytest.approx(widths[1], abs=1)


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_game_is_played_to_its_end_with_no_server(launch, file_host, request):
    with launch() as driver:
        visitor = Visitor(driver)
        driver.set_window_size(1024, 850)
        driver.get(f"{file_host.origin}/")
        visitor.find_text("Ready offline")
        driver.execute_script(remembering({"bot-pause": 0, "lesson:sos": False}))
        file_host.stop()

        visitor.reload()
        visitor.find_text("S.O.S. in Space", "button").click()
        visitor.find("//dialog//button[normalize-space(.) = 'Play']", By.XPATH).click()
        visitor.make("roll")
        assert visitor.has_turn()
        code, seq = driver.current_url.rpartition("/")[2], visitor.seq
        visitor.reload()
        assert visitor.seq == seq
        if folder := request.config.getoption("--screenshots"):
            driver.save_screenshot(folder / f"site-{launch.__name__}.png")

        while visitor.has_turn():
            visitor.make(good_action(visitor, code))
        match = position(visitor, code)
        visitor.find_text(f"{match.names[match.state.outcome.winners[0]]} wins!", "dialog")
