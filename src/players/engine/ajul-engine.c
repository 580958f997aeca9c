/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/engine/ajul-engine.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "players/ajul-foreground.h"
#include "players/ajul-player-error.h"
#include "players/engine/ajul-process.h"
#include "players/engine/ajul-protocol.h"
#include "rules/move.h"

#define NEVER G_MAXINT64

enum {
  DEFAULT_PATIENCE_S = 20,
  MAX_PATIENCE_S = 24 * 60 * 60,
  GRACES_IN_PATIENCE = 4,
  PATIENCE_PER_NODE_US = 1000,
  /* An engine that knows its time is left this long to keep it by itself. */
  SLACK_US = 50 * G_TIME_SPAN_MILLISECOND,
  /* After a cancellation nobody waits for the answer, and starting again is quick. */
  CANCEL_GRACE_US = G_TIME_SPAN_SECOND,
  MAX_OPTIONS = 64,
  MAX_QUOTED_CHARS = 300,
};

typedef struct {
  char *label;
  GStrv arguments;
  GPtrArray *settings; /* what follows `set`, which is sent again at each start */
  AjulFormats assumed;
  AjulProcess *process;
  AjulProfile profile;
  GStrv features;
  gint64 cutoff; /* of the next question, or 0 */
} AjulEngine;

/* An interface belongs to a type, so an engine that analyses gets a subtype. Which it is shows only
 * in its greeting, so the engine is started before there is an object to hold it.
 */
typedef struct {
  GObject parent_instance;

  AjulEngine engine;
} AjulEnginePlayer;

typedef AjulEnginePlayer AjulEngineAnalyst;
typedef GObjectClass AjulEnginePlayerClass;
typedef GObjectClass AjulEngineAnalystClass;

GType ajul_engine_analyst_get_type (void);

typedef struct {
  AjulSearch *search;
  gint64 stop_time;
  gboolean answered;
  AjulMove move;
  char *fault;
  GPtrArray *lines;
  AjulAnalysis *analysis;
} Answer;

static AjulEngine *
get_engine (gpointer player)
{
  return &((AjulEnginePlayer *) player)->engine;
}

/* How long an engine may take when nothing else says so. */
static gint64
get_patience (void)
{
  guint64 seconds = 0;

  if (ajul_foreground_has_terminal ())
    seconds = MAX_PATIENCE_S;
  else if (!ajul_protocol_read_count (g_getenv ("AJUL_PLAYER_PATIENCE"), &seconds) || seconds == 0)
    seconds = DEFAULT_PATIENCE_S;

  return (gint64) MIN (seconds, MAX_PATIENCE_S) * G_TIME_SPAN_SECOND;
}

static gboolean
has_feature (AjulEngine *self, const char *feature)
{
  return self->features != NULL && g_strv_contains ((const char *const *) self->features, feature);
}

static void
forget_greeting (AjulEngine *self)
{
  g_clear_pointer (&self->profile.name, g_free);
  g_clear_pointer (&self->profile.options, g_ptr_array_unref);
  g_clear_pointer (&self->features, g_strfreev);
}

static void
read_greeting (AjulEngine *self, const char *line)
{
  const char *rest;

  if ((rest = ajul_protocol_match (line, "name")) != NULL && *rest != '\0') {
    g_free (self->profile.name);
    self->profile.name = g_strdup (rest);
  } else if ((rest = ajul_protocol_match (line, "seats")) != NULL) {
    self->profile.formats.seats = ajul_formats_read_seats (rest);
  } else if ((rest = ajul_protocol_match (line, "walls")) != NULL) {
    self->profile.formats.walls = ajul_formats_read_walls (rest);
  } else if ((rest = ajul_protocol_match (line, "factories")) != NULL) {
    if (ajul_formats_read_factories (rest) != 0)
      self->profile.formats.factories = ajul_formats_read_factories (rest);
  } else if ((rest = ajul_protocol_match (line, "features")) != NULL) {
    g_strfreev (self->features);
    self->features = ajul_protocol_split (rest);
  } else if ((rest = ajul_protocol_match (line, "option")) != NULL
             && self->profile.options->len < MAX_OPTIONS) {
    AjulOption *option = ajul_option_from_json (rest);

    if (option != NULL)
      g_ptr_array_add (self->profile.options, option);
  }
}

