/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

#include "base/ajul-work.h"
#include "cli/ajul-cli.h"
#include "players/match/ajul-match-log.h"
#include "players/match/ajul-match-run.h"

enum {
  DEFAULT_GAMES = 100,
  DEFAULT_SPRT_GAMES = 60000,
  DEFAULT_SEED = 1,
  MAX_JOBS = 256,
  MAX_RESULTS_MIB = 64,
  MAX_ELO = 2000,
};

/* Numbers are taken as text, to be read in decimal only and to tell 0 from none. */
typedef struct {
  char *games;
  char *movetime;
  char *nodes;
  char *jobs;
  char *seed;
  char *wall;
  char *factories;
  char *sprt;
  char *shard;
  char *records;
  gboolean json;
  gboolean merge;
} Options;

static void
options_clear (Options *options)
{
  char *texts[] = { options->games,   options->movetime, options->nodes, options->jobs,
                    options->seed,    options->wall,     options->sprt,  options->shard,
                    options->records, options->factories };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

/* These report wrong usage by themselves, and leave the value alone if there is no text. */

static gboolean
read_elo (const char *text, double *elo)
{
  char *end;

  *elo = g_ascii_strtod (text, &end);

  return end != text && *end == '\0' && fabs (*elo) <= MAX_ELO;
}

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

static gboolean
read_shard (const char *text, AjulMatchPlan *plan)
{
  g_auto (GStrv) parts = g_strsplit (text != NULL ? text : "1/1", "/", -1);
  guint64 shard;
  guint64 n_shards;

  if (g_strv_length (parts) != 2
      || !g_ascii_string_to_unsigned (parts[1], 10, 1, AJUL_MATCH_MAX_GAMES, &n_shards, NULL)
      || !g_ascii_string_to_unsigned (parts[0], 10, 1, n_shards, &shard, NULL)) {
    ajul_cli_usage (_("--shard takes a part from 1 and the number of parts, such as 2/8."));
    return FALSE;
  }

  plan->shard = (guint) shard - 1;
  plan->n_shards = (guint) n_shards;

  return TRUE;
}

static gboolean
read_options (const Options *options, AjulMatch *match, AjulMatchPlan *plan)
{
  guint64 games = options->sprt != NULL ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES;
  guint64 n_players = (guint64) match->n_players;
  guint64 jobs = 1;

  if (options->movetime != NULL && options->nodes != NULL) {
    ajul_cli_usage (_("%1$s cannot be used with %2$s."), "--movetime", "--nodes");
    return FALSE;
  }

  if (options->sprt != NULL && options->shard != NULL) {
    ajul_cli_usage (_("%1$s cannot be used with %2$s."), "--sprt", "--shard");
    return FALSE;
  }

  match->seed = DEFAULT_SEED;
  if (!ajul_cli_read_number ("--games", options->games, 1, AJUL_MATCH_MAX_GAMES, &games)
      || !ajul_cli_read_number ("--movetime", options->movetime, 1, G_MAXINT32, &match->movetime_ms)
      || !ajul_cli_read_number ("--nodes", options->nodes, 1, G_MAXINT64, &match->nodes)
      || !ajul_cli_read_number ("--jobs", options->jobs, 1, MAX_JOBS, &jobs)
      || !ajul_cli_read_number ("--seed", options->seed, 0, G_MAXUINT64, &match->seed)
      || !ajul_cli_read_rule_set (options->wall, options->factories, &match->rule_set)
      || !read_sprt (options->sprt, match) || !read_shard (options->shard, plan))
    return FALSE;

  plan->n_jobs = (guint) jobs;
  match->n_deals = (guint) ((games + n_players - 1) / n_players);
  if (options->games != NULL && games % n_players != 0) {
    g_printerr (
      _("Each deal is played from every seat, so the number of games is rounded up to %u."),
         match->n_deals * (guint) n_players);
    g_printerr ("\n");
  }

  return TRUE;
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
interrupted_cb (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);

  return G_SOURCE_CONTINUE;
}

/* The interruption is the job's source, as it is no error. */
static gpointer
play (AjulJob *job, GError **error)
{
  gpointer *arguments = job->data;

  ajul_match_run (arguments[0], arguments[1], job->source, error);

  return NULL;
}

/* The main context is kept free to hear Ctrl-C. */
static gboolean
run (AjulMatch *match, AjulMatchPlan *plan, const char *records, GError **error)
{
  g_autoptr (AjulMatchLog) log =
    ajul_match_log_new (ajul_match_plan_count_games (plan, match), records, error);
  g_autoptr (GCancellable) interrupt = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  gpointer arguments[] = { match, plan };
  guint sources[2];

  if (log == NULL)
    return FALSE;

  plan->observer = ajul_match_log_observe;
  plan->observer_data = log;
  sources[0] = g_unix_signal_add (SIGINT, interrupted_cb, interrupt);
  sources[1] = g_unix_signal_add (SIGTERM, interrupted_cb, interrupt);

  ajul_work_start ((AjulWork){ play }, interrupt, arguments, NULL, ajul_cli_keep_result_cb,
                   &result);
  ajul_cli_wait (&result);

  g_source_remove (sources[0]);
  g_source_remove (sources[1]);

  return ajul_work_succeeded (result, error);
}

static gboolean
merge_text (AjulMatch **total, const char *text, GError **error)
{
  g_autoptr (AjulMatch) part = ajul_match_from_json (text, error);

  if (part == NULL)
    return FALSE;
  if (*total != NULL)
    return ajul_match_merge (*total, part, error);

  *total = g_steal_pointer (&part);

  return TRUE;
}

/* Stops just past the limit, as a pipe or a device may have no end. */
static char *
read_results (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_str_equal (path, "-") ? "/dev/stdin" : path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  gsize limit = (gsize) MAX_RESULTS_MIB << 20;
  g_autofree char *text = g_malloc (limit + 1);
  gsize length;

  if (stream == NULL
      || !g_input_stream_read_all (G_INPUT_STREAM (stream), text, limit + 1, &length, NULL, error))
    return NULL;

  if (length > limit) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 /* Translators: %d is 64. */
                 _("A file of results cannot be larger than %d MiB"), MAX_RESULTS_MIB);
    return NULL;
  }

  text[length] = '\0';

  return g_steal_pointer (&text);
}

