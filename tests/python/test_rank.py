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
    assert list(actions) == [env.table(index).choose("strong") for index in range(4)]
