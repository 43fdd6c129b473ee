"""Put programs before both Snail, whose path is in SNAIL_CLI, and the oracle."""

import itertools
import json
import os
import subprocess
import tempfile
from collections import namedtuple
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import sentences
from drafts import KINDS, drafts
from launch import Program, build, without_addresses
from layout import case_loop, solutions
from mutants import Version, mutants
from oracle import Oracle

STAGES = "reading", "filling", "printing"
ALL_KINDS = ["solution", "mutant", *KINDS]
# In seconds of CPU time, over ten times what a solution takes.
LIMITS = {".py": 0.5, ".java": 2}

# One thing that Snail said. `is_true` is None where the truth is not defined.
Claim = namedtuple("Claim", "topic words is_true")
Audit = namedtuple("Audit", "version path report claims")


def right_versions(suffix):
    for path in solutions(suffix):
        source = path.read_text(encoding="utf-8")
        yield Version(path.name, "solution", source, "none", [], [],
                      case_loop(source.splitlines()).start + 1, None)


def draw(suffix, counts, seed):
    """`counts` maps kinds to how many. A version is the same whatever else is drawn."""
    streams = {"solution": right_versions(suffix), "mutant": mutants(suffix, seed),
               **{kind: drafts(suffix, kind, seed) for kind in KINDS}}
    return [version for kind, count in counts.items()
            for version in itertools.islice(streams[kind], count)]


def ask_snail(path, *options):
    return subprocess.run([os.environ["SNAIL_CLI"], "run", f"--time-limit={LIMITS[path.suffix]}",
                           *options, path], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          encoding="utf-8", env={**os.environ, "LANGUAGE": "en"},
                          timeout=600).stdout


def stage_claims(oracle, stage, said):
    state = said["state"]
    if state == "unknown":
        return
    if stage == "reading":
        yield Claim("stage", f"reading is {state}", state in oracle.reading())
        return
    runs = [oracle.execution(said["input"])] if state == "wrong" else oracle.reached()
    is_defined = oracle.knows_sizes() and all(run.ending for run in runs)
    yield Claim("stage", f"{stage} is {state}",
                all(state in getattr(run, stage)() for run in runs) if is_defined else None)


def stray_claims(oracle, said):
    runs = [oracle.execution(said["input"])] if said["input"] else oracle.reached()
    for line in [run.first_wrong_owner() for run in runs if run.first_wrong_owner()][:1]:
        if line in oracle.version.strays and oracle.knows_sizes():
            yield Claim("stray", f"printing is {said['state']} at line {said['line']}, and the "
                                 f"first wrong output is line {line}'s", said["line"] == line)


def fault_claims(oracle, fault):
    run, kind = oracle.execution(fault["input"]), fault["kind"]
    words = f"the fault is {json.dumps(fault)}"
    cases = [case for case in run.cases if case.number == fault["case"]]
    if kind != "reading" and cases and oracle.knows_sizes():
        sizes = [cases[0].size]
        # A draft that breaks off before any write has not used a size of its own.
        if run.ending == "crash" and not any(event["kind"] == "write" for event in run.events):
            sizes += sentences.integers(run.given)[fault["case"]:][:1]
        yield Claim("fault", words, fault["size"] in sizes)
    if kind == "wrong-write":
        passage = sentences.Passage(run, oracle.knows_sizes())
        passage.cases = cases
        row, column = (index + fault["origin"] for index in fault["cell"])
        yield Claim("write", words, passage.misplaced(
            line=run.statement(fault["line"]), number=fault["number"], row=row, column=column))
    elif kind == "endless":
        yield Claim("fault", words, run.ending in ("hang", None))
    elif kind == "crash" and run.ending in ("normal", "crash"):
        # Where the stack overflows depends on how deep it was at the start.
        lines = run.stack if len(run.stack) > 100 else run.stack[:1]
        yield Claim("fault", words, run.statement(fault["line"]) in lines)


def claims(program, report, text):
    """All that the JSON and the text say. `program` is None if it does not compile."""
    verdict = report["verdict"]
    if not program:
        yield Claim("verdict", f"{verdict}, not not-compiled", verdict == "not-compiled")
        return
    limit = LIMITS[Path(program.version.name).suffix]
    oracle = Oracle(program, limit / 2)
    # A loop that ends only when an int wraps or memory runs out is in a race with the limit.
    if oracle.verdicts == {"timed-out"} and verdict != "timed-out":
        oracle = Oracle(program, limit * 4)
    yield Claim("verdict", f"{verdict}, not {' or '.join(sorted(oracle.verdicts))}",
                verdict in oracle.verdicts)

    said = sorted(report["failed_sizes"]), sorted(report["untried_sizes"])
    truth = oracle.sizes(said[1], limit / 2, limit * 4)
    yield Claim("sizes", "failed and untried are %s and %s, not %s and %s" % (said + truth),
                said == truth)

    stages, texts = report["stages"], sentences.stage_texts(text)
    if oracle.verdicts == {"correct"}:
        yield Claim("stage", "a right program has a fault", not report["fault"] and all(
            stages[stage]["state"] != "wrong" for stage in STAGES))
        return
    if all(stages[stage]["state"] == "right" for stage in STAGES):
        yield Claim("stage", "a faulty program has three right stages", False)
    for stage in STAGES:
        yield from stage_claims(oracle, stage, stages[stage])
        if stages[stage]["state"] == "wrong":
            if stage not in texts:
                yield Claim("wording", f"the text has no line for {stage}", False)
            run = oracle.execution(stages[stage]["input"])
            for topic, words, is_true in sentences.check(texts.get(stage, ""), run,
                                                         oracle.knows_sizes()):
                yield Claim(topic, words, is_true if run.ending else None)
    yield from stray_claims(oracle, stages["printing"])
    if report["fault"]:
        yield from fault_claims(oracle, report["fault"])


def try_version(version, program, folder):
    path = folder / version.name
    path.write_text(version.source, encoding="utf-8")
    report, = json.loads(ask_snail(path, "--json"))
    text = ask_snail(path) if is_faulty(report) else ""
    path.with_name(path.name + ".report").write_text(
        f"{version.change}\n\n{json.dumps(report)}\n\n{text}", encoding="utf-8")
    return Audit(version, path, report, list(claims(program, report, without_addresses(text))))


def audit_all(versions, keep):
    """Yields an audit for each. The programs, reports and the oracle's runs stay in `keep`."""
    cache = keep / "runs"
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor() as pool:
        commands = build(versions, folder)
        programs = [Program(version, commands[version.name], cache)
                    if version.name in commands else None for version in versions]
        yield from pool.map(try_version, versions, programs, itertools.repeat(keep))


def disagreements(audit):
    return [f"{audit.path}: {claim.topic}: {claim.words}"
            for claim in audit.claims if claim.is_true is False]


def is_faulty(report):
    return report["verdict"] not in ("correct", "not-compiled")


def marks_bug(audit):
    fault = audit.report["fault"]
    return bool(fault) and not set(audit.version.changed).isdisjoint(fault["lines"])
