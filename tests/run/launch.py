"""Compile and run programs the plain way, with no help from Snail."""

import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import namedtuple
from pathlib import Path

FLOOD = 1 << 20

# `status` is None if the program had to be stopped.
Run = namedtuple("Run", "status output errors seconds")


def build_python(sources, folder):
    commands = {}
    for name, source in sources.items():
        try:
            compile(source, name, "exec")
        except SyntaxError:
            continue
        (folder / name).write_text(source, encoding="utf-8")
        commands[name] = [sys.executable, "-S", "-W", "ignore", str(folder / name)]
    return commands


def build_java(sources, folder):
    """Each program becomes Main in a package of its own, so that one javac serves them all."""
    files = {}
    for name, source in sources.items():
        package = Path(name).stem
        source = re.sub(r"^package .*;", "", source)
        source = re.sub(r"\b%s\b" % re.search(r"class (\w+)", source).group(1), "Main", source)
        files[name] = folder / package / "Main.java"
        files[name].parent.mkdir()
        files[name].write_text(f"package {package}; {source}", encoding="utf-8")

    # javac stops at the first phase that finds errors, so it may take several rounds.
    while files:
        javac = subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8",
                                "-nowarn", "-Xmaxerrs", "9999", *files.values()],
                               capture_output=True, errors="replace")
        if javac.returncode == 0:
            break
        left = {name: path for name, path in files.items() if f"{path}:" not in javac.stderr}
        if left == files:
            raise RuntimeError(javac.stderr)
        files = left
    return {name: ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", str(folder),
                   path.parent.name + ".Main"] for name, path in files.items()}


def build(sources, folder):
    """Maps the name of each source that compiles to the command that runs it."""
    is_java = any(name.endswith(".java") for name in sources)
    return (build_java if is_java else build_python)(sources, Path(tempfile.mkdtemp(dir=folder)))


def limit_output():
    resource.setrlimit(resource.RLIMIT_FSIZE, (FLOOD, FLOOD))


def run(command, sizes, limit):
    with tempfile.TemporaryDirectory() as folder:
        given, out, err = (Path(folder, name) for name in ("input.txt", "out", "err"))
        given.write_text("".join(f"{n}\n" for n in [len(sizes), *sizes]))
        start = time.monotonic()
        with given.open() as stdin, out.open("w") as stdout, err.open("w") as stderr:
            try:
                status = subprocess.run(command, stdin=stdin, stdout=stdout, stderr=stderr,
                                        cwd=folder, timeout=limit,
                                        preexec_fn=limit_output).returncode
            except subprocess.TimeoutExpired:
                status = None
        if out.stat().st_size >= FLOOD:
            status = None
        return Run(status, out.read_text(errors="replace"), err.read_text(errors="replace"),
                   time.monotonic() - start)
