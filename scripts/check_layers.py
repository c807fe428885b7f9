"""Checks that a C++ module includes only modules below it, and the engine only the standard library."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ENGINE = {
    "core": [],
    "shape": ["core"],
    "score": ["shape"],
    "advise": ["score"],
    "drill": ["score"],
    "puzzle": ["core"],
    "table": ["score"],
    "bot": ["table", "advise"],
    "env": ["bot"],
}
OTHERS = {
    "api": list(ENGINE),
    "batch": ["api"],
    "record": ["table"],
    "review": ["record", "bot"],
    "play": ["api", "review"],
    "match": ["play"],
    "cli": ["batch", "match"],
}
USES = ENGINE | OTHERS
INCLUDE = re.compile(r'^#include (?:"(?:tenpai/)?(?P<module>[^/"]+)[^"]*"|<(?P<system>[^>]+)>)', re.MULTILINE)


def reachable(module: str) -> set[str]:
    return {module}.union(*(reachable(used) for used in USES[module]))


def faults(module: str, source: str) -> Iterator[str]:
    for include in INCLUDE.finditer(source):
        if system := include["system"]:
            allowed = module not in ENGINE or "." not in system or system == "immintrin.h"
        elif include["module"] == "tenpai.hpp":
            allowed = reachable(module) >= set(ENGINE)
        else:
            allowed = include["module"] in reachable(module)
        if not allowed:
            yield f"{module} may not use {include[0]}"


def main() -> int:
    files = [(top, path) for top in (Path("src"), Path("include/tenpai")) for path in top.glob("*/**/*.?pp")]
    found = [
        f"{path}: {fault}"
        for top, path in files
        for fault in faults(path.relative_to(top).parts[0], path.read_text(encoding="utf-8"))
    ]
    print("\n".join(found) or f"{len(files)} files keep to their layers")
    return 1 if found or not files else 0


if __name__ == "__main__":
    sys.exit(main())
