/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <unistd.h>

#include "cli/ajul-cli.h"
#include "players/ajul-players.h"
#include "players/engine/ajul-engine-server.h"

int
ajul_cli_engine (int argc, char **argv)
{
  g_autoptr (AjulPlayer) player = NULL;
  g_autoptr (GError) error = NULL;

  if (!ajul_cli_parse (
        &argc, &argv,
        _("PLAYER"),
           _("Runs a computer player on the engine protocol, on standard input and output."),
              NULL))
    return AJUL_EXIT_USAGE;
  if (argc != 2)
    return ajul_cli_usage (_("Name one player."));

  /* The lines of the protocol are the same in every locale, those from a helper too. */
  g_setenv ("LANGUAGE", "C", TRUE);
  setlocale (LC_MESSAGES, "C");

  player = ajul_players_load (argv[1], AJUL_SPEC_FROM_USER, NULL, &error);
  if (player == NULL)
    return ajul_cli_fail ("%s", error->message);

  if (!ajul_engine_serve (player, STDIN_FILENO, STDOUT_FILENO))
    return ajul_cli_fail (_("The output could not be written."));

  return AJUL_EXIT_SUCCESS;
}