/* Reads up to the line @word. An `error` line fails with the code @refusal. */
static gboolean
await_word (AjulEngine *self,
            const char *word,
            AjulPlayersError refusal,
            GCancellable *cancellable,
            GError **error)
{
  gint64 deadline = g_get_monotonic_time () + get_patience ();

  while (TRUE) {
    g_autofree char *line = ajul_process_next_line (self->process);

    if (line == NULL) {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      if (g_get_monotonic_time () >= deadline)
        return ajul_players_fail (error, AJUL_PLAYERS_ERROR_HUNG,
                                  _("The player did not get ready, and was stopped"));
      if (!ajul_process_wait (self->process, deadline, cancellable, error))
        return FALSE;
    } else if (ajul_protocol_match (line, word) != NULL) {
      return TRUE;
    } else if (ajul_protocol_match (line, "error") != NULL) {
      return ajul_players_fail (error, refusal, "%s", ajul_protocol_match (line, "error"));
    } else if (g_str_equal (word, "ready")) {
      read_greeting (self, line);
    }
  }
}

static gboolean
send_setting (AjulEngine *self, const char *setting, GCancellable *cancellable, GError **error)
{
  ajul_process_send (self->process, "set %s", setting);

  return await_word (self, "ok", AJUL_PLAYERS_ERROR_OPTION, cancellable, error);
}

static gboolean
greet (AjulEngine *self, GCancellable *cancellable, GError **error)
{
  ajul_process_send (self->process, "ajul 1");
  if (!await_word (self, "ready", AJUL_PLAYERS_ERROR_LOAD, cancellable, error))
    return FALSE;

  for (guint i = 0; i < self->settings->len; i++) {
    if (!send_setting (self, self->settings->pdata[i], cancellable, error))
      return FALSE;
  }

  return TRUE;
}

static void
give_up (AjulEngine *self, GError **error)
{
  ajul_process_explain (self->process, error);
  g_clear_pointer (&self->process, ajul_process_kill);
}

static gboolean
start (AjulEngine *self, GCancellable *cancellable, GError **error)
{
  g_clear_pointer (&self->process, ajul_process_kill);
  forget_greeting (self);
  self->profile.name = g_strdup (self->label);
  self->profile.formats = self->assumed;
  self->profile.options = g_ptr_array_new_with_free_func ((GDestroyNotify) ajul_option_free);

  self->process = ajul_process_new (self->label, (const char *const *) self->arguments, error);
  if (self->process != NULL && !greet (self, cancellable, error))
    give_up (self, error);

  return self->process != NULL;
}

static gboolean
ensure_ready (AjulEngine *self, GCancellable *cancellable, GError **error)
{
  return (self->process != NULL && ajul_process_reset (self->process))
         || start (self, cancellable, error);
}

gboolean
ajul_engine_set_option (AjulPlayer *player, const char *key, const char *value, GError **error)
{
  AjulEngine *self = get_engine (player);
  g_autofree char *setting = g_strjoin (" ", key, value, NULL);

  if (!ensure_ready (self, NULL, error))
    return FALSE;

  if (!send_setting (self, setting, NULL, error)) {
    give_up (self, error);
    return FALSE;
  }

  g_ptr_array_add (self->settings, g_steal_pointer (&setting));

  return TRUE;
}

void
ajul_engine_set_cutoff (AjulPlayer *player, gint64 cutoff)
{
  get_engine (player)->cutoff = cutoff;
}

static void
read_info (Answer *answer, const char *text)
{
  g_auto (GStrv) words = ajul_protocol_split (text);
  guint64 depth = ajul_search_get_depth (answer->search);
  guint64 nodes = ajul_search_get_nodes (answer->search);
  gboolean has_depth = ajul_protocol_read_count (ajul_protocol_find_value (words, "depth"), &depth);
  gboolean has_nodes = ajul_protocol_read_count (ajul_protocol_find_value (words, "nodes"), &nodes);
  double value;

  if (ajul_protocol_read_number (ajul_protocol_find_value (words, "value"), &value))
    ajul_search_report_value (answer->search, value);
  if (has_depth || has_nodes)
    ajul_search_report_progress (answer->search, MIN (depth, G_MAXUINT), nodes);
  if (answer->fault == NULL)
    answer->fault = g_strdup (ajul_protocol_find_value (words, "fault"));
}

static void
read_analysis (Answer *answer, const char *summary)
{
  g_clear_pointer (&answer->analysis, ajul_analysis_unref);
  answer->analysis = ajul_protocol_read_analysis (summary, answer->lines);
  g_ptr_array_set_size (answer->lines, 0);

  if (answer->analysis != NULL)
    ajul_search_report_analysis (answer->search, answer->analysis);
}

static gboolean
read_move (Answer *answer, const char *text, GError **error)
{
  g_auto (GStrv) words = ajul_protocol_split (text);
  g_autofree char *safe = ajul_text_isolate (text, MAX_QUOTED_CHARS);

  answer->answered = TRUE;
  answer->move = words[0] != NULL ? ajul_move_from_string (words[0]) : AJUL_NO_MOVE;
  if (answer->move == AJUL_NO_MOVE)
    g_set_error (error, AJUL_ERROR, AJUL_ERROR_ILLEGAL_MOVE,
                 _("The player answered “%s”, which is not a move"), safe);

  return answer->move != AJUL_NO_MOVE;
}

