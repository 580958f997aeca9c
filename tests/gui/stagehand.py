# SPDX-License-Identifier: GPL-3.0-or-later
"""Sets the game up to be looked at, in any language."""

import os
import subprocess
import time

from ajulgui import App, extents

STILL_FOR = 0.7


def run_action(name: str) -> None:
    """Activates an action of the first window, as its menu item would."""
    app_id = os.environ["AJUL_APP_ID"]
    subprocess.run(["gdbus", "call", "--session", "--dest", app_id, "--object-path",
                    f"/{app_id.replace('.', '/')}/window/1", "--method", "org.gtk.Actions.Activate",
                    name, "[]", "{}"], check=True, stdout=subprocess.DEVNULL)


def wait_until_still(app: App) -> None:
    """Waits for the screen to stop changing."""
    def picture() -> bytes:
        # An answer shows that the game's main loop has had its turn.
        extents(app.root[0])
        return subprocess.run(["import", "-window", "root", "-depth", "8", "gray:-"], check=True,
                              stdout=subprocess.PIPE).stdout

    def is_still() -> bool:
        before = picture()
        time.sleep(STILL_FOR)
        return picture() == before

    app.wait_for(is_still, "the screen to be still")
