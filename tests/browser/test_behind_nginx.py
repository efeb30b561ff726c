"""The whole way: TLS, a path prefix, two processes and PostgreSQL."""

import pytest

from tests.support.programs import PASSWORD
from tests.support.school import School
from tests.support.sos_player import good_action, tap_action
from tests.support.tables import ANA, OPEN

pytestmark = pytest.mark.browser

COUNT_SOCKETS = """
window.sockets = { opened: 0, pongs: 0 };
window.WebSocket = class extends WebSocket {
  constructor(...all) {
    super(...all);
    sockets.opened += 1;
    this.addEventListener("message", (event) => (sockets.pongs += event.data.includes('"pong"')));
  }
};
"""


def test_a_table_is_joined_by_its_qr_code_and_outlives_each_process(
    device, postgresql, tmp_path, inspect
):
    with School(postgresql.new_database(), tmp_path, idle_cut="5s") as school:
        nginx = school.nginx
        table = nginx.create(ANA, OPEN)
        host = device(nginx, ignore_https_errors=True, script=COUNT_SOCKETS).sit_at(table)
        assert host.qr_link == f"{nginx.public_url}t/{table.code}"
        inspect(host, "behind-nginx")
        guest = device(nginx, ignore_https_errors=True)
        guest.page.goto(host.qr_link)
        guest.button("Join").tap()
        host.expect_seq(2)

        # Two pings take longer than this nginx lets a socket be silent.
        host.page.wait_for_function("() => sockets.pongs >= 2")
        assert host.page.evaluate("sockets.opened") == 1

        first, second = school.servers
        first.kill()
        tap_action(host, "roll")
        first.start()
        second.kill()
        tap_action(host, good_action(nginx, table.code))
        guest.expect_seq(4)
        tokens = guest.page.evaluate(
            "Object.values(localStorage).map((one) => JSON.parse(one)?.token)"
        )
        secrets = [table.token, PASSWORD, *filter(None, tokens)]
        assert len(secrets) == 3
        assert f"/api/tables/{table.code}/live" in school.logs
        assert [secret for secret in secrets if secret in school.logs] == []
