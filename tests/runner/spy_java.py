"""Rewrite a Java program's text to call Spy.java. Every statement stays on its first line."""

import json
import re

LITERAL = re.compile(r'"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])\'|//.*')
HIDDEN = re.compile(r"@(\d+)@")
TEST = re.compile(r"\b(?:if|while) \(|\bfor \([^;:]*;|\breturn |\w = ")
SUBSCRIPT = re.compile(r"(?<!new )(?<![\w.])[\w.]+(?=\[[^\]])")
VARIABLE = re.compile(r"(?<![\w.@])(?!true|false|null)[A-Za-z_]\w*\b(?![.(\[])")
# From the loosest to the tightest. The solutions set binary operators between blanks.
OPERATORS = [r"\|\|", "&&", "[=!]=", "[<>]=?", "[-+]", "[*/%]"]


def expression_end(text, start):
    depth = 0
    for at in range(start, len(text)):
        depth += (text[at] in "([{") - (text[at] in ")]}")
        if depth < 0 or depth == 0 and text[at] in ";,":
            return at
    return len(text)


def outermost(pattern, text):
    """The matches that are in no brackets."""
    return [match for match in re.finditer(pattern, text)
            if expression_end(text[:match.start()] + ";;", 0) == match.start()]


class Rewriter:
    def __init__(self):
        self.hidden = []

    def hide(self, text):
        """A stand-in for text that later patterns must not look into."""
        self.hidden.append(self.show(text))
        return f"@{len(self.hidden) - 1}@"

    def show(self, text):
        return HIDDEN.sub(lambda match: self.hidden[int(match[1])], text)

    def quote(self, text):
        return self.hide(json.dumps(self.show(text)))

    def spy_on(self, text, line):
        """The expression, with each of its parts noted as it is evaluated."""
        text = " ".join(text.split())
        if re.fullmatch(r"-?\d+|@\d+@", text):
            return text
        return f"spy.Spy.note({self.quote(text)}, {self.spy_on_parts(text, line)})"

    def spy_on_parts(self, text, line):
        for operator in [r"\?", ":"] + OPERATORS:
            for match in outermost(f" {operator} ", text)[-1:]:
                left, right = text[:match.start()], text[match.end():]
                spy_on_right = self.spy_on_parts if operator == r"\?" else self.spy_on
                return self.spy_on(left, line) + match[0] + spy_on_right(right, line)
        if text.startswith("!"):
            return "!" + self.spy_on(text[1:], line)
        if text.startswith("(") and expression_end(text, 1) == len(text) - 1:
            return f"({self.spy_on(text[1:-1], line)})"
        return self.subscripts(text, line, self.spy_on)

    def tests(self, text):
        for match in reversed(list(TEST.finditer(text))):
            start, end = match.end(), expression_end(text, match.end())
            test, line = text[start:end], text.count("\n", 0, start) + 1
            is_condition = match[0][-1] in "(;" or re.search(r" ([<>]=?|[=!]=|&&|\|\|) ", test)
            # The compiler must still see that `while (true)` has no end.
            if is_condition and test != "true":
                names = "".join(f', "{name}", {name}' for name in VARIABLE.findall(test))
                new = f"spy.Spy.test(spy.Spy.begin({line}{names}), {self.spy_on(test, line)})"
                text = text[:start] + self.hide(new) + "\n" * test.count("\n") + text[end:]
        return text

    def subscripts(self, text, line, inner):
        match = SUBSCRIPT.search(text)
        if not match:
            return text
        end, indices = match.end(), []
        while text[end:end + 1] == "[":
            start, end = end + 1, expression_end(text, end + 1) + 1
            indices.append(inner(text[start:end - 1], line))
        facts = ", ".join([str(line), self.quote(text[match.start():end]), match[0], *indices])
        if len(indices) == 2 and text[end:].startswith(" = "):
            start, end = end + 3, expression_end(text, end)
            new = f"spy.Spy.put({facts}, {inner(text[start:end], line)})"
        else:
            new = f"spy.Spy.at({facts})[spy.Spy.i]" + "[spy.Spy.j]" * (len(indices) - 1)
        return text[:match.start()] + new + self.subscripts(text[end:], line, inner)

    def statements(self, text, line):
        return self.subscripts(text, line, self.statements)


def rewrite(source, case_loop):
    rewriter = Rewriter()
    text = rewriter.tests(LITERAL.sub(lambda match: rewriter.hide(match[0]), source))
    return "".join(rewriter.show(rewriter.statements(code, line))
                   + " spy.Spy.nextCase();" * (line == case_loop) + "\n"
                   for line, code in enumerate(text.splitlines(), 1))
