import json
import subprocess

import pytest
import tenpai


def test_a_table_ranks_each_legal_action():
    table = tenpai.Table(seed=3)
    while not table.result:
        options = table.rank()
        assert sorted(option["action"] for option in options) == sorted(map(str, table.legal()))
        assert options[0]["action"] == str(table.choose())
        table.apply(options[0]["action"])
    assert table.rank(0) == []


def test_a_typed_position_gets_the_tables_answer():
    table = tenpai.Table(seed=3)
    view = table.view()
    assert (
        tenpai.rank(view["players"][0]["hand"]["tiles"], seat="east", dora=view["indicators"]) == table.rank()
    )


def test_opponents_and_scores_count():
    fields = {
        "dora": "3z",
        "round": "south",
        "deal": 4,
        "discarder": "west",
        "opponent": {"west": ["1z", "5s"]},
    }
    best = tenpai.rank("23488m567p34789s", scores=[50000, 18000, 18500, 13500], **fields)[0]
    assert (best["action"], best["reason"]["text"]) == ("ron", "this is enough for second place")
    with pytest.raises(tenpai.Error, match="opponent takes a dict"):
        tenpai.rank("23488m567p34789s", opponent="west: 5s")


def test_the_bot_plays_in_the_environment():
    env = tenpai.VectorEnv(4, seed=1)
    step = env.reset()
    actions = env.choose("fast")
    assert step.mask[range(4), actions].all()
    assert list(actions) == [env.table(index).choose("fast") for index in range(4)]


def test_a_review_is_the_programs_and_its_positions_can_be_ranked():
    table = tenpai.Table(seed=3, length="east")
    while not table.over:
        table.next_round() if table.result else table.apply(table.choose("simple"))
    (ours,) = tenpai.review(table.log(), 1, play_outs=2)["games"]
    program = ["build/release/tenpai", "review", "--player", "1", "--play-outs", "2", "--json"]
    theirs = json.loads(subprocess.check_output(program, input=table.log(), text=True).splitlines()[0])
    assert ours["decisions"] == theirs["decisions"]
    position = (finding := max(ours["decisions"], key=lambda each: each["cost"]))["position"]
    assert tenpai.rank(position.pop("hand"), **position)[0]["move"] == finding["best"]
    with pytest.raises(tenpai.Error, match="cancelled"):
        tenpai.review(table.log(), 1, progress=lambda rounds: False)
    assert tenpai.review(table.log())["games"][0]["disagreements"] == []
    with pytest.raises(tenpai.Error, match="no such player"):
        tenpai.review(table.log(), "Zed")


def test_a_ladder_is_numbers_or_a_name():
    table = tenpai.Table(seed=3, round=7, scores=[12_000, 40_000, 30_000, 18_000])
    options = table.rank(places=[90, 45, 0, -135])
    assert options == table.rank(places="tenhou-houou-7") != table.rank()
    assert options[0]["action"] == str(table.choose(places=(90, 45, 0, -135)))
    assert sum(options[0]["places"]) == pytest.approx(1, abs=0.001)
    with pytest.raises(tenpai.Error, match="four places"):
        table.choose(places=[1, 0, -1])


def test_what_a_seat_needs():
    needs = tenpai.needs([15000, 30000, 36100, 18900], seat="south", round="south", deal=4)
    assert [(way["from_seat"], way["least"]["points"]) for way in needs["ways"]] == [
        ("south", 5200),
        ("west", 3200),
        ("north", 6400),
        ("east", 6400),
    ]
    with pytest.raises(tenpai.Error, match="give 4 scores"):
        tenpai.needs([1, 2, 3])
