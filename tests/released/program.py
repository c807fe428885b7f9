"""Written against commit 5e673ea. It must go on passing, and passing mypy, as it is."""

import pickle

import numpy as np
import tenpai
from tenpai import results

hand = tenpai.Hand([12, 16, 108, 109], melds=[("pon", [132, 133, 134])])
assert (repr(hand), hand.melds, hand.closed, hand.players) == (
    "Hand('40m11z pon:777z')",
    ["pon:777z"],
    False,
    4,
)
assert hand.draw("6p").discard("6p") == hand
assert tenpai.discards(hand.draw("6p"))[tenpai.Tile("6p")] == tenpai.acceptance(hand)
tile = tenpai.waits(hand)[0]
assert (tile.suit, tile.rank, tile.red, tile.kind) == ("m", 3, False, 2)
assert tenpai.shanten(tenpai.Hand("123m1239p457s1122z").counts) == 1

analysis: results.Analysis = tenpai.analyze("45m11z", seen="3m")
assert (analysis.left, analysis.forms.seven_pairs, analysis.discards, analysis.drawn) == (7, None, [], None)
assert analysis.completions[tenpai.Tile("3m")][0].shape == "two_sided"
assert analysis.to_dict()["accepts"] == {"3m": 3, "6m": 4}
assert not hasattr(tenpai.analyze("556m11z"), "accepts")

win: results.ScoreSheet = tenpai.score("234m406p2367888s", win="4s", riichi=True, rules="m-league")
assert (win.points, win.limit, win.yaku[0].japanese, win.fu_items[0].reason) == (
    8000,
    "mangan",
    "立直",
    "base",
)
assert pickle.loads(pickle.dumps(win)).payments[0].points == 8000
row: results.PresetScore = tenpai.compare_rules("234m406p2367888s", win="4s", riichi=True).presets[0]
assert (row.rules, row.points, row.error) == ("tenhou", 7700, None)

check: results.Check = tenpai.check("234m406p2367888s", discards="1s")
assert (check.furiten, check.notes[0].code, check.tsumo, check.riichi) == (
    "discard",
    "discard_furiten",
    None,
    [],
)
assert (check.waits[0].ron.verdict, check.waits[0].ron.points) == ("furiten", 0)

best: results.DiscardAdvice = tenpai.advise("44678m1134678s67z", draws=10, simulate=100).discards[0]
assert best.simulated is not None
assert best.simulated.walls == 100
assert best.win_chance == best.by_draw[-1].win_chance

rules = tenpai.Rules("tenhou", open_tanyao=False)
assert pickle.loads(pickle.dumps(rules)).to_dict()["open_tanyao"] is False
code = None
try:
    tenpai.score("234m567p2268s chi:345s", win="7s", rules=rules)
except tenpai.Error as error:
    code = error.code
assert code == "no_yaku"

hands = np.array([tenpai.Hand(text).counts for text in ("1112345678999m", "147m258p369s1234z")])
assert tenpai.shanten(hands).tolist() == [0, 6]
assert tenpai.acceptance(hands).tiles.sum(axis=1).tolist() == [9, 13]
assert tenpai.meld_distance("135m", melds=1).helpful == ["2m", "4m"]
assert tenpai.draw_down("1~", colours=3)[0] == tenpai.PossibleColour(2, 0.5, [1, 3])
print("passed")
