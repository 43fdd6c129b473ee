"""Rewrite a program so that each assignment to a[i][j] logs itself. Snail traces lines instead."""

import ast
import re

# The cap ends endless programs early. A right one makes under 1,000 writes for all ten sizes.
PYTHON_SPY = '''
import os as _os


class _Spy:
    writes = 0

    def __init__(self, line, array):
        self.line, self.array = line, array

    def __getitem__(self, i):
        self.row = self.array[i]
        return self

    def __setitem__(self, j, value):
        self.row[j] = value
        # Rows that are one list are all written at once, and an index may count from the end.
        for i, row in enumerate(self.array):
            if row is self.row:
                _os.write(2, f"WRITE {self.line} {i} {j % len(row)} {value}\\n".encode())
        _Spy.writes += 1
        if _Spy.writes > 5000:
            _os._exit(0)
'''

JAVA_SPY = '''
class Spy {
    static int writes;

    static void put(int line, boolean[][] array, int i, int j, boolean value) {
        array[i][j] = value;
    }

    static void put(int line, int[][] array, int i, int j, int value) {
        array[i][j] = value;
        System.err.println("WRITE " + line + " " + i + " " + j + " " + value);
        if (++writes > 5000) System.exit(0);
    }
}
'''

JAVA_WRITE = re.compile(r"(\w+)\[([^][]+)\]\[([^][]+)\] = ([^;]+);")


def spy_on_python(source):
    # Splicing at the tree's offsets needs no ast.unparse, which Python 3.8 lacks.
    lines = source.encode().splitlines()
    arrays = [node.value.value for node in ast.walk(ast.parse(source))
              if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)
              and isinstance(node.value, ast.Subscript)]
    for array in sorted(arrays, key=lambda node: -node.col_offset):
        line, start, end = lines[array.lineno - 1], array.col_offset, array.end_col_offset
        lines[array.lineno - 1] = b"%s_Spy(%d, %s)%s" % (line[:start], array.lineno,
                                                         line[start:end], line[end:])
    return PYTHON_SPY + b"\n".join(lines).decode() + "\n"


def spy_on_java(source):
    return "\n".join(JAVA_WRITE.sub(rf"Spy.put({number}, \1, \2, \3, \4);", line)
                     for number, line in enumerate(source.splitlines(), 1)) + JAVA_SPY


def spy_on(name, source):
    return (spy_on_java if name.endswith(".java") else spy_on_python)(source)


def logged_writes(errors):
    """Each is (line, row, column, number), by the array's own indices."""
    return [tuple(map(int, write))
            for write in re.findall(r"^WRITE (\d+) (\d+) (\d+) (-?\d+)$", errors, re.M)]
