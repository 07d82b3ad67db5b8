"""Draws the app's icons from the mark in web/art/logo.js. Run it after changing that.

Usage: python -m scripts.draw_icons
It needs the extras `test` and `train`, for Chromium and Pillow.
"""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.driver import launch

WEB = Path(__file__).parents[1] / "src/pragt/web"
SITE = "http://pragt.test"  # never contacted: each request is answered from the folder

# By name: the side in pixels, the mark's share of it, and the ground. A system may crop a full icon
# to a circle of 80%.
ICONS = {
    "icon-192": (192, 1, "none"),
    "icon-512": (512, 1, "none"),
    "icon-full-180": (180, 0.84, "var(--table)"),
    "icon-full-512": (512, 0.76, "var(--table)"),
}
BADGE = 96  # Android shows only its outline, in the status bar

PAGE = """<link rel="stylesheet" href="/art/theme.css">
<body style="margin: 0; height: 100vh; display: grid; place-items: center">"""
DRAW = """async ([module, name, share, ground]) => {
  const picture = (await import(module))[name]("white");
  picture.style.fontSize = `${share * 100}vh`;
  document.documentElement.style.cssText = `color-scheme: light; background: ${ground}`;
  document.body.querySelector(".art")?.remove();
  document.body.prepend(picture);
}"""


def main():
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.route("**", lambda route: route.fulfill(path=WEB / route.request.url[len(SITE) + 1 :]))
        page.route(f"{SITE}/", lambda route: route.fulfill(content_type="text/html", body=PAGE))
        page.goto(SITE)

        def save(name, side, *drawing):
            page.set_viewport_size({"width": side, "height": side})
            page.evaluate(DRAW, drawing)
            image = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
            # Browsers fetch the small ones at a first visit, and the large only to install.
            (image.quantize() if side < 512 else image).save(WEB / f"app/{name}.png", optimize=True)

        for name, (side, share, ground) in ICONS.items():
            save(name, side, "/art/logo.js", "logo", share, ground)
        save(f"badge-{BADGE}", BADGE, "/art/gems.js", "gem", 0.9, "none")


if __name__ == "__main__":
    main()
