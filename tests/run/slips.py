"""Seeded one-slip versions of the right solutions, by operators that know nothing of spirals."""

import ast
import random
import re
from collections import namedtuple
from pathlib import Path

SOLUTIONS = Path(__file__).parent / "solutions"

# `lines` has the changed line, or the two neighbours of a deleted one.
Slip = namedtuple("Slip", "name source lines change")

# Strings and comments are single tokens, so that nothing in them is changed.
TOKEN = re.compile(r'"[^"]*"|# .*|// .*|\w+|[-+*<>=!]=|\+\+|--|&&|\|\||//|\S')
RELATIONS = ["<", "<=", ">", ">=", "==", "!="]
PAIRS = {
    "sign": [("+", "-"), ("+=", "-="), ("++", "--")],
    "logic": [("and", "or"), ("&&", "||")],
    "product": [("*", "+")],
}
SIMPLE = {
    ".py": re.compile(r"\s*(?!import|#)\w.*[^:]$"),
    ".java": re.compile(r"\s*(?!import|package|for|while|if)\w.*;( //.*)?$"),
}


def solutions(suffix):
    return sorted(SOLUTIONS.glob("*" + suffix))


def python_scope(lines, number):
    """The variables of the module, and of the function around the line, bound above it."""
    def bound(node):
        if isinstance(node, ast.FunctionDef) and not node.lineno <= number <= node.end_lineno:
            return
        if isinstance(node, ast.arg) and node.lineno < number:
            yield node.arg
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.lineno < number:
            yield node.id
        if not isinstance(node, ast.comprehension):
            for child in ast.iter_child_nodes(node):
                yield from bound(child)

    return set(bound(ast.parse("\n".join(lines)))) - {"_"}


def java_scope(lines, number):
    """Only the ints, as a variable of another type would seldom compile."""
    declared = []
    for line in filter(str.strip, lines[:number]):
        depth = len(line) - len(line.lstrip())
        declared = [(inside, name) for inside, name in declared if inside <= depth]
        if re.search(r"\bint \w", line):
            is_header = re.match(r"\s*for|.*\{$", line)
            names = re.findall(r"\bint (\w+)\b(?!\()", line) + re.findall(r", (\w+) =", line)
            declared += [(depth + bool(is_header), name) for name in names]
    return {name for _, name in declared}


def replacements(token, scope):
    if token in RELATIONS:
        yield from (("relation", other) for other in RELATIONS if other != token)
    if token.isdigit():
        yield from (("constant", str(int(token) + step)) for step in (-1, 1))
    if token in scope:
        yield from (("variable", other) for other in sorted(scope - {token}))
    for operator, pairs in PAIRS.items():
        for pair in pairs:
            if token in pair:
                yield operator, pair[1 - pair.index(token)]


def neighbours(lines, index):
    """The nearest lines of code on either side of a gap. A lone brace is not code."""
    code = [i + 1 for i, line in enumerate(lines) if re.match(r"\s*[^#/\w]*\w", line)]
    return [n for n in code if n <= index][-1:] + [n for n in code if n > index][:1]


def every_slip(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    scope_at = python_scope if path.suffix == ".py" else java_scope
    for i, line in enumerate(lines):
        scope = scope_at(lines, i + 1)
        for token in TOKEN.finditer(line):
            for operator, other in replacements(token.group(), scope):
                new = line[:token.start()] + other + line[token.end():]
                yield operator, lines[:i] + [new] + lines[i + 1:], [i + 1], new
        if SIMPLE[path.suffix].match(line):
            rest = lines[:i] + lines[i + 1:]
            yield "deletion", rest, neighbours(rest, i), line


def slips(suffix, seed):
    """Solutions take turns. The operator is drawn before the site, or variables would swamp all."""
    rng = random.Random(seed)
    pools = {path: {} for path in solutions(suffix)}
    for path, pool in pools.items():
        for operator, *slip in every_slip(path):
            pool.setdefault(operator, []).append(slip)

    serial = 0
    while any(pools.values()):
        for path, pool in pools.items():
            if not pool:
                continue
            # An operator with few sites gets a small share, so that it does not use them all up.
            operators = sorted(pool)
            operator, = rng.choices(operators, [min(len(pool[o]), 20) for o in operators])
            lines, changed, text = pool[operator].pop(rng.randrange(len(pool[operator])))
            if not pool[operator]:
                del pool[operator]
            serial += 1
            yield Slip(f"{path.stem}_{serial:03}{suffix}", "\n".join(lines) + "\n", changed,
                       f"{operator}: {text.strip()}")
