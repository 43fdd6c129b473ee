"""Total the test cases of some JUnit logs. CI has every tool, so a skip fails too."""

import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree


def count(log: Path) -> Counter[str]:
    if not log.exists():
        return Counter(failed=1)

    outcomes: Counter[str] = Counter()
    for case in ElementTree.parse(log).iter("testcase"):
        if case.find("failure") is not None or case.find("error") is not None:
            outcomes["failed"] += 1
        elif case.find("skipped") is not None:
            outcomes["skipped"] += 1
        else:
            outcomes["passed"] += 1
    return outcomes


def main() -> int:
    total = sum((count(Path(log)) for log in sys.argv[1:]), Counter())
    skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
    print(f"{total['passed']} passed, {total['failed']} failed{skipped}")
    return 1 if total["failed"] or total["skipped"] else 0


if __name__ == "__main__":
    sys.exit(main())
