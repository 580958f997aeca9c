/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/engine/ajul-engine-server.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <math.h>
#include <unistd.h>

#include "ajul/ajul-private.h"
#include "base/ajul-text.h"
#include "game/ajul-stand-in.h"
#include "players/ajul-players.h"
#include "players/ajul-profile.h"
#include "players/engine/ajul-line-reader.h"
#include "players/engine/ajul-protocol.h"

enum {
  INFO_INTERVAL_US = 100 * G_TIME_SPAN_MILLISECOND,
  /* Lines that were piped in get their answers, yet a long search does not hold up the exit. */
  LAST_ANSWER_US = G_TIME_SPAN_SECOND,
  MAX_ERROR_CHARS = 600,
};

/* The calling thread reads, so that it hears `stop`. A worker takes all other lines in order. */
typedef struct {
  AjulPlayer *player;
  int output;

  GMutex lock;
  GCond job_done;
  GQueue cancellables; /* of the jobs that are not done, oldest first */

  /* The worker's own. */
  gboolean broken;
  AjulPosition *position;
  GError *position_error;
  AjulLimits limits;
  gint64 next_info_time;
  AjulAnalysis *reported;
} Server;

typedef struct {
  char *line;
  GCancellable *cancellable;
} Job;

G_GNUC_PRINTF (2, 3)
static void
say (Server *self, const char *format, ...)
{
  g_autoptr (GString) text = g_string_new (NULL);
  va_list arguments;

  va_start (arguments, format);
  g_string_vprintf (text, format, arguments);
  va_end (arguments);
  g_string_append_c (text, '\n');

  for (gsize done = 0; done < text->len && !self->broken;) {
    gssize count = write (self->output, text->str + done, text->len - done);

    if (count >= 0)
      done += (gsize) count;
    else if (errno != EINTR)
      self->broken = TRUE;
  }
}

static void
say_error (Server *self, const GError *error)
{
  g_autofree char *message = ajul_text_sanitize (error->message, MAX_ERROR_CHARS);

  say (self, "error %s", message);
}

static void
say_info (Server *self, AjulSearch *search)
{
  guint depth = ajul_search_get_depth (search);
  guint64 nodes = ajul_search_get_nodes (search);

  if (depth > 0)
    say (self, "info depth %u nodes %" G_GUINT64_FORMAT, depth, nodes);
  else if (nodes > 0)
    say (self, "info nodes %" G_GUINT64_FORMAT, nodes);
}

static void
say_remark (Server *self, AjulSearch *search)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (ajul_search_get_note (search) != NULL) {
    g_autofree char *note = ajul_text_sanitize (ajul_search_get_note (search), 0);

    say (self, "note %s", note);
  }

  if (!isnan (ajul_search_get_value (search)))
    say (self, "info value %s",
         g_ascii_formatd (number, sizeof number, "%.9g", ajul_search_get_value (search)));
}

static void
progress_cb (AjulSearch *search, Server *self)
{
  gint64 now = g_get_monotonic_time ();

  if (now >= self->next_info_time) {
    self->next_info_time = now + INFO_INTERVAL_US;
    say_info (self, search);
  }
}

static void
analysis_cb (AjulSearch *search, AjulAnalysis *analysis, Server *self)
{
  g_autofree char *text = NULL;

  if (analysis == self->reported)
    return;

  g_clear_pointer (&self->reported, ajul_analysis_unref);
  self->reported = ajul_analysis_ref (analysis);
  text = ajul_protocol_write_analysis (analysis);
  say (self, "%s", text);
}

static void
greet (Server *self)
{
  const AjulProfile *profile = ajul_profile_get (self->player);
  g_autofree char *seats = ajul_formats_write_seats (profile->formats, " ");
  g_autofree char *walls = ajul_formats_write_walls (profile->formats, " ");
  g_autofree char *factories = ajul_formats_write_factories (profile->formats, " ");

  say (self, "name %s\nseats %s\nwalls %s\nfactories %s", profile->name, seats, walls, factories);
  say (self, "features seed clock%s", AJUL_IS_ANALYST (self->player) ? " analyse" : "");

  for (guint i = 0; i < profile->options->len; i++) {
    g_autofree char *json = ajul_option_to_json (profile->options->pdata[i]);

    say (self, "option %s", json);
  }

  say (self, "ready");
}