static gboolean
read_error (Answer *answer, const char *text, GError **error)
{
  g_autofree char *safe = ajul_text_isolate (text, MAX_QUOTED_CHARS);

  answer->answered = TRUE;
  if (g_strcmp0 (answer->fault, "illegal") == 0)
    g_set_error_literal (error, AJUL_ERROR, AJUL_ERROR_ILLEGAL_MOVE, safe);
  else if (g_strcmp0 (answer->fault, "silent") == 0)
    g_set_error_literal (error, AJUL_ERROR, AJUL_ERROR_NO_ANSWER, safe);
  else
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_FAILED, _("The player failed: %s"), safe);

  return FALSE;
}

static gboolean
read_answer_line (Answer *answer, const char *line, GError **error)
{
  const char *rest;

  if ((rest = ajul_protocol_match (line, "move")) != NULL)
    return read_move (answer, rest, error);
  if ((rest = ajul_protocol_match (line, "error")) != NULL)
    return read_error (answer, rest, error);

  if ((rest = ajul_protocol_match (line, "info")) != NULL)
    read_info (answer, rest);
  else if ((rest = ajul_protocol_match (line, "note")) != NULL)
    ajul_search_report_note (answer->search, rest);
  else if ((rest = ajul_protocol_match (line, "analysis")) != NULL)
    read_analysis (answer, rest);
  else if ((rest = ajul_protocol_match (line, "line")) != NULL
           && answer->lines->len < RULES_MAX_MOVES)
    g_ptr_array_add (answer->lines, g_strdup (rest));

  return TRUE;
}

/* An engine that is late is first told to stop, and then given up. */
static gboolean
await_answer (AjulEngine *self, Answer *answer, GError **error)
{
  GCancellable *cancellable = ajul_search_get_cancellable (answer->search);
  gboolean cancelled = FALSE;
  gint64 cutoff = self->cutoff != 0 ? self->cutoff : NEVER;
  gint64 last_time = NEVER;

  self->cutoff = 0;
  while (!answer->answered) {
    g_autofree char *line = ajul_process_next_line (self->process);
    gint64 now = g_get_monotonic_time ();
    gboolean stopped = last_time != NEVER;

    if (line != NULL) {
      if (!read_answer_line (answer, line, error))
        return FALSE;
      continue;
    }

    if (now >= MIN (last_time, cutoff)) {
      if (!g_cancellable_set_error_if_cancelled (cancellable, error))
        ajul_players_fail (error, AJUL_PLAYERS_ERROR_HUNG,
                           _("The player did not answer in time, and was stopped"));
      return FALSE;
    }

    if (!cancelled && g_cancellable_is_cancelled (cancellable)) {
      cancelled = TRUE;
      last_time = MIN (last_time, now + CANCEL_GRACE_US);
    } else if (!stopped && now >= answer->stop_time) {
      last_time = cutoff != NEVER ? cutoff : now + get_patience () / GRACES_IN_PATIENCE;
    }
    if (!stopped && last_time != NEVER)
      ajul_process_send (self->process, "stop");

    if (!ajul_process_wait (self->process,
                            MIN (last_time != NEVER ? last_time : answer->stop_time, cutoff),
                            cancelled ? NULL : cancellable, error))
      return FALSE;
  }

  return TRUE;
}

/* Sends the clock, adds the limit to @command, and returns when to say `stop`.
 */
static gint64
send_limits (AjulEngine *self, AjulSearch *search, gboolean may_go_on, GString *command)
{
  const AjulLimits *limits = ajul_search_get_limits (search);
  gboolean knows_clock = has_feature (self, "clock");
  gint64 deadline = ajul_search_get_deadline (search);
  gint64 now = g_get_monotonic_time ();
  guint64 movetime = limits->movetime_ms;

  if (limits->time_left_ms > 0 && knows_clock)
    ajul_process_send (self->process, "clock %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT,
                       limits->time_left_ms, limits->increment_ms);
  else if (limits->time_left_ms > 0)
    movetime = (guint64) MAX ((deadline - now) / G_TIME_SPAN_MILLISECOND, 1);

  if (limits->nodes > 0) {
    g_string_append_printf (command, " nodes %" G_GUINT64_FORMAT, limits->nodes);
    return deadline != NEVER ? deadline
                             : now + get_patience ()
                                 + (gint64) MIN (limits->nodes, G_MAXUINT32) * PATIENCE_PER_NODE_US;
  }

  if (movetime > 0)
    g_string_append_printf (command, " movetime %" G_GUINT64_FORMAT, movetime);
  if (deadline != NEVER)
    return deadline + SLACK_US;

  return may_go_on ? NEVER : now + get_patience ();
}

