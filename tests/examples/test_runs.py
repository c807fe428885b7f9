"""Runs the programs in examples/ as their reader would."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True)
def _keep_ray_on_this_machine(monkeypatch, tmp_path):
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    # On every system, this makes it use the loopback address.
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    monkeypatch.setenv("RAY_ADDRESS", "local")
    # By default its workers give way to every other process, and starve on a busy machine.
    monkeypatch.setenv("RAY_worker_niceness", "0")
    # Without this file it asks the clouds' metadata addresses where it is, even with its statistics off.
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "ray_bootstrap_config.yaml").write_text("max_workers: 0\n")


@pytest.mark.parametrize(
    ("example", "worst_rank"), [("bot.py", 2.7), ("learn.py", 1.5), ("ray_self_play.py", 1.5)]
)
def test_it_plays_well_enough(example, worst_rank, tmp_path):
    output = subprocess.check_output([sys.executable, EXAMPLES / example], cwd=tmp_path, text=True)
    assert float(re.search(r"rank (\d\.\d+)", output)[1]) <= worst_rank, output
