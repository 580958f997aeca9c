# SPDX-License-Identifier: GPL-3.0-or-later
"""libajul exports what its headers declare, its comments document and symbols.txt promises.

A line may be added to symbols.txt. Removing one breaks plugins, and needs a new ABI number.
"""

import re
import subprocess
import sys
import unittest
from pathlib import Path

PROMISED, LIBRARY, *SOURCES = map(Path, sys.argv[1:])


def find(pattern, suffix):
    text = "".join(path.read_text() for path in SOURCES if path.suffix == suffix)
    return set(re.findall(pattern, text, re.MULTILINE))


class Symbols(unittest.TestCase):
    def setUp(self):
        table = subprocess.check_output(["nm", "-D", "--defined-only", LIBRARY], text=True)
        # Names with a leading underscore are the linker's and the sanitizers'.
        self.exported = set(re.findall(r" ([^_\s]\S*)$", table, re.MULTILINE))
        self.functions = {name for name in self.exported if not name.endswith("_get_type")}

    def test_promised(self):
        self.assertEqual(self.exported, set(PROMISED.read_text().split()))

    def test_declared(self):
        declared = find(r"^AJUL_API[^;(]*\b(ajul_\w+) \(", ".h")
        self.assertEqual(self.functions, {n for n in declared if not n.endswith("_get_type")})

    def test_documented(self):
        self.assertEqual(self.functions, find(r"^ \* (ajul_\w+):", ".c"))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
