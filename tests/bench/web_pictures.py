"""Photographs every view of the page, at three sizes and in both themes.

python -m tests.bench.web_pictures FOLDER
"""

import os
import sys
import tempfile
from pathlib import Path

from tests.web.browser import SIZES, chromium
from tests.web.tour import tour


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ["XDG_DATA_HOME"] = os.environ["XDG_CONFIG_HOME"] = home
        for view, device in tour(browser):
            page, usual = device.page, device.page.viewport_size
            for size, (width, height) in SIZES.items():
                page.set_viewport_size({"width": width, "height": height})
                for theme in ("dark", "light"):
                    page.emulate_media(color_scheme=theme)
                    page.wait_for_selector(f"[data-theme={theme}]")
                    page.screenshot(path=folder / f"{view}-{size}-{theme}.png")
            page.set_viewport_size(usual)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
