# SPDX-License-Identifier: GPL-3.0-or-later
"""Locales for tests, which cannot count on the system having any."""

import subprocess
from pathlib import Path


def make_locale(name: str, folder: Path) -> dict[str, str]:
    """Compiles a locale such as fr_FR into `folder`, and returns the variables that select it."""
    subprocess.run(["localedef", "-i", name, "-f", "UTF-8", folder / f"{name}.UTF-8"], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": f"{name}.UTF-8", "LANGUAGE": ""}
