import numpy as np
import pytest
import tenpai
from pettingzoo.test import api_test, seed_test
from tenpai.pettingzoo import env


# These warnings are for every environment with a mask that is not on PettingZoo's own list.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")
@pytest.mark.parametrize("rules", ["tenhou", "majsoul-3p"])
def test_it_passes_pettingzoos_tests(rules):
    api_test(env(rules=rules, length="east"), num_cycles=500)
    seed_test(lambda: env(rules=rules, length="east"), num_cycles=50)


@pytest.mark.parametrize("reward", ["round", "placement"])
def test_each_agent_is_told_all_that_it_earns(reward):
    game, earned = env(length="east", reward=reward), np.zeros(4)
    game.reset(seed=1)
    table = game.unwrapped.table
    for agent in game.agent_iter():
        _, gain, over, _, _ = game.last()
        earned[game.possible_agents.index(agent)] += gain
        game.step(None if over else table.choose("simple"))
    scores, ranks = np.array(table.standings["scores"]), np.array(table.standings["ranks"])
    assert table.over
    assert earned == pytest.approx(scores / 1000 - 25 if reward == "round" else (5 - 2 * ranks) / 3, abs=1e-4)


def test_an_illegal_action_raises_and_the_game_goes_on():
    game = env()
    game.reset(seed=1)
    with pytest.raises(tenpai.Error, match="may not ron"):
        game.step(tenpai.Action("ron"))
    assert game.unwrapped.table.log() == tenpai.Table(seed=1).log()
