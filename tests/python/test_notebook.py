import re
from collections import Counter

import tenpai


def tiles_in(thing):
    return re.findall(r'title="(\w\w)"', thing._repr_html_())


def test_a_hand_draws_each_tile_with_the_drawn_one_apart():
    assert "".join(tiles_in(tenpai.Hand("1z340m1z pon:777z ankan:1111p chi:406s"))) == (
        "3m4m0m1z1z" + "7z" * 3 + "1p" * 4 + "4s0s6s"
    )


def test_a_view_draws_what_the_seat_sees_and_a_table_draws_all():
    table = tenpai.Table(seed=2)
    for _ in range(50):
        view = table.view()
        drawn = Counter(tenpai.Tile(tile).kind for tile in tiles_in(view))
        # A called tile is also in the discards, faintly, and the tile on offer is shown again.
        again = [each["tile"] for player in view["players"] for each in player["discards"] if each["called"]]
        drawn.subtract(tenpai.Tile(tile).kind for tile in again + [view["offered"]] * bool(view["offered"]))
        for player in view["players"]:
            for meld in player["melds"]:
                drawn[tenpai.Tile(meld["tiles"][0]).kind] += 2 * (meld["type"] == "ankan")
        assert [4 - drawn[kind] for kind in range(34)] == view["unseen"]
        hidden = [player["hand"]["tiles"] for player in table.to_dict()["players"]]
        assert len(tiles_in(table)) - len(tiles_in(view)) == sum(map(len, hidden)) - len(hidden[view["seat"]])
        table.apply(table.choose("simple"))


def test_a_finished_round_shows_its_winner_and_the_new_scores():
    table = tenpai.Table(seed=2)
    while not (table.result and table.result["winners"]):
        table.next_round() if table.result else table.apply(table.choose("simple"))
    (winner,), page = table.result["winners"], table._repr_html_()
    assert f"Seat {winner['seat']} wins {winner['points']:,}" in page
    assert re.findall(r"<br>(\d+,\d+)", page) == [f"{score:,}" for score in table.result["scores"]]
    assert "On offer" not in page
