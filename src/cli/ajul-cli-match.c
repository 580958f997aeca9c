/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

#include "cli/ajul-cli-contest.h"
#include "cli/ajul-cli.h"
#include "players/match/ajul-match-json.h"
#include "players/match/ajul-match-log.h"
#include "players/match/ajul-match-records.h"

enum {
  DEFAULT_GAMES = 100,
  DEFAULT_SPRT_GAMES = 60000,
  MAX_ELO = 2000,
};

typedef struct {
  AjulMatch *match;
  AjulMatchPlan plan;
  const char *records;
  AjulMatchLog *log;
} Play;

static gboolean
read_elo (const char *text, double *elo)
{
  char *end;

  *elo = g_ascii_strtod (text, &end);

  return end != text && *end == '\0' && fabs (*elo) <= MAX_ELO;
}

/* It reports wrong usage by itself. */
static gboolean
read_sprt (const char *text, AjulMatch *match)
{
  g_auto (GStrv) parts = text != NULL ? g_strsplit (text, ",", -1) : NULL;

  match->has_sprt = text != NULL;
  if (text == NULL
      || (g_strv_length (parts) == 2 && read_elo (parts[0], &match->elo0)
          && read_elo (parts[1], &match->elo1) && match->elo0 < match->elo1))
    return TRUE;

  ajul_cli_usage (_("--sprt takes two Elo differences, the lower first, such as 0,20."));

  return FALSE;
}

static void
print_results (const AjulMatch *match, gboolean as_json)
{
  g_autofree char *text = as_json ? ajul_match_to_json (match) : ajul_match_to_text (match);

  /* JSON is UTF-8 in every locale. */
  if (as_json)
    puts (text);
  else
    g_print ("%s", text);
}

static gboolean
observe (guint index, AjulPlayedGame *const *games, gpointer data, GError **error)
{
  Play *self = data;
  const AjulMatch *match = self->match;
  g_auto (GStrv) texts = self->records != NULL ? ajul_match_records_write (match, games) : NULL;

  ajul_match_log_add_deal (self->log, match, games);

  return texts == NULL
         || ajul_match_records_save (self->records, games[0]->game.deal, texts, error);
}

static gboolean
play (gpointer data, GCancellable *interrupt, GError **error)
{
  Play *self = data;
  g_autoptr (GPtrArray) matches = g_ptr_array_new ();
  g_autoptr (AjulMatchLog) log = NULL;

  if (self->records != NULL && !ajul_match_records_make_folder (self->records, error))
    return FALSE;

  g_ptr_array_add (matches, self->match);
  self->log = log =
    ajul_match_log_new (0, ajul_match_plan_count_games (&self->plan, matches), TRUE);
  self->plan.observer = observe;
  self->plan.observer_data = self;

  return ajul_match_run (matches, &self->plan, interrupt, error);
}

static gboolean
merge_text (gpointer data, const char *text, GError **error)
{
  AjulMatch **total = data;
  g_autoptr (AjulMatch) part = ajul_match_from_json (text, error);

  if (part == NULL)
    return FALSE;
  if (*total != NULL)
    return ajul_match_merge (*total, part, error);

  *total = g_steal_pointer (&part);

  return TRUE;
}

static int
merge (char **paths, gboolean as_json)
{
  g_autoptr (AjulMatch) total = NULL;

  if (!ajul_contest_merge (paths, merge_text, &total))
    return AJUL_EXIT_FAILURE;

  g_assert (total != NULL);
  if (ajul_match_count_deals (total) < total->terms.n_deals)
    g_printerr ("%s\n", _("Some games of the match are missing from these results."));
  print_results (total, as_json);

  return AJUL_EXIT_SUCCESS;
}

int
ajul_cli_match (int argc, char **argv)
{
  g_auto (AjulContestOptions) options = { 0 };
  g_autofree char *sprt = NULL;
  const GOptionEntry own[] = {
    { "games", 'n', 0, G_OPTION_ARG_STRING, &options.games, N_ ("The number of games (100)"), "N" },
    { "sprt", 0, 0, G_OPTION_ARG_STRING, &sprt,
      N_ ("Stop when it is plain which Elo the first player is nearer to"), "ELO0,ELO1" },
    G_OPTION_ENTRY_NULL,
  };
  g_autofree GOptionEntry *entries = ajul_contest_options_new_entries (&options, own);
  g_autoptr (AjulMatch) match = ajul_match_new ();
  g_autoptr (GError) error = NULL;
  Play state = { match };

  if (!ajul_cli_parse (
        &argc, &argv,
        _("PLAYER PLAYER…"),
          /* Translators: a "deal" is here the luck of a whole game, which is played from every
             seat. */
          _("Measures two to four players against each other, playing each deal from every seat.\n"
                         "A player is NAME[:key=value,...], engine:COMMAND, or the path of a plugin."),
             entries))
    return AJUL_EXIT_USAGE;

  if (options.merge && (argc == 1 || sprt != NULL || ajul_contest_options_ask_for_play (&options)))
    return ajul_cli_usage (_("--merge takes files of results, and no option but --json."));
  if (options.merge)
    return merge (argv + 1, options.json);

  if (argc - 1 < RULES_MIN_SEATS || argc - 1 > RULES_MAX_SEATS)
    return ajul_cli_usage (_("Name two to four players."));

  if (sprt != NULL && options.shard != NULL)
    return ajul_cli_usage (_("%1$s cannot be used with %2$s."), "--sprt", "--shard");

  match->n_players = argc - 1;
  for (int i = 0; i < match->n_players; i++)
    match->players[i] = g_intern_string (argv[i + 1]);
  if (!read_sprt (sprt, match)
      || !ajul_contest_options_read (&options, match->n_players,
                                     sprt != NULL ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES,
                                     &match->terms, &state.plan))
    return AJUL_EXIT_USAGE;

  state.records = options.records;
  if (ajul_contest_run (play, &state, &error) || match->games->len > 0)
    print_results (match, options.json);

  return error != NULL ? ajul_cli_fail ("%s", error->message) : AJUL_EXIT_SUCCESS;
}
