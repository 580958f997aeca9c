# SPDX-License-Identifier: GPL-3.0-or-later
"""A small Internet of network namespaces, under isolate: homes behind routers with nftables and
miniupnpd, and a server with Magic Wormhole's transit relay. No packet can leave it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nettest

# miniupnpd serves no address that is set aside for examples, so this one looks real.
PUBLIC = "11.0.0"
RELAY = f"{PUBLIC}.1:4001"
FAULTY_RELAY = f"{PUBLIC}.1:4002"
SKIPPED = 77

# Of IPv4, only what the home began or the router forwards gets in.
FIREWALL = """
table inet filter {
  chain miniupnpd { }
  chain prerouting_miniupnpd { }
  chain postrouting_miniupnpd { }
  chain forward {
    type filter hook forward priority 0; policy drop;
    iifname "lan" accept
    ct state established,related accept
    meta nfproto ipv6 accept
    jump miniupnpd
  }
  chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
  chain postrouting {
    type nat hook postrouting priority 100;
    oifname "wan" meta nfproto ipv4 masquerade
  }
}
"""


def require():
    """Skips the whole program unless it is isolated and has all that it needs."""
    assert "AJUL_ISOLATED" in os.environ, "run this under isolate"
    missing = [name for name in ("miniupnpd", "nft", "twistd3") if not shutil.which(name)]
    if missing or subprocess.run(["unshare", "--net", "nft", "-f", "-"], input=FIREWALL, text=True,
                                 check=False).returncode:
        print("Skipped: needs", *missing or ["nftables in a namespace"])
        sys.exit(SKIPPED)


class Computer:
    def __init__(self, world):
        self.world = world
        holder = subprocess.Popen(["unshare", "--net", "sh", "-c", "echo && read -r _"],
                                  stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        world.defer(holder.communicate)
        assert holder.stdout.readline()
        self.pid = holder.pid
        self.enter = ["nsenter", "--target", str(self.pid), "--net"]
        self.ip("link set lo up")

    def run(self, *command, text=""):
        return subprocess.run([*self.enter, *command], input=text, text=True, check=True,
                              stdout=subprocess.PIPE).stdout

    def ip(self, *lines):
        self.run("ip", "-batch", "-", text="\n".join(lines))

    def plug(self, name, other, *lines):
        """Leads a cable called `name` to the bridge of another computer, and sets it up."""
        self.ip(f"link add {name} type veth peer name to{self.pid} netns {other.pid}",
                f"link set {name} up", *lines)
        other.ip(f"link set to{self.pid} master lan up")
        nettest.wait_for(lambda: "state UP" in self.run("ip", "link", "show", name), "the cable")

    def start(self, *command):
        daemon = nettest.Process(self.world.folder, [*self.enter, *map(str, command)])
        self.world.defer(daemon.stop)
        return daemon


class Home(Computer):
    """A router. Every home has the same private addresses, and one with `ipv6` public ones too."""

    def __init__(self, world, outside=None, ipv6=False):
        super().__init__(world)
        world.homes += 1
        self.address = outside or f"{PUBLIC}.{world.homes + 1}"
        self.prefix = f"2001:db8:{world.homes}:" if ipv6 else None
        self.computers = 0
        self.upnp = None
        self.plug("wan", world.server, f"address add {self.address}/24 dev wan",
                  f"route add default via {PUBLIC}.1 dev wan onlink", "link add lan type bridge",
                  "address add 192.168.1.1/24 dev lan", "link set lan up")
        self.run("nft", "-f", "-", text=FIREWALL)
        self.run("sysctl", "net.ipv4.ip_forward=1", "net.ipv6.conf.all.forwarding=1")
        if ipv6:
            self.ip(f"address add 2001:db8::{world.homes + 1}/64 dev wan nodad",
                    f"address add {self.prefix}:1/64 dev lan nodad",
                    "route add default via 2001:db8::1")
            world.server.ip(f"route add {self.prefix}:/64 via 2001:db8::{world.homes + 1}")

    def computer(self):
        computer = Computer(self.world)
        self.computers += 1
        computer.address = f"192.168.1.{100 + 10 * self.world.homes + self.computers}"
        computer.plug("cable", self, f"address add {computer.address}/24 dev cable",
                      "route add default via 192.168.1.1")
        if self.prefix:
            computer.ip(f"address add {self.prefix}:{self.computers + 1}/64 dev cable nodad",
                        f"route add default via {self.prefix}:1")
        return computer

    def start_upnp(self, *rules):
        settings = self.world.folder / f"{self.pid}.conf"
        settings.write_text("\n".join([
            "ext_ifname=wan", "listening_ip=lan", "secure_mode=yes", "ipv6_disable=yes",
            "uuid=3d3cec3a-8cf0-11e0-98ee-001a6bd2d07b", "upnp_table_name=filter",
            "upnp_nat_table_name=filter", "upnp_forward_chain=miniupnpd",
            "upnp_nat_chain=prerouting_miniupnpd",
            "upnp_nat_postrouting_chain=postrouting_miniupnpd", *rules, ""]))
        self.upnp = self.start("miniupnpd", "-d", "-f", settings, "-P", f"{settings}.pid")
        nettest.wait_for(lambda: ":1900" in self.run("ss", "-lun"), "miniupnpd")

    def forget(self):
        """As a router that loses its power."""
        self.upnp.stop()
        self.run("nft", "flush", "chain", "inet", "filter", "prerouting_miniupnpd")

    def forwards(self):
        """Where each open port leads."""
        rules = self.run("nft", "list", "chain", "inet", "filter", "prerouting_miniupnpd")
        return {int(port): to for port, to in re.findall(r"dport (\d+) .*?to (\S+)", rules)}


class World:
    """`defer` is given what must be called at the end."""

    def __init__(self, folder, defer):
        self.folder, self.defer = folder, defer
        self.homes = 0
        self.relay = None
        self.server = Computer(self)
        self.server.ip("link add lan type bridge", f"address add {PUBLIC}.1/24 dev lan",
                       "address add 2001:db8::1/64 dev lan nodad", "link set lan up")
        self.server.run("sysctl", "net.ipv6.conf.all.forwarding=1")

    def start_relay(self):
        self.relay = self.server.start("twistd3", "-n", "--pidfile=", "transitrelay",
                                       "--port=tcp:4001")
        self.relay.expect("starting on 4001")

    def start_faulty_relay(self, mood):
        """The relay at a second port, behind faulty_relay.py. Type its moods to it."""
        faulty = self.server.start(sys.executable, Path(__file__).with_name("faulty_relay.py"),
                                   4002, 4001, mood)
        faulty.expect("ready")
        return faulty
