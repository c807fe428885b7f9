import gzip
import json
import threading
import time
import zipfile

import numpy as np
import pytest
import tenpai


def played(seed, rules="tenhou"):
    table = tenpai.Table(rules, length="east", seed=seed)
    while not table.over:
        table.next_round() if table.result else table.apply(table.choose("simple"))
    start, moves = table.log().split("\n", 1)
    names = [f"player {seed}.{seat}" for seat in range(table.rules.players)]
    return json.dumps(json.loads(start) | {"names": names}) + "\n" + moves


LOGS = [played(seed, "tenhou-3p" if seed == 2 else "tenhou") for seed in range(12)]


def whole(stream):
    batches = list(stream)
    names = [name for name in tenpai.Batch._fields if getattr(batches[0], name) is not None]
    return {name: np.concatenate([getattr(batch, name) for batch in batches]) for name in names}


def test_the_outcomes_are_those_that_the_events_state():
    rows = whole(tenpai.read_decisions(LOGS))
    for game, text in enumerate(LOGS):
        events = [json.loads(line) for line in text.splitlines()]
        deals = [event for event in events if event["type"] == "start_kyoku"]
        ends = [events[index - 1] for index, event in enumerate(events) if event["type"] == "end_kyoku"]
        final = events[-1]["scores"]
        own = {name: column[rows["game"] == game] for name, column in rows.items()}
        log = tenpai.read_log(text)
        for name, column in log.decisions._asdict().items():
            assert (own[name] == column).all()
        for row, (seat, round) in enumerate(zip(own["seat"], own["round"], strict=True)):
            end = ends[round]
            assert own["player"][row] == f"player {game}.{seat}"
            assert own["round_points"][row] == end["scores"][seat] - deals[round]["scores"][seat]
            assert own["dealt_in"][row] == (
                end.get("target") == seat != end["actor"] if "target" in end else False
            )
            assert own["won"][row] or end.get("actor") != seat or end["type"] != "hora"
            assert own["final_score"][row] == final[seat]
            assert (
                own["rank"][row] == sorted(range(len(final)), key=lambda each: -final[each]).index(seat) + 1
            )
    assert 0.1 < rows["won"].mean() < 0.4


@pytest.mark.parametrize(("threads", "batch"), [(1, 1000), (3, 77)])
@pytest.mark.parametrize("form", ["folder", "zip", "one file"])
def test_the_batches_do_not_depend_on_the_packing_or_the_threads(form, threads, batch, tmp_path):
    files = {f"logs/{index:02}.mjai": log.encode() for index, log in enumerate(LOGS)}
    files["logs/03.mjai"] = gzip.compress(files["logs/03.mjai"])
    files["logs/.DS_Store"] = files["__MACOSX/logs/x"] = b"\0"
    source = tmp_path / "source"
    if form == "zip":
        with zipfile.ZipFile(source, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in files.items():
                archive.writestr(name, data)
    elif form == "folder":
        for name, data in files.items():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).write_bytes(data)
    else:
        source.write_bytes(gzip.compress("".join(LOGS).encode()))
    stream = tenpai.read_decisions(source, batch=batch, threads=threads)
    assert {len(each.action) for each in list(stream)[:-1]} == {batch}
    rows, expected = whole(stream), whole(tenpai.read_decisions(LOGS))
    assert all((rows[name] == expected[name]).all() for name in rows.keys() - {"source"})
    assert (stream.games, stream.skipped_rounds, stream.damaged) == (12, 0, 0)
    assert rows["source"][-1].endswith("source" if form == "one file" else "11.mjai")


def test_bad_rounds_and_files_are_left_out_and_counted(tmp_path):
    lines = LOGS[0].splitlines()
    (tmp_path / "a").write_text("\n".join(lines[:9] + lines[10:]))
    (tmp_path / "b").write_text("\n".join(lines[:-20]))
    (tmp_path / "c").write_text("my notes")
    (tmp_path / "d.zip").write_bytes(b"PK, but no more")
    stream = tenpai.read_decisions(tmp_path)
    rows, rounds = whole(stream), LOGS[0].count("start_kyoku")
    assert (stream.games, stream.skipped_rounds, stream.damaged) == (2, 2, 3)
    assert set(rows["round"][rows["game"] == 0]) == set(range(1, rounds))
    assert set(rows["round"][rows["game"] == 1]) == set(range(rounds - 1))
    assert set(rows["rank"][rows["game"] == 1]) == {0}
    assert [fault.split(": ")[0][len(str(tmp_path)) + 1 :] for fault in stream.faults] == [
        "a",
        "b",
        "c",
        "d.zip",
    ]


def test_a_stream_that_is_left_early_reads_no_further():
    opened, before = [], threading.active_count()

    def endless():
        while True:
            opened.append(1)
            yield LOGS[0]

    for _ in zip(range(3), tenpai.read_decisions(endless(), batch=100, threads=2), strict=False):
        pass
    deadline = time.monotonic() + 60
    while threading.active_count() > before and time.monotonic() < deadline:
        time.sleep(0.01)
    assert threading.active_count() <= before
    assert len(opened) < 12


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"batch": 0}, tenpai.Error),
        ({"threads": 0}, tenpai.Error),
        ({"costs": "casual"}, tenpai.Error),
        ({"rules": "none"}, tenpai.Error),
        ({"sources": "no/such/folder"}, FileNotFoundError),
    ],
)
def test_bad_options_raise(options, error):
    with pytest.raises(error):
        list(tenpai.read_decisions(**{"sources": LOGS} | options))


def test_the_costs_are_those_of_rank():
    log = tenpai.read_log(LOGS[1])
    costs = log.costs()
    assert (np.isfinite(costs) == log.decisions.mask).all()
    assert (whole(tenpai.read_decisions(LOGS[1], costs="strong"))["costs"] == costs).all()
    assert (log.costs("fast") != costs).any()
    for row in range(0, len(costs), 7):
        for option in log.table(row).rank(int(log.seats[row])):
            assert costs[row, tenpai.Action(option["action"])] == pytest.approx(option["cost"], abs=0.6)
