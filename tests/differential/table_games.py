"""Plays seeded games on tenpai's table and in PyPI's riichienv, in step, and lists the differences.

usage: table_games.py COUNT [FIRST_SEED]
"""

import random
import sys
from collections import Counter

import tenpai
from riichienv import ActionType, GameRule, RiichiEnv
from tenpai import Action
from walls import RED_FIVES, for_tenpai, random_wall

ACTIONS = [Action(number) for number in range(Action.COUNT)]
TYPES = [action.type for action in ACTIONS]
RED_DISCARD, CHI, PON, KAN = map(Action, ["discard 0m", "chi low", "pon", "kan 1m"])
ONE_OF_A_KIND = {
    ActionType.RIICHI: Action("riichi"),
    ActionType.DAIMINKAN: Action("open_kan"),
    ActionType.KITA: Action("kita"),
    ActionType.TSUMO: Action("tsumo"),
    ActionType.RON: Action("ron"),
    ActionType.KYUSHU_KYUHAI: Action("nine_terminals"),
    ActionType.PASS: Action("pass"),
}
# How often each type of action is taken when it is legal, in order of preference.
EAGERNESS = {"tsumo": 0.8, "ron": 0.7, "kan": 0.9, "kita": 0.6, "riichi": 0.7, "nine_terminals": 0.3}
CALLS = {"open_kan": 0.8, "pon": 0.7, "chi": 0.4}
PRESETS = ["tenhou", "tenhou-3p", "majsoul", "majsoul-3p"]


class Difference(Exception):
    pass


def number_of(move):
    kind, tile = move.action_type, move.tile
    if kind == ActionType.DISCARD:
        return RED_DISCARD + tile // 36 if tile in RED_FIVES else tile // 4
    if kind in (ActionType.ANKAN, ActionType.KAKAN):
        return KAN + tile // 4
    reds = sum(taken in RED_FIVES for taken in move.consume_tiles)
    if kind == ActionType.CHI:
        return CHI + sum(taken < tile for taken in move.consume_tiles) + 3 * reds
    return PON + reds if kind == ActionType.PON else ONE_OF_A_KIND[kind]


def choose(rng, table, seat, legal, calls):
    if TYPES[legal[-1]] != "discard":
        for wanted, chance in (EAGERNESS | CALLS if calls else EAGERNESS).items():
            if (fitting := [action for action in legal if TYPES[action] == wanted]) and rng.random() < chance:
                return rng.choice(fitting)
    plain = [action for action in legal if TYPES[action] in ("discard", "pass")]
    sensible = table.choose("simple", seat)
    return sensible if sensible in plain and rng.random() < 0.9 else rng.choice(plain)


def play_round(rng, table, peer, tally):
    """The peer's `step` deals the next round as soon as one ends."""
    callers = [rng.random() < 0.6 for _ in range(4)]
    while seats := table.seats:
        if seats != sorted(peer.active_players):
            raise Difference(f"seats {seats} must act, not {peer.active_players}")
        chosen, moves = {}, {}
        for seat in seats:
            theirs = {number_of(move): move for move in peer._get_legal_actions(seat)}
            ours = table.legal(seat)
            if ours != sorted(theirs):
                raise Difference(f"seat {seat} may {ours}, not {[ACTIONS[n] for n in sorted(theirs)]}")
            chosen[seat] = choose(rng, table, seat, ours, callers[seat])
            moves[seat] = theirs[chosen[seat]]
        for seat, action in chosen.items():
            table.apply(action, seat)
            tally[TYPES[action]] += 1
        peer.step(moves)


def start_of(table):
    """As the peer's `reset` names it."""
    state = table.to_dict()
    return {
        "oya": state["dealer"],
        "round_wind": state["round"] // 4,
        "honba": state["honba"],
        "kyotaku": state["sticks"],
        "scores": [player["score"] for player in state["players"]],
    }


def compare_outcome(table, peer):
    if table.over:
        ours = table.standings["scores"]
    else:
        following = table.copy()
        following.next_round()
        ours = list(start_of(following).values())
    theirs = peer.scores()
    if not peer.done():
        theirs = [peer.oya, peer.round_wind, peer.honba, peer.riichi_sticks, theirs]
    if ours != theirs:
        raise Difference(f"the round leads to {ours}, not {theirs}: {table.result}")


def peer_fault(table):
    """Where the peer is known to be wrong. The rest of such a round is not compared."""
    state, winners = table.to_dict(), table.result["winners"] if table.result else []
    kans = sum(len(meld["tiles"]) == 4 for player in state["players"] for meld in player["melds"])
    robbed = any(yaku["id"] == "chankan" for won in winners for yaku in won["score"]["yaku"])
    # An open kan's indicator turns at the discard or just before the next replacement. If a second kan
    # is robbed, neither comes.
    if robbed and kans > len(state["indicators"]):
        return "turns a waiting indicator for a kan that is robbed"
    return None


def play_game(seed, tally):
    """Returns the differences that no known fault of the peer explains."""
    rng = random.Random(seed)
    preset, length = PRESETS[seed % 4], ["east", "half"][seed // 4 % 2]
    players = 3 if preset.endswith("3p") else 4
    rule = GameRule.default_tenhou() if preset.startswith("tenhou") else GameRule.default_mjsoul()
    peer = RiichiEnv(f"{players}p-red-{length}", skip_mjai_logging=True, rule=rule)
    wall = random_wall(rng, players)
    table = tenpai.Table(preset, length=length, seed=seed, wall=for_tenpai(wall, players))
    unexplained = []
    while True:
        peer.reset(wall=wall, **start_of(table))
        try:
            play_round(rng, table, peer, tally)
            compare_outcome(table, peer)
            tally[f"ending: {table.result['ending']}"] += 1
            tally["ending: nagashi"] += any(table.result["nagashi"])
            tally["ending: several winners"] += len(table.result["winners"]) > 1
            tally["ending: liability"] += any(won["liable"] is not None for won in table.result["winners"])
        except Difference as difference:
            if fault := peer_fault(table):
                tally[f"peer fault: {fault}"] += 1
            else:
                unexplained.append(f"Game {seed}, {preset}: {difference}\n{table}")
            while table.seats:
                table.apply(table.choose("simple"))
        if table.over:
            return unexplained
        wall = random_wall(rng, players)
        table.next_round(for_tenpai(wall, players))


def main(count, first_seed=0):
    tally, differences = Counter(), 0
    for seed in range(first_seed, first_seed + count):
        for difference in play_game(seed, tally):
            print(difference, flush=True)
            differences += 1
    for what, times in sorted(tally.items()):
        print(f"{times:>9} {what}")
    print(f"{count} games, {differences} differences")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
