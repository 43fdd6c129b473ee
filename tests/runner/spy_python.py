"""Run a Python program with its tree rewritten to log what it does. Snail traces lines instead.

    spy_python.py PROGRAM CASE-LOOP-LINE

The log is spy.log, a JSON list of events. Spy.java writes the same.
"""

import ast
import json
import sys

# A right program logs under 5,000 events for the default input.
MOST_EVENTS = 10000


class Endless(BaseException):
    pass


class Cell:
    """Stands for a grid on the left of an assignment."""

    def __init__(self, spy, line, text, grid):
        self.spy, self.line, self.text, self.grid = spy, line, text, grid

    def __setitem__(self, indices, value):
        self.spy.put(self.line, self.text, self.grid, *indices, value)


class Spy:
    def __init__(self, path):
        self.path, self.events, self.tests, self.grids = path, [], [], {}
        self.is_over = False

    def log(self, kind, **facts):
        self.events.append(dict(facts, kind=kind))
        if len(self.events) > MOST_EVENTS and not self.is_over:
            raise Endless

    def log_grids(self):
        self.log("grids", grids=[[[str(cell) for cell in row] for row in grid]
                                 for grid in self.grids.values()
                                 if all(isinstance(row, list) for row in grid)])
        self.grids = {}

    def case(self):
        self.log_grids()
        self.log("case")

    def write(self, text):
        frame = sys._getframe()
        while frame.f_code.co_filename != self.path:
            frame = frame.f_back
        self.log("print", line=frame.f_lineno, text=text)

    def check(self, line, text, array, indices):
        shape = []
        for index in indices:
            if not isinstance(array, (list, tuple)) or not isinstance(index, int):
                return
            shape.append(len(array))
            array = array[index] if -len(array) <= index < len(array) else array and array[0]
        if not all(0 <= index < length for index, length in zip(indices, shape)):
            self.log("index", line=line, text=text, indices=indices, shape=shape)

    def get(self, line, text, array, *indices):
        self.check(line, text, array, indices)
        for index in indices:
            array = array[index]
        return array

    def cell(self, line, text, grid):
        return Cell(self, line, text, grid)

    def put(self, line, text, grid, i, j, value):
        self.check(line, text, grid, (i, j))
        if isinstance(grid, list) and {type(i), type(j), type(value)} == {int}:
            self.grids[id(grid)] = grid
            # Rows that are one list are all written at once, and an index may count from the end.
            row = grid[i] if -len(grid) <= i < len(grid) else None
            cells = [[k, j + len(row) * (j < 0)] for k, other in enumerate(grid)
                     if other is row and isinstance(row, list)]
            self.log("write", line=line, number=value, cells=[[i, j]] + cells)
        grid[i][j] = value

    def steps(self, line, text, name, numbers):
        facts = dict(line=line, text=text, range=[numbers.start, numbers.stop, numbers.step])
        for number in numbers:
            self.log("range", gave=f"{name} = {number}", **facts)
            yield number
        self.log("range", gave=None, **facts)

    def begin(self, line, *names):
        """Variables have values even in the parts of a test that are skipped."""
        frame = sys._getframe(1)
        scopes = frame.f_locals, frame.f_globals
        self.tests.append(dict(line=line, values=[]))
        for name in names:
            for scope in scopes:
                if name in scope:
                    self.note(name, scope[name])
                    break

    def note(self, text, value):
        is_grid = isinstance(value, list) and value and isinstance(value[0], list)
        if not is_grid and not callable(value):
            self.tests[-1]["values"].append([text, repr(value), bool(value)])
        return value

    def test(self, _, value):
        self.log("test", **self.tests.pop())
        return value

    def end(self, ending, lines):
        self.is_over = True
        while self.tests:
            self.test(None, None)
        self.log_grids()
        self.log("end", ending=ending, lines=lines)


def call(method, *arguments):
    return ast.Call(ast.Attribute(ast.Name("_spy", ast.Load()), method, ast.Load()),
                    [a if isinstance(a, ast.AST) else ast.Constant(a) for a in arguments], [])


