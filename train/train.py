"""Trains the bot's weights: it plays itself, its networks are fitted to that, and so on."""

import argparse
import itertools
import json
import os
import shutil
import subprocess
import tempfile
import time
import zlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from forecast import pair_loss, pair_width, worth_loss, worth_width
from networks import Learner, Rows, layers_from
from reader import layer_sizes, reading_loss, reading_width

COUNTING_PASSES = 5
# A training that starts from a model skips this share of the schedule, whose steps are large.
HEAD_START = 0.5
# Each pass has so many seeds to itself, so none comes twice if the cores change on the way.
MOST_WORKERS = 1000
EVEN_RANK = 2.5
# A forecast must tell apart moves that differ by a few points, so its weights are finer.
READER_STEP, FORECAST_STEP = 2**-7, 2**-12


class Memory:
    """The latest examples of one kind."""

    def __init__(self, width: int, capacity: int) -> None:
        # One row of zeros teaches nothing, and stands in until the first examples come.
        self.rows = np.zeros((capacity, width), np.float32)
        self.end = 1
        self.fresh = 0

    def add(self, numbers: Rows, passes: float) -> Rows:
        """Returns the new rows, with older ones up to this many times as many."""
        new = numbers.reshape(-1, self.rows.shape[1])
        self.fresh = len(new)
        wanted = min(max(1, int(passes * len(new))), len(self.rows) // 2)
        if self.end + len(new) > len(self.rows):
            self.rows[:wanted] = self.rows[self.end - wanted : self.end]
            self.end = wanted
        self.rows[self.end : self.end + len(new)] = new
        self.end += len(new)
        return self.rows[max(0, self.end - wanted) : self.end]


def play(
    program: Path, weights: Path, rounds: int, seeds: range, heat: float, wanted: Sequence[str]
) -> tuple[dict[str, Rows], str]:
    """One process for each seed. Returns the numbers of each file that they wrote, and the rates of play."""
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(tempfile.mkdtemp(dir=scratch)) for _ in seeds]
        commands = [
            [str(word) for word in (program, weights, rounds // len(seeds), seed, heat, folder, *wanted)]
            for seed, folder in zip(seeds, folders, strict=True)
        ]
        processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for command in commands]
        rates = [process.communicate()[0].strip() for process in processes]
        if any(process.returncode for process in processes):
            raise SystemExit("self-play failed")
        return {
            file.name: np.concatenate([np.fromfile(folder / file.name, np.float32) for folder in folders])
            for file in folders[0].iterdir()
        }, rates[0]


class Training:
    """The networks and their examples. Its folder has the weights so far, and a checkpoint."""

    def __init__(self, args: argparse.Namespace) -> None:
        self.program, self.passes, self.rounds, self.only = args.program, args.passes, args.rounds, args.only
        self.head_start = HEAD_START if args.start else 0
        # A training that starts from a model must not meet that model's walls again.
        self.first_seed = zlib.crc32(args.start.read_bytes()) if args.start else 0
        self.weights, self.checkpoint = args.folder / "weights.bin", args.folder / "checkpoint.npz"
        header, *lines = subprocess.check_output([self.program], text=True).splitlines()
        self.header = bytes.fromhex(header)
        self.plan = (
            f"{self.passes} passes of {self.rounds} rounds for {self.only} from {args.start}, for {header}"
        )
        self.passes_done = 0
        of_reader, of_forecast = ([int(size) for size in line.split()] for line in lines)
        sizes = layer_sizes(of_reader), list(itertools.pairwise(of_forecast))
        random = np.random.default_rng(1)
        self.reader = Learner(sizes[0], [reading_loss], random)
        self.forecast = Learner(sizes[1], [worth_loss, pair_loss], random)
        self.learners = [self.reader, self.forecast]
        self.readings = Memory(reading_width(of_reader), 1200 * self.rounds)
        self.positions = Memory(worth_width(of_forecast[0]), 1200 * self.rounds)
        self.pairs = Memory(pair_width(of_forecast[0]), 1200 * self.rounds)
        if self.checkpoint.exists():
            self.resume()
        elif args.start:
            if not args.start.read_bytes().startswith(self.header):
                raise SystemExit(f"{args.start} is no model for these networks")
            numbers = np.fromfile(args.start, "<f4", offset=len(self.header))
            for learner, each in zip(self.learners, sizes, strict=True):
                layers, numbers = layers_from(numbers, each)
                learner.start_from(layers)
        self.save()

    def resume(self) -> None:
        """The examples are gigabytes, so they are not kept. A few passes gather enough again."""
        with np.load(self.checkpoint) as saved:
            if saved["plan"] != self.plan:
                raise SystemExit(f"{self.checkpoint} is of another training; delete it to begin this one")
            self.passes_done = int(saved["passes_done"])
            arrays = (saved[f"arr_{index}"] for index in itertools.count())
            for learner in self.learners:
                learner.restore(arrays)

    def save(self) -> None:
        part = self.weights.with_name("part.npz")
        part.write_bytes(
            self.header + self.reader.to_bytes(READER_STEP) + self.forecast.to_bytes(FORECAST_STEP)
        )
        part.replace(self.weights)
        arrays = [array for learner in self.learners for array in learner.arrays()]
        np.savez(part, *arrays, plan=self.plan, passes_done=self.passes_done)
        part.replace(self.checkpoint)

    def share_done(self, index: int) -> float:
        return float(self.head_start + (1 - self.head_start) * index / self.passes)

    def play_pass(self, index: int, workers: int) -> tuple[dict[str, Rows], str]:
        done = self.share_done(index)
        rounds = int(self.rounds * (0.15 + 0.85 * done))
        heat = 0 if index < COUNTING_PASSES and not self.head_start else 0.006 * (1 - done) + 0.0002
        first = self.first_seed + index * MOST_WORKERS
        seeds = range(first, first + min(workers, rounds, MOST_WORKERS))
        wanted = ["readings"] if self.only == "reader" else []
        return play(self.program, self.weights, rounds, seeds, heat, wanted)

    def learn(self, written: dict[str, Rows]) -> list[float]:
        """Returns the losses."""
        done = self.share_done(self.passes_done)
        rate = 2e-3 * (1 - done) ** 2 + 4e-5
        # Close moves and small risks are told apart only by the mean of millions of examples.
        remembered = 0.1 + self.passes_done * done**2 / 5
        # Older targets came from worse forecasts, and older hands are known by heart.
        kept = 2 + 4 * done
        losses = []
        if self.only != "forecast":
            readings = self.readings.add(written["readings"], kept)
            # A reader that ends on hands that it has seen before is too sure of the waits.
            repeats = 1 + 7 * (1 - done) ** 2
            losses.append(self.reader.fit([readings], int(repeats * self.readings.fresh), rate, remembered))
        if self.only != "reader":
            examples = self.positions.add(written["worth"], kept), self.pairs.add(written["pairs"], kept)
            count = 3 * max(self.positions.fresh, self.pairs.fresh)
            losses.append(self.forecast.fit(examples, count, rate, remembered))
        return losses

    def take_passes(self, workers: int) -> Iterator[str]:
        """Yields each one's losses and rates of play. The next is played while one is learnt from."""
        with ThreadPoolExecutor(1) as player:
            coming = None
            while self.passes_done < self.passes:
                written, rates = coming.result() if coming else self.play_pass(self.passes_done, workers)
                if self.passes_done + 1 < self.passes:
                    coming = player.submit(self.play_pass, self.passes_done + 1, workers)
                losses = self.learn(written)
                self.passes_done += 1
                self.save()
                yield f"losses {' '.join(f'{loss:.4f}' for loss in losses)}  {rates}"


def challenge(tenpai: Path, champion: Path, weights: Path) -> None:
    """Puts the weights in the champion's place, if they clearly beat three copies of it."""
    bots = f"model:{weights},model:{champion}"
    command = [str(tenpai), "match", "--bots", bots, "--until-clear", "--games", "20000", "--json"]
    report = json.loads(subprocess.check_output(command))
    ours = report["bots"][0]
    result = f"mean rank {ours['rank']:.3f} ± {ours['rank_error']:.3f} in {report['games']} games"
    if not report["clear"] or ours["rank"] > EVEN_RANK:
        raise SystemExit(f"{result}: not clearly better, so the old weights stay")
    shutil.copyfile(weights, champion)
    print(f"{result}: the new weights are now {champion}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the self_play program")
    parser.add_argument("folder", type=Path, help="for the weights and a checkpoint, after each pass")
    parser.add_argument("--passes", type=int, default=120)
    parser.add_argument("--rounds", type=int, default=3000, help="in the last pass; the first have fewer")
    parser.add_argument("--start", type=Path, metavar="MODEL", help="go on from this model, not from nothing")
    parser.add_argument("--only", choices=["reader", "forecast"], help="leave the other network as it is")
    parser.add_argument("--workers", type=int, default=os.cpu_count(), help="cores for self-play (all)")
    parser.add_argument(
        "--challenge",
        nargs=2,
        type=Path,
        metavar=("TENPAI", "WEIGHTS"),
        help="replace these weights if a match shows the new ones to be better",
    )
    args = parser.parse_args()

    training = Training(args)
    started = time.monotonic()
    for figures in training.take_passes(args.workers):
        print(f"pass {training.passes_done}  {time.monotonic() - started:.0f} s  {figures}", flush=True)
    if args.challenge:
        tenpai, champion = args.challenge
        challenge(tenpai, champion, training.weights)


if __name__ == "__main__":
    main()
