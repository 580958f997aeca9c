/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ajul-cli.h"
#include "cli/console/ajul-console-options.h"
#include "cli/console/ajul-console.h"
#include "players/ajul-player-seat.h"

/* Seats the PLAYERs of the command line. */
static int
seat_given (AjulTable *table, char **players)
{
  const AjulRecord *record = ajul_game_get_record (ajul_table_get_game (table));

  for (int seat = 0; players[seat] != NULL; seat++) {
    g_autofree char *name = g_strdup (record->names[seat]);
    g_autofree char *recorded = NULL;
    g_autoptr (GError) error = NULL;
    g_autoptr (AjulActor) actor = ajul_console_load_player (
      players[seat], &record->root->snapshot->position, &recorded, &error);

    if (g_error_matches (error, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_SPEC))
      return ajul_cli_usage ("%s", error->message);
    if (actor == NULL)
      return ajul_cli_fail ("%s", error->message);

    ajul_table_set_seat (table, seat, actor, name, recorded);
  }

  return AJUL_EXIT_SUCCESS;
}

/* Seats the plugins that the record names. One that is missing fails on its turn, and the console
 * then asks who takes the seat.
 */
static int
seat_recorded (AjulTable *table)
{
  const AjulRecord *record = ajul_game_get_record (ajul_table_get_game (table));

  for (int seat = 0; seat < ajul_record_get_n_seats (record); seat++) {
    g_autofree char *name = g_strdup (record->names[seat]);
    g_autofree char *player = g_strdup (record->players[seat]);
    g_autoptr (GError) error = NULL;
    g_autoptr (AjulActor) actor = ajul_seat_new (player, AJUL_SPEC_FROM_DATA, &error);

    if (actor == NULL)
      /* Translators: a seat's number, and a sentence that says why. */
      return ajul_cli_fail (_("Seat %1$d cannot be filled from the record; name the players on the command line. %2$s"),
        seat + 1, error->message);

    ajul_table_set_seat (table, seat, actor, name, player);
  }

  return AJUL_EXIT_SUCCESS;
}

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
  g_autoptr (AjulTable) table = NULL;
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

  table = ajul_table_new (record);
  status = argc > 1 ? seat_given (table, argv + 1) : seat_recorded (table);
  if (status != AJUL_EXIT_SUCCESS)
    return status;

  console = ajul_console_new (table, AJUL_CONSOLE_PRIVATE_TABLE);
  if (options.save != NULL) {
    g_autoptr (GFile) file = g_file_new_for_path (options.save);

    ajul_console_set_save_file (console, file);
  } else if (claim != NULL) {
    ajul_console_set_claim (console, g_steal_pointer (&claim));
  }

  return ajul_console_run (console);
}
