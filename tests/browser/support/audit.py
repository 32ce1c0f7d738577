"""What every screen and dialog must pass: axe-core in both themes, and the rules for a phone."""

from functools import cache
from pathlib import Path

from builder.project import ROOT

SMALLEST_TEXT = 12
SMALLEST_TARGET = 44
PHONE_SIZE = {"width": 360, "height": 640}

_AXE = ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js"
_LAYOUT = Path(__file__).with_name("phone_layout.js")

# Colours are measured at rest, so running animations are taken to their end first.
_RUN_AXE = """async () => {
  const root = document.documentElement;
  const own = root.dataset.theme;
  const found = [];
  for (const theme of ["light", "dark"]) {
    root.dataset.theme = theme;
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
    // A theme changes only colours, so the second needs no other rule.
    const only = theme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...only });
    for (const { id, nodes } of violations) {
      found.push(...nodes.map((node) => `${theme}: ${id}: ${node.target}: ${node.failureSummary}`));
    }
  }
  root.dataset.theme = own;
  return found;
}"""


@cache
def _read(script):
    return script.read_text(encoding="utf-8")


def axe_problems(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_read(_AXE))
    return page.evaluate(_RUN_AXE)


def phone_problems(page):
    """Text too small to read, targets too small to tap, and sideways scrolling, at 360×640."""
    size = page.viewport_size
    page.set_viewport_size(PHONE_SIZE)
    limits = {"text": SMALLEST_TEXT, "target": SMALLEST_TARGET, "width": PHONE_SIZE["width"]}
    problems = page.evaluate(_read(_LAYOUT), limits)
    page.set_viewport_size(size)
    return problems


def audit(page):
    """Fails unless what the page shows now passes both."""
    problems = axe_problems(page) + phone_problems(page)
    assert not problems, "\n".join([f"On {page.url}:", *problems])
