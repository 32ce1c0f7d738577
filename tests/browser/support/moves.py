"""Plays on without thinking, in any language, by the buttons' keyboard shortcuts."""

import time

PATIENCE = 30  # seconds
# Roll, buy, pass and end the turn.
PLAIN_MOVE = ", ".join(f'.dock [aria-keyshortcuts="{key}"]:not([aria-disabled])' for key in "RBXE")
VERSION = "Number(document.querySelector('.dock').dataset.version)"
# A turn that ends by itself can take its button away, so it is found and pressed in one go.
PRESS = f"""() => {{
  const button = document.querySelector('{PLAIN_MOVE}');
  const version = button && {VERSION};
  button?.click();
  return version;
}}"""


def make_moves(pages, count):
    """Makes `count` moves, each on whichever device has one. Gives how many each made."""
    made = [0] * len(pages)
    deadline = time.monotonic() + PATIENCE
    while sum(made) < count:
        assert time.monotonic() < deadline, f"Nobody has a move after {made}."
        for index, page in enumerate(pages):
            if sum(made) < count and (version := page.evaluate(PRESS)):
                for each in pages:
                    each.wait_for_function(f"() => {VERSION} > {version}")
                made[index] += 1
                deadline = time.monotonic() + PATIENCE
    return made
