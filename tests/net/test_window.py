# SPDX-License-Identifier: GPL-3.0-or-later
"""Hosting and joining from the window."""

import re
import socket
import subprocess

import ajulgui
import netgui
import nettest
from netgui import DESKTOP, gone, press, shoot

NAME = "<b>Bob & Co"


class Windows(netgui.TestCase):
    def test_two_windows_play_each_other(self):
        host = self.window("Ada", hosted="{'seed': <'7'>}")
        with self.assertRaises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", 7459))
        invitation = self.open_lobby(host)
        self.assertEqual(nettest.split(invitation)[0], 7459)
        host.find("Tables cannot be listed")
        shoot(host, "lobby-open")

        guest = self.window(NAME, invitation)
        guest.find("Waiting for the game to start")
        gone(guest, "Paused")
        shoot(guest, "guest-waiting")
        # Its arrival is announced, and must not take the place of the first turn's words.
        watcher = self.enter(invitation, watch=True)
        self.start_game(host)
        guest.find(re.compile(re.escape(NAME) + ": 0 points"))

        apps = host, guest
        statuses = [app.find(re.compile("is to move|your turn"), "status bar") for app in apps]
        answered = {}
        state = watcher.state(1)
        while state.seat:
            if any(map(any, state.sources)):
                app, status = apps[state.seat - 1], statuses[state.seat - 1]
                app.focus()
                app.wait_for(lambda: self.has_turn(watcher, status, answered.get(app)),
                             f"the turn at step {state.step}")
                answered[app] = status.name
                app.type(state.good_move())
            state = watcher.state(state.step + 1)

        record = watcher.expect(nettest.RECORD).decode()
        self.assertRegex(record, r"(?s)Seed: \d+\n.*Final:")
        self.assertNotIn("Seed: 7\n", record)
        for app, remote in zip(apps, ("Remote Seats: 2\n", "Remote Seats: 1\n")):
            app.find("Place 1")
            app.wait_for(lambda: (1, record) in [(text.count(remote), text.replace(remote, ""))
                                                 for text in self.library(app)],
                         "the record in the library")
        shoot(guest, "guest-end")

    @staticmethod
    def library(app):
        return [path.read_text() for path in app.home.rglob("*.ajul")]

    @staticmethod
    def has_turn(watcher, status, answered):
        watcher.ping()
        said = status.name
        return said != answered and said.endswith("It is your turn.")

    def test_pasting_joins_and_the_turn_is_notified(self):
        host, invitation = self.host("human", "guest", "--seed", 1)
        guest = self.window("Bob")
        subprocess.run(["xclip", "-in", "-selection", "clipboard", "-loops", "9"], check=True,
                       text=True, input=f"Come and play: {invitation}.",
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        guest.key("ctrl+v")
        guest.find("Score of Bob: 0 points")

        self.window("Other").focus()
        host.type(self.enter(invitation, watch=True).state(1).good_move())
        guest.wait_for(lambda: list(DESKTOP.notifications.values()) == ["Your Turn"], "the notice")
        guest.focus()
        guest.wait_for(lambda: not DESKTOP.notifications, "the notice to go")

        host.kill()
        guest.find("The connection to the host was lost")
        shoot(guest, "guest-lost")
        press(guest, "Leave Table")
        gone(guest, "Score of Bob: 0 points")

    def test_a_guest_in_the_tutorial_is_called_back_and_looks_back(self):
        host, invitation = self.host("human", "guest", "--seed", 1)
        guest = self.window("Bob", invitation)
        guest.find("Score of Bob: 0 points")
        guest.focus()
        guest.key("F1")
        press(guest, "Tutorial")
        guest.find("The network game goes on meanwhile")

        host.type(self.enter(invitation, watch=True).state(1).good_move())
        guest.find("It is your turn in the network game")
        shoot(guest, "called-back")
        press(guest, "Back to Game")
        guest.find("Score of Bob: 0 points, to move")
        gone(guest, "network game")

        guest.focus()
        guest.key("alt+Left")
        guest.find("You are looking back, and it is your turn")
        shoot(guest, "looking-back")
        press(guest, "Back to Present")
        guest.find("Score of Bob: 0 points, to move")

    def test_keys_that_cannot_be_stored_are_told(self):
        host = self.window("Ada")
        obstacle = host.home / ".local/share/ajul/network"
        obstacle.parent.mkdir(parents=True, exist_ok=True)
        obstacle.write_text("")
        self.start("bob", "join", self.open_lobby(host), "--name", "Bob")
        host.find("This table cannot be resumed if it stops", "label")
        shoot(host, "keys-warning-lobby")
        self.start_game(host)
        host.find("This table cannot be resumed if it stops", "alert")
        shoot(host, "keys-warning")

    def test_a_bad_invitation_is_explained(self):
        guest = self.window("Bob")
        guest.key("ctrl+j")
        guest.find("Tables cannot be listed")
        guest.focus(guest.wait_for(lambda: guest.windows()[1:], "the dialog")[0])
        shoot(guest, "join")
        guest.type("ajul://nonsense")
        guest.key("Return")
        guest.find("This is not a whole invitation")
        shoot(guest, "join-error")

    def test_away_stand_in_and_back(self):
        host = self.window("Ada")
        invitation = self.open_lobby(host)
        bob = self.start("bob", "join", invitation, "--name", "Bob")
        self.start_game(host)
        bob.expect("Round 1")
        bob.kill()

        host.find(re.compile("^Score of Bob: .*away"))
        shoot(host, "away")
        press(host, "Put In an AI")
        press(host, "Hand Over", shot="stand-in")
        gone(host, "Bob is away")

        bob = self.start("bob", "join", invitation, "--name", "Bob")
        bob.expect("You have seat 2")
        host.find(re.compile("^Score of Bob: (?!.*away)"))

    def test_the_host_comes_back(self):
        host = self.window("Ada")
        invitation = self.open_lobby(host)
        bob = self.start("bob", "join", invitation, "--name", "Bob")
        self.start_game(host)
        host.wait_for(lambda: any("Bob" in path.read_text() for path in host.home.rglob("*.ajul")),
                      "the autosave")

        host.kill()
        bob.expect("Trying again")
        host = self.window("Ada")
        bob.expect("Connected again")

        host.key("ctrl+q")
        host.process.wait(ajulgui.TIMEOUT)
        host = self.window("Ada")
        host.find("You were hosting")
        with self.assertRaises(ConnectionRefusedError):
            self.connect(invitation)
        press(host, "Host Again", shot="host-again")
        bob.expect("(?s)Connected again.*Connected again")

        self.open_lobby(host)
        press(host, "Cancel")
        gone(host, "Copy")
        host.focus()
        host.key("ctrl+n")
        press(host, "Start")
        self.assertIn("The host has closed the table", bob.wait(1))

    def test_another_game_only_adjourns_the_table(self):
        host = self.window("Ada")
        invitation = self.open_lobby(host)
        bob = self.start("bob", "join", invitation, "--name", "Bob")
        self.start_game(host)
        host.find("Hosting a Game")
        host.find(re.compile("is to move|your turn"), "status bar")
        host.focus()
        host.type(self.enter(invitation, watch=True).state(1).good_move())
        host.find("Score of Bob: 0 points, to move, thinking")

        host.key("ctrl+n")
        press(host, "Start")
        self.assertIn("The host has closed the table", bob.wait(1))
        shoot(host, "adjourned")
        host.focus()
        host.key("ctrl+l")
        host.find(re.compile(r"Bob \(0\)"))
        host.focus(host.wait_for(lambda: host.windows()[1:], "Past Games")[-1])
        host.key("End", "Return")
        press(host, "Host Again")
        gone(host, "You were hosting")

        self.assertIn("Every seat", self.start("eve", "join", invitation).wait(1))
        self.start("bob", "join", invitation, "--name", "Bob").expect("Bob> ")

    def test_clocks_stand_still_in_a_pause_and_after_a_crash(self):
        host = self.window("Ada", hosted="{'clock': <'move'>, 'move-seconds': <600>}")
        guest = self.window("Bob", self.open_lobby(host))
        self.start_game(host)
        running = re.compile(r"^Time left for .*: 9:\d\d$")
        guest.find(running)

        host.kill()
        host = self.window("Ada")
        guest.find("The host has paused the game")
        host.find("Paused")
        gone(guest, "Factory 1")

        press(host, "Resume")
        guest.find(running)

    def test_a_guest_still_sees_a_table_that_has_closed(self):
        host = self.window("Ada")
        guest = self.window("Bob", self.open_lobby(host))
        self.start_game(host)
        guest.find("Factory 1")
        host.focus()
        host.find("Chat", "push button")
        host.key("ctrl+p")
        press(guest, "Accept")
        host.focus()
        gone(guest, "Factory 1")

        host.key("ctrl+n")
        press(host, "Start")
        guest.find("The host has closed the table")
        guest.find("Factory 1")

    def test_two_friends_stay_at_the_table(self):
        host = self.window("Ada")
        invitation = self.open_lobby(host)
        guest = self.window(NAME, invitation)
        self.start_game(host)
        watcher = self.enter(invitation, watch=True)
        move = watcher.state(1).good_move()
        watcher.close()

        # What is typed in the chat is no move, and after Escape a move is no message.
        host.find("Chat", "push button")
        host.find("Factory 1")
        host.focus()
        host.key("ctrl+k")
        host.type(f"<i>{move}")
        host.key("Return")
        guest.find("Chat: 1 new message", "push button")
        guest.find(f"Host: <i>{move}", "label")
        host.key("Escape")
        host.type(move)
        guest.find(f"Score of {NAME}: 0 points, to move")

        press(guest, "Chat: 1 new message")
        press(guest, "Oops!")
        host.find(f"{NAME}: Oops!", "list item")
        host.key("ctrl+z")
        press(guest, "Accept")
        host.find("Your move is taken back")
        host.find("Score of Host: 0 points, to move")

        host.type(move)
        guest.focus()
        guest.move((0, 0))
        guest.key("F10")
        guest.find("", "menu item")
        guest.key("g", "r")
        press(guest, "Resign")
        host.find("Series after 1 game")
        press(guest, "Review Game")
        press(host, "Ask for a Rematch")
        press(guest, "Accept")
        guest.find("It is your turn in the network game")
        press(guest, "Back to Game")
        guest.find(f"Score of {NAME}: 0 points, to move")

    def test_a_guest_is_told_of_a_loss_on_time(self):
        host = self.window("Ada", hosted="{'clock': <'move'>, 'move-seconds': <2>}")
        guest = self.window("Bob", self.open_lobby(host))
        self.start_game(host)
        guest.find("Host ran out of time in round 1.")
        guest.wait_for(lambda: [text for text in self.library(guest)
                                if "Out Of Time: loss" in text and "Lost On Time: 1" in text],
                       "the record in the library")


if __name__ == "__main__":
    ajulgui.main()
