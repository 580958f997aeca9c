# SPDX-License-Identifier: GPL-3.0-or-later
"""Sets the game up to be looked at, in any language."""

import os
import subprocess
import time
from pathlib import Path

from ajulgui import App, extents

STILL_FOR = 0.5


def look_like_gnome(folder: Path) -> dict[str, str]:
    """Returns variables that give GNOME's font and its one window button, by a file in `folder`."""
    (folder / "gtk-4.0").mkdir()
    (folder / "gtk-4.0/settings.ini").write_text(
        "[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n"
        "gtk-xft-rgba=none\n")
    return {"XDG_CONFIG_DIRS": str(folder)}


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
        return subprocess.run(["import", "-window", "root", "rgb:-"], check=True,
                              stdout=subprocess.PIPE).stdout

    def is_still() -> bool:
        before = picture()
        time.sleep(STILL_FOR)
        return picture() == before

    app.wait_for(is_still, "the screen to be still")
