"""Time snail-cli against its peers, as whole processes run in alternation.

Usage: processes.py SNAIL-CLI PRINTF-PEER

Exits with 1 if a figure misses its target.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from os import chdir, sched_getaffinity
from pathlib import Path

MATPLOTLIB = [sys.executable, str(Path(__file__).resolve().parent / "matplotlib_peer.py")]


@dataclass
class Job:
    command: list[str]
    stdin: bytes = b""

    def run(self, prefix: tuple[str, ...] = ()) -> float:
        start = time.perf_counter()
        subprocess.run([*prefix, *self.command], input=self.stdin, check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        return time.perf_counter() - start

    def peak_mib(self) -> float:
        """Measured by GNU time, as a child of Python would inherit Python's peak."""
        self.run(("time", "--format=%M", "--output=peak"))
        return int(Path("peak").read_text()) / 1024


class Report:
    def __init__(self) -> None:
        self.missed = False

    def add(self, name: str, unit: str, ours: float, theirs: float, target: float) -> None:
        ratio = theirs / ours
        self.missed |= ratio < target
        print(f"{name:34} {ours:8.1f} against {theirs:8.1f} {unit:3} {ratio:6.2f}× "
              f"(at least {target:.2g}×{', MISSED' if ratio < target else ''})", flush=True)

    def race(self, name: str, ours: Job, theirs: Job, target: float, rounds: int = 9) -> None:
        """The first round warms the caches, and is not counted."""
        times = [(ours.run(), theirs.run()) for _ in range(rounds + 1)][1:]
        medians = [1000 * statistics.median(column) for column in zip(*times)]
        self.add(name, "ms", medians[0], medians[1], target)


def pictures(report: Report, cli: str) -> None:
    for size, kind, target in [(10, "png", 12), (30, "png", 15), (1000, "png", 10),
                               (10, "svg", 15), (10, "pdf", 15)]:
        name = f"{kind.upper()}, N = {size}"
        ours = Job([cli, "draw", str(size), "--canvas", "1920x1080", "-o", f"ours.{kind}"])
        theirs = Job([*MATPLOTLIB, str(size), f"theirs.{kind}"])
        report.race(name, ours, theirs, target)
        if kind == "png":
            report.add(f"{name}, memory", "MiB", ours.peak_mib(), theirs.peak_mib(), 2)


def lesson(report: Report, cli: str) -> None:
    report.race("lesson 5 as PPTX against one PNG", Job([cli, "lesson", "5", "-o", "lesson.pptx"]),
                Job([*MATPLOTLIB, "5", "theirs.png"]), 2)


def animation(report: Report, cli: str) -> None:
    ours = Job([cli, "steps", "10", "--explain", "none", "--canvas", "1280x720", "-o", "ours.gif"])
    report.race("GIF, N = 10", ours, Job([*MATPLOTLIB, "10", "theirs.gif"]), 50, rounds=3)
    sizes = [Path(name).stat().st_size / 1024 for name in ("ours.gif", "theirs.gif")]
    report.add("GIF, N = 10, size", "KiB", sizes[0], sizes[1], 3)

    for kind in ("gif", "pdf", "png", "pptx"):
        many, few = (Job([cli, "steps", "30", "--per", per, "--canvas", "1280x720", "-o",
                          f"series.{kind}"]) for per in ("cell", "run"))
        report.add(f"{kind.upper()}, 900 against 59 frames", "MiB",
                   many.peak_mib(), few.peak_mib(), 0.75)

    huge = Job([cli, "steps", "3", "--per", "ring", "--canvas", "16384x16384", "-o", "huge.gif"])
    report.add("GIF, 16,384 pixels against 600 MB", "MiB", huge.peak_mib(), 600e6 / 2**20, 1)


def race_cores(report: Report, name: str, job: Job, rounds: int = 9) -> None:
    allowed = [str(core) for core in sorted(sched_getaffinity(0))]
    if len(allowed) < 2:
        print(f"{name}: skipped, as there is only one")
        return

    two, one = (Job(["taskset", "--cpu-list", ",".join(allowed[:count]), *job.command])
                for count in (2, 1))
    report.race(name, two, one, 1.6, rounds)


def cores(report: Report, cli: str) -> None:
    race_cores(report, "100 PNGs, two cores against one",
               Job([cli, "steps", "10", "--per", "cell", "-o", "cores.png"]))


def text(report: Report, cli: str, printf_peer: str) -> None:
    large = Job([cli, "judge"], b"1 5000\n")
    report.race("judge, N = 5000", large, Job([printf_peer], large.stdin), 15)
    report.add("judge, N = 5000 against 200", "MiB",
               large.peak_mib(), Job([cli, "judge"], b"1 200\n").peak_mib(), 0.9)


