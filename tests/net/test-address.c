/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/link/ajul-address.h"
#include "net/link/ajul-relay.h"

static void
test_public (void)
{
  const char *open[] = { "203.0.113.9", "100.63.255.255", "100.128.0.0", "172.32.0.1" };
  const char *closed[] = { "",
                           "0.0.0.0",
                           "10.9.8.7",
                           "172.31.0.1",
                           "192.168.0.2",
                           "100.64.0.0",
                           "100.127.255.255",
                           "192.0.0.2",
                           "127.0.0.1",
                           "169.254.1.1",
                           "255.255.255.255",
                           "example.org",
                           "2001:db8::1" };

  for (gsize i = 0; i < G_N_ELEMENTS (open); i++)
    g_assert_true (ajul_address_is_public (open[i], G_SOCKET_FAMILY_IPV4));
  for (gsize i = 0; i < G_N_ELEMENTS (closed); i++)
    g_assert_false (ajul_address_is_public (closed[i], G_SOCKET_FAMILY_IPV4));

  g_assert_true (ajul_address_is_public ("2001:db8::1", G_SOCKET_FAMILY_IPV6));
  g_assert_false (ajul_address_is_public ("fd00::1", G_SOCKET_FAMILY_IPV6));
  g_assert_false (ajul_address_is_public ("fe80::1", G_SOCKET_FAMILY_IPV6));
}

static void
test_relay_as_typed (void)
{
  const char *cases[][2] = {
    { "example.org:80", "example.org:80" },
    { "example.org", "example.org:4001" },
    { "\u00a0 tcp:example.org:4002\r\n", "example.org:4002" },
    { "\ufeffexample.org:4002\u200b", "example.org:4002" },
    { "[2001:db8::1]:5", "[2001:db8::1]:5" },
    { "2001:db8::1", "[2001:db8::1]:4001" },
    { "" },
    { " " },
    { ":4001" },
    { "example.org:" },
    { "example.org:0" },
    { "example.org:65536" },
    { "example.org:1:2" },
    { "example.org/1" },
    { "example.org+relay=b" },
    { "ws://example.org:4001" },
    { "\033[2J:1" },
    { "\xff:1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *relay = ajul_relay_parse (cases[i][0]);

    g_assert_cmpstr (relay, ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/net/address/public", test_public);
  g_test_add_func ("/net/address/relay-as-typed", test_relay_as_typed);

  return g_test_run ();
}
