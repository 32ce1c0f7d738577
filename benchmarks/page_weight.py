"""What a first visit downloads, as Chromium counts it: compressed bodies and their headers.

    python -m benchmarks.page_weight

The first load is the front page with its fonts and editions, in each language. The later steps
are what a visitor who goes on to play adds to that. Exits 1 if a first load is over the budget.
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Request, sync_playwright

from builder.page import build_page
from builder.project import ROOT
from tests.support.chromium import FLAGS, find_chromium
from tests.support.server import ServerProcess

BUDGET_KB = 150
LOCALES = ("en-GB", "nl-NL", "pt-BR")
# Each step: what to press, and what is there once it has loaded.
STEPS = {
    "first load": (None, ".edition-box"),
    "set-up": (".hero .button-primary", ".presets"),
    "game": (".page-foot .button-primary", ".board-square"),
}


def weigh(browser: Browser, url: str, locale: str) -> dict[str, float]:
    """The kilobytes of each step."""
    weights = {}
    with browser.new_context(locale=locale) as context:
        page = context.new_page()
        finished: list[Request] = []
        page.on("requestfinished", lambda request: finished.append(request))
        page.goto(url)
        for step, (button, loaded) in STEPS.items():
            if button:
                page.click(button)
            page.wait_for_selector(loaded)
            page.evaluate("document.fonts.ready.then(() => null)")
            page.wait_for_load_state("networkidle")
            sizes = [request.sizes() for request in finished]
            weights[step] = (
                sum(s["responseBodySize"] + s["responseHeadersSize"] for s in sizes) / 1e3
            )
            finished.clear()
    return weights


def main() -> int:
    build_page(ROOT)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = find_chromium(playwright.chromium.executable_path)
        with (
            ServerProcess(Path(folder)) as server,
            playwright.chromium.launch(executable_path=path, args=FLAGS) as browser,
        ):
            results = {locale: weigh(browser, server.url, locale) for locale in LOCALES}
    print(f"{'kB':8}" + "".join(f"{step:>12}" for step in STEPS))
    for locale, weights in results.items():
        print(f"{locale:8}" + "".join(f"{weight:12.1f}" for weight in weights.values()))
    heaviest = max(weights["first load"] for weights in results.values())
    print(f"The heaviest first load is {heaviest:.1f} kB; the budget is {BUDGET_KB} kB.")
    return int(heaviest > BUDGET_KB)


if __name__ == "__main__":
    sys.exit(main())
