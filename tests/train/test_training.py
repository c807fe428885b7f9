"""A short training, from nothing."""

import itertools
import json
import subprocess
import sys
from pathlib import Path

import jax
import numpy as np
import pytest

ROOT = Path(__file__).parents[2]
SELF_PLAY = ROOT / "build/release/train/self_play"
TENPAI = ROOT / "build/release/tenpai"
BUILT_IN = ROOT / "src/bot/weights.bin"
sys.path.insert(0, str(ROOT / "train"))

import reader  # noqa: E402
from forecast import forward  # noqa: E402
from networks import layers_from  # noqa: E402


def command(folder, *flags):
    return [sys.executable, ROOT / "train/train.py", SELF_PLAY, folder, "--passes=7", "--rounds=200", *flags]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """It is killed after its second pass, run again, and then meets the built-in bot."""
    folder = tmp_path_factory.mktemp("training")
    with subprocess.Popen(command(folder), stdout=subprocess.PIPE, text=True) as first:
        said = [first.stdout.readline() for _ in range(2)]
        first.kill()
    assert said[1].startswith("pass 2")
    (champion := folder / "champion.bin").write_bytes(BUILT_IN.read_bytes())
    again = subprocess.run(command(folder, "--challenge", TENPAI, champion), capture_output=True, text=True)
    return folder, again


def test_a_training_goes_on_where_it_was_cut_off(trained):
    passes = [int(line.split()[1]) for line in trained[1].stdout.splitlines() if line.startswith("pass")]
    assert passes[0] > 2
    assert passes[-1] == 7


def test_other_settings_do_not_go_on_from_a_checkpoint(trained):
    refused = subprocess.run(command(trained[0], "--rounds=300"), capture_output=True, text=True)
    assert "another training" in refused.stderr


def test_weights_that_lose_their_match_do_not_land(trained):
    folder, again = trained
    assert (again.returncode, "stay" in again.stderr) == (1, True)
    assert (folder / "champion.bin").read_bytes() == BUILT_IN.read_bytes()


def test_it_has_learnt_to_beat_random_play(trained):
    bots = f"model:{trained[0] / 'weights.bin'},random"
    flags = ["--games", "40", "--length", "east", "--json"]
    report = json.loads(subprocess.check_output([TENPAI, "match", "--bots", bots, *flags]))
    assert report["bots"][0]["rank"] < 2.5 - 2 * report["bots"][0]["rank_error"]


def engine(*arguments, **options):
    lines = subprocess.check_output([SELF_PLAY, BUILT_IN, *arguments], text=True, **options).splitlines()
    return np.array([line.split() for line in lines], float)


@pytest.fixture(scope="module")
def built_in():
    """The sizes and the layers of the reader, and then of the forecast."""
    header, *lines = subprocess.check_output([SELF_PLAY], text=True).splitlines()
    numbers = np.frombuffer(BUILT_IN.read_bytes().removeprefix(bytes.fromhex(header)), "<f4")
    of_reader, of_forecast = ([int(size) for size in line.split()] for line in lines)
    reading, numbers = layers_from(numbers, reader.layer_sizes(of_reader))
    forecasting, numbers = layers_from(numbers, list(itertools.pairwise(of_forecast)))
    assert len(numbers) == 0
    return (of_reader, reading), (of_forecast, forecasting)


def test_jax_and_the_engine_give_the_same_forecasts(built_in):
    sizes, layers = built_in[1]
    inputs = np.random.default_rng(0).random((50, sizes[0]), np.float32)
    expected = np.asarray(forward(layers, inputs))
    assert np.abs(expected).max() > 0.5
    np.testing.assert_allclose(engine("forecast", input=" ".join(map(str, inputs.flat))), expected, atol=1e-3)


def test_jax_and_the_engine_read_a_hand_alike(built_in, tmp_path):
    sizes, layers = built_in[0]
    read_by_engine = engine("reader", tmp_path)
    rows = np.fromfile(tmp_path / "readings", np.float32).reshape(-1, reader.reading_width(sizes))
    signs, summary, _ = reader.unpack(rows, sizes[0])
    reading = reader.read(layers, signs, summary)
    holding = jax.nn.sigmoid(reading.holding_logits)
    by_kind = [
        reading.wait_odds / (1 + reading.wait_odds),
        5000 * np.exp(reading.log_prices),
        holding[:, :, 0],
        holding[:, :, 1],
    ]
    expected = np.hstack([np.reshape(each, (len(rows), -1))[:, : reader.KINDS] for each in by_kind])
    assert len(rows) > 300
    np.testing.assert_allclose(read_by_engine[:, 1:], expected, rtol=5e-3, atol=1e-6)
    # The rules settle the others.
    is_open_question = read_by_engine[:, 0] < 1
    ready = np.asarray(jax.nn.sigmoid(reading.hand[:, 0]))
    np.testing.assert_allclose(read_by_engine[is_open_question, 0], ready[is_open_question], rtol=5e-3)


def test_the_reader_can_be_trained_alone(tmp_path):
    subprocess.run(command(tmp_path, "--passes=4", "--only=reader", "--start", BUILT_IN), check=True)
    old, new = BUILT_IN.read_bytes(), (tmp_path / "weights.bin").read_bytes()
    forecast = 100_000
    assert (old[:-forecast] == new[:-forecast], old[-forecast:] == new[-forecast:]) == (False, True)
