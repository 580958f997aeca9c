# SPDX-License-Identifier: GPL-3.0-or-later
"""Checks the source's structure, and that the check finds each kind of fault in a small project."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(os.environ["AJUL_SOURCE_ROOT"]) / "build-aux/structure"


def structure(*arguments):
    result = subprocess.run([sys.executable, SCRIPT, *arguments], encoding="utf-8",
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return result.returncode, result.stdout


def structure_of(files, command="check"):
    with tempfile.TemporaryDirectory() as src:
        for name, text in files.items():
            Path(src, name).parent.mkdir(exist_ok=True)
            Path(src, name).write_text(text, encoding="utf-8")
        return structure(command, "--src", src)


class Structure(unittest.TestCase):
    def test_source_is_sound(self):
        self.assertEqual(structure(), (0, ""))

    def test_faults_are_found(self):
        for name, text in (
            ("game/a.c", '#include "store/b.h"'),
            ("net/a.c", '#include "coach/b.h"'),
            ("coach/a.c", '#include "session/b.h"'),
            ("session/a.c", "#include <gtk/gtk.h>"),
            ("cli/a.h", "#include <adwaita.h>"),
            ("ui/a.c", "g_task_run_in_thread (task, run);"),
            ("net/a.c", "g_file_set_contents_full (path);"),
            ("python/a.c", '#include "base/b.h"'),
            ("cli/a.c", '#include "python/b.h"'),
            ("new/a.c", ""),
        ):
            with self.subTest(text):
                status, output = structure_of({name: text})
                self.assertEqual(status, 1)
                self.assertTrue(output.startswith(f"{name}: "), output)

    def test_circles_are_listed(self):
        self.assertEqual(structure_of({
            "game/a.c": '#include "game/b.h"', "game/a.h": "", "game/a-private.h": "",
            "game/b.c": '#include "game/a-private.h"', "game/b.h": "",
            "game/c.c": '#include "game/a.h"',
            "net/x-private.h": "void part (void);",
            "net/x-part.c": '#include "net/x-private.h"\nvoid\npart (void)\n{\n}\n',
        }, "circles"), (0, "5 files: game/a game/b\n2 files: net/x net/x-part\n"))


if __name__ == "__main__":
    unittest.main()
