# SPDX-License-Identifier: GPL-3.0-or-later
"""A window that hosts from behind a router: what its lobby says, and who gets in."""

import re
from os import environ

import ajulgui
import internet
import netgui
from internet import RELAY, Home
from netgui import gone, press, shoot

ANYWHERE = "Friends anywhere can join."
NETWORK = "Only people on your network or VPN can join."
SWITCH = re.compile("Over the _?Internet")


class Reach(netgui.TestCase):
    def setUp(self):
        super().setUp()
        self.world = internet.World(self.folder, self.addCleanup)
        self.home = Home(self.world)

    def window_in(self, home, name, *arguments, **options):
        return self.window(name, *arguments, **options,
                           program=[*home.computer().enter, environ["AJUL_PROGRAM"]])

    def test_the_router_opens_a_port_until_the_window_closes(self):
        self.home.start_upnp()
        host = self.window_in(self.home, "Ada")
        host.key("ctrl+shift+h")
        host.activate(host.find(SWITCH, "check box"))
        press(host, "Host")
        press(host, "Copy")
        host.find("The router has opened a port")
        host.find(ANYWHERE)
        invitation = host.find(f"ajul://{self.home.address}:7459/", "label").name
        host.wait_for(lambda: netgui.read_clipboard() == invitation, "the whole invitation")
        shoot(host, "lobby-router")

        self.start("bob", "join", invitation, "--player", "greedy",
                   enter=Home(self.world).computer().enter)
        self.start_game(host)
        gone(host, "Lobby")
        self.assertIn(7459, self.home.forwards())
        host.focus()
        host.key("ctrl+q")
        self.assertEqual(host.process.wait(ajulgui.TIMEOUT), 0)
        self.assertEqual(self.home.forwards(), {})

    def test_a_relay_is_named_in_the_lobby_and_remembered(self):
        self.world.start_relay()
        host = self.window_in(self.home, "Ada")
        near = self.open_lobby(host)
        host.find(NETWORK)
        lobby = host.windows()[-1]
        host.focus(lobby)
        host.click(host.find("For friends elsewhere", "label"), lobby)
        host.activate(host.find(SWITCH, "check box"))
        host.find("No router answers. Allow UPnP")
        shoot(host, "lobby-no-router")

        host.click(host.find("Relay (host:port)", "text"), lobby)
        host.type(f" tcp:{RELAY} ")
        host.key("Return")
        host.find(f"No router answers. The relay {RELAY} works")
        host.find(ANYWHERE)
        invitation = host.find(f"{near}+relay={RELAY}", "label").name
        shoot(host, "lobby-relay")

        guest = self.window_in(Home(self.world), "Bob", invitation)
        self.start_game(host)
        guest.find("Score of Bob: 0 points")
        self.world.relay.stop()
        host.find(f"The relay {RELAY} cannot be reached")
        guest.find(f"No table answers directly, and the relay {RELAY} cannot be reached. Trying")
        shoot(guest, "guest-relay-down")
        self.world.start_relay()
        gone(host, f"The relay {RELAY} cannot be reached")

        host.focus()
        host.key("ctrl+shift+h")
        host.find(f"Through the relay {RELAY}")
        self.assertFalse(ajulgui.has_state(host.find(SWITCH, "check box"), "checked"))


if __name__ == "__main__":
    internet.require()
    ajulgui.main()
