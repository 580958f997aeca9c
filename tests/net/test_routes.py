# SPDX-License-Identifier: GPL-3.0-or-later
"""Terminals in different homes, which reach each other by the router, by IPv6 or by a relay.

    test_routes.py HOLD-PORT [TEST...]

Each test has an Internet of its own. They mostly wait, and so all run at once.
"""

import base64
import concurrent.futures
import hmac
import os
import re
import signal
import subprocess
import sys
import unittest

import internet
import nettest
import soak
from internet import FAULTY_RELAY, RELAY, Home
from nettest import wait_for

# One of these is always legal, and the others are turned down.
TO_THE_FLOOR = "\n".join(f"{source}{colour}f" for source in range(6) for colour in "abcde")
SPECTATOR_SECONDS = 6
ANYWHERE = "Friends anywhere can join."
NETWORK = "Only people on your network or VPN can join."


class Table:
    """A person at the host, a computer as the guest, and a spectator, each in another home."""

    def __init__(self, test, *options, ipv6=False):
        self.test, self.options = test, options
        self.home = Home(test.world, ipv6=ipv6)
        self.computers = {"host": self.home.computer()}
        for user in "guest", "watcher":
            self.computers[user] = Home(test.world, ipv6=ipv6).computer()

    def start(self, user, *arguments):
        return self.test.start(user, *arguments, "--save", "game.ajul",
                               enter=self.computers[user].enter)

    def open(self):
        self.host = self.start("host", "host", "human", "guest", "--seed", 1, *self.options)
        self.invitation = self.host.invitation()

    def join(self):
        self.guest = self.start("guest", "join", self.invitation, "--player", "greedy")
        self.guest.expect("You have seat 2")

    def gather(self):
        self.open()
        self.watcher = self.start("watcher", "join", self.invitation, "--watch")
        self.join()
        self.watcher.expect("You are watching")

    def moves(self, user="host"):
        lines = re.findall(r"(?m)^Moves: (.*)", self.test.read_once_saved(f"{user}/game.ajul"))
        return " ".join(lines).split()

    def play_on(self):
        before = len(self.moves())
        self.host.type(TO_THE_FLOOR)
        wait_for(lambda: len(self.moves()) > before + 1, "more moves")
        wait_for(lambda: self.moves("watcher") == self.moves(), "the spectator to follow")

    def finish(self):
        before = self.moves()
        self.host.type("\n".join([TO_THE_FLOOR] * 60))
        self.compare()
        self.test.assertEqual(self.moves()[:len(before)], before)

    def compare(self):
        for command in self.host, self.guest, self.watcher:
            command.wait()
        record = self.test.read("host/game.ajul")
        self.test.assertIn("Final:", record)
        for user in "guest", "watcher":
            self.test.assertEqual(self.test.read(f"{user}/game.ajul"), record)

    def endure(self):
        """Plays to the end, while first the guest and then the host is killed."""
        self.play_on()
        self.guest.kill()
        self.join()
        self.play_on()

        invitation = self.invitation
        self.host.kill()
        self.open()
        self.test.assertEqual(self.invitation, invitation)
        self.watcher.expect("Connected again")
        self.play_on()
        self.finish()


