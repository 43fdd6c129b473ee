"""Put slips before both Snail, whose path is in SNAIL_CLI, and the oracle."""

import itertools
import json
import os
import subprocess
from collections import namedtuple

import oracle
from launch import build
from slips import slips
from spy import spy_on

LIMITS = {".py": 1, ".java": 2}

# `true_write` is None if Snail stated no write.
Trial = namedtuple("Trial", "slip truth report true_write")


def ask_snail(path, limit):
    result = subprocess.run([os.environ["SNAIL_CLI"], "run", "--json", f"--time-limit={limit}",
                             path], stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
    report, = json.loads(result.stdout)
    return report


def is_faulty(truth):
    return truth.verdicts[0] not in ("correct", "not-compiled")


def draw(suffix, count, seed, folder):
    """`count` faulty slips, and up to a quarter as many that are right or do not compile."""
    stream = slips(suffix, seed)
    room = {True: count, False: count // 4}
    while room[True]:
        batch = list(itertools.islice(stream, 2 * room[True]))
        if not batch:
            raise ValueError(f"There are not {count} faulty slips")
        commands = build({slip.name: slip.source for slip in batch}, folder)
        for slip in itertools.takewhile(lambda _: room[True], batch):
            truth = oracle.judge(commands.get(slip.name), LIMITS[suffix])
            if room[is_faulty(truth)]:
                room[is_faulty(truth)] -= 1
                yield slip, truth


def states_write(report):
    return bool(report["fault"]) and report["fault"]["kind"] == "wrong-write"


def trials(suffix, count, seed, folder, keep=None):
    limit, asked = LIMITS[suffix], []
    for slip, truth in draw(suffix, count, seed, folder):
        path = (keep or folder) / slip.name
        path.write_text(slip.source, encoding="utf-8")
        report = ask_snail(path, limit)
        path.with_suffix(".json").write_text(json.dumps(
            {"change": slip.change, "lines": slip.lines, "oracle": truth._asdict(),
             "snail": report}) + "\n")
        asked.append((slip, truth, report))

    spied = build({slip.name: spy_on(slip.name, slip.source)
                   for slip, _, report in asked if states_write(report)}, folder)
    return [Trial(slip, truth, report,
                  oracle.is_true_write(spied[slip.name], report["fault"], limit)
                  if states_write(report) else None) for slip, truth, report in asked]


def disagreement(trial):
    """In words, or None."""
    truth, report = trial.truth, trial.report
    if report["verdict"] not in truth.verdicts:
        problem = f"{report['verdict']}, not {' or '.join(truth.verdicts)}"
    elif report["verdict"] != "timed-out" and truth.failed_sizes not in (
            None, report["failed_sizes"]):
        problem = f"fails at {report['failed_sizes']}, not {truth.failed_sizes}"
    elif report["fault"] and not is_faulty(truth):
        problem = f"a fault in a program that is {truth.verdicts[0]}"
    else:
        return None
    return f"{trial.slip.name} ({trial.slip.change}): {problem}"


def finds_slip(trial):
    fault = trial.report["fault"]
    return bool(fault) and not set(trial.slip.lines).isdisjoint(fault["lines"])
