# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: take_screenshots.py FOLDER [NAME...]. See build-aux/screenshots."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from ajulgui import App
from stagehand import look_like_gnome, run_action, wait_until_still


def take(record: Path, env: dict[str, str]) -> None:
    text = record.read_text(encoding="utf-8")

    def directions(kind: str) -> list[str]:
        return re.findall(rf"^# {kind}: (.*)", text, flags=re.M)

    settings = dict(setting.split("=", 1) for setting in ["launched=true", *directions("setting")])
    for size in directions("size"):
        settings["window-size"] = f"({size.replace('x', ',')})"
    # The window would show the directions as notes.
    app = App(record=re.sub(r"^#.*\n", "", text, flags=re.M), settings=settings, env=env)
    try:
        app.move((1919, 1079))
        wait_until_still(app)
        for action in directions("action"):
            run_action(action)
            wait_until_still(app)
        for name in directions("await"):
            app.find(name, "list")
            wait_until_still(app)
        picture = record.with_suffix(".png")
        app.screenshot(picture)
        # Without a compositor, the window has a flat border in place of its shadow.
        subprocess.run(["mogrify", "-shave", "5x5", "-strip", "-quality", "95", picture],
                       check=True)
        print(picture)
    finally:
        app.close()


def main() -> None:
    folder, names = Path(sys.argv[1]), sys.argv[2:]
    with tempfile.TemporaryDirectory() as config_dir:
        env = look_like_gnome(Path(config_dir))
        for record in [folder / f"{name}.ajul" for name in names] or sorted(folder.glob("*.ajul")):
            take(record, env)


if __name__ == "__main__":
    main()
