/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/console/ajul-console-options.h"

#include <glib/gi18n.h>

#include "cli/ajul-cli.h"
#include "rules/notation.h"
#include "store/record/ajul-time-control.h"

GOptionEntry *
ajul_console_options_new_entries (AjulConsoleOptions *self, const GOptionEntry *more)
{
  const GOptionEntry own[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &self->seed, N_ ("The number that decides the deals"),
      N_ ("N") },
    AJUL_CLI_RULE_SET_ENTRIES (&self->wall, &self->factories),
    /* Translators: "seat" is whoever plays there, not the place. */
    { "first", 0, 0, G_OPTION_ARG_STRING, &self->first, N_ ("The seat that starts"), N_ ("SEAT") },
    AJUL_CLI_CLOCK_ENTRY (&self->clock),
    /* Not a string, which GLib would refuse in the C locale unless it were ASCII. */
    { "name", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->names,
      N_ ("A name; give one for each seat in order"), N_ ("NAME") },
    { "load", 0, 0, G_OPTION_ARG_FILENAME, &self->load, N_ ("Play on from a record"), N_ ("FILE") },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &self->save, N_ ("Save the game after every move"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  return ajul_cli_join_entries (own, more);
}

static int
load_record (const AjulConsoleOptions *self, int n_seats, AjulRecord **record)
{
  *record = ajul_cli_record_load (self->load);
  if (*record == NULL)
    return AJUL_EXIT_FAILURE;

  if (n_seats != 0 && n_seats != ajul_record_get_n_seats (*record))
    /* Translators: %d is 2, 3 or 4. */
    return ajul_cli_usage (_("This record needs %d players."), ajul_record_get_n_seats (*record));

  return AJUL_EXIT_SUCCESS;
}

/* Makes the record if there is none. A loaded one must agree with the options. */
static int
apply_table (const AjulConsoleOptions *self, int n_seats, AjulRecord **record)
{
  RulesSet rule_set =
    *record != NULL ? (*record)->root->snapshot->position.rule_set : RULES_DEFAULT_SET;
  RulesPosition start;
  guint64 first = 1;

  if (n_seats < RULES_MIN_SEATS || n_seats > RULES_MAX_SEATS)
    return ajul_cli_usage (_("A game needs 2, 3 or 4 players."));
  if (!ajul_cli_read_rule_set (self->wall, self->factories, &rule_set))
    return AJUL_EXIT_USAGE;
  if (self->first != NULL
      && !g_ascii_string_to_unsigned (self->first, 10, 1, (guint64) n_seats, &first, NULL))
    /* Translators: %d is the number of seats, from 2 to 4. */
    return ajul_cli_usage (_("The seats of this game are numbered from 1 to %d"), n_seats);

  if (*record == NULL) {
    rules_position_init (&start, n_seats, rule_set, (int) first - 1);
    *record = ajul_record_new (&start);
    (*record)->date = g_date_time_new_now_local ();
  }

  start = (*record)->root->snapshot->position;
  if (rule_set != start.rule_set || (self->first != NULL && (int) first - 1 != start.first))
    return ajul_cli_usage (_("The rules and the first seat of a loaded game cannot be changed."));

  return AJUL_EXIT_SUCCESS;
}

static int
apply_headers (const AjulConsoleOptions *self, AjulRecord *record)
{
  g_autoptr (GError) error = NULL;
  int n_names = self->names != NULL ? (int) g_strv_length (self->names) : 0;

  if (self->seed != NULL) {
    record->has_seed =
      g_ascii_string_to_unsigned (self->seed, 10, 0, G_MAXUINT64, &record->seed, NULL);
    if (!record->has_seed)
      return ajul_cli_usage (_("The seed must be a whole number from 0 to 18446744073709551615"));
  }

  if (self->clock != NULL && !ajul_time_control_parse (self->clock, &record->time_control, &error))
    return ajul_cli_usage ("%s", error->message);

  if (n_names > ajul_record_get_n_seats (record))
    return ajul_cli_usage (_("There are more names than seats."));

  for (int seat = 0; seat < n_names; seat++) {
    const char *given = self->names[seat];
    char *name = g_locale_to_utf8 (given, -1, NULL, NULL, NULL);

    g_free (record->names[seat]);
    record->names[seat] = name != NULL ? name : g_utf8_make_valid (given, -1);
    if (*given == '\0')
      g_clear_pointer (&record->names[seat], g_free);
  }

  return AJUL_EXIT_SUCCESS;
}

AjulRecord *
ajul_console_options_new_record (const AjulConsoleOptions *self, int n_seats, int *status)
{
  g_autoptr (AjulRecord) record = NULL;

  *status = self->load != NULL ? load_record (self, n_seats, &record) : AJUL_EXIT_SUCCESS;
  if (*status == AJUL_EXIT_SUCCESS)
    *status =
      apply_table (self, record != NULL ? ajul_record_get_n_seats (record) : n_seats, &record);
  if (*status == AJUL_EXIT_SUCCESS && record != NULL)
    *status = apply_headers (self, record);

  return *status == AJUL_EXIT_SUCCESS ? g_steal_pointer (&record) : NULL;
}

void
ajul_console_options_clear (AjulConsoleOptions *self)
{
  g_free (self->seed);
  g_free (self->wall);
  g_free (self->factories);
  g_free (self->first);
  g_free (self->clock);
  g_strfreev (self->names);
  g_free (self->load);
  g_free (self->save);
  *self = (AjulConsoleOptions){ 0 };
}

AjulClaim *
ajul_console_options_claim (const AjulConsoleOptions *self)
{
  g_autoptr (GFile) file =
    self->load != NULL && self->save == NULL ? g_file_new_for_path (self->load) : NULL;

  return file != NULL ? ajul_storage_claim (file) : NULL;
}

int
ajul_console_seat_player (AjulSession *session, int seat, const char *player)
{
  const AjulRecord *record = ajul_session_get_record (session);
  g_autoptr (GError) error = NULL;

  if (player == NULL && ajul_runtime_get_seat (ajul_session_get_runtime (session), seat) != NULL)
    return AJUL_EXIT_SUCCESS;
  if (ajul_seating_give (
        ajul_session_get_seating (session), seat, player != NULL ? player : record->players[seat],
        player != NULL ? AJUL_SPEC_FROM_USER : AJUL_SPEC_FROM_DATA, record->names[seat], &error))
    return AJUL_EXIT_SUCCESS;

  if (player == NULL)
    return ajul_cli_fail (
      /* Translators: a seat's number, and a sentence that says why. */
      _("Seat %1$d cannot be filled from the record; name the players on the command line. %2$s"),
         seat + 1, error->message);
  if (g_error_matches (error, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_SPEC))
    return ajul_cli_usage ("%s", error->message);

  return ajul_cli_fail ("%s", error->message);
}
