# SPDX-License-Identifier: GPL-3.0-or-later
"""What the desktop has installed stays out of a test's session."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

RUN_GUI = Path(__file__).with_name("run-gui")


class RunGui(unittest.TestCase):
    def test_no_portal_can_start(self):
        data = Path(self.enterContext(tempfile.TemporaryDirectory()))
        service = data / "dbus-1/services/org.freedesktop.portal.Documents.service"
        service.parent.mkdir(parents=True)
        service.write_text(f"[D-BUS Service]\nName={service.stem}\nExec=/bin/true\n")
        folders = f"{data}:{os.environ.get('XDG_DATA_DIRS', '/usr/local/share:/usr/share')}"

        names = subprocess.check_output(
            [RUN_GUI, "gdbus", "call", "--session", "--dest=org.freedesktop.DBus",
             "--object-path=/", "--method=org.freedesktop.DBus.ListActivatableNames"],
            env={**os.environ, "XDG_DATA_DIRS": folders, "TMPDIR": str(data)}, text=True)

        self.assertCountEqual(re.findall("'(.*?)'", names),
                              ["org.freedesktop.DBus", "org.a11y.Bus"])
        self.assertEqual([path.name for path in data.iterdir()], ["dbus-1"])


if __name__ == "__main__":
    unittest.main()
