"""Seeded one-bug versions of the right solutions, by operators that know nothing of spirals."""

import ast
import functools
import itertools
import random
import re
from collections import namedtuple

from layout import case_loop, indent, solutions

ALONE = "alone"

# `changed` has a mutant's changed line, or the two neighbours of a deleted one. `strays` has the
# lines of debug prints, and `case_loop` that of the loop over the cases, or None. `size` is a fixed
# N, or ALONE if the first number is taken for N, or else None.
Version = namedtuple("Version", "name kind source change changed strays case_loop size")

# Strings and comments are single tokens, so that nothing in them is changed.
TOKEN = re.compile(r'"[^"]*"|\'.\'|# .*|// .*|\w+|[-+*<>=!]=|\+\+|--|&&|\|\||//|\*\*|\S')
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

parse = functools.lru_cache(maxsize=1)(ast.parse)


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

    return set(bound(parse("\n".join(lines)))) - {"_"}


def java_scope(lines, number):
    """Only the ints, as a variable of another type would seldom compile."""
    declared = []
    for line in filter(str.strip, lines[:number]):
        depth = indent(line)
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


def scope_at(suffix, lines, number):
    return (python_scope if suffix == ".py" else java_scope)(lines, number)


def mutations(suffix, lines):
    """Maps each operator to a list of (the new lines, the changed ones, the change in words)."""
    pool = {}
    for i, line in enumerate(lines):
        scope = scope_at(suffix, lines, i + 1)
        for token in TOKEN.finditer(line):
            for operator, other in replacements(token.group(), scope):
                new = line[:token.start()] + other + line[token.end():]
                pool.setdefault(operator, []).append(
                    (lines[:i] + [new] + lines[i + 1:], [i + 1], f"{operator}: {new.strip()}"))
        if SIMPLE[suffix].match(line) and line.count("(") == line.count(")"):
            rest = lines[:i] + lines[i + 1:]
            pool.setdefault("deletion", []).append(
                (rest, neighbours(rest, i), f"deletion: {line.strip()}"))
    return pool


def take(pool, rng):
    """The operator is drawn before the site, or variables would swamp all."""
    # An operator with few sites gets a small share, so that it does not use them all up.
    operators = sorted(pool)
    operator, = rng.choices(operators, [min(len(pool[o]), 20) for o in operators])
    return pool[operator].pop(rng.randrange(len(pool[operator])))


def mutants(suffix, seed):
    """The solutions take turns."""
    rng = random.Random(seed)
    pools = {path: mutations(suffix, path.read_text(encoding="utf-8").splitlines())
             for path in solutions(suffix)}
    for serial, path in enumerate(itertools.cycle(pools), 1):
        lines, changed, change = take(pools[path], rng)
        yield Version(f"{path.stem}_mutant_{serial:03}{suffix}", "mutant", "\n".join(lines) + "\n",
                      change, changed, [], case_loop(lines).start + 1, None)
