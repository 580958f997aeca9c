# SPDX-License-Identifier: GPL-3.0-or-later
"""Two computers on one cable, each with Avahi: one finds the other's table and is let in."""

import re
import subprocess
import unittest
from os import environ
from pathlib import Path
from shutil import which

import ajulgui
import netgui
from netgui import gone, press, shoot

CODE = re.compile(r"^\d{3} \d{3}$")


def run(*command):
    subprocess.run(list(map(str, command)), check=True)


def inside(computer):
    return ["nsenter", "--target", str(computer.pid), "--net", "--mount"]


@unittest.skipUnless(which("avahi-daemon"), "Avahi is not installed")
class Neighbours(netgui.TestCase):
    def boot(self, name, *settings):
        computer = subprocess.Popen(
            ["unshare", "--net", "--mount", Path(__file__).with_name("neighbour"), name,
             *settings],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.addCleanup(computer.communicate)
        self.assertEqual(computer.stdout.readline(), "ready\n")
        return computer

    def connect_and_launch(self, computer, address, name):
        enter = inside(computer)
        run(*enter, "ip", "address", "add", address + "/24", "dev", "cable")
        run(*enter, "ip", "link", "set", "cable", "up")
        print(file=computer.stdin, flush=True)
        self.assertEqual(computer.stdout.readline(), "started\n")
        return self.window(name, program=[*enter, environ["AJUL_PROGRAM"]])

    def knock(self, guest):
        row = guest.find(re.compile(" on "), "list item")
        dialog = guest.windows()[-1]
        guest.focus(dialog)
        shoot(guest, "nearby")
        guest.click(row, dialog)
        return guest.find(CODE).name

    def boot_two(self, *settings):
        one, two = self.boot("one", *settings), self.boot("two")
        run("ip", "link", "add", "cable", "netns", one.pid, "type", "veth",
            "peer", "name", "cable", "netns", two.pid)
        return one, two

    def test_a_renamed_computer_is_found(self):
        one, two = self.boot_two()
        host = self.connect_and_launch(one, "192.0.2.1", "Ada")
        self.open_lobby(host)
        host.find("Nobody nearby is asking to join")

        # The daemon does the same to itself when another computer has its name.
        run(*inside(one), "gdbus", "call", "--system", "--dest=org.freedesktop.Avahi",
            "--object-path=/", "--method=org.freedesktop.Avahi.Server.SetHostName", "one-2")
        guest = self.connect_and_launch(two, "192.0.2.2", "Bob")
        guest.key("ctrl+j")
        self.assertEqual(self.knock(guest), host.find(CODE).name)

    def test_a_refusal_is_told(self):
        one, _ = self.boot_two("disable-user-service-publishing=yes")
        host = self.connect_and_launch(one, "192.0.2.1", "Ada")
        self.open_lobby(host)
        host.find("This table is not listed, as Avahi refused")
        shoot(host, "refused")

    def test_find_knock_and_join(self):
        one, two = self.boot_two()
        host = self.connect_and_launch(one, "192.0.2.1", "Ada")
        guest = self.connect_and_launch(two, "192.0.2.2", "Bob")

        guest.key("ctrl+j")
        guest.find("Looking for tables")
        self.assertRegex(self.open_lobby(host), r"^ajul://192\.0\.2\.1:7459/")
        host.find("Nobody nearby is asking to join")

        code = self.knock(guest)
        self.assertEqual(host.find(CODE).name, code)
        press(host, "Decline")
        guest.find("The host did not let you in")
        gone(host, CODE)

        code = self.knock(guest)
        shoot(guest, "code")
        host.find("Bob asks for a seat")
        self.assertEqual(host.find(CODE).name, code)
        host.focus(host.windows()[-1])
        shoot(host, "knock")
        press(host, "Let In")
        self.start_game(host)
        guest.find(re.compile(r"^Factory 1: \d"))

        guest.focus()
        guest.key("ctrl+j")
        guest.find(re.compile(" on "), "list item")
        host.kill()
        gone(guest, re.compile(r"^\S+ on "))


if __name__ == "__main__":
    ajulgui.main()
