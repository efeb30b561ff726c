"""Draw the home screen's icon from the logo: python -m scripts.icon"""

from playwright.sync_api import sync_playwright

from scripts.environment import ROOT
from scripts.programs import CHROMIUM, QUIET_FLAGS

SIDE_PX = 512
# A device may cut the icon down to a circle of four fifths of its side.
PAGE = """<body style="margin: 0; height: 100vh; display: grid; place-items: center;
  background: radial-gradient(#5b4bd6, #2a2470 75%)"><div style="width: 78%">{logo}</div>"""


def main() -> None:
    logo = (ROOT / "web/src/kit/art/favicon.svg").read_text("utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM.find(), args=QUIET_FLAGS)
        page = browser.new_page(viewport={"width": SIDE_PX, "height": SIDE_PX})
        page.set_content(PAGE.format(logo=logo))
        page.screenshot(path=ROOT / "src/spacetable/static_site/icon.png")


if __name__ == "__main__":
    main()
