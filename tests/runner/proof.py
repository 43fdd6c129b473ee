"""Measure `snail-cli run` against the oracle on hundreds of programs. It takes several minutes."""

import argparse
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path

from audit import ALL_KINDS, STAGES, disagreements, draw, is_faulty, marks_bug, audit_all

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
    faulty = [audit for audit in results if is_faulty(audit.report)]
    print(f"{title}: {len(results)} programs, {len(faulty)} faulty\n"
          f"  kinds: {tally(audit.version.kind for audit in results)}\n"
          f"  verdicts: {tally(audit.report['verdict'] for audit in results)}")
    for stage in STAGES:
        print(f"  {stage}, in the faulty:",
              tally(audit.report["stages"][stage]["state"] for audit in faulty))
    for topic, name in TOPICS.items():
        truths = Counter(claim.is_true for audit in results for claim in audit.claims
                         if claim.topic == topic)
        print(f"  {name}: {truths[False]} false of {truths[False] + truths[True]}"
              + f", and {truths[None]} with no defined truth" * bool(truths[None]))

    mutants = [audit for audit in faulty if audit.version.kind == "mutant"]
    marked = sum(map(marks_bug, mutants))
    median = statistics.median([len(audit.report["fault"]["lines"]) for audit in mutants
                                if audit.report["fault"]] or [0])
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
        for audit in audit_all(draw(SUFFIXES[language], counts, args.seed), keep):
            results[language].append(audit)
            for words in disagreements(audit):
                print(words, flush=True)
            if audit.version.kind == "mutant" and is_faulty(audit.report) and not marks_bug(audit):
                print(f"{audit.path}: not marked: line {audit.version.changed[0]}, "
                      f"{audit.version.change}", flush=True)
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
