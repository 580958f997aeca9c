/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>

#include "cli/ajul-cli-contest.h"
#include "cli/ajul-cli-ranking.h"
#include "cli/ajul-cli.h"
#include "players/tournament/ajul-roll.h"
#include "players/tournament/ajul-tournament-json.h"
#include "players/tournament/ajul-tournament-run.h"

enum { DEFAULT_GAMES = 10 };

typedef struct {
  AjulContestOptions shared;
  char *seats;
  char *journal;
  gboolean gauntlet;
  gboolean afresh;
  gboolean csv;
} Options;

typedef struct {
  const Options *options;
  char **words;
  AjulTournament *tournament;
  AjulMatchPlan plan;
  AjulJournal *journal;
  char *own_journal; /* the path of one that the user did not name */
} Play;

static void
options_clear (Options *options)
{
  ajul_contest_options_clear (&options->shared);
  g_free (options->seats);
  g_free (options->journal);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static void
play_clear (Play *self)
{
  g_clear_pointer (&self->journal, ajul_journal_free);
  g_free (self->own_journal);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Play, play_clear)

static void
print_results (const AjulTournament *tournament, const Options *options)
{
  g_autofree char *json = options->shared.json ? ajul_tournament_to_json (tournament) : NULL;

  if (json != NULL)
    puts (json);
  else if (options->csv)
    ajul_cli_ranking_print_csv (tournament);
  else
    ajul_cli_ranking_print_text (tournament);
}

static void
tell_absences (const GPtrArray *entrants)
{
  for (guint i = 0; i < entrants->len; i++) {
    const AjulEntrant *entrant = entrants->pdata[i];
    g_autofree char *absence =
      entrant->absence != AJUL_PRESENT ? ajul_cli_ranking_describe_absence (entrant) : NULL;

    if (absence != NULL)
      g_printerr ("%s\n", absence);
  }
}

/* A journal that nobody asked for is no reason not to play. */
static void
open_own_journal (Play *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const char *records = self->options->shared.records;
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;
  g_auto (GStrv) words = NULL;

  g_strv_builder_add (builder, records != NULL ? records : "");
  g_strv_builder_addv (builder, (const char **) self->words);
  words = g_strv_builder_end (builder);
  path = ajul_journal_find_path (self->tournament, &self->plan, (const char *const *) words);

  self->journal =
    ajul_journal_open (path, self->tournament, &self->plan, self->options->afresh, &error);
  if (self->journal != NULL)
    self->own_journal = g_steal_pointer (&path);
  else
    /* Translators: %s names a file, and says what is wrong with it. */
    ajul_cli_fail (_("If this run is cut short, it cannot be resumed. %s"), error->message);
}

static gboolean
open_journal (Play *self, GError **error)
{
  if (self->options->journal == NULL) {
    open_own_journal (self);
    return TRUE;
  }

  self->journal = ajul_journal_open (self->options->journal, self->tournament, &self->plan,
                                     self->options->afresh, error);

  return self->journal != NULL;
}

static gboolean
play (gpointer data, GCancellable *interrupt, GError **error)
{
  Play *self = data;
  guint n_earlier;

  ajul_roll_call (self->tournament, self->plan.n_jobs, interrupt);
  if (g_cancellable_set_error_if_cancelled (interrupt, error))
    return FALSE;

  tell_absences (self->tournament->entrants);
  if (!ajul_tournament_draw (self->tournament, error) || !open_journal (self, error))
    return FALSE;

  n_earlier = ajul_tournament_count_played (self->tournament);
  if (n_earlier > 0) {
    /* Translators: do not translate "--afresh". */
    g_printerr (ngettext ("Resuming after %u game. To start again, add --afresh.",
                          "Resuming after %u games. To start again, add --afresh.", n_earlier),
                n_earlier);
    g_printerr ("\n");
  }

  return ajul_tournament_run (self->tournament, &self->plan, self->journal,
                              self->options->shared.records, interrupt, error);
}

static int
hold (Play *self)
{
  g_autoptr (GError) error = NULL;
  gboolean succeeded = ajul_contest_run (play, self, &error);
  gboolean has_games = ajul_tournament_count_played (self->tournament) > 0;
  gboolean is_over = ajul_match_plan_count_games (&self->plan, self->tournament->matches) == 0;
  gboolean is_told;

  if (succeeded || has_games)
    print_results (self->tournament, self->options);

  /* Until the results have been written, the journal is all there is of them. */
  is_told = fflush (stdout) == 0 && !ferror (stdout);
  if (self->own_journal != NULL && (!has_games || (succeeded && is_over && is_told)))
    g_unlink (self->own_journal);

  if (self->journal != NULL && has_games && !is_over)
    g_printerr ("%s\n", _("The tournament is not over. The same command goes on with it."));

  return succeeded ? AJUL_EXIT_SUCCESS : ajul_cli_fail ("%s", error->message);
}

static gboolean
merge_text (gpointer data, const char *text, GError **error)
{
  AjulTournament **total = data;
  g_autoptr (AjulTournament) part = ajul_tournament_from_json (text, error);

  if (part != NULL && *total != NULL)
    return ajul_tournament_merge (*total, part, error);
  if (part != NULL)
    *total = g_steal_pointer (&part);

  return *error == NULL;
}

static int
merge (char **paths, Options *options)
{
  g_autoptr (AjulTournament) total = NULL;

  if (*paths == NULL || ajul_contest_options_ask_for_play (&options->shared)
      || options->seats != NULL || options->journal != NULL || options->gauntlet || options->afresh)
    return ajul_cli_usage (
      _("--merge takes files of results, and no option but --json or --csv."));

  if (!ajul_contest_merge (paths, merge_text, &total))
    return AJUL_EXIT_FAILURE;

  g_assert (total != NULL);
  if (ajul_tournament_count_played (total) < ajul_tournament_count_planned (total))
    g_printerr ("%s\n", _("Some games of the tournament are missing from these results."));
  print_results (total, options);

  return AJUL_EXIT_SUCCESS;
}

static int
enter_and_hold (char **words, const Options *options)
{
  g_autoptr (AjulTournament) tournament = ajul_tournament_new ();
  g_auto (Play) self = { options, words, tournament };
  guint64 n_seats = RULES_MIN_SEATS;

  if (!ajul_cli_read_number ("--seats", options->seats, RULES_MIN_SEATS, RULES_MAX_SEATS, &n_seats)
      || !ajul_contest_options_read (&options->shared, (int) n_seats, DEFAULT_GAMES,
                                     &tournament->terms, &self.plan))
    return AJUL_EXIT_USAGE;

  tournament->n_seats = (int) n_seats;
  tournament->kind = options->gauntlet ? AJUL_GAUNTLET : AJUL_ROUND_ROBIN;
  for (; *words != NULL && tournament->entrants->len <= AJUL_MAX_ENTRANTS; words++)
    ajul_roll_enter (tournament, *words);

  if (tournament->entrants->len < n_seats || tournament->entrants->len > AJUL_MAX_ENTRANTS)
    /* Translators: %1$d is 2, 3 or 4, and %2$d is 500. */
    return ajul_cli_usage (_("Name %1$d to %2$d players, or a folder that holds them."),
                              tournament->n_seats, AJUL_MAX_ENTRANTS);

  return hold (&self);
}

int
ajul_cli_tournament (int argc, char **argv)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry own[] = {
    { "games", 'n', 0, G_OPTION_ARG_STRING, &options.shared.games,
      N_ ("The number of games for each pairing (10)"), "N" },
    { "seats", 0, 0, G_OPTION_ARG_STRING, &options.seats, N_ ("The players in each game (2)"),
      "2|3|4" },
    { "gauntlet", 0, 0, G_OPTION_ARG_NONE, &options.gauntlet,
      N_ ("Only let the first player meet all others"), NULL },
    { "journal", 0, 0, G_OPTION_ARG_FILENAME, &options.journal,
      N_ ("Keep the results in this file, and go on from it"), N_ ("FILE") },
    { "afresh", 0, 0, G_OPTION_ARG_NONE, &options.afresh, N_ ("Forget the games of an earlier run"),
      NULL },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &options.csv, N_ ("Print the results for a spreadsheet"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree GOptionEntry *entries = ajul_contest_options_new_entries (&options.shared, own);

  if (!ajul_cli_parse (
        &argc, &argv,
        _("PLAYER…"),
           /* Translators: do not translate "engine:". */
           _("Ranks players by letting each meet all others.\n"
          "A player is NAME[:key=value,...], engine:COMMAND, or the path of a plugin.\n"
          "A folder of plugins enters all of them.\n"
          "If a tournament is cut short, the same command goes on with it."),
              entries))
    return AJUL_EXIT_USAGE;

  if (options.csv && options.shared.json)
    return ajul_cli_usage (_("%1$s cannot be used with %2$s."), "--csv", "--json");

  return options.shared.merge ? merge (argv + 1, &options) : enter_and_hold (argv + 1, &options);
}
