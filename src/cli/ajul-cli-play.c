/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ajul-cli.h"
#include "cli/console/ajul-console-options.h"
#include "cli/console/ajul-console.h"

/* A game from the library goes on in its own file, unless a window has it. */
static AjulClaim *
claim_loaded (const AjulConsoleOptions *options)
{
  g_autoptr (GFile) file = NULL;

  if (options->load == NULL || options->save != NULL)
    return NULL;

  file = g_file_new_for_path (options->load);

  return ajul_storage_claim (file);
}

int
ajul_cli_play (int argc, char **argv)
{
  g_auto (AjulConsoleOptions) options = { 0 };
  g_autofree GOptionEntry *entries = ajul_console_options_new_entries (&options, NULL);
  g_autoptr (AjulClaim) claim = NULL;
  g_autoptr (AjulRuntime) runtime = NULL;
  g_autoptr (AjulConsole) console = NULL;
  AjulRecord *record;
  int status;

  if (
    !ajul_cli_parse (
      &argc, &argv,
      _("PLAYER PLAYER…"),
        /* Translators: do not translate "human", "master:level=8", "engine:" and "--load". */
        _("Play a game in the terminal.\n\nA PLAYER is “human”, a plugin such as “master:level=8”, or “engine:COMMAND”.\nWith --load, leave the players out to use those of the record."),
          entries))
    return AJUL_EXIT_USAGE;

  claim = claim_loaded (&options);
  record = ajul_console_options_new_record (&options, argc - 1, &status);
  if (record == NULL)
    return status;

  runtime = ajul_runtime_new (record);
  for (int seat = 0; seat < ajul_record_get_n_seats (record) && status == AJUL_EXIT_SUCCESS; seat++)
    status = ajul_console_seat_player (runtime, seat, argc > 1 ? argv[seat + 1] : NULL);
  if (status != AJUL_EXIT_SUCCESS)
    return status;

  console = ajul_console_new (runtime, AJUL_CONSOLE_PRIVATE_TABLE);
  if (options.save != NULL) {
    g_autoptr (GFile) file = g_file_new_for_path (options.save);

    ajul_console_set_save_file (console, file);
  } else if (claim != NULL) {
    ajul_console_set_claim (console, g_steal_pointer (&claim));
  }

  return ajul_console_run (console);
}
