"""The paper notes that make up a sum."""

from collections.abc import Sequence

from magnate.editions.document import EditionNote


def notes_for(cash: int, usual: Sequence[EditionNote]) -> list[EditionNote]:
    """Notes that add up to `cash`, as near as may be to the `usual` ones, if there are any."""
    counts: dict[int, int] = {}
    for note in sorted(usual, key=lambda note: -note["value"]):
        counts[note["value"]] = counts.get(note["value"], 0) + note["count"]
    short = cash - sum(value * count for value, count in counts.items())
    for value in counts:
        returned = min(counts[value], max(0, -(short // value)))
        counts[value] -= returned
        short += returned * value
    for value in counts:
        counts[value] += short // value
        short %= value
    if counts and short:
        counts[short] = 1
    return [{"value": value, "count": count} for value, count in counts.items() if count]
