/* SPDX-License-Identifier: GPL-3.0-or-later */

/* hold-port PORT SECONDS: holds a lease as a host does, but with a term that a test can outwait. */

#include "net/link/ajul-lease.h"

static void
changed_cb (gpointer data)
{
  AjulLease **lease = data;

  g_print ("%s\n", ajul_lease_get_state (*lease) == AJUL_ROUTER_OPEN ? "open" : "shut");
}

int
main (int argc, char **argv)
{
  static AjulLease *lease;
  guint16 port;

  g_assert_cmpint (argc, ==, 3);
  g_assert_nonnull (g_getenv ("AJUL_ISOLATED"));

  port = (guint16) g_ascii_strtoull (argv[1], NULL, 10);
  lease =
    ajul_lease_new (port, port, (guint) g_ascii_strtoull (argv[2], NULL, 10), changed_cb, &lease);
  while (TRUE)
    g_main_context_iteration (NULL, TRUE);
}
