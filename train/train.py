"""Trains the bot's weights from nothing: it plays itself, its networks are fitted to that, and so on."""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
from networks import TARGETS, Learner, Rows, pair_loss, reading_loss, worth_loss

# For each network, in the order of the weights file: the files of examples that it learns from.
LOSSES = [{"ready": reading_loss}, {"wait": reading_loss}, {"worth": worth_loss, "pairs": pair_loss}]
COUNTING_PASSES = 5


class Memory:
    """The latest examples of one kind. Older targets came from worse forecasts."""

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


def play(program: Path, weights: Path, rounds: int, seeds: range, heat: float) -> tuple[dict[str, Rows], str]:
    """One process for each seed. Returns the numbers of each file that they wrote, and the rates of play."""
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(tempfile.mkdtemp(dir=scratch)) for _ in seeds]
        commands = [
            [str(word) for word in (program, weights, rounds // len(seeds), seed, heat, folder)]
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the self_play program")
    parser.add_argument("weights", type=Path, help="the file to write after each pass")
    parser.add_argument("--passes", type=int, default=120)
    parser.add_argument(
        "--rounds", type=int, default=3000, help="rounds in the last pass; the first have fewer"
    )
    parser.add_argument("--workers", type=int, default=2)
    args = parser.parse_args()

    random = np.random.default_rng(1)
    lines = subprocess.run([args.program], capture_output=True, text=True, check=True).stdout.splitlines()
    learners, memories = [], {}
    for line, losses in zip(lines, LOSSES, strict=True):
        sizes = [int(size) for size in line.split()]
        learners.append(Learner(sizes, list(losses.values()), random))
        for name in losses:
            memories[name] = Memory((2 if name == "pairs" else 1) * sizes[0] + TARGETS, 1200 * args.rounds)

    def save() -> None:
        part = args.weights.with_suffix(".part")
        part.write_bytes(b"".join(learner.to_bytes() for learner in learners))
        part.replace(args.weights)

    save()
    started = time.monotonic()
    for index in range(args.passes):
        done = index / args.passes
        rounds = int(args.rounds * (0.15 + 0.85 * done))
        heat = 0 if index < COUNTING_PASSES else 0.006 - 0.004 * done
        seeds = range(index * args.workers, (index + 1) * args.workers)
        written, rates = play(args.program, args.weights, rounds, seeds, heat)
        rate = 2e-3 * (1 - done) ** 2 + 4e-5
        smoothing = 0.03 * (1 - done) ** 5 + 0.0002
        shown = ""
        for learner, losses in zip(learners, LOSSES, strict=True):
            examples = [memories[name].add(written[name], 2 + 8 * done) for name in losses]
            count = (len(losses) + 2) * memories[next(iter(losses))].fresh
            shown += f" {learner.fit(examples, count, rate, smoothing):.4f}"
        save()
        print(f"pass {index + 1}  {time.monotonic() - started:.0f} s  losses{shown}  {rates}", flush=True)


if __name__ == "__main__":
    main()