/* Asks for a move, or with @analysis_words for an analysis. */
static gboolean
ask (AjulEngine *self,
     const AjulPosition *position,
     const char *analysis_words,
     Answer *answer,
     GError **error)
{
  g_autoptr (GString) command = g_string_new (analysis_words != NULL ? "analyse" : "go");
  g_autofree char *text = ajul_position_to_string (position);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  gboolean succeeded;

  if (!ensure_ready (self, ajul_search_get_cancellable (answer->search), error))
    return FALSE;

  ajul_process_send (self->process, "position %s", text);
  if (has_feature (self, "seed"))
    ajul_process_send (
      self->process, "seed %" G_GUINT64_FORMAT,
      ajul_protocol_stir_seed (ajul_search_get_limits (answer->search)->seed, position));
  answer->stop_time = send_limits (self, answer->search, analysis_words != NULL, command);
  /* A debugger would take `stop` for a command. */
  if (ajul_foreground_has_terminal ())
    answer->stop_time = NEVER;
  ajul_process_send (self->process, "%s%s", command->str,
                     analysis_words != NULL ? analysis_words : "");

  answer->lines = lines;
  succeeded = await_answer (self, answer, error);
  answer->lines = NULL;
  g_clear_pointer (&answer->fault, g_free);

  if (!answer->answered)
    give_up (self, error);
  else if (!succeeded)
    ajul_process_explain (self->process, error);

  if (!succeeded || analysis_words == NULL)
    g_clear_pointer (&answer->analysis, ajul_analysis_unref);

  return succeeded;
}

static AjulMove
choose_move (AjulPlayer *player, const AjulPosition *position, AjulSearch *search, GError **error)
{
  Answer answer = { search };

  return ask (get_engine (player), position, NULL, &answer, error) ? answer.move : AJUL_NO_MOVE;
}

static AjulAnalysis *
analyse (AjulAnalyst *analyst,
         const AjulPosition *position,
         const AjulMove *moves,
         gsize n_moves,
         guint n_lines,
         AjulSearch *search,
         GError **error)
{
  g_autoptr (GString) words = g_string_new (NULL);
  Answer answer = { search };

  g_string_printf (words, " lines %u moves", n_lines);
  ajul_protocol_append_moves (words, moves, n_moves);
  ask (get_engine (analyst), position, words->str, &answer, error);

  return answer.analysis;
}

static void
clear_engine (AjulEngine *self)
{
  g_clear_pointer (&self->process, ajul_process_quit);
  forget_greeting (self);
  g_ptr_array_unref (self->settings);
  g_strfreev (self->arguments);
  g_free (self->label);
}

static void
player_iface_init (AjulPlayerInterface *iface)
{
  iface->choose_move = choose_move;
}

static void
analyst_iface_init (AjulAnalystInterface *iface)
{
  iface->analyse = analyse;
}

G_DEFINE_TYPE_WITH_CODE (AjulEnginePlayer,
                         ajul_engine_player,
                         G_TYPE_OBJECT,
                         G_IMPLEMENT_INTERFACE (AJUL_TYPE_PLAYER, player_iface_init))
G_DEFINE_FINAL_TYPE_WITH_CODE (AjulEngineAnalyst,
                               ajul_engine_analyst,
                               ajul_engine_player_get_type (),
                               G_IMPLEMENT_INTERFACE (AJUL_TYPE_ANALYST, analyst_iface_init))

static void
ajul_engine_player_finalize (GObject *object)
{
  clear_engine (get_engine (object));

  G_OBJECT_CLASS (ajul_engine_player_parent_class)->finalize (object);
}

static void
ajul_engine_player_class_init (AjulEnginePlayerClass *klass)
{
  klass->finalize = ajul_engine_player_finalize;
}

static void
ajul_engine_player_init (AjulEnginePlayer *self)
{
}

static void
ajul_engine_analyst_class_init (AjulEngineAnalystClass *klass)
{
}

static void
ajul_engine_analyst_init (AjulEngineAnalyst *self)
{
}

AjulPlayer *
ajul_engine_new (const char *label,
                 const char *const *arguments,
                 AjulFormats assumed,
                 GCancellable *cancellable,
                 GError **error)
{
  AjulEngine engine = { g_strdup (label), g_strdupv ((char **) arguments),
                        g_ptr_array_new_with_free_func (g_free), assumed };
  const AjulProfile *profile = &engine.profile;
  AjulPlayer *player;

  if (!start (&engine, cancellable, error)) {
    clear_engine (&engine);
    return NULL;
  }

  player = g_object_new (has_feature (&engine, "analyse") ? ajul_engine_analyst_get_type ()
                                                          : AJUL_TYPE_ENGINE_PLAYER,
                         NULL);
  *get_engine (player) = engine;
  ajul_profile_attach (player, profile->name, profile->formats, profile->options);

  return player;
}
