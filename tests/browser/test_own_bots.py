"""A user's bot among the robots."""

import pytest
from playwright.sync_api import expect

from tests.support.own_bots import MODULE
from tests.support.server import Server
from tests.support.tables import ANA

pytestmark = pytest.mark.browser


def test_a_bot_is_picked_in_set_up_and_its_failure_is_told(tmp_path, device):
    with Server(tmp_path / "data", flags=[f"--bot=Ada={MODULE}:raises"]) as server:
        phone = device(server).open()
        page = phone.page
        phone.tap("S.O.S. in Space")
        page.get_by_role("radio", name="Ada").check()
        expect(phone.button("Ada, home-made: change the robot")).to_be_visible()

        # It fails before the page is there.
        table = server.create({"bot": "Ada"}, ANA)
        table.look()
        phone.sit_at(table)
        expect(phone.notice).to_have_text("Ada has stopped working, so Bolt plays in its place.")
        page.close()
