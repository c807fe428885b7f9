import gzip
import json
import pickle
import random
import subprocess
from pathlib import Path

import numpy as np
import pytest
import tenpai
from tenpai import Action, Table

PROGRAM = Path(__file__).parents[2] / "build/release/tenpai"


def play(table, seed=0):
    """Returns each decision as (seat, observation, mask, action), and whether a log can show it."""
    rng, decisions = random.Random(seed), []
    while not table.over:
        if table.seat is None:
            table.next_round()
        views = [table.view(seat) for seat in table.seats]
        actions = [table.choose(rng.choice(["simple"] * 5 + ["random"]), view["seat"]) for view in views]
        for view, action in zip(views, actions, strict=True):
            row = view["seat"], view.observation.tobytes(), view.mask.tobytes(), action
            decisions.append((row, len(views) == 1 or set(actions) == {Action("pass")}))
            table.apply(action, view["seat"])
    return decisions


def rows_of(log):
    columns = zip(log.seats, *log.decisions, strict=True)
    return [(seat, planes.tobytes(), mask.tobytes(), action) for seat, planes, mask, action in columns]


@pytest.fixture(scope="module")
def game():
    table = Table(seed=1, length="east")
    play(table)
    return table


@pytest.mark.parametrize("rules", ["tenhou", "m-league", "majsoul-3p"])
def test_the_decisions_are_those_that_were_made(rules):
    for seed in range(4):
        table = Table(rules, seed=seed)
        made = play(table, seed)
        read = set(rows_of(tenpai.read_log(table.log())))
        assert {row for row, shown in made if shown} <= read <= {row for row, _ in made}


def test_each_decision_has_its_table(game):
    log = tenpai.read_log(game.log() * 2)
    observation, mask, action = log.decisions
    assert mask[np.arange(len(action)), action].all()
    for index in range(0, len(action), 7):
        view = log.table(index).view(log.seats[index])
        assert (view.observation == observation[index]).all()
        assert (view.mask == mask[index]).all()


def test_a_seats_own_log_has_only_its_decisions(game):
    assert rows_of(tenpai.read_log(game.log(2))) == [
        row for row in rows_of(tenpai.read_log(game.log())) if row[0] == 2
    ]


def test_every_kind_of_source_reads_alike(game, tmp_path):
    text, path = game.log(), tmp_path / "{game}.mjai.gz"
    path.write_bytes(gzip.compress(text.encode()))
    for source in (text, text.encode(), path, str(path)):
        log = pickle.loads(pickle.dumps(tenpai.read_log(source)))
        assert log.events == [json.loads(line) for line in text.splitlines()]
    tenhou = subprocess.check_output([PROGRAM, "convert", path, "--to", "tenhou"])
    assert rows_of(tenpai.read_log(tenhou)) == rows_of(log)


@pytest.mark.parametrize("seat", [None, 1])
def test_a_table_goes_on_from_a_log_and_pickles(game, seat):
    table = Table.from_log(game.log(seat), round=1, events=20, seed=5)
    assert table.view(1) == Table.from_log(game.log(), round=1, events=20, seed=6).view(1)
    assert table.view(1) == Table.from_log(table.log(1)).view(1)
    play(table)
    assert pickle.loads(pickle.dumps(table)).log() == table.log() != game.log(seat)


def test_faults_are_named(game, tmp_path):
    text = game.log()
    for source, code, words in [
        (b"", "bad_log", "empty"),
        ("<html>", "bad_log", "known format"),
        (text[:2000], "bad_log", "East 1: .*cut off"),
        (gzip.compress(text.encode())[:200], "bad_log", "cut off or corrupt"),
        (gzip.compress(b" " * 20_000_000, 1), "too_large", "16 MB"),
        (7, "bad_request", "not int"),
    ]:
        with pytest.raises(tenpai.Error, match=words) as raised:
            tenpai.read_log(source)
        assert raised.value.code == code
    with pytest.raises(FileNotFoundError):
        tenpai.read_log(str(tmp_path / "absent.mjai"))
    with pytest.raises(tenpai.Error, match="has 1 game"):
        Table.from_log(text, game=1)


@pytest.mark.parametrize("shown", [None, 3])
def test_the_table_of_a_decision_waits_for_the_seat_that_made_it(shown):
    table = Table(seed=2)
    play(table)
    log = tenpai.read_log(table.log(shown))
    observation, _, action = log.decisions
    for index, seat in enumerate(log.seats):
        table = log.table(index, seed=index)
        assert table.seat == seat
        assert (table.view().observation == observation[index]).all()
        table.apply(action[index])


@pytest.mark.parametrize("seat", [None, 1])
def test_a_table_from_a_finished_game_has_its_result(game, seat):
    table = Table.from_log(game.log(seat))
    for each in (table, pickle.loads(pickle.dumps(table))):
        assert (each.over, each.result, each.standings) == (True, game.result, game.standings)
        assert each.log(seat).splitlines()[-4:] == game.log(seat).splitlines()[-4:]


def test_a_table_from_a_finished_round_deals_the_next(game):
    table = Table.from_log(game.log(), round=0, seed=1)
    assert (table.seat, table.over) == (None, False)
    table.next_round()
    assert table.seat is not None
    assert table.standings == Table.from_log(game.log(), round=1, events=1).standings
    assert pickle.loads(pickle.dumps(table)).log() == table.log()


def test_an_illegal_move_costs_only_the_rest_of_its_round(game):
    text = game.log()
    whole = rows_of(tenpai.read_log(text))
    log = tenpai.read_log(text.replace('"dahai","actor":0', '"dahai","actor":1', 1) + text)
    with pytest.warns(UserWarning, match=r"1 of the log's rounds.*game 1: East 1, .*seat 1"):
        rows = rows_of(log)
    later_rounds = rows[: -len(whole)]
    assert 0 < len(later_rounds) < len(whole)
    assert rows == whole[-len(later_rounds) :] + whole
    assert (len(log.faults), log.table(0).view().observation.tobytes()) == (1, rows[0][1])


def test_a_cut_gzip_is_reviewed_as_far_as_it_goes(game, tmp_path):
    packed, path = gzip.compress(game.log().encode()), tmp_path / "cut.gz"
    path.write_bytes(packed[: len(packed) * 3 // 4])
    (report,) = tenpai.review(path)["games"]
    printed = subprocess.run([PROGRAM, "review", "--verify", "--json", path], capture_output=True).stdout
    assert (report["rounds"] > 0, "cut off or corrupt" in report["error"]["message"]) == (True, True)
    assert report | {"file": str(path)} == json.loads(printed.splitlines()[0])


def test_the_limit_on_size_holds_for_each_game(game):
    text = (game.log().encode() + b" " * 2**22) * 5
    for source in (text, gzip.compress(text, 1)):
        assert [report.get("error") for report in tenpai.review(source)["games"]] == [None] * 5
        assert len(tenpai.read_log(source).seats) == 5 * len(tenpai.read_log(game.log()).seats)