/* A file holds a result on each line, or one that something has indented. */
static gboolean
merge_file (AjulMatch **total, const char *path, GError **error)
{
  g_autofree char *text = read_results (path, error);
  g_auto (GStrv) lines = NULL;

  if (text == NULL)
    return FALSE;

  if (!g_str_has_prefix (g_strstrip (text), "{\""))
    return merge_text (total, text, error);

  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    if (*g_strstrip (*line) != '\0' && !merge_text (total, *line, error))
      return FALSE;
  }

  return TRUE;
}

static int
merge (char **paths, int count, const Options *options)
{
  g_autoptr (AjulMatch) total = NULL;
  g_autoptr (GError) error = NULL;

  if (count == 0 || options->games != NULL || options->movetime != NULL || options->nodes != NULL
      || options->jobs != NULL || options->seed != NULL || options->wall != NULL
      || options->factories != NULL || options->sprt != NULL || options->shard != NULL
      || options->records != NULL)
    return ajul_cli_usage (_("--merge takes files of results, and no option but --json."));

  for (int i = 0; i < count; i++) {
    if (!merge_file (&total, paths[i], &error))
      return ajul_cli_fail ("%s: %s", paths[i], error->message);
  }

  g_assert (total != NULL);
  if (ajul_match_count_deals (total) < total->n_deals)
    g_printerr ("%s\n", _("Some games of the match are missing from these results."));
  print_results (total, options->json);

  return AJUL_EXIT_SUCCESS;
}

int
ajul_cli_match (int argc, char **argv)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "games", 'n', 0, G_OPTION_ARG_STRING, &options.games, N_ ("The number of games (100)"), "N" },
    { "movetime", 0, 0, G_OPTION_ARG_STRING, &options.movetime, N_ ("Milliseconds for each move"),
      "MS" },
    { "nodes", 0, 0, G_OPTION_ARG_STRING, &options.nodes, N_ ("Nodes for each move"), "N" },
    { "jobs", 'j', 0, G_OPTION_ARG_STRING, &options.jobs, N_ ("Games to play at once (1)"), "J" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &options.seed, N_ ("The seed of the deals (1)"), "S" },
    AJUL_CLI_RULE_SET_ENTRIES (&options.wall, &options.factories),
    { "sprt", 0, 0, G_OPTION_ARG_STRING, &options.sprt,
      N_ ("Stop when it is plain which Elo the first player is nearer to"), "ELO0,ELO1" },
    { "shard", 0, 0, G_OPTION_ARG_STRING, &options.shard, N_ ("Play only one part of the deals"),
      "I/N" },
    { "records", 0, 0, G_OPTION_ARG_FILENAME, &options.records,
      N_ ("Save each game in this folder"), N_ ("FOLDER") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_ ("Print the results as JSON"), NULL },
    { "merge", 0, 0, G_OPTION_ARG_NONE, &options.merge,
      N_ ("Play nothing, but join the JSON results in the named files"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (AjulMatch) match = ajul_match_new ();
  g_autoptr (GError) error = NULL;
  AjulMatchPlan plan = { 0 };

  if (!ajul_cli_parse (
        &argc, &argv,
        _("PLAYER PLAYER…"),
          _("Measures two to four players against each other, playing each deal from every seat.\n"
                         "A player is NAME[:key=value,...] or engine:COMMAND."),
             entries))
    return AJUL_EXIT_USAGE;

  if (options.merge)
    return merge (argv + 1, argc - 1, &options);

  if (argc - 1 < RULES_MIN_SEATS || argc - 1 > RULES_MAX_SEATS)
    return ajul_cli_usage (_("Name two to four players."));

  match->n_players = argc - 1;
  for (int i = 0; i < match->n_players; i++)
    match->players[i] = g_strdup (argv[i + 1]);
  if (!read_options (&options, match, &plan))
    return AJUL_EXIT_USAGE;

  if (run (match, &plan, options.records, &error) || match->games->len > 0)
    print_results (match, options.json);

  return error != NULL ? ajul_cli_fail ("%s", error->message) : AJUL_EXIT_SUCCESS;
}
