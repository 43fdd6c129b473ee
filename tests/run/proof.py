"""Measure `snail-cli run` against the oracle on hundreds of slips. It takes several minutes."""

import argparse
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path

from trial import disagreement, finds_slip, is_faulty, trials

SEED = 1954
JAVA_SHARE = 90 / 320
LEAST_FOUND = 0.8
MOST_LINES = 10


def tally(values):
    return ", ".join(f"{count} {value}" for value, count in Counter(values).most_common())


def summarize(title, results):
    """Prints the figures, and returns whether they are good enough."""
    faulty = [trial for trial in results if is_faulty(trial.truth)]
    faults = [trial.report["fault"] for trial in faulty if trial.report["fault"]]
    writes = [trial.true_write for trial in results if trial.true_write is not None]
    disagreements = sum(bool(disagreement(trial)) for trial in results)
    found = sum(map(finds_slip, faulty))
    median = statistics.median([len(fault["lines"]) for fault in faults] or [0])
    print(f"{title}: {len(results)} slips, {len(faulty)} faulty\n"
          f"  verdicts: {tally(trial.report['verdict'] for trial in results)}\n"
          f"  disagreements: {disagreements}\n"
          f"  stated writes: {len(writes)} checked, {writes.count(False)} false\n"
          f"  with a fault: {len(faults)} ({tally(fault['kind'] for fault in faults)})\n"
          f"  changed line among the fault's: {found} ({found / len(faulty):.1%})\n"
          f"  median of the fault's lines: {median:g}")
    for trial in results if title != "All" else []:
        if disagreement(trial):
            print("  disagreement:", disagreement(trial))
        if trial.true_write is False:
            print("  false write:", trial.slip.name, trial.report["fault"])
    sys.stdout.flush()
    return (not disagreements and all(writes) and found >= LEAST_FOUND * len(faulty)
            and median <= MOST_LINES)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=320, help="how many faulty slips")
    parser.add_argument("keep", nargs="?", type=Path, help="a folder for the slips and their JSON")
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    if args.count < 2:
        parser.error("each language needs a slip")
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)

    java, everything = round(args.count * JAVA_SHARE), []
    for title, suffix, count in ("Python", ".py", args.count - java), ("Java", ".java", java):
        with tempfile.TemporaryDirectory() as folder:
            results = trials(suffix, count, args.seed, Path(folder), args.keep)
        summarize(title, results)
        everything += results
    return 0 if summarize("All", everything) else 1


if __name__ == "__main__":
    sys.exit(main())
