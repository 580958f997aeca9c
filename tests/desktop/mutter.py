# SPDX-License-Identifier: GPL-3.0-or-later
"""GNOME's compositor without a screen, and the game on it. Input goes in as a remote desktop's."""

import os
import subprocess
import tempfile
from pathlib import Path

import ajulgui
import gi
from ajulgui import SAMPLE, extents, wait_for
from gi.repository import Gio, GLib

gi.require_version("Gst", "1.0")
from gi.repository import Gst  # noqa: E402

DISPLAY = "wayland-ajul"
MONITOR = "Meta-0"
REMOTE = "org.gnome.Mutter.RemoteDesktop"
CAST = "org.gnome.Mutter.ScreenCast"
LEFT_BUTTON = 0x110
KEYS = {"Return": 0xff0d, "Escape": 0xff1b, "Left": 0xff51, "Right": 0xff53, "ctrl": 0xffe3}
SETTINGS = """
[org/gnome/mutter]
experimental-features=['scale-monitor-framebuffer']
"""


class Mutter:
    """A desktop of `size` logical pixels."""

    def __init__(self, test, size=(1280, 720), scale=1):
        self.scale = scale
        self._test = test
        self._size = round(size[0] * scale), round(size[1] * scale)
        self._folder = Path(test.enterContext(tempfile.TemporaryDirectory(prefix="ajul-mutter.")))
        self._bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self._camera = None
        self._frame = None

        keyfile = self._folder / "glib-2.0/settings/keyfile"
        keyfile.parent.mkdir(parents=True)
        keyfile.write_text(SETTINGS)
        socket = Path(os.environ["XDG_RUNTIME_DIR"], "pipewire-0")
        self._start("pipewire")
        wait_for(socket.exists, "PipeWire")
        self._start("wireplumber", "--profile=policy")
        self._start("mutter", "--headless", "--wayland", "--no-x11", "--wayland-display", DISPLAY,
                    "--virtual-monitor", "x".join(map(str, self._size)))
        subprocess.run(["gdbus", "wait", "--session", "--timeout=60", REMOTE], check=True)
        if scale != 1:
            subprocess.run(["/usr/bin/python3", "/usr/bin/gdctl", "set", "--logical-monitor",
                            "--primary", "--monitor", MONITOR, "--scale", str(scale)], check=True)
        self._connect()

    def _start(self, *command):
        environment = {**os.environ, "G_DEBUG": "", "GSETTINGS_BACKEND": "keyfile",
                       "XDG_CONFIG_HOME": str(self._folder)}
        with (self._folder / f"{command[0]}.log").open("w") as log:
            process = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL,
                                       stdout=log, stderr=log)
        self._test.addCleanup(process.wait)
        self._test.addCleanup(process.terminate)

    def _call(self, service, path, method, types="", *arguments):
        interface, _, method = method.rpartition(".")
        return self._bus.call_sync(service, path, interface, method,
                                   GLib.Variant(f"({types})", arguments), None, 0, -1).unpack()

    def _connect(self):
        self._session, = self._call(REMOTE, "/org/gnome/Mutter/RemoteDesktop",
                                    f"{REMOTE}.CreateSession")
        name, = self._call(REMOTE, self._session, "org.freedesktop.DBus.Properties.Get", "ss",
                           f"{REMOTE}.Session", "SessionId")
        cast, = self._call(CAST, "/org/gnome/Mutter/ScreenCast", f"{CAST}.CreateSession", "a{sv}",
                           {"remote-desktop-session-id": GLib.Variant("s", name)})
        self._stream, = self._call(CAST, cast, f"{CAST}.Session.RecordMonitor", "sa{sv}",
                                   MONITOR, {})

        nodes = []
        self._bus.signal_subscribe(None, f"{CAST}.Stream", "PipeWireStreamAdded", self._stream,
                                   None, 0, lambda *signal: nodes.append(signal[5][0]))
        self._send("Start")
        wait_for(lambda: GLib.MainContext.default().iteration(False) and nodes, "the stream")
        self._node = nodes[0]

        # Each device comes into being with its first event, and a client would miss that one.
        self.key("ctrl")
        self.move((0, 0))
        self.touch(0, (0, 0))
        self.lift(0)

    def _send(self, method, types="", *arguments):
        self._call(REMOTE, self._session, f"{REMOTE}.Session.{method}", types, *arguments)

    def _on_screen(self, point):
        return point[0] * self.scale, point[1] * self.scale

    def key(self, *keys):
        """Presses keys such as "a", "Return" or "ctrl+c", one after the other."""
        for chord in keys:
            symbols = [KEYS.get(key) or ord(key) for key in chord.split("+")]
            for symbol in symbols:
                self._send("NotifyKeyboardKeysym", "ub", symbol, True)
            for symbol in reversed(symbols):
                self._send("NotifyKeyboardKeysym", "ub", symbol, False)

    def move(self, point):
        self._send("NotifyPointerMotionAbsolute", "sdd", self._stream, *self._on_screen(point))

    def button(self, is_down):
        self._send("NotifyPointerButton", "ib", LEFT_BUTTON, is_down)

    def touch(self, finger, point):
        self._send("NotifyTouchDown", "sudd", self._stream, finger, *self._on_screen(point))

    def slide(self, finger, point):
        self._send("NotifyTouchMotion", "sudd", self._stream, finger, *self._on_screen(point))

    def lift(self, finger):
        self._send("NotifyTouchUp", "u", finger)

    def frame(self):
        """The red, green and blue of the screen's pixels. A frame comes only with a change."""
        if self._camera is None:
            Gst.init(None)
            self._camera = Gst.parse_launch(
                f"pipewiresrc path={self._node} always-copy=true ! videoconvert"
                " ! video/x-raw,format=RGB ! appsink name=sink drop=true max-buffers=1 sync=false")
            self._camera.set_state(Gst.State.PLAYING)
            self._test.addCleanup(self._camera.set_state, Gst.State.NULL)

        patience = 0 if self._frame else int(ajulgui.TIMEOUT * Gst.SECOND)
        if sample := self._camera.get_by_name("sink").emit("try-pull-sample", patience):
            self._frame = sample.get_buffer().extract_dup(0, sample.get_buffer().get_size())
        return self._frame

    def pixels(self, point):
        frame, width = self.frame(), self._size[0]
        x, y = (int(value) - SAMPLE // 2 for value in self._on_screen(point))
        return b"".join(frame[3 * (row * width + x):3 * (row * width + x + SAMPLE)]
                        for row in range(y, y + SAMPLE))

    def screenshot(self, path):
        subprocess.run(["convert", "-size", "x".join(map(str, self._size)), "-depth", "8", "rgb:-",
                        str(path)], input=self.frame(), check=True)


class App(ajulgui.Program):
    """A game that fills the screen, so that the window's coordinates are the desktop's."""

    def __init__(self, desktop, *arguments, settings=None, env=None, **options):
        self.desktop = desktop
        super().__init__(
            *arguments, settings={**(settings or {}), "window-maximized": "true"}, **options,
            env={"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": DISPLAY, "GDK_DISABLE": "vulkan",
                 "GSK_RENDERER": "gl", "GSK_DEBUG": "renderer", **(env or {})})

    def centre(self, widget):
        x, y, width, height = self.wait_for(lambda: (box := extents(widget))[2] > 0 and box,
                                            "the widget to get a size")
        return x + width / 2, y + height / 2

    def pixels(self, widget):
        return self.desktop.pixels(self.centre(widget))

    def drag(self, start, end, drop=True):
        (x0, y0), (x1, y1) = self.centre(start), self.centre(end)
        self.desktop.move((x0, y0))
        self.desktop.button(True)
        self.desktop.move(((x0 + x1) / 2, (y0 + y1) / 2))
        self.desktop.move((x1, y1))
        if drop:
            self.release()

    def release(self):
        self.desktop.button(False)


class TestCase(ajulgui.TestCase):
    """Launches games on `self.desktop`, which the test sets up."""

    def launch(self, *arguments, **options):
        app = App(self.desktop, *arguments, **options)
        self.addCleanup(app.close)
        return app
