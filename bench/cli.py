"""Times the program as a process: one answer from cold, and long batches."""

import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

WALL = [f"{rank}{suit}" for suit in "mpsz" for rank in range(1, 8 if suit == "z" else 10)] * 4


def run(command: list[str], chunk: bytes = b"", repeats: int = 0) -> tuple[float, float, int]:
    """Feeds `chunk` through a pipe. Returns the seconds, the peak memory in MB and the lines printed."""
    with tempfile.NamedTemporaryFile() as report:
        timed = ["time", "--format=%M", f"--output={report.name}", *command]
        start = time.perf_counter()
        process = subprocess.Popen(timed, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        stdin, stdout = process.stdin, process.stdout
        assert stdin
        assert stdout

        def feed() -> None:
            with stdin:
                stdin.writelines([chunk] * repeats)

        threading.Thread(target=feed).start()
        lines = sum(block.count(b"\n") for block in iter(lambda: stdout.read(1 << 16), b""))
        if process.wait() != 0:
            sys.exit(f"{command} failed")
        return time.perf_counter() - start, int(Path(report.name).read_text()) / 1024, lines


def main(program: str) -> bool:
    runs = [run([program, "123m1239p457s1122z"]) for _ in range(200)]
    milliseconds = 1000 * statistics.median(seconds for seconds, _, _ in runs)
    memory = max(memory for _, memory, _ in runs)
    print(f"one answer from cold: {milliseconds:.1f} ms, {memory:.1f} MB")
    met = milliseconds < 10 and memory < 20

    deal = random.Random(1)
    chunk = "".join("".join(deal.sample(WALL, 13)) + "\n" for _ in range(100_000)).encode()
    for repeats in (10, 100):
        seconds, memory, lines = run([program, "batch"], chunk, repeats)
        print(f"batch of {lines:,}: {lines / seconds:,.0f} hands a second, {memory:.1f} MB")
        met &= lines == repeats * 100_000 and lines / seconds >= 50_000 and memory < 20
    print(f"Floors (10 ms, 20 MB, 50,000 hands a second): {'met' if met else 'MISSED'}.")
    return met


if __name__ == "__main__":
    sys.exit(0 if main(sys.argv[1]) else 1)
