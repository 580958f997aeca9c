/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ajul-cli-contest.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <sys/resource.h>

#include "base/ajul-work.h"
#include "cli/ajul-cli.h"
#include "players/ajul-json.h"
#include "players/match/ajul-match-json.h"
#include "store/record/ajul-time-control.h"
#include "store/record/record-text.h"

enum {
  DEFAULT_SEED = 1,
  MAX_JOBS = 256,
  MAX_RESULTS_MIB = 64,
  /* Enough for a process at each seat of each job. */
  WANTED_DESCRIPTORS = 8 * RULES_MAX_SEATS * MAX_JOBS,
};

#define TEXTS_OF(self)                                                                             \
  {                                                                                                \
    (self)->games, (self)->movetime, (self)->nodes, (self)->clock, (self)->forfeit_after,          \
      (self)->jobs, (self)->seed, (self)->wall, (self)->factories, (self)->shard, (self)->records  \
  }

typedef struct {
  AjulContestFunc func;
  gpointer data;
} Call;

GOptionEntry *
ajul_contest_options_new_entries (AjulContestOptions *self, const GOptionEntry *own)
{
  const GOptionEntry shared[] = {
    { "movetime", 0, 0, G_OPTION_ARG_STRING, &self->movetime, N_ ("Milliseconds for each move"),
      "MS" },
    { "nodes", 0, 0, G_OPTION_ARG_STRING, &self->nodes, N_ ("Nodes for each move"), "N" },
    AJUL_CLI_CLOCK_ENTRY (&self->clock),
    { "forfeit-after", 0, 0, G_OPTION_ARG_STRING, &self->forfeit_after,
      N_ ("A move that is this many milliseconds late loses the game"), "MS" },
    { "jobs", 'j', 0, G_OPTION_ARG_STRING, &self->jobs, N_ ("Games to play at once (1)"), "J" },
    /* Translators: a "deal" is here the luck of a whole game, played from every seat. */
    { "seed", 0, 0, G_OPTION_ARG_STRING, &self->seed, N_ ("The seed of the deals (1)"), "S" },
    AJUL_CLI_RULE_SET_ENTRIES (&self->wall, &self->factories),
    /* Translators: a "deal" is here the luck of a whole game, played from every seat. */
    { "shard", 0, 0, G_OPTION_ARG_STRING, &self->shard, N_ ("Play only one part of the deals"),
      "I/N" },
    { "records", 0, 0, G_OPTION_ARG_FILENAME, &self->records, N_ ("Save each game in this folder"),
      N_ ("FOLDER") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Print the results as JSON"), NULL },
    { "merge", 0, 0, G_OPTION_ARG_NONE, &self->merge,
      N_ ("Play nothing, but join the JSON results in the named files"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  return ajul_cli_join_entries (own, shared);
}

void
ajul_contest_options_clear (AjulContestOptions *self)
{
  char *texts[] = TEXTS_OF (self);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
}

gboolean
ajul_contest_options_ask_for_play (AjulContestOptions *self)
{
  char *texts[] = TEXTS_OF (self);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    if (texts[i] != NULL)
      return TRUE;
  }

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
read_clock (const char *text, AjulTimeControl *clock)
{
  g_autoptr (GError) error = NULL;

  if (text == NULL || ajul_time_control_parse (text, clock, &error))
    return TRUE;

  ajul_cli_usage ("%s", error->message);

  return FALSE;
}

gboolean
ajul_contest_options_read (const AjulContestOptions *self,
                           int n_seats,
                           guint default_games,
                           AjulTerms *terms,
                           AjulMatchPlan *plan)
{
  guint64 games = default_games;
  guint64 jobs = 1;

  if (self->movetime != NULL && self->nodes != NULL) {
    ajul_cli_usage (_("%1$s cannot be used with %2$s."), "--movetime", "--nodes");
    return FALSE;
  }

  terms->seed = DEFAULT_SEED;
  if (!ajul_cli_read_number ("--games", self->games, 1, AJUL_MATCH_MAX_GAMES, &games)
      || !ajul_cli_read_number ("--movetime", self->movetime, 1, G_MAXINT32, &terms->movetime_ms)
      || !ajul_cli_read_number ("--nodes", self->nodes, 1, G_MAXINT64, &terms->nodes)
      || !ajul_cli_read_number ("--forfeit-after", self->forfeit_after, 1, G_MAXINT32,
                                &terms->forfeit_after_ms)
      || !ajul_cli_read_number ("--jobs", self->jobs, 1, MAX_JOBS, &jobs)
      || !ajul_cli_read_number ("--seed", self->seed, 0, G_MAXUINT64, &terms->seed)
      || !ajul_cli_read_rule_set (self->wall, self->factories, &terms->rule_set)
      || !read_clock (self->clock, &terms->clock) || !read_shard (self->shard, plan))
    return FALSE;

  plan->n_jobs = (guint) jobs;
  terms->n_deals = ((guint) games + (guint) n_seats - 1) / (guint) n_seats;
  if (self->games != NULL && games % (guint) n_seats != 0) {
    g_printerr (
      /* Translators: a "deal" is here the luck of a whole game, played from every seat. */
      _("Each deal is played from every seat, so the number of games is rounded up to %u."),
         terms->n_deals * (guint) n_seats);
    g_printerr ("\n");
  }

  return TRUE;
}

static gboolean
interrupted_cb (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);

  return G_SOURCE_CONTINUE;
}

/* The interruption is the job's source, as it is no error. */
static gpointer
make_call (AjulJob *job, GError **error)
{
  const Call *call = job->data;

  call->func (call->data, job->source, error);

  return NULL;
}

/* A player must not forfeit because this program has too few descriptors to start it. */
static void
allow_descriptors (void)
{
  struct rlimit limit;

  if (getrlimit (RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < WANTED_DESCRIPTORS) {
    limit.rlim_cur = MIN (limit.rlim_max, WANTED_DESCRIPTORS);
    setrlimit (RLIMIT_NOFILE, &limit);
  }
}

/* The main context is kept free to hear Ctrl-C. */
gboolean
ajul_contest_run (AjulContestFunc func, gpointer data, GError **error)
{
  g_autoptr (GCancellable) interrupt = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  guint sources[] = { g_unix_signal_add (SIGINT, interrupted_cb, interrupt),
                      g_unix_signal_add (SIGTERM, interrupted_cb, interrupt) };
  Call call = { func, data };

  allow_descriptors ();
  ajul_work_start ((AjulWork){ make_call }, interrupt, &call, NULL, ajul_cli_keep_result_cb,
                   &result);
  ajul_cli_wait (&result);

  g_source_remove (sources[0]);
  g_source_remove (sources[1]);

  return ajul_work_succeeded (result, error);
}

/* An editor or another system's shell may have saved it in any of the encodings of a record. */
static GString *
decode (const char *bytes, gsize length, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (RecordText) lines = { 0 };

  record_text_init (&lines, bytes, length);
  while (record_text_next_line (&lines)) {
    if (!lines.sound)
      return ajul_results_fail_as_damaged (error);
    g_string_append_c (g_string_append (text, lines.line->str), '\n');
  }

  return g_steal_pointer (&text);
}

/* Stops just past the limit, as a pipe or a device may have no end. */
static GString *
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

  return decode (text, length, error);
}

/* A file holds one result or more, each on a line or as something has indented it. */
static gboolean
merge_file (const char *path, AjulContestMergeFunc func, gpointer total, GError **error)
{
  g_autoptr (GString) text = read_results (path, error);
  const char *at;

  if (text == NULL)
    return FALSE;

  at = record_text_skip_spaces (text->str);
  do {
    gsize length = ajul_json_measure_first (at, text->len - (gsize) (at - text->str));
    g_autofree char *result = g_strndup (at, length);

    if (!func (total, result, error))
      return FALSE;
    at = record_text_skip_spaces (at + length);
  } while (*at != '\0');

  return TRUE;
}

gboolean
ajul_contest_merge (char **paths, AjulContestMergeFunc func, gpointer total)
{
  g_autoptr (GError) error = NULL;

  for (; *paths != NULL; paths++) {
    if (!merge_file (*paths, func, total, &error)) {
      ajul_cli_fail ("%s: %s", *paths, error->message);
      return FALSE;
    }
  }

  return TRUE;
}
