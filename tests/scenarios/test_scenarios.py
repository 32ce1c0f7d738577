from pathlib import Path

import pytest

from magnate.records.running import run_scenario
from magnate.records.scenario import read_scenarios

SCENARIOS = [
    pytest.param(scenario, id=f"{file.stem}: {scenario.name}")
    for file in sorted(Path(__file__).parent.glob("*.toml"))
    for scenario in read_scenarios(file)
]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_scenario(scenario):
    result = run_scenario(scenario)
    assert (result.reason, result.unmet) == (None, [])
    assert scenario.expect, "a scenario must say what is true afterwards"
