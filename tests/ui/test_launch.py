# SPDX-License-Identifier: GPL-3.0-or-later
"""The command line, the first launch, windows, and the small dialogs."""

import os
import re
import subprocess
from pathlib import Path

import ajulgui
import flows
from flows import DEAL, TWO_PEOPLE, back_to_table, dialog, hear, labelled, menu, play, stored


def run(*arguments, env=os.environ):
    # The leak checker can tell GIO's own leaks from ours only by whole stacks.
    env = {**env, "ASAN_OPTIONS": env.get("ASAN_OPTIONS", "") + ":fast_unwind_on_malloc=0"}
    return subprocess.run([os.environ["AJUL_PROGRAM"], *arguments], env=env, text=True, check=False,
                          capture_output=True, timeout=ajulgui.TIMEOUT)


class CommandLine(flows.TestCase):
    def run_blind(self, *arguments):
        return run(*arguments, env={k: v for k, v in os.environ.items() if k != "DISPLAY"})

    def test_help_and_version_need_no_display(self):
        self.assertIn("[FILE…]", self.run_blind("--help").stdout)
        self.assertRegex(self.run_blind("--version").stdout, r"^ajul \d+\.\d+\.\d+\n$")

    def test_wrong_usage(self):
        result = self.run_blind("--colour")
        self.assertEqual(result.returncode, 2)
        self.assertIn("--colour", result.stderr)

    def test_no_display_points_to_the_console(self):
        result = self.run_blind()
        self.assertEqual(result.returncode, 1)
        self.assertIn("ajul-cli play", result.stderr)


class Launch(flows.TestCase):
    def test_first_launch_is_ready_to_play(self):
        app = self.launch()
        app.find("It is your turn")
        self.assertEqual(app.root.childCount, 1)

        colour = app.find("Factory 1")[0].name.split(",")[0]
        app.type("1" + "abcde"[["Blue", "Yellow", "Red", "Black", "White"].index(colour)] + "5")
        hear(app, "Hare takes")
        stored(app, "Seat 2: master:level=2\n")

        app.key("ctrl+question")
        app.find("Undo", within=dialog(app, "Keyboard Shortcuts"))
        app.key("Escape")
        back_to_table(app)

        menu(app, "a")
        app.find("Ajul is an independent program, not affiliated with the publisher of Azul.")
        about = dialog(app, "Legal")
        app.click(app.find(labelled("Legal"), "list item", about), app.windows()[-1])
        app.find(re.compile("© .* The Ajul authors"))

    def test_help_opens_the_manual_or_says_why_not(self):
        home, share = self.folder(), self.folder()
        viewer = share / "applications/viewer.desktop"
        viewer.parent.mkdir()
        # Only what draws the window is left of the system's data, so that no viewer is found.
        for name in "glib-2.0", "icons", "mime":
            (share / name).symlink_to(f"/usr/share/{name}")
        options = {"home": home, "record": TWO_PEOPLE, "env": {"XDG_DATA_DIRS": str(share)}}

        app = self.launch(**options)
        menu(app, "h")
        app.find(re.compile("^The manual starts at .*/docs/ajul/README.md”"),
                 within=dialog(app, "Could Not Open the Manual"))
        app.key("Escape")
        back_to_table(app)
        self.quit(app)

        seen = home / "seen"
        viewer.write_text(f"[Desktop Entry]\nType=Application\nName=Viewer\nExec=cp %f {seen}\n")
        (viewer.parent / "mimeinfo.cache").write_text("[MIME Cache]\ntext/plain=viewer.desktop;\n")
        app = self.launch(**options)
        menu(app, "h")
        app.wait_for(lambda: seen.exists() and "## Manual" in seen.read_text(), "the viewer")

    def test_child_processes_get_no_theme_but_the_users_own(self):
        def helper_environments(app):
            for children in Path(f"/proc/{app.process.pid}/task").glob("*/children"):
                try:
                    for child in children.read_text().split():
                        if Path(f"/proc/{child}/comm").read_text() == "ajul-helper\n":
                            yield Path(f"/proc/{child}/environ").read_bytes().split(b"\0")
                except OSError:
                    continue

        for env, expected in [({}, []), ({"GTK_THEME": "Default"}, [b"GTK_THEME=Default"])]:
            app = self.launch(record=TWO_PEOPLE + "Seat 1: apprentice\n", env=env)
            variables = app.wait_for(
                lambda app=app: next(filter(any, helper_environments(app)), None), "a helper")
            self.assertEqual([v for v in variables if v.startswith(b"GTK_THEME=")], expected)
            self.quit(app)

    def test_the_last_round_is_announced_once_with_the_aids(self):
        empty = "...../...../...../....."
        record = ("Ajul: 1\nName 1: Ada\nName 2: Bob\nPosition: coloured 5 1 1 */AAAE/BBBB/-/-/- "
                  f"16,15,19,19,19 0,0,0,0,0 0:-/-/-/-/-:ABCD./{empty}:- "
                  f"0:-/-/-/-/-:...../{empty}:-\n")
        for aids in True, False:
            app = self.launch(record=record, settings={"show-aids": str(aids).lower()})
            hear(app, "Ada is to move")
            self.assertEqual("This is the last round." in play(app, "1e1", "Bob is to move"), aids)
            self.assertNotIn("last round", play(app, "2b4", "Ada is to move"))
            self.quit(app)

    def test_a_bad_file_is_explained_over_a_game(self):
        app = self.launch(record=TWO_PEOPLE + DEAL + "Moves: 1C1\n")
        app.find("game.ajul:7: ", within=dialog(app, "Could Not Open Game"))
        app.find("It is your turn")

    def test_a_second_launch_gets_a_window_and_a_save_of_its_own(self):
        app = self.launch(record=TWO_PEOPLE + DEAL)
        hear(app, "Ada is to move")
        play(app, "1a2", "Bob is to move")

        other = app.home / "other.ajul"
        other.write_text(TWO_PEOPLE.replace("Ada", "Cy") + DEAL + "Moves: 2B3\n")
        self.assertEqual(run(str(other)).returncode, 0)
        app.find("Score of Cy: 0 points")
        self.assertEqual(app.root.childCount, 2)
        self.assertIn("Moves: 2B3\n", stored(app, "Cy"))
        self.assertIn("Moves: 1A2\n", stored(app, "Ada"))

        app.focus()
        self.quit(app)


if __name__ == "__main__":
    ajulgui.main()