static void
set_option (Server *self, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, " ", 2);
  g_autoptr (GError) error = NULL;
  const char *key = parts[0] != NULL ? parts[0] : "";

  if (ajul_players_set_option (self->player, key,
                               parts[0] != NULL && parts[1] != NULL ? parts[1] : "", &error))
    say (self, "ok");
  else
    say_error (self, error);
}

static void
set_position (Server *self, const char *text)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));

  g_clear_pointer (&self->position, ajul_position_free);
  g_clear_error (&self->position_error);
  self->position = ajul_position_new_from_string (stripped, &self->position_error);
}

static void
set_clock (Server *self, const char *text)
{
  g_auto (GStrv) words = ajul_protocol_split (text);

  self->limits.increment_ms = 0;
  if (ajul_protocol_read_count (words[0], &self->limits.time_left_ms)) {
    self->limits.time_left_ms = MAX (self->limits.time_left_ms, 1);
    ajul_protocol_read_count (words[1], &self->limits.increment_ms);
  }
}

/* Reads what follows `go`, or `analyse` if @moves is given. */
static gboolean
read_question (const char *text,
               AjulLimits *limits,
               guint64 *n_lines,
               GArray **moves,
               GError **error)
{
  g_auto (GStrv) words = ajul_protocol_split (text);

  for (char **word = words; *word != NULL; word += 2) {
    guint64 *count = NULL;

    if (moves != NULL && g_str_equal (*word, "moves")
        && (*moves = ajul_protocol_read_moves (word + 1)) != NULL)
      return TRUE;

    if (g_str_equal (*word, "movetime"))
      count = &limits->movetime_ms;
    else if (g_str_equal (*word, "nodes"))
      count = &limits->nodes;
    else if (g_str_equal (*word, "lines"))
      count = n_lines;

    if (count == NULL || !ajul_protocol_read_count (word[1], count))
      return ajul_players_fail (error, AJUL_PLAYERS_ERROR_SPEC,
                                _("The limits “%s” cannot be read"), text);

    /* To a player, a limit of 0 would mean none. */
    if (count != n_lines)
      *count = MAX (*count, 1);
  }

  return TRUE;
}

static gboolean
check_position (Server *self, GError **error)
{
  if (self->position_error != NULL) {
    g_propagate_error (error, g_error_copy (self->position_error));
    return FALSE;
  }

  if (self->position == NULL)
    return ajul_players_fail (error, AJUL_PLAYERS_ERROR_FAILED, _("No position has been given"));

  return ajul_players_check_format (self->player, ajul_position_get_n_seats (self->position),
                                    ajul_position_as_rules (self->position)->rule_set, error);
}

static AjulMove
analyse (Server *self, GArray *moves, guint n_lines, AjulSearch *search, GError **error)
{
  g_autoptr (AjulAnalysis) analysis = NULL;

  g_signal_connect (search, "analysis", G_CALLBACK (analysis_cb), self);
  analysis = ajul_analyst_analyse (AJUL_ANALYST (self->player), self->position,
                                   moves != NULL ? (AjulMove *) (gpointer) moves->data : NULL,
                                   moves != NULL ? moves->len : 0, n_lines, search, error);
  if (analysis != NULL)
    analysis_cb (search, analysis, self);
  g_clear_pointer (&self->reported, ajul_analysis_unref);

  return analysis != NULL ? ajul_analysis_get_move (analysis, 0) : AJUL_NO_MOVE;
}

static AjulMove
think (Server *self,
       const char *text,
       gboolean analysing,
       GCancellable *cancellable,
       GError **error)
{
  g_autoptr (AjulSearch) search = NULL;
  g_autoptr (GArray) moves = NULL;
  AjulLimits limits = self->limits;
  guint64 n_lines = 1;
  AjulMove move;

  /* The clock holds for one question, the seed until the next. */
  self->limits = (AjulLimits){ .seed = limits.seed };

  if (analysing && !AJUL_IS_ANALYST (self->player)) {
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_UNSUPPORTED, _("The player does not analyse"));
    return AJUL_NO_MOVE;
  }

  if (!read_question (text, &limits, analysing ? &n_lines : NULL, analysing ? &moves : NULL, error)
      || !check_position (self, error))
    return AJUL_NO_MOVE;

  limits.seed = ajul_protocol_stir_seed (limits.seed, self->position);
  search = ajul_search_new (&limits, cancellable);
  self->next_info_time = g_get_monotonic_time () + INFO_INTERVAL_US;
  g_signal_connect (search, "progress", G_CALLBACK (progress_cb), self);

  move = analysing ? analyse (self, moves, MIN (n_lines, G_MAXUINT), search, error)
                   : ajul_player_choose_move (self->player, self->position, search, error);
  say_remark (self, search);
  say_info (self, search);

  return move;
}

