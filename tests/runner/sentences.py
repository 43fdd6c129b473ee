"""Hold each sentence of Snail's text report against the run that it is about."""

import re

from execution import spiral

STAGE = re.compile(r"^[✓✗?] (Reading|Filling|Printing)(.*(?:\n[ \t]+\S.*)*)", re.M)
PLACE = re.compile(r"At N = (?P<size>\d+),|In case (?P<case>\d+) \(N = (?P<its_size>\d+)\),")
# Whatever looks like a statement must fit a form, or a new wording would go unchecked.
STATEMENT = re.compile(r"[Ll]ine \d+ (?:put|printed “|was printing|ended a line)"
                       r"|[Oo]n line \d+, (?:`|\S+\[.*?\] is )")

CELL = r"[\w.]+\[(?P<%srow>-?\d+)\]\[(?P<%scolumn>-?\d+)\]"
PUT = r"[Ll]ine (?P<line>\d+) put (?P<number>-?\d+) in "
PUT_IN = PUT + CELL % ("", "")
PRINTED = r"[Ll]ine (?P<line>\d+) printed “(?P<quote>[^”]*)”"
ON = r"[Oo]n line (?P<line>\d+), "
INDEXED = ON + r"(?P<text>[^`]+?) is [\w.]+(?P<indices>(?:\[-?\d+\])+), but the "


def stage_texts(report):
    return {name.lower(): re.sub(r"\n\s+", " ", text) for name, text in STAGE.findall(report)}


def integers(text):
    return [int(number) for number in re.findall(r"-?\d+", text)]


def bare(code):
    code = "".join(code.split())
    return code[1:-1] if re.fullmatch(r"\((?:[^()]|\([^()]*\))*\)", code) else code


def plain_value(value):
    value = bare(value).strip("'\"")
    return value.lower() if value in ("True", "False") else value


def quote_pattern(quote):
    text = re.sub(r"⟨U\+(\w+)⟩", lambda match: chr(int(match[1], 16)), quote)
    return re.escape(text[:-1]) + ".*" if text.endswith("…") else re.escape(text)


class Passage:
    """The sentences of one stage. Each method tells whether a sentence of its form is true."""

    def __init__(self, execution, knows_sizes):
        self.execution, self.knows_sizes = execution, knows_sizes
        self.cases = execution.cases
        # A test is to be the one that led to the stated write, and not any of the whole case.
        self.before_write = None

    def narrow(self, place):
        given = integers(self.execution.given)
        size = int(place["size"] or place["its_size"])
        cases = [case for case in self.execution.cases
                 if size in [case.size] + given[case.number:case.number + 1]
                 and place["case"] in (None, str(case.number))]
        self.cases = cases if self.knows_sizes else self.execution.cases

    def events(self, kind, line):
        events = self.before_write
        if events is None:
            is_whole = self.cases == self.execution.cases
            events = self.execution.events if is_whole else [
                event for case in self.cases for event in case.events]
        start = self.execution.statement(int(line))
        return [event for event in events if event["kind"] == kind and event["line"] == start]

    def wrote(self, line, number, row, column, is_so):
        """`is_so` gets where each number belongs, the cell, and the write."""
        cell, origin = [int(row), int(column)], self.execution.origin
        for case in reversed(self.cases):
            writes = [i for i, event in enumerate(case.events) if event["kind"] == "write"]
            for k, i in enumerate(writes):
                write = case.events[i]
                if (write["line"], write["number"]) != (int(line), int(number)):
                    continue
                for size in [case.size] if self.knows_sizes else range(12):
                    homes = {value: [r + origin, c + origin]
                             for r, values in enumerate(spiral(size, size))
                             for c, value in enumerate(values)}
                    if (cell in write["cells"] and homes.get(int(number)) != cell
                            and is_so(homes, cell, write)):
                        self.before_write = case.events[writes[k - 2] if k > 1 else 0:i]
                        return True
        return False

    def misplaced(self, **write):
        return self.wrote(**write, is_so=lambda *_: True)

    def belongs_in(self, home_row, home_column, **write):
        return self.wrote(**write, is_so=lambda homes, *_: (
            homes.get(int(write["number"])) == [int(home_row), int(home_column)]))

    def displaces(self, other, **write):
        return self.wrote(**write, is_so=lambda homes, cell, _: homes.get(int(other)) == cell)

    def outside(self, **write):
        return self.wrote(**write, is_so=lambda homes, cell, _: cell not in homes.values())

    def every_row(self, **write):
        return self.wrote(**write, is_so=lambda _, cell, event: len(event["cells"]) > 2)

    def tested(self, line, text, truth, values):
        stated = re.findall(r"(.+?) = (.+?)(?:, (?=[^=,]+ = )|$)", values or "")
        return bare(text) in bare("".join(self.execution.lines[int(line) - 1:])) and any(
            (bare(text), truth.lower() == "true") in {(bare(t), b) for t, _, b in event["values"]}
            and {(bare(t), plain_value(v)) for t, v in stated}
            <= {(bare(t), plain_value(v)) for t, v, _ in event["values"]}
            for event in self.events("test", line))

    def ranged(self, line, text, bounds, gave):
        stated = range(*integers(bounds))
        return any((bare(event["text"]), event["range"], event["gave"])
                   == (bare(text), [stated.start, stated.stop, stated.step], gave)
                   for event in self.events("range", line))

    def indexed(self, line, text, indices, last):
        # The stated write may be this very one, so what follows it counts too.
        return any(event["kind"] == "index" and event["line"] == self.execution.statement(int(line))
                   and bare(event["text"]).startswith(bare(text))
                   and event["indices"][:len(integers(indices))] == integers(indices)
                   and [n - 1 for n in event["shape"]][:len(integers(last))] == integers(last)
                   for event in self.execution.events)

    def quoted(self, line, quote, whole):
        """The indices of the faulty lines of output in which `line` printed the quote."""
        mismatch, output = self.execution.mismatch, self.execution.output
        for index in range(mismatch.index, len(output)) if mismatch else []:
            text, owners = output[index]
            if whole is not None and not re.fullmatch(quote_pattern(whole), text):
                continue
            for match in re.finditer(f"(?=({quote_pattern(quote)}))", text):
                start, end = match.span(1)
                is_owned = {owners[i] for i in range(start, end)
                            if text[i] != " " or not match[1].strip(" ")} == {int(line)}
                # A quote that stands by itself must not be a slice of something longer.
                rest = [owners[i] for i in (start - 1, end)
                        if 0 <= i < len(text) and text[i] != " "]
                if is_owned and (whole is not None or int(line) not in rest):
                    yield index

    def stray(self, line, quote):
        return any(True for _ in self.quoted(line, quote, None))

    def in_place_of(self, line, quote, whole, wanted):
        execution = self.execution
        anywhere = {text for case in execution.cases for rows in execution.fair_rows(case)
                    for text in [f"#{case.number}"] + rows}
        return any(re.fullmatch(quote_pattern(wanted), text) and text != execution.output[i].text
                   for i in self.quoted(line, quote, whole or quote)
                   for text in (execution.mismatch.wanted if i == execution.mismatch.index
                                else anywhere))

    def shown_as(self, line, wanted, whole):
        """The line printed some of a faulty line of output, if only its end."""
        mismatch, output = self.execution.mismatch, self.execution.output
        if not mismatch or mismatch.index == len(output):
            return False
        text, owners = output[mismatch.index]
        return (int(line) in owners and bool(re.fullmatch(quote_pattern(whole), text))
                and any(re.fullmatch(quote_pattern(wanted), due) for due in mismatch.wanted))