def index_of(subscript):
    """Python 3.8 wraps an index in a node of its own."""
    return subscript.slice.value if sys.version_info < (3, 9) and hasattr(
        subscript.slice, "value") else subscript.slice


class Rewriter(ast.NodeTransformer):
    def __init__(self, source, case_loop):
        self.lines, self.case_loop = source.encode().splitlines(), case_loop
        self.is_in_test = False

    def text(self, first, last=None):
        last = last or first
        lines = self.lines[first.lineno - 1:last.end_lineno]
        lines[-1] = lines[-1][:last.end_col_offset]
        return b" ".join(lines)[first.col_offset:].decode()

    def visit(self, node):
        new = super().visit(node)
        if self.is_in_test and isinstance(node, ast.expr) and not isinstance(
                node, (ast.Constant, ast.Slice, ast.Starred)):
            new = call("note", self.text(node), new)
        return ast.copy_location(new, node)

    def spy_on(self, test):
        if self.is_in_test:
            return self.visit(test)
        names = sorted({node.id for node in ast.walk(test) if isinstance(node, ast.Name)})
        self.is_in_test = True
        spied = self.visit(test)
        self.is_in_test = False
        return ast.copy_location(call("test", call("begin", test.lineno, *names), spied), test)

    def visit_If(self, node):
        test, node.test = node.test, ast.Constant(None)
        self.generic_visit(node)
        node.test = self.spy_on(test)
        return node

    visit_While = visit_IfExp = visit_If

    def visit_BoolOp(self, node):
        return self.generic_visit(node) if self.is_in_test else self.spy_on(node)

    def visit_Compare(self, node):
        if not self.is_in_test:
            return self.spy_on(node)
        # Each link of a chain is a part. No solution has a side effect in the middle of one.
        texts = [self.text(*pair) for pair in zip([node.left] + node.comparators, node.comparators)]
        terms = [self.visit(term) for term in [node.left] + node.comparators]
        links = [call("note", text, ast.Compare(left, [operator], [right]))
                 for text, left, operator, right in zip(texts, terms, node.ops, terms[1:])]
        return ast.BoolOp(ast.And(), links) if links[1:] else links[0]

    def visit_For(self, node):
        is_range = self.text(node.iter).startswith("range(")
        facts = node.lineno, self.text(node.iter), self.text(node.target)
        self.generic_visit(node)
        if is_range:
            node.iter = call("steps", *facts, node.iter)
        if node.lineno == self.case_loop:
            node.body.insert(0, ast.Expr(call("case")))
        return node

    def visit_Subscript(self, node):
        array, indices = node, []
        while isinstance(array, ast.Subscript) and not isinstance(array.slice, ast.Slice):
            array, indices = array.value, [index_of(array)] + indices
        is_load = isinstance(node.ctx, ast.Load)
        if not indices or not is_load and len(indices) != 2:
            return self.generic_visit(node)
        facts = node.lineno, self.text(node), self.visit(array)
        indices = [self.visit(index) for index in indices]
        if is_load:
            return call("get", *facts, *indices)
        pair = ast.Tuple(indices, ast.Load())
        return ast.Subscript(call("cell", *facts),
                             ast.Index(pair) if sys.version_info < (3, 9) else pair, node.ctx)

    def visit_JoinedStr(self, node):
        """Before Python 3.12, what is in an f-string has no true position."""
        return node


def main(path, case_loop):
    with open(path, encoding="utf-8") as file:
        source = file.read()
    tree = Rewriter(source, int(case_loop)).visit(ast.parse(source))
    code = compile(ast.fix_missing_locations(tree), path, "exec")
    spy = sys.stdout = Spy(path)
    try:
        exec(code, {"__name__": "__main__", "_spy": spy})
        spy.end("normal", [])
    except (Exception, Endless) as error:
        lines, step = [], error.__traceback__
        while step:
            if step.tb_frame.f_code.co_filename == path:
                lines.insert(0, step.tb_lineno)
            step = step.tb_next
        spy.end("hang" if isinstance(error, Endless) else "crash", lines)
    sys.stdout = sys.__stdout__
    with open("spy.log", "w") as log:
        log.write(json.dumps(spy.events))


if __name__ == "__main__":
    main(*sys.argv[1:])
