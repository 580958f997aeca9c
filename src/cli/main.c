/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "base/ajul-paths.h"
#include "cli/ajul-cli.h"
#include "net/link/ajul-lease.h"

#define PROGRAM "ajul-cli"

static const struct {
  const char *name;
  int (*run) (int argc, char **argv);
  const char *summary;
} commands[] = {
  { "play", ajul_cli_play, N_ ("Play a game in the terminal") },
  { "host", ajul_cli_host, N_ ("Host a table on the network") },
  { "join", ajul_cli_join, N_ ("Join a table on the network") },
  { "replay", ajul_cli_replay, N_ ("Check a record and tell its game") },
  { "review", ajul_cli_review, N_ ("Find the mistakes in a game") },
  { "puzzle", ajul_cli_puzzle, N_ ("Make a puzzle") },
  { "plugins", ajul_cli_plugins, N_ ("List, check or create computer players") },
  { "match", ajul_cli_match, N_ ("Measure players against each other") },
  { "tournament", ajul_cli_tournament, N_ ("Rank many players") },
  { "engine", ajul_cli_engine, N_ ("Run a player on the engine protocol") },
  { "perft", ajul_cli_perft, N_ ("Count the move sequences from a position") },
  { "bench", ajul_cli_bench, N_ ("Measure the speed of the rules and the search") },
};

static char *
build_help (void)
{
  GString *help = g_string_new (_("Usage: ajul-cli COMMAND [OPTION…]"));

  g_string_append_printf (help, "\n\n%s\n", _("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (help, "  %-10s %s\n", commands[i].name, _(commands[i].summary));

  g_string_append_printf (help, "\n%s\n", _("Options:"));
  g_string_append_printf (help, "  %-10s %s\n", "--help",
                          _("Show this help, or that of a command"));
  g_string_append_printf (help, "  %-10s %s\n", "--version", _("Show the version"));

  return g_string_free (help, FALSE);
}

static int
run (int argc, char **argv)
{
  if (argc < 2) {
    g_autofree char *help = build_help ();

    g_printerr ("%s", help);
    return AJUL_EXIT_USAGE;
  }

  if (g_str_equal (argv[1], "--help") || g_str_equal (argv[1], "-h")) {
    g_autofree char *help = build_help ();

    g_print ("%s", help);
    return AJUL_EXIT_SUCCESS;
  }

  if (g_str_equal (argv[1], "--version")) {
    g_print ("%s %s\n", PROGRAM, PACKAGE_VERSION);
    return AJUL_EXIT_SUCCESS;
  }

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (g_str_equal (argv[1], commands[i].name)) {
      g_autofree char *name = g_strconcat (PROGRAM " ", commands[i].name, NULL);

      g_set_prgname (name);
      return commands[i].run (argc - 1, argv + 1);
    }
  }

  g_set_prgname (PROGRAM);

  return ajul_cli_usage (_("“%s” is not a command."), argv[1]);
}

int
main (int argc, char **argv)
{
  int status;

  ajul_paths_init_locale ();
  status = run (argc, argv);
  ajul_lease_flush ();

  if ((fflush (stdout) != 0 || ferror (stdout)) && status == AJUL_EXIT_SUCCESS)
    return ajul_cli_fail (_("The output could not be written. The disk may be full."));

  return status;
}
