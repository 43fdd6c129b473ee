"""Compile and run programs, plain or spied on, with no help from Snail."""

import hashlib
import os
import pickle
import re
import resource
import signal
import subprocess
import sys
import tempfile
import zlib
from collections import namedtuple
from pathlib import Path

import spy_java

HERE = Path(__file__).resolve().parent
FLOOD = 16 << 20
MEMORY = 1 << 30
SPY_SECONDS = 10

JAVA = ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Xmx256m",
        "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]
PYTHON = [sys.executable, "-I", "-S", "-X", "utf8", "-W", "ignore"]
# A change to any of these makes the kept runs stale.
MACHINERY = sys.version.encode() + b"".join((HERE / name).read_bytes() for name in (
    "launch.py", "spy_python.py", "spy_java.py", "Spy.java"))

# `ending` is "normal", "crash" or "hang". `log` is the spy's, as JSON.
Run = namedtuple("Run", "ending output log")
Commands = namedtuple("Commands", "plain spied")


def build_python(versions, folder):
    commands = {}
    for version in versions:
        try:
            compile(version.source, version.name, "exec")
        except SyntaxError:
            continue
        path = folder / version.name
        path.write_text(version.source, encoding="utf-8")
        commands[version.name] = Commands(
            PYTHON + [path], PYTHON + [HERE / "spy_python.py", path, str(version.case_loop or 0)])
    return commands


def write_java(source, package, folder):
    """Each program becomes Main in a package of its own, so that one javac serves them all."""
    source = re.sub(r"^package .*;", "", source)
    source = re.sub(r"\b%s\b" % re.search(r"class (\w+)", source).group(1), "Main", source)
    path = folder / package / "Main.java"
    path.parent.mkdir()
    path.write_text(f"package {package}; {source}", encoding="utf-8")
    return path


def javac(paths, folder):
    # Joining strings the old way saves each run a tenth of a second.
    return subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-encoding",
                           "UTF-8", "-XDstringConcat=inline", "-nowarn", "-Xmaxerrs", "9999",
                           "-d", folder, HERE / "Spy.java", *paths],
                          capture_output=True, errors="replace")


def build_java(versions, folder):
    files = {write_java(version.source, f"plain{i}", folder): version
             for i, version in enumerate(versions)}
    # javac stops at the first phase that finds errors, so it may take several rounds.
    while (result := javac(files, folder)).returncode:
        left = {path: files[path] for path in files if f"{path}:" not in result.stderr}
        if left == files:
            raise RuntimeError(result.stderr)
        files = left

    result = javac([write_java(spy_java.rewrite(version.source, version.case_loop),
                               "spied_" + path.parent.name, folder)
                    for path, version in files.items()], folder)
    if result.returncode:
        raise RuntimeError(result.stderr)
    java = JAVA + ["-cp", folder]
    return {version.name: Commands(java + [f"{path.parent.name}.Main"],
                                   java + ["spy.Spy", f"spied_{path.parent.name}.Main"])
            for path, version in files.items()}


def build(versions, folder):
    """Maps the name of each version that compiles to its commands. All are in one language."""
    is_java = versions[0].name.endswith(".java")
    return (build_java if is_java else build_python)(versions, Path(tempfile.mkdtemp(dir=folder)))


def without_addresses(text):
    """A printed object's address differs from run to run."""
    return re.sub(r" at 0x[0-9a-f]+", " at 0x", text)


def run(command, given, seconds):
    def set_limits():
        # This timer counts CPU time and outlives exec, so a busy machine makes no hang.
        signal.setitimer(signal.ITIMER_PROF, seconds)
        resource.setrlimit(resource.RLIMIT_FSIZE, (FLOOD, FLOOD))
        if command[0] != "java":
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))

    with tempfile.TemporaryDirectory() as folder:
        source, out, log = (Path(folder, name) for name in ("input.txt", "out", "spy.log"))
        source.write_text(given)
        with source.open() as stdin, out.open("w") as stdout:
            status = subprocess.run(command, stdin=stdin, stdout=stdout, stderr=subprocess.DEVNULL,
                                    cwd=folder, preexec_fn=set_limits).returncode
        if status == -signal.SIGPROF or out.stat().st_size >= FLOOD:
            return Run("hang", "", "[]")
        return Run("crash" if status else "normal",
                   without_addresses(out.read_text(encoding="utf-8", errors="replace")),
                   without_addresses(log.read_text()) if log.exists() else "[]")


class Program:
    """A version that compiles. No run of it is made twice, as each is kept in `cache`."""

    def __init__(self, version, commands, cache):
        self.version, self.commands, self.cache = version, commands, cache

    def run(self, mode, given, seconds):
        key = repr((self.version.source, self.version.case_loop, mode, given, seconds))
        path = self.cache / hashlib.sha256(MACHINERY + key.encode()).hexdigest()
        if not path.exists():
            # Two workers may have the same source, and neither may read half a file.
            new = path.with_suffix(f".{os.getpid()}")
            result = run(getattr(self.commands, mode), given, seconds)
            new.write_bytes(zlib.compress(pickle.dumps(result), 1))
            new.replace(path)
        return pickle.loads(zlib.decompress(path.read_bytes()))

    def plain(self, given, seconds):
        return self.run("plain", given, seconds)

    def log(self, given):
        return self.run("spied", given, SPY_SECONDS).log
