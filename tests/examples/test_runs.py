"""Runs the programs in examples/ as their reader would."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from threading import Thread

import pytest
import tenpai
from websockets.sync.server import serve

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
    ("example", "worst_rank"),
    [("bot.py", 2.7), ("learn.py", 1.5), ("ray_self_play.py", 1.5), ("imitate.py", 3.0)],
)
def test_it_plays_well_enough(example, worst_rank, tmp_path):
    output = subprocess.check_output([sys.executable, EXAMPLES / example], cwd=tmp_path, text=True)
    assert float(re.search(r"rank (\d\.\d+)", output)[1]) <= worst_rank, output


def test_the_bridge_sends_only_what_the_host_asks_for(monkeypatch):
    events = [json.loads(line) for line in tenpai.Table(seed=1).log(0).splitlines()]
    received = []

    def host(bot):
        received.append(bot.request.headers["Authorization"])
        for event in [*events, {"type": "request_action", "request_id": 5}]:
            bot.send(json.dumps(event, indent=1))
        received.append(json.loads(bot.recv(60)))

    monkeypatch.setenv("PATH", str(EXAMPLES.parent / "build/release"), prepend=os.pathsep)
    monkeypatch.setenv("TOKEN", "secret")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serve(host, "127.0.0.1", 0) as server:
        Thread(target=server.serve_forever).start()
        url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}"
        subprocess.run([sys.executable, EXAMPLES / "websocket_bridge.py", url], check=True, timeout=120)
    assert (received[0], received[1]["type"], received[1]["request_id"]) == ("Bearer secret", "dahai", 5)
