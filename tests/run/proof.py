"""Measure `snail-cli run` against the oracle on hundreds of programs. It takes several minutes."""

import argparse
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path

from trial import ALL_KINDS, STAGES, disagreements, draw, is_faulty, marks_bug, trials

SEED = 1954
LEAST_MARKED = 0.92
MOST_LINES = 10

SUFFIXES = {"python": ".py", "java": ".java"}
# There are fewer in Java, as each takes five times as long. None is all that there are.
COUNTS = {
    "python": dict(solution=None, mutant=176, bugs=44, debug=33, header=11, rows=11, kept=11,
                   fixed=11, lone=11),
    "java": dict(solution=None, mutant=40, bugs=8, debug=8, header=3, rows=3, kept=3, fixed=3,
                 lone=3),
}
TOPICS = {"verdict": "verdicts", "sizes": "lists of failed sizes", "stage": "stages",
          "fault": "faults' sizes and endings", "write": "stated writes", "test": "stated tests",
          "index": "stated indices", "quote": "quotes of output", "stray": "stray prints named"}


def tally(values):
    return ", ".join(f"{count} {value}" for value, count in Counter(values).most_common())


def summarize(title, results):
    """Prints the figures, and returns whether they are good enough."""
    faulty = [trial for trial in results if is_faulty(trial.report)]
    print(f"{title}: {len(results)} programs, {len(faulty)} faulty\n"
          f"  kinds: {tally(trial.version.kind for trial in results)}\n"
          f"  verdicts: {tally(trial.report['verdict'] for trial in results)}")
    for stage in STAGES:
        print(f"  {stage}, in the faulty:",
              tally(trial.report["stages"][stage]["state"] for trial in faulty))
    for topic, name in TOPICS.items():
        truths = Counter(claim.is_true for trial in results for claim in trial.claims
                         if claim.topic == topic)
        print(f"  {name}: {truths[False]} false of {truths[False] + truths[True]}"
              + f", and {truths[None]} with no defined truth" * bool(truths[None]))

    mutants = [trial for trial in faulty if trial.version.kind == "mutant"]
    marked = sum(map(marks_bug, mutants))
    median = statistics.median([len(trial.report["fault"]["lines"]) for trial in mutants
                                if trial.report["fault"]] or [0])
    if mutants:
        print(f"  changed line marked: {marked} of {len(mutants)} ({marked / len(mutants):.1%})\n"
              f"  marked lines, median: {median:g}")
    return (not any(map(disagreements, results)) and marked >= LEAST_MARKED * len(mutants)
            and median <= MOST_LINES)


def prove(args, keep):
    results = {}
    for language in [args.language] if args.language else SUFFIXES:
        counts = {kind: count and count * args.scale
                  for kind, count in COUNTS[language].items() if args.kind in (None, kind)}
        results[language] = []
        for trial in trials(draw(SUFFIXES[language], counts, args.seed), keep):
            results[language].append(trial)
            for words in disagreements(trial):
                print(words, flush=True)
            if trial.version.kind == "mutant" and is_faulty(trial.report) and not marks_bug(trial):
                print(f"{trial.path}: not marked: line {trial.version.changed[0]}, "
                      f"{trial.version.change}", flush=True)
    if len(results) > 1:
        results["all"] = sum(results.values(), [])
    # The bar is for all together, which come last.
    return [summarize(title.capitalize(), part) for title, part in results.items()][-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=SUFFIXES)
    parser.add_argument("--kind", choices=ALL_KINDS)
    parser.add_argument("--scale", type=int, default=1, help="try this many times as many")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--keep", type=Path, metavar="FOLDER",
                        help="keep the programs, their reports and the oracle's runs")
    args = parser.parse_args()
    if args.scale < 1:
        parser.error("the scale is 1 or more")
    with tempfile.TemporaryDirectory() as folder:
        return 0 if prove(args, args.keep or Path(folder)) else 1


if __name__ == "__main__":
    sys.exit(main())
