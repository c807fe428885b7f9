import copy
import json
import pickle
import random

import pytest
import tenpai
from tenpai import Action, Table


def advance(table, rng):
    if table.seat is None:
        table.next_round()
    else:
        seat = rng.choice(table.seats)
        table.apply(
            table.choose(rng.choice(["simple"] * 9 + ["random"]), seat), seat, from_hand=rng.random() < 0.5
        )


def finish(table, seed=0):
    rng = random.Random(seed)
    while not table.over:
        advance(table, rng)
    return table


def test_actions_keep_their_numbers():
    names = {0: "discard 1m", 35: "discard 0p", 37: "riichi", 41: "chi low red", 52: "pass", 86: "kan 7z"}
    assert {number: str(Action(number)) for number in names} == names
    assert [Action(Action(number).name) for number in range(Action.COUNT)] == list(range(87))
    assert Action("5pr") == Action("discard 5pr") == pickle.loads(pickle.dumps(Action(35)))
    assert (Action(86).type, Action(86).tile, Action("ron").tile) == ("kan", "7z", None)


@pytest.mark.parametrize("rules", ["tenhou", "m-league", "majsoul-3p"])
def test_a_game_keeps_its_points(rules):
    table = finish(Table(rules, seed=3, length="east"))
    assert sum(table.standings["scores"]) == table.rules.players * table.rules.starting_points
    assert (table.seat, table.seats, table.legal()) == (None, [], [])
    assert "final scores" in str(table)
    with pytest.raises(tenpai.Error, match="the game is over"):
        table.apply("pass")


def test_a_given_wall_and_start_are_played():
    rest = sorted(Table(seed=1).wall)
    hand = ["1m", "2m", "3m", "4p", "5p", "6p", "7s", "8s", "9s", "1z", "1z", "1z", "7z", "7z"]
    for tile in hand:
        rest.remove(tile)
    wall = hand[:13] + rest[:39] + hand[13:] + rest[39:]
    table = Table(wall=wall, round=5, honba=2, sticks=1, scores=[30000, 20000, 24000, 25000])
    assert (table.wall, table.seat, table.result) == (wall, 1, None)
    table.apply("tsumo")
    assert table.result["winners"][0]["score"]["yaku"] == [{"id": "tenhou", "han": 13}]
    assert table.result["scores"] == [13800, 69600, 7800, 8800]


def test_a_view_hides_the_other_hands():
    table = Table(seed=1)
    view = table.view(2)
    assert [player["hand"] is not None for player in view["players"]] == [False, False, True, False]
    assert view["players"][2] == table.to_dict()["players"][2]
    assert (sum(view["unseen"]), view["legal"]) == (136 - 13 - 1, [])
    assert table.view()["legal"] == [action.name for action in table.legal()]


@pytest.mark.parametrize(
    "clone", [Table.copy, copy.copy, copy.deepcopy, lambda t: pickle.loads(pickle.dumps(t))]
)
def test_a_clone_goes_on_alike_and_alone(clone):
    table, rng = Table("tenhou", seed=2**64 - 1, round=1), random.Random(1)
    for _ in range(300):
        advance(table, rng)
    before = table.to_dict()
    finished = finish(clone(table))
    assert table.to_dict() == before
    assert finish(table).to_dict() == finished.to_dict()


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [
        (lambda t: t.apply("ron"), "illegal_action", "seat 0 may not ron"),
        (lambda t: t.apply(t.legal()[0], seat=1), "illegal_action", "seat 1 may not"),
        (lambda t: t.apply(256), "bad_request", "no action 256"),
        (lambda t: t.apply("reach"), "bad_request", "unknown action"),
        (lambda t: t.apply(1.0), "bad_request", "whole number"),
        (lambda t: t.view(4), "bad_request", "no seat 4"),
        (lambda t: t.choose("simpel"), "bad_request", "choose from random, simple"),
        (lambda t: t.choose("simple", 1), "illegal_action", "nothing to decide"),
        (lambda t: t.next_round(), "illegal_action", "not over"),
        (lambda t: Table(seed=-1), "bad_request", "seed"),
        (lambda t: Table(length="full"), "bad_request", "east or half"),
        (lambda t: Table(wall="123m"), "wrong_tile_count", "136"),
        (lambda t: Table(scores=[1, 2]), "bad_request", "one score"),
        (lambda t: Table(round=-1), "impossible_situation", "East 1"),
    ],
)
def test_mistakes_are_named_and_change_nothing(call, code, words):
    table = Table(seed=1)
    with pytest.raises(tenpai.Error, match=words) as raised:
        call(table)
    assert raised.value.code == code
    assert table.to_dict() == Table(seed=1).to_dict()


def test_every_legal_action_survives_mjai():
    table, rng, types = Table(seed=4), random.Random(4), set()
    while not table.over:
        for action in table.legal():
            by_number, by_mjai = table.copy(), table.copy()
            by_number.apply(action)
            by_mjai.apply(table.to_mjai(action))
            assert str(by_mjai) == str(by_number)
            types.add(action.type)
        advance(table, rng)
    assert types >= {"discard", "riichi", "chi", "pon", "open_kan", "ron", "pass"}


def test_a_seats_log_hides_the_other_draws():
    table = finish(Table(seed=1, length="east"))
    draws = [event for event in map(json.loads, table.log(2).splitlines()) if event["type"] == "tsumo"]
    assert {event["actor"] for event in draws if event["pai"] != "?"} == {2}
    assert '"pai":"?"' not in table.log()
