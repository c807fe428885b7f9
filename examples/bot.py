"""A bot that wins when it can, never calls, and folds against riichi unless it is ready."""

import tenpai


def careful(view: tenpai.View) -> str:
    legal: list[str] = view["legal"]
    for action in ("tsumo", "ron", "riichi", "pass"):
        if action in legal:
            return action

    hand = view["players"][view["seat"]]["hand"]
    assert hand is not None  # only the others' are hidden
    threats = [player for player in view["players"] if player["riichi"] and hand["shanten"] > 0]
    safe = [player["passed"] + [discard["tile"] for discard in player["discards"]] for player in threats]
    after = tenpai.discards(tenpai.Hand("".join(hand["tiles"])))

    def merit(tile: tenpai.Tile) -> tuple[int, int, int]:
        accepted = sum(view["unseen"][draw.kind] for draw in after[tile].tiles)
        return sum(tile in tiles for tiles in safe), -after[tile].shanten, accepted

    return max((tile for tile in after if f"discard {tile}" in legal), key=merit)


if __name__ == "__main__":
    for bot in tenpai.match([careful, "simple"], games=200)["bots"]:
        print(f"{bot['name']:<8} rank {bot['rank']:.2f} ± {bot['rank_error']:.2f}", end=", ")
        print(f"wins {bot['win']:.0%}, deals in {bot['deal_in']:.0%}")
