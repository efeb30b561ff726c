"""Presses buttons as a screen reader does: by the default action in Chromium's accessibility tree.

Only an extension is given that tree, and the headless shell runs none, so this needs all Chromium.
"""

import json
from hashlib import sha256

from scripts.programs import FULL_CHROMIUM, QUIET_FLAGS
from tests.support.programs import required
from tests.support.server import HOST

MANIFEST = {
    "manifest_version": 3,
    "name": "Screen reader",
    "version": "1",
    "automation": {"desktop": True},
    "background": {"service_worker": "worker.js"},
}
# The tree lags behind the page.
WORKER = """chrome.runtime.onInstalled.addListener(() => {});
async function press(name) {
  const desktop = await new Promise((done) => chrome.automation.getDesktop(done));
  for (const deadline = Date.now() + 15000; Date.now() < deadline; ) {
    const button = desktop
      .findAll({ attributes: { htmlTag: "button" } })
      .find((node) => node.name?.startsWith(name));
    if (button) return button.doDefault();
    await new Promise((done) => setTimeout(done, 50));
  }
  throw new Error(`There is no button "${name}".`);
}"""


class ScreenReader:
    """Stands in for the browser of one `Device`."""

    def __init__(self, browser_type, folder):
        self._browser_type = browser_type
        self._folder = folder.resolve()
        (folder / "manifest.json").write_text(json.dumps(MANIFEST))
        (folder / "worker.js").write_text(WORKER)

    def new_context(self, **options):
        # An unpacked extension's id is the hash of its path, with a to p for digits.
        digits = sha256(bytes(self._folder)).hexdigest()[:32]
        extension_id = "".join(chr(ord("a") + int(digit, 16)) for digit in digits)
        context = self._browser_type.launch_persistent_context(
            "",
            executable_path=required(FULL_CHROMIUM),
            ignore_default_args=["--disable-extensions"],
            args=[
                *QUIET_FLAGS,
                f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
                "--no-proxy-server",
                f"--load-extension={self._folder}",
                f"--allowlisted-extension-id={extension_id}",
                "--force-renderer-accessibility",
            ],
            **options,
        )
        self._worker = (context.service_workers or [context.wait_for_event("serviceworker")])[0]
        return context

    def press(self, name):
        self._worker.evaluate("(name) => press(name)", name)
