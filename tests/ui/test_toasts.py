# SPDX-License-Identifier: GPL-3.0-or-later
"""Toasts that come and go quickly, with freed memory overwritten."""

import time

import ajulgui
import flows
from flows import DEAL, TWO_PEOPLE, gone, play


class Toasts(flows.TestCase):
    def test_dismissed_while_sliding_in(self):
        app = self.launch(record=TWO_PEOPLE + DEAL, settings={"launched": "true"}, animations=True,
                          env={"MALLOC_PERTURB_": "165", "G_SLICE": "always-malloc",
                               "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"})
        app.find("Ada is to move")

        for pause in 0.8, 0:
            app.key("ctrl+c", "ctrl+shift+c")
            app.find("Game copied", "label")
            time.sleep(pause)
            app.key("Escape", "Escape")
            gone(app, "Game copied", "label")
            gone(app, "Position copied", "label")

        play(app, "1a2", "Ada takes")


if __name__ == "__main__":
    ajulgui.main()
