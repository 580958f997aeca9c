# SPDX-License-Identifier: GPL-3.0-or-later
"""Real Orca, heard through a server that stands where Speech Dispatcher would."""

import html
import os
import re
import socketserver
import subprocess
import sysconfig
import tempfile
import threading
import time
from pathlib import Path

import mutter
from ajulgui import wait_for

CUT = "✂"
QUIET_FOR = 0.5
ANSWERS = {"HISTORY": "245-1\r\n245 OK", "GET": "251-0\r\n251 OK"}


def words(text):
    """Orca respaces punctuation, and leaves some out."""
    return " ".join(re.findall(rf"\w+|{CUT}", text))


class Dispatcher(socketserver.StreamRequestHandler):
    """Speaks just enough of SSIP, Speech Dispatcher's protocol."""

    def answer(self, text):
        self.wfile.write(f"{text}\r\n".encode())

    def handle(self):
        lines = (line.decode().rstrip("\r\n") for line in self.rfile)
        for line in lines:
            command = line.split()[0].upper()
            if command == "SPEAK":
                self.answer("230 OK")
                ssml = " ".join(iter(lines.__next__, "."))
                self.server.hear(html.unescape(re.sub("<.*?>", "", ssml)))
            elif command in ("CANCEL", "STOP"):
                self.server.hear(CUT)
            self.answer(ANSWERS.get(command, "225-1\r\n225 OK" if command == "SPEAK" else "200 OK"))


class Orca(socketserver.ThreadingUnixStreamServer):
    """The installed Orca, or the one unpacked in `root`."""

    daemon_threads = True

    def __init__(self, test, root=None):
        folder = Path(test.enterContext(tempfile.TemporaryDirectory(prefix="ajul-orca.")))
        super().__init__(str(folder / "speech"), Dispatcher)
        self._heard = []
        self.heard_at = 0
        threading.Thread(target=self.serve_forever, daemon=True).start()
        test.addCleanup(self.server_close)
        test.addCleanup(self.shutdown)

        environment = {
            **os.environ, "G_DEBUG": "", "HOME": str(folder), "XDG_DATA_HOME": str(folder),
            "GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": mutter.DISPLAY,
            "SPEECHD_ADDRESS": f"unix_socket:{self.server_address}"}
        command = ["/usr/bin/python3", "/usr/bin/orca"]
        if root is not None:
            # Its launcher would put the installed Orca first.
            launcher = f"{root}/usr/bin/orca"
            command[1:] = ["-c",
                           f"import orca, runpy; runpy.run_path({launcher!r}, None, '__main__')"]
            libraries = f"{root}/usr/lib/{sysconfig.get_config_var('MULTIARCH')}"
            environment.update(PYTHONPATH=f"{root}/usr/lib/python3/dist-packages",
                               LD_LIBRARY_PATH=libraries,
                               GI_TYPELIB_PATH=f"{libraries}/girepository-1.0",
                               GSETTINGS_SCHEMA_DIR=f"{root}/usr/share/glib-2.0/schemas")
        process = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL)
        test.addCleanup(process.wait)
        test.addCleanup(process.kill)
        self.listen("Screen reader on")

    def hear(self, text):
        self._heard.append(text)
        self.heard_at = time.monotonic()

    def listen(self, pattern):
        """Waits for words that match, and then for silence. Returns all the words since the last
        call, with CUT wherever Orca broke off what it had been given to say.
        """
        def heard():
            return words(" ".join(self._heard))

        try:
            wait_for(lambda: re.search(pattern, heard())
                     and time.monotonic() > self.heard_at + QUIET_FOR, f"Orca to say {pattern!r}")
        except AssertionError as error:
            raise AssertionError(f"{error}; it said: {heard()}") from None
        text, self._heard = heard(), []
        return text
