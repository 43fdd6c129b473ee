"""Runs the programs that are read off slides and sheets, with the real python3, gcc and JDK."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

# A JDK is large, so only `meson compile test-java` asks for Java.
LANGUAGES = os.environ.get("SNAIL_TEST_CODE", "python c").split()

# Java takes seconds to compile a program, and its optimizer only adds to that.
JAVA = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]


def pair_with_languages(cases, n_for_java):
    """Java shares its loops with C, so it needs only the first few cases."""
    return [(language, case) for language in LANGUAGES
            for case in (cases[:n_for_java] if language == "java" else cases)]


def run_program(language, source, text):
    """The lines that it prints. Judges overlook a space at the end of a line."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, {"python": "main.py", "c": "main.c", "java": "Main.java"}[language])
        path.write_text(source)
        command = [sys.executable, path] if language == "python" else [*JAVA, path]
        if language == "c":
            command = [path.with_suffix("")]
            subprocess.run(["gcc", "-Wall", "-Werror", path, "-o", *command], check=True)
        output = subprocess.check_output(command, input=text + "\n", encoding="ascii", timeout=60)
    return [line.rstrip() for line in output.splitlines()]


def format_grid(numbers):
    """As a judge wants it, from each cell's number."""
    rows, cols = max(numbers)
    return [" ".join(str(numbers[row, col]) for col in range(cols + 1)) for row in range(rows + 1)]
