"""Runs programs with the real python3, gcc and JDK.

Each function takes (source, input) pairs, builds every source once, and returns for each pair what
was printed, or the error's name and the line that raised it.
"""

import contextlib
import functools
import io
import re
import subprocess
import tempfile
import traceback
from pathlib import Path
from unittest import mock

# An index outside an array stops the program, and needs no library to do so. Some judges take only
# C++, so what C++ would refuse is an error too.
GCC = ["gcc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wc++-compat", "-Werror",
       "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"]


def name_crash(name, source, line_number):
    return f"{name} at {source.splitlines()[line_number - 1].strip()}"


@functools.cache
def compile_python(source):
    return compile(source, "listing.py", "exec")


def run_python_once(source, text):
    with mock.patch("sys.stdin", io.StringIO(text)), \
            contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            exec(compile_python(source), {})
        except IndexError as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            return name_crash(type(error).__name__, source, place.lineno)
    return output.getvalue()


def run_python(jobs):
    return [run_python_once(source, text) for source, text in jobs]


def number_sources(jobs):
    return {source: i for i, source in enumerate(dict(jobs))}


def run_c(jobs):
    numbers = number_sources(jobs)
    with tempfile.TemporaryDirectory() as folder:
        for source, i in numbers.items():
            subprocess.run([*GCC, "-x", "c", "-", "-o", f"{folder}/{i}"], input=source,
                           encoding="ascii", check=True)
        return [subprocess.check_output([f"{folder}/{numbers[source]}"], input=text,
                                        encoding="ascii") for source, text in jobs]


def run_java(jobs):
    """Starting Java is slow, so the programs share one run, each in a package of its own.

    They are compiled as Java 8, which SWEA is reported to run.
    """
    numbers = number_sources(jobs)
    classes = {source: re.search(r"class (\w+)", source)[1] for source in numbers}
    with tempfile.TemporaryDirectory() as folder:
        for source, i in numbers.items():
            Path(folder, f"p{i}").mkdir()
            Path(folder, f"p{i}", f"{classes[source]}.java").write_text(f"package p{i}; {source}")
        subprocess.run(["javac", "--release", "8", "-Xlint:all,-options", "-Werror", "-d", folder,
                        Path(__file__).with_name("RunSolutions.java"),
                        *Path(folder).glob("*/*.java")], check=True)

        requests = "".join(f"p{numbers[source]}.{classes[source]} {' '.join(text.split())}\n"
                           for source, text in jobs)
        answers = subprocess.check_output(["java", "-cp", folder, "RunSolutions"], input=requests,
                                          encoding="ascii").split("\f")[:-1]

    def read(source, answer):
        if not answer.startswith("!"):
            return answer
        name, line_number = answer[1:].split()
        return name_crash(name, source, int(line_number))

    return [read(source, answer) for (source, _), answer in zip(jobs, answers, strict=True)]


RUN = {"python": run_python, "c": run_c, "java": run_java}
