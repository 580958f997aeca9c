#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: gather-manual.py SOURCE OUTPUT DEPFILE

Copies README.md, the screenshots and all that can be reached from them by a link to the folder
OUTPUT. Each file keeps its place in the tree, so the links work unchanged.
"""

import os
import re
import shutil
import sys
from pathlib import Path

CODE = re.compile(r"^```.*?^```|^ {4}[^\n]*|`[^`\n]*`", flags=re.M | re.S)
RELATIVE_LINK = re.compile(r"\]\(([^)#:]+)[)#]")


def follow(path: Path) -> list[Path]:
    if path.is_dir():
        return [child for child in path.iterdir() if child.name != "meson.build"]
    if path.suffix != ".md":
        return []
    prose = CODE.sub("", path.read_text(encoding="utf-8"))
    targets = [Path(os.path.normpath(path.parent / link)) for link in RELATIVE_LINK.findall(prose)]
    for target in targets:
        if not target.exists():
            sys.exit(f"{path} links to {target}, which does not exist")
    return targets


def main() -> None:
    source, output, depfile = map(Path, sys.argv[1:])
    waiting = [source / "README.md", *source.glob("docs/screenshots/*.png")]
    found = set()
    while waiting:
        path = waiting.pop()
        if path not in found:
            found.add(path)
            waiting += follow(path)

    files = sorted(path for path in found if path.is_file())
    shutil.rmtree(output, ignore_errors=True)
    for path in files:
        copy = output / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)

    names = " ".join(str(path).replace(" ", "\\ ") for path in files)
    depfile.write_text(f"{output}: {names}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