def checking(report: Report, cli: str) -> None:
    """Linear time means that a cell of the larger answer costs no more."""
    costs = []
    for size in (1000, 300):
        Job([cli, "print", str(size), "--counterclockwise", "-o", "answer.txt"]).run()
        job = Job(["sh", "-c", '"$0" check answer.txt; test $? = 1', cli])
        costs.append(1e9 * statistics.median(job.run() for _ in range(9)) / size**2)
    report.add("check a cell, N = 1000 against 300", "ns", costs[0], costs[1], 0.8)


def naming(report: Report, cli: str) -> None:
    """A right answer is only checked. A wrong one is also tried against every mistake."""
    for name, options in [("right", []), ("named", ["--mistake", "no-filled-test"])]:
        grids = [subprocess.check_output([cli, "print", str(n), *options],
                                         stderr=subprocess.DEVNULL) for n in range(1, 11)]
        Path(name).write_bytes(b"".join(b"#%d\n%s" % case for case in enumerate(grids, 1)))
    Path("typo").write_bytes(Path("right").read_bytes().replace(b"100", b"10"))

    right, named, typo = (Job(["sh", "-c", '"$0" check "$1"; test $? != 2', cli, name])
                          for name in ("right", "named", "typo"))
    report.race("check, a mistake against none", named, right, 1 / 1.5, rounds=41)
    report.race("check, a typo against none", typo, right, 1 / 1.5, rounds=41)


def running(report: Report, cli: str) -> None:
    """A faulty program that ends, against one plain run of it on the same input."""
    Path("sizes").write_text("11 3 4 5 2 1 10 6 9 7 8 3 ".replace(" ", "\n"))
    for language, name, command, most in [
            ("python", "solution.py", "python3 solution.py", 25),
            ("java", "Solution.java", "javac Solution.java; java Solution", 6)]:
        for mistake in "no-filled-test", "filled-test-first":
            Job([cli, "code", language, "--mistake", mistake, "-o", name]).run()
            report.race(f"run, {language}, {mistake}",
                        Job(["sh", "-c", '"$0" run "$1"; test $? = 1', cli, name]),
                        Job(["sh", "-c", f"{command} <sizes; true"]), 1 / most, rounds=5)

        # With no output to go by, every case has to be traced.
        Job([cli, "code", language, "-o", name]).run()
        source = Path(name).read_text()
        Path(name).write_text(source.replace("System.out.print", "System.err.print")
                              .replace("def snail", "print = lambda *_: 0\ndef snail"))
        report.race(f"run, {language}, nothing printed",
                    Job(["sh", "-c", '"$0" run "$1"; test $? = 1', cli, name]),
                    Job(["sh", "-c", f"{command} <sizes; true"]), 1 / most, rounds=5)


def marking(report: Report, cli: str, size: int = 100) -> None:
    """A class of Python programs, a folder each, in which one in five has a mistake."""
    mistakes = ["no-filled-test", *["none"] * 4, "filled-test-first", *["none"] * 4]
    sources = [subprocess.check_output([cli, "code", "python", "--mistake", mistake])
               for mistake in mistakes]

    def hand_in(count: int) -> Job:
        for student in range(count):
            folder = Path(f"class-{count}", str(student))
            folder.mkdir(parents=True)
            (folder / "solution.py").write_bytes(sources[student % len(sources)])
        return Job(["sh", "-c", '"$0" run "$1" -o marks.csv; test $? = 1', cli, f"class-{count}"])

    def measure(job: Job, count: int) -> tuple[float, float]:
        start = time.perf_counter()
        peak = job.peak_mib()
        return 1000 * (time.perf_counter() - start) / count, peak

    small, large = hand_in(size), hand_in(10 * size)
    race_cores(report, f"class of {size}, two cores against one", small, rounds=3)
    few, many = measure(small, size), measure(large, 10 * size)
    report.add(f"a program of {10 * size} against {size}", "ms", many[0], few[0], 0.8)
    report.add(f"class of {10 * size} against {size}", "MiB", many[1], few[1], 0.9)


def main() -> int:
    cli, printf_peer = (str(Path(argument).resolve()) for argument in sys.argv[1:])
    report = Report()

    with tempfile.TemporaryDirectory() as folder:
        chdir(folder)
        pictures(report, cli)
        text(report, cli, printf_peer)
        lesson(report, cli)
        animation(report, cli)
        cores(report, cli)
        checking(report, cli)
        naming(report, cli)
        running(report, cli)
        marking(report, cli)

    return 1 if report.missed else 0


if __name__ == "__main__":
    sys.exit(main())
