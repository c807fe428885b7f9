"""What a released `batch` answered. Later versions may add fields, and word their sentences otherwise."""

import json
import subprocess
from pathlib import Path

RECORDED = Path(__file__).parents[1] / "released/batch.jsonl"
SENTENCES = {"text", "message"}


def assert_keeps(answer, released):
    if isinstance(released, dict):
        assert released.keys() <= answer.keys()
        for field in released.keys() - SENTENCES:
            assert_keeps(answer[field], released[field])
    elif isinstance(released, list):
        for item, released_item in zip(answer, released, strict=True):
            assert_keeps(item, released_item)
    else:
        assert answer == released


def test_batch_answers_as_commit_5e673ea_did():
    requests, released = zip(*map(json.loads, RECORDED.read_text().splitlines()), strict=True)
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    output = subprocess.run(["tenpai", "batch"], input=lines, capture_output=True, text=True).stdout
    assert_keeps([json.loads(line) for line in output.splitlines()], list(released))
    assert len({request.get("op") for request in requests}) == 7
