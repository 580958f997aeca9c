# SPDX-License-Identifier: GPL-3.0-or-later
"""The steps that the tests of hosting and joining from the window share."""

import os
import re
import subprocess
import threading

import ajulgui
import nettest
from gi.repository import Gio, GLib

SETTINGS = {"launched": "true", "sounds": "false", "window-size": "(900, 760)"}

NOTIFICATIONS = """<node><interface name="org.gtk.Notifications">
  <method name="AddNotification"><arg type="s"/><arg type="s"/><arg type="a{sv}"/></method>
  <method name="RemoveNotification"><arg type="s"/><arg type="s"/></method>
</interface></node>"""


class Desktop:
    """Stands for the shell, and keeps the title of each notification that is on show."""

    def __init__(self):
        self.notifications = {}
        ready = threading.Event()
        threading.Thread(target=self.serve, args=[ready], daemon=True).start()
        ready.wait()

    def serve(self, ready):
        context = GLib.MainContext()
        context.push_thread_default()
        bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        interface = Gio.DBusNodeInfo.new_for_xml(NOTIFICATIONS).interfaces[0]
        bus.register_object("/org/gtk/Notifications", interface, self.call)
        Gio.bus_own_name_on_connection(bus, interface.name, 0, lambda *_: ready.set(), None)
        while True:
            context.iteration(True)

    def call(self, bus, sender, path, interface, method, arguments, invocation):
        if method == "AddNotification":
            self.notifications[arguments[1]] = arguments[2]["title"]
        else:
            self.notifications.pop(arguments[1], None)
        invocation.return_value(None)


DESKTOP = Desktop()


class TestCase(ajulgui.TestCase, nettest.TestCase):
    def setUp(self):
        super().setUp()
        # A window that hosts listens on every interface.
        self.assertIn("AJUL_ISOLATED", os.environ, "run this under isolate")
        DESKTOP.notifications.clear()

    def window(self, name, *arguments, hosted=None, **options):
        """`hosted` is what Host Game remembers, as GVariant text."""
        home = self.folder / name
        home.mkdir(exist_ok=True)
        settings = {**SETTINGS, "guest-name": repr(name), "last-hosted-game": hosted or "{}"}
        return self.launch("--standalone", *arguments, home=home, settings=settings, **options)

    def open_lobby(self, app):
        """Hosts the usual game, a person and a guest, and returns the invitation."""
        app.focus()
        app.key("ctrl+shift+h")
        press(app, "Host", shot="host")
        press(app, "Copy")
        invitation = app.find("ajul://", "label").name
        app.wait_for(lambda: read_clipboard() == invitation, "the invitation on the clipboard")
        return invitation

    def start_game(self, app):
        app.find("Connected")
        press(app, "Start", shot="lobby-full")


def read_clipboard():
    return subprocess.run(["xclip", "-out", "-selection", "clipboard"], text=True, check=False,
                          capture_output=True, timeout=ajulgui.TIMEOUT).stdout


def press(app, label, shot=None):
    """GTK 4.8 names a button with a mnemonic twice, as in "_Host Host"."""
    button = app.find(re.compile(rf"(^|\s){label}…?$"), "push button")
    app.wait_for(lambda: ajulgui.extents(button)[2], f"{label} to be shown")
    if shot:
        shoot(app, shot)
    app.activate(button)


def gone(app, name):
    app.wait_for(lambda: not app.find_all(name), f"{name!r} to go")


def shoot(app, name):
    """With AJUL_SHOTS set to a folder, saves the screen there."""
    if "AJUL_SHOTS" in os.environ:
        subprocess.run(["sh", "-c", 'sleep 1; import -window root -trim "$0"',
                        f"{os.environ['AJUL_SHOTS']}/{name}.png"], check=True)