static void
answer (Server *self, const char *text, gboolean analysing, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  AjulMove move = think (self, text, analysing, cancellable, &error);

  /* `stop` is promised a move, even by a player that only gives up. */
  if (!analysing && g_cancellable_is_cancelled (cancellable)
      && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    move = ajul_stand_in_move (ajul_position_as_rules (self->position));

  if (move != AJUL_NO_MOVE) {
    g_autofree char *written = ajul_move_to_string (move);

    say (self, "move %s", written);
    return;
  }

  if (g_error_matches (error, AJUL_ERROR, AJUL_ERROR_ILLEGAL_MOVE))
    say (self, "info fault illegal");
  else if (g_error_matches (error, AJUL_ERROR, AJUL_ERROR_NO_ANSWER))
    say (self, "info fault silent");
  say_error (self, error);
}

static void
run_job (gpointer data, gpointer user_data)
{
  g_autofree Job *job = data;
  Server *self = user_data;
  const char *rest;

  if (ajul_protocol_match (job->line, "ajul") != NULL)
    greet (self);
  else if ((rest = ajul_protocol_match (job->line, "position")) != NULL)
    set_position (self, rest);
  else if ((rest = ajul_protocol_match (job->line, "go")) != NULL)
    answer (self, rest, FALSE, job->cancellable);
  else if ((rest = ajul_protocol_match (job->line, "analyse")) != NULL)
    answer (self, rest, TRUE, job->cancellable);
  else if ((rest = ajul_protocol_match (job->line, "set")) != NULL)
    set_option (self, rest);
  else if ((rest = ajul_protocol_match (job->line, "seed")) != NULL)
    ajul_protocol_read_count (rest, &self->limits.seed);
  else if ((rest = ajul_protocol_match (job->line, "clock")) != NULL)
    set_clock (self, rest);

  g_mutex_lock (&self->lock);
  g_object_unref (g_queue_pop_head (&self->cancellables));
  g_cond_signal (&self->job_done);
  g_mutex_unlock (&self->lock);
  g_free (job->line);
}

static void
take_line (Server *self, GThreadPool *worker, const char *line)
{
  g_mutex_lock (&self->lock);

  if (ajul_protocol_match (line, "stop") != NULL) {
    for (GList *link = self->cancellables.head; link != NULL; link = link->next)
      g_cancellable_cancel (link->data);
  } else {
    Job job = { g_strdup (line), g_cancellable_new () };

    g_queue_push_tail (&self->cancellables, job.cancellable);
    g_thread_pool_push (worker, g_memdup2 (&job, sizeof job), NULL);
  }

  g_mutex_unlock (&self->lock);
}

static void
read_lines (Server *self, GThreadPool *worker, int input)
{
  AjulLineReader reader;

  ajul_line_reader_init (&reader, input);

  while (TRUE) {
    g_autofree char *line = g_queue_pop_head (&reader.lines);

    if (line != NULL ? ajul_protocol_match (line, "quit") != NULL : reader.ended)
      break;

    if (line != NULL)
      take_line (self, worker, line);
    else if (g_poll (&(GPollFD){ input, G_IO_IN, 0 }, 1, -1) > 0)
      ajul_line_reader_fill (&reader);
  }

  ajul_line_reader_clear (&reader);
}

gboolean
ajul_engine_serve (AjulPlayer *player, int input, int output)
{
  Server self = { player, output };
  GThreadPool *worker = g_thread_pool_new (run_job, &self, 1, TRUE, NULL);

  g_mutex_init (&self.lock);
  g_cond_init (&self.job_done);
  read_lines (&self, worker, input);

  g_mutex_lock (&self.lock);
  while (self.cancellables.length > 0) {
    if (!g_cond_wait_until (&self.job_done, &self.lock, g_get_monotonic_time () + LAST_ANSWER_US))
      g_cancellable_cancel (g_queue_peek_head (&self.cancellables));
  }
  g_mutex_unlock (&self.lock);

  g_thread_pool_free (worker, FALSE, TRUE);
  g_clear_pointer (&self.position, ajul_position_free);
  g_clear_error (&self.position_error);
  g_cond_clear (&self.job_done);
  g_mutex_clear (&self.lock);

  return !self.broken;
}

void
ajul_engine_refuse (int output, const GError *error)
{
  say_error (&(Server){ .output = output }, error);
}
