import pickle
import signal
import sys

import numpy as np
import pytest
import tenpai
from tenpai import VectorEnv


def play(env, steps):
    return [env.step(env.choose("random")) for _ in range(steps)]


def are_same(steps, others):
    return all((a == b).all() for pair in zip(steps, others, strict=True) for a, b in zip(*pair, strict=True))


@pytest.mark.parametrize(
    "options", [{}, {"rules": "tenhou-3p", "opponents": {1: "simple"}, "keep_logs": True}]
)
def test_a_pickled_environment_goes_on_alike(options):
    env = VectorEnv(20, length="east", threads=2, reward="placement", **options)
    unused = pickle.loads(pickle.dumps(env))
    assert are_same([env.reset()], [unused.reset()])
    last = play(env, 700)[-1]
    copy = pickle.loads(pickle.dumps(env))
    assert (copy.round_done == env.round_done).all()
    assert are_same([copy.observe()[:3]], [last[:3]])
    if options:
        assert copy.finished(3).log() == env.finished(3).log()
    later = play(env, 700)
    assert any(step.done.any() for step in later)
    assert are_same(play(copy, 700), later)


def test_a_damaged_or_newer_pickle_is_refused():
    env = VectorEnv(1, seed=1)
    env.reset()
    state = env.__getstate__()
    for change in (
        {"version": 2},
        {"tables": [(0, (0, b"\x56" * 3), None)]},
        {"tables": state["tables"] * 2},
    ):
        with pytest.raises(tenpai.Error):
            VectorEnv.__new__(VectorEnv).__setstate__(state | change)


def test_a_finished_game_is_kept_if_asked():
    env = VectorEnv(1, length="east", seed=3, keep_logs=True)
    env.reset()
    earned, done = np.zeros(4), False
    while not done:
        assert env.finished(0) is None
        step = env.step(env.choose("simple"))
        earned, done = earned + step.reward[0], step.done[0]
    game = env.finished(0)
    assert game.standings["scores"] == pytest.approx(25_000 + 1000 * earned, abs=1)
    assert tenpai.review(game.log())["games"][0]["disagreements"] == []
    plain = VectorEnv(1)
    plain.reset()
    with pytest.raises(tenpai.Error, match="keep_logs"):
        plain.finished(0)


@pytest.mark.parametrize("bot", ["fast", "strong"])
def test_the_cheapest_action_is_the_bots(bot):
    env = VectorEnv(64, seed=1, threads=2)
    step = env.reset()
    for _ in range(40):
        costs, actions = env.costs(bot), env.choose(bot)
        assert (np.isfinite(costs) == step.mask).all()
        assert (costs[np.arange(64), actions] == 0).all()
        assert costs.min() == 0 < np.median(costs[step.mask])
        step = env.step(actions)


@pytest.fixture
def soon():
    """Calls a handler from a signal, as Ctrl-C does, a moment from now."""
    if sys.platform == "win32":
        pytest.skip("it has no timer signal")

    def start(handler=signal.default_int_handler):
        signal.signal(signal.SIGALRM, handler)
        signal.setitimer(signal.ITIMER_REAL, 0.1)

    yield start
    signal.signal(signal.SIGALRM, signal.SIG_DFL)


def test_an_interrupted_step_goes_on_with_observe(soon):
    options = {"seed": 1, "threads": 2, "opponents": {0: "fast", 1: "fast", 2: "fast"}}
    env, calm = VectorEnv(8000, **options), VectorEnv(8000, **options)
    soon()
    with pytest.raises(KeyboardInterrupt):
        env.reset()
    with pytest.raises(tenpai.Error, match="interrupted"):
        env.choose()
    assert are_same([pickle.loads(pickle.dumps(env)).observe()], [calm.reset()])


def test_an_interrupted_step_keeps_its_rewards(soon):
    # The quick bot brings the games to where rounds end, and the slow one leaves time to interrupt.
    early = VectorEnv(10_000, seed=1, threads=2, opponents=dict.fromkeys(range(3), "simple"))
    early.reset()
    play(early, 12)
    state = early.__getstate__()
    state["options"]["opponents"] = dict.fromkeys(range(3), "fast")
    env, calm = VectorEnv(1), VectorEnv(1)
    env.__setstate__(state)
    calm.__setstate__(state)
    actions = calm.choose("random")
    soon()
    with pytest.raises(KeyboardInterrupt):
        env.step(actions)
    step = calm.step(actions)
    assert step.reward[:32].any()
    assert are_same(*([pickle.loads(pickle.dumps(each)).reset(seed=2)] for each in (env, calm)))
    with pytest.raises(tenpai.Error, match="seed"):
        env.reset(seed=-1)
    assert are_same([pickle.loads(pickle.dumps(env)).observe(), env.observe()], [step, step])
    assert (env.round_done == calm.round_done).all()
    assert not env.observe().reward.any()


@pytest.mark.parametrize("call", [VectorEnv.choose, VectorEnv.costs])
def test_a_handler_runs_during_a_long_call_and_cannot_use_its_environment(soon, call):
    env = VectorEnv(30_000, seed=1)
    env.reset()
    soon(lambda *_: pickle.dumps(env))
    with pytest.raises(tenpai.Error, match="at work"):
        call(env)
    assert len(env.choose("random")) == 30_000