FORMS = [(topic, check, re.compile(pattern)) for topic, check, pattern in [
    ("write", Passage.belongs_in, PUT_IN + ", but it belongs in " + CELL % ("home_", "home_")),
    ("write", Passage.displaces, PUT_IN + r", where (?P<other>\d+) belongs"),
    ("write", Passage.outside, PUT_IN + ", which is outside the grid"),
    ("write", Passage.every_row, PUT + "every row at once, so also in " + CELL % ("", "")),
    ("test", Passage.tested, ON + r"`(?P<text>[^`]+)` was (?P<truth>[Tt]rue|[Ff]alse)"
                                  r"(?:, with (?P<values>.+?))?\.(?: |$)"),
    ("test", Passage.ranged, ON + r"`(?P<text>[^`]+)` was range\((?P<bounds>[-\d, ]+)\), and "
                                  r"(?:had no more numbers|gave (?P<gave>\w+ = -?\d+))"),
    ("quote", Passage.stray, PRINTED + ", which is no part of the answer"),
    ("quote", Passage.in_place_of,
     PRINTED + "(?: in “(?P<whole>[^”]*)”,)? where “(?P<wanted>[^”]*)” belongs"),
    ("quote", Passage.shown_as, r"[Ll]ine (?P<line>\d+) was printing the row “(?P<wanted>[^”]*)” of"
                                r" the array, and it came out as “(?P<whole>[^”]*)”"),
    ("quote", Passage.shown_as, r"[Ll]ine (?P<line>\d+) ended a line of output after"
                                r" “(?P<whole>[^”]*)”, where “(?P<wanted>[^”]*)” belongs"),
    ("index", Passage.indexed,
     INDEXED + r"array goes from [\w.]+\[0\]\[0\] to [\w.]+(?P<last>\[-?\d+\]\[-?\d+\])"),
    ("index", Passage.indexed, INDEXED + r"indices of \S+ go from 0 to (?P<last>-?\d+)"),
]]


def check(text, execution, knows_sizes):
    """Yields the topic of each statement, its words, and whether it is true."""
    passage = Passage(execution, knows_sizes)
    for start in STATEMENT.finditer(text):
        for place in list(PLACE.finditer(text, 0, start.start()))[-1:]:
            passage.narrow(place)
        for topic, method, form in FORMS:
            match = form.match(text, start.start())
            if match:
                yield topic, match[0].strip(), method(passage, **match.groupdict())
                break
        else:
            yield "wording", text[start.start():], False
