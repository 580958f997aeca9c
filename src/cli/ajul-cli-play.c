/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ajul-cli.h"
#include "cli/console/ajul-console-options.h"
#include "cli/console/console-commands.h"
#include "session/ajul-opening.h"

/* @players ends with NULL. */
static gboolean
alters (const AjulConsoleOptions *options, char **players, const AjulRecord *record)
{
  for (int seat = 0; players[seat] != NULL; seat++) {
    if (!g_str_equal (players[seat],
                      record->players[seat] != NULL ? record->players[seat] : AJUL_HUMAN))
      return TRUE;
  }

  return options->seed != NULL || options->clock != NULL;
}

int
ajul_cli_play (int argc, char **argv)
{
  g_auto (AjulConsoleOptions) options = { 0 };
  g_autofree GOptionEntry *entries = ajul_console_options_new_entries (&options, NULL);
  g_autoptr (AjulClaim) claim = NULL;
  g_autoptr (AjulConsole) console = ajul_console_new (console_obey);
  AjulSession *session;
  AjulRecord *record;
  int status;

  if (
    !ajul_cli_parse (
      &argc, &argv,
      _("PLAYER PLAYER…"),
        /* Translators: do not translate "human", "master:level=8", "engine:" and "--load". */
        _("Play a game in the terminal.\n\nA PLAYER is “human”, a plugin such as “master:level=8” or the folder\n“./magpie”, or “engine:COMMAND”.\nWith --load, leave the players out to use those of the record."),
          entries))
    return AJUL_EXIT_USAGE;

  claim = ajul_console_options_claim (&options);
  record = ajul_console_options_new_record (&options, argc - 1, &status);
  if (record == NULL)
    return status;

  /* That would be another game, so the rated one stays as it is. */
  if (record->rated && alters (&options, argv + 1, record)) {
    record->rated = FALSE;
    g_clear_pointer (&claim, ajul_claim_free);
  }

  session = ajul_open_loaded (ajul_console_get_stack (console), record, g_steal_pointer (&claim));
  ajul_console_set_session (console, session);
  for (int seat = 0; seat < ajul_record_get_n_seats (record) && status == AJUL_EXIT_SUCCESS; seat++)
    status = ajul_console_seat_player (session, seat, argc > 1 ? argv[seat + 1] : NULL);
  if (status != AJUL_EXIT_SUCCESS)
    return status;

  if (ajul_seating_get_people (ajul_session_get_seating (session)) == 0
      || ajul_session_has (session, AJUL_FINISHED))
    ajul_keeper_spare_library (ajul_session_get_keeper (session));

  return ajul_console_save_to (console, options.save) ? ajul_console_run (console)
                                                      : AJUL_EXIT_FAILURE;
}