class Routes(nettest.TestCase):
    def setUp(self):
        super().setUp()
        self.world = internet.World(self.folder, self.addCleanup)

    def host_on(self, computer, *options, user="host"):
        return self.start(user, "host", "greedy", "guest", *options, enter=computer.enter)

    def visit(self, invitation, user="guest"):
        return self.start(user, "join", invitation, "--player", "greedy",
                          enter=Home(self.world).computer().enter)

    def test_through_the_router(self):
        table = Table(self, "--internet")
        table.home.start_upnp()
        table.gather()
        table.host.expect(f"{ANYWHERE} The router has opened a port")

        # This is all that the first release reads, so its guests can come this way too.
        own = table.computers["host"].address
        port = re.fullmatch(rf"ajul://{table.home.address}:(\d+)/1/[\w-]{{64}}/{own}",
                            table.invitation)[1]
        self.assertEqual(table.home.forwards(), {int(port): f"{own}:{port}"})
        table.endure()
        self.assertEqual(table.home.forwards(), {})
        self.assertEqual(set(re.findall(r"leaseduration=(\d+)", table.home.upnp.output())), {"600"})

    def test_by_ipv6(self):
        table = Table(self, "--listen", "[::]:7459", ipv6=True)
        table.computers["host"].ip(*(f"address add 172.17.{n}.1/24 dev cable" for n in range(9)))
        table.gather()
        self.assertRegex(table.invitation, r"(/172\.17\.\d\.1){6}/2001:db8:1::2$")
        table.host.expect(f"{NETWORK} For friends elsewhere, add --internet .* have IPv6 may")
        table.endure()

    def test_through_the_relay(self):
        self.world.start_relay()
        table = Table(self, "--relay", RELAY, "--listen", "0.0.0.0:7459")
        table.gather()
        table.host.expect(f"{ANYWHERE} The relay {RELAY} works")

        self.world.relay.stop()
        table.host.expect(f"{NETWORK} The relay {RELAY} cannot be reached. Ajul keeps trying")
        self.world.start_relay()
        table.guest.expect("Connected again")
        table.endure()

    def test_the_record_waits_for_a_relay_that_is_down(self):
        self.world.start_relay()
        table = Table(self, "--relay", RELAY)
        table.computers["guest"] = table.computers["host"]
        table.gather()
        table.host.expect(ANYWHERE)
        self.world.relay.stop()
        table.host.expect("cannot be reached")
        table.host.type("\n".join([TO_THE_FLOOR] * 60))
        table.guest.wait()
        with self.assertRaises(subprocess.TimeoutExpired):
            table.host.process.wait(SPECTATOR_SECONDS + 1)
        self.world.start_relay()
        table.compare()

    def test_one_game_of_the_soak(self):
        self.assertGreater(soak.play_apart(soak.Relay, 0).total(), 0)

    def test_a_crowd_through_the_relay(self):
        self.world.start_relay()
        host = self.start("host", "host", *["guest"] * 4, "--relay", RELAY,
                          enter=Home(self.world).computer().enter)
        away = Home(self.world).computer().enter
        watchers = [self.start(f"watcher{n}", "join", host.invitation(), "--watch", enter=away)
                    for n in range(6)]
        for watcher in watchers:
            watcher.expect("You are watching")
        guests = [self.start(f"guest{n}", "join", host.invitation(), "--player", "greedy",
                             enter=away) for n in range(4)]
        for command in host, *guests, *watchers:
            command.wait()

    def test_nothing_is_asked_of_the_router_unless_chosen(self):
        home = Home(self.world)
        home.start_upnp()
        home.run("nft", "-f", "-", text="""table ip watch { chain in {
            type filter hook prerouting priority -300; iifname "lan" counter; }; }""")
        computer = home.computer()
        host = self.host_on(computer, "--listen", "0.0.0.0:7459")
        host.expect(NETWORK)
        self.start("near", "join", host.invitation(), "--player", "greedy",
                   enter=computer.enter).wait()
        host.wait()
        self.assertIn("packets 0 ", home.run("nft", "list", "table", "ip", "watch"))

        self.host_on(computer, "--internet").invitation()
        self.assertNotIn("packets 0 ", home.run("nft", "list", "table", "ip", "watch"))

    def test_a_port_that_is_taken_is_left_alone(self):
        home = Home(self.world)
        home.start_upnp()
        one, two = home.computer(), home.computer()
        options = "--internet", "--listen", "0.0.0.0:7459"
        first = self.host_on(one, *options, user="first")
        first.invitation()
        second = self.host_on(two, *options)
        port = int(re.search(rf"\+router={home.address}:(\d+)$", second.invitation())[1])
        self.assertEqual(home.forwards(),
                         {7459: f"{one.address}:7459", port: f"{two.address}:7459"})

        self.visit(second.invitation()).wait()
        second.wait()
        self.assertEqual(home.forwards(), {7459: f"{one.address}:7459"})
        first.process.send_signal(signal.SIGINT)
        first.wait()
        self.assertEqual(home.forwards(), {})

    def test_the_port_is_given_back_while_the_record_waits_for_a_guest(self):
        table = Table(self, "--internet")
        table.home.start_upnp()
        table.gather()
        table.watcher.process.send_signal(signal.SIGSTOP)
        table.host.type("\n".join([TO_THE_FLOOR] * 60))
        table.guest.wait()
        table.host.expect(" wins ")
        self.assertTrue(table.home.forwards())
        table.host.process.send_signal(signal.SIGINT)
        table.host.wait()
        self.assertEqual(table.home.forwards(), {})

    def test_a_lease_is_renewed_and_runs_out_after_a_kill(self):
        home = Home(self.world)
        home.start_upnp()
        holder = home.computer().start(os.path.abspath(sys.argv[1]), 7459, 4)
        holder.expect("open")
        wait_for(lambda: home.upnp.output().count("AddPortMapping: ext") > 12, "a term")
        self.assertEqual(holder.output(), "open\n")
        self.assertNotIn("has expired", home.upnp.output())

        home.forget()
        holder.expect("shut")
        home.start_upnp()
        holder.expect("(?s)shut.*open")
        self.assertIn(7459, home.forwards())
        holder.stop()
        wait_for(lambda: not home.forwards(), "the lease to run out")
        home.upnp.expect("has expired")

    def test_routers_that_do_not_help(self):
        absent, refusing = Home(self.world), Home(self.world)
        private, shared = Home(self.world, "10.1.2.3"), Home(self.world, "100.64.2.3")
        refusing.start_upnp("deny 0-65535 0.0.0.0/0 0-65535")
        private.start_upnp()
        shared.start_upnp()
        hosts = [(home, self.host_on(home.computer(), "--internet", user=home.address), words)
                 for home, words in [
                     (absent, "No router answers. Allow UPnP .* or use a relay"),
                     (refusing, "The router refuses to open a port. Allow UPnP"),
                     (private, "The router has no public address.* Use a relay"),
                     (shared, "The router has no public address.* Use a relay")]]
        for home, host, words in hosts:
            host.expect(f"{NETWORK} {words}")
            self.assertNotIn(home.address, host.invitation())
            self.assertEqual(home.forwards(), {})

    def test_a_resumed_table_keeps_its_routes_unless_the_command_drops_them(self):
        computer = Home(self.world).computer()
        saved = "--save", "game.ajul"
        host = self.host_on(computer, "--relay", " 11.0.0.1 ", *saved)
        invitation = host.invitation()
        host.kill()
        host = self.start("host", "host", "--load", "game.ajul", enter=computer.enter)
        self.assertEqual(host.invitation(), invitation)
        host.kill()
        self.assertEqual(f"{self.host_on(computer, *saved).invitation()}+relay={RELAY}", invitation)

    def test_wrong_usage(self):
        computer = Home(self.world).computer()
        for options, words in [(["--relay", "a b"], "--relay needs a host and a port"),
                               (["--relay", ""], "--relay needs a host and a port"),
                               (["--internet", "--listen", "localhost"], "leave out --listen")]:
            self.assertIn(words, self.host_on(computer, *options).wait(2))

    def test_a_relay_that_is_down(self):
        host = self.host_on(Home(self.world).computer(), "--relay", RELAY)
        host.expect(f"Only this computer can join. The relay {RELAY} cannot be reached")
        self.assertIn(f"the relay {RELAY} cannot be reached", self.visit(host.invitation()).wait(1))

    def fail_to_join(self, mood, words):
        self.world.start_relay()
        self.world.start_faulty_relay(mood)
        host = self.host_on(Home(self.world).computer(), "--relay", FAULTY_RELAY)
        self.assertIn(words, self.visit(host.invitation()).wait(1))
        host.expect(f"The relay {FAULTY_RELAY} {words}")

    def test_a_relay_that_babbles(self):
        self.fail_to_join("babbling", "garbles what it carries")

    def test_a_relay_that_is_silent(self):
        self.fail_to_join("silent", "is silent or too slow")

    def faulty_table(self):
        self.world.start_relay()
        faulty = self.world.start_faulty_relay("fair")
        table = Table(self, "--relay", FAULTY_RELAY)
        table.gather()
        return faulty, table

    def test_a_relay_that_turns_slow_and_then_garbles_costs_no_move(self):
        faulty, table = self.faulty_table()
        faulty.type("slow")
        table.play_on()
        faulty.type("garbling")
        table.host.type(TO_THE_FLOOR)
        table.guest.expect(f"the relay {FAULTY_RELAY} garbles what it carries. Trying again")
        table.host.expect(f"The relay {FAULTY_RELAY} garbles")
        faulty.type("fair")
        table.finish()

        key = base64.urlsafe_b64decode(table.invitation.split("/")[4][:64])
        token = hmac.new(key[32:], key[:32], "sha256").hexdigest()
        seen = re.findall(r"please relay (\w+) for side 0{15}([12])", faulty.output())
        self.assertEqual(set(seen), {(token, "1"), (token, "2")})

    def test_a_relay_that_falls_silent_costs_no_move(self):
        faulty, table = self.faulty_table()
        table.play_on()
        faulty.type("stall")
        table.host.type(TO_THE_FLOOR)
        table.guest.expect("(?s)The connection to the host was lost.*Connected again")
        table.watcher.expect("Connected again")
        table.finish()


def run(name):
    result = Routes(name).run()
    for _, trace in result.errors + result.failures:
        print(f"FAIL: {name}\n{trace}", flush=True)
    return result.wasSuccessful()


if __name__ == "__main__":
    internet.require()
    names = sys.argv[2:] or unittest.defaultTestLoader.getTestCaseNames(Routes)
    with concurrent.futures.ThreadPoolExecutor(len(names)) as pool:
        results = list(pool.map(run, names))
    print(f"{sum(results)} of {len(results)} tests passed")
    sys.exit(not all(results))
