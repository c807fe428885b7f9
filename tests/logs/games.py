"""The project's own games. Their results were worked out from the rules, and are model-labelled.

As a script, writes them in every format to a folder.
"""

import gzip
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from writers import WRITERS

from table import Table

NAMES = ["Ann", "東風", "C D", "Dee"]


def double_ron():
    table = Table(0, {1: "234m45688p34678s", 2: "789m123p34s11555z"}, "2s", honba=1, sticks=1)
    table.draw("2s").discard()
    return table.win(1, [-2300, 3300, 0, 0], 30, {7: 1, 8: 1}).win(2, [-1300, 0, 1300, 0], 40, {18: 1})


def liability():
    table = Table(1, {2: "123m9p147s556677z"}, "9p567z")
    table.draw("5z").discard().call("pon", 2, "55z").discard("1s")
    table.draw("6z").discard().call("pon", 2, "66z").discard("4s")
    table.draw("7z").discard().call("pon", 2, "77z").discard("7s")
    return table.turns(3).draw("9p").win(2, [0, 0, 32000, -32000], 50, {39: 13})


def robbed_kan():
    table = Table(2, {0: "12m45699p789s111z", 3: "33m4z"}, "33m7m")
    table.draw("3m").discard().call("pon", 3, "33m").discard("4z").disconnect(1)
    table.draw().discard(riichi=True).turns(2).draw("3m").declare("kakan", "3m")
    return table.win(0, [9000, 0, 0, -8000], 40, {1: 1, 2: 1, 3: 1, 14: 1}, ura="7m")


def nagashi():
    honours = "11112222333344445"
    table = Table(3, {}, f"{honours}z").turns(2)
    for rank in honours:
        table.draw(f"{rank}z").discard().turns(3)
    return table.exhaust([-2000, 8000, -2000, -4000], nagashi=True)


def kans_and_a_draw():
    table = Table(4, {0: "1111m", 1: "13456p11789s223z", 3: "777z"}, "2p7z56m", honba=1)
    table.draw().declare("ankan", "1111m").show("5m").draw("2p").discard()
    table.call("chi", 1, "13p").discard("3z").draw("7z").discard()
    table.call("daiminkan", 3, "777z").draw().show("6m").discard()
    return table.turns(table.draws_left).exhaust([-1000, 3000, -1000, -1000], [1])


def kita_then_rinshan():
    table = Table(2, {0: "123456p23488s45s"}, "4z6s", players=3).turns(1)
    table.draw("4z").declare("kita", "4z").draw("6s")
    return table.win(0, [3900, -1300, -2600, 0], 20, {0: 1, 4: 1, 7: 1, 52: 1})


def ron_on_kita():
    table = Table(1, {2: "123456p234s4666z"}, "4z", honba=1, players=3)
    return table.draw("4z").declare("kita", "4z").win(2, [0, -1500, 1500, 0], 40, {19: 1})


def mistakes():
    """Seat 0 is ready with no yaku, keeps the worse wait, passes up a self-draw and then faces a riichi."""
    table = Table(0, {0: "123m456p789s35s33z", 1: "222777888s5556z"}, "7666z4s6s44m111m666p9999p")
    table.draw("7z").discard().turns(3)
    table.draw("6s").discard("6s").turns(3)
    table.draw("4s").discard("4s").draw("4m").discard(riichi=True).turns(2)
    for tile in ("4m", "1m", "9p"):
        table.draw(tile).discard().turns(3)
    return table.turns(table.draws_left).exhaust([1500, 1500, -1500, -1500], [0, 1])


def four_players():
    return [double_ron(), liability(), robbed_kan(), nagashi(), kans_and_a_draw()]


def three_players():
    return [ron_on_kita(), kita_then_rinshan()]


if __name__ == "__main__":
    for suffix, write in WRITERS.items():
        Path(sys.argv[1], f"four.{suffix}").write_text(write(four_players(), NAMES))
        Path(sys.argv[1], f"three.{suffix}").write_text(write(three_players(), NAMES[:3]))
        Path(sys.argv[1], f"mistakes.{suffix}").write_text(write([mistakes()], NAMES))
    with ZipFile(Path(sys.argv[1], "games.zip"), "w", ZIP_DEFLATED) as archive:
        archive.writestr("three.json", WRITERS["json"](three_players(), NAMES[:3]))
        archive.writestr("one.mjlog", gzip.compress(WRITERS["xml"]([double_ron()], NAMES).encode()))
