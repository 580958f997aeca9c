/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "ajul/ajul-answer-private.h"

/**
 * AjulSearch:
 *
 * One spell of thinking: its limits, its cancellation and its progress.
 *
 * Whoever asks an [iface@Ajul.Player] or an [iface@Ajul.Analyst] makes a new search for each
 * question. The player calls [method@Ajul.Search.should_stop] as it works, and answers with the
 * best that it has when told to stop.
 */

enum {
  /* A seat makes about 30 moves in a game, so this share of what is left never runs out. */
  MOVES_TO_PLAN_FOR = 20,
  MAX_NOTE_CHARS = 200,
};

/* Over a year, and still far from overflowing the monotonic clock. */
#define LONGEST_MS (G_GUINT64_CONSTANT (1) << 35)

struct _AjulSearch {
  GObject parent_instance;

  AjulLimits limits;
  GCancellable *cancellable;
  gint64 deadline;
  guint depth;
  guint64 nodes;
  double value;
  char *note;
  AjulAnalysisFilter filter;
  gconstpointer filter_data;
};

enum {
  SIGNAL_PROGRESS,
  SIGNAL_ANALYSIS,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (AjulSearch, ajul_search, G_TYPE_OBJECT)

static gint64
compute_deadline (const AjulLimits *limits)
{
  guint64 time_left = MIN (limits->time_left_ms, LONGEST_MS);
  guint64 ms = limits->movetime_ms > 0 ? MIN (limits->movetime_ms, LONGEST_MS) : G_MAXUINT64;

  if (time_left > 0) {
    guint64 share = time_left / MOVES_TO_PLAN_FOR + MIN (limits->increment_ms, time_left) / 2;

    ms = MIN (ms, MIN (share, time_left / 2));
  }

  if (ms == G_MAXUINT64)
    return G_MAXINT64;

  return g_get_monotonic_time () + (gint64) ms * G_TIME_SPAN_MILLISECOND;
}

static void
ajul_search_finalize (GObject *object)
{
  g_clear_object (&AJUL_SEARCH (object)->cancellable);
  g_free (AJUL_SEARCH (object)->note);

  G_OBJECT_CLASS (ajul_search_parent_class)->finalize (object);
}

static void
ajul_search_class_init (AjulSearchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_search_finalize;

  /**
   * AjulSearch::progress:
   *
   * Emitted on the thinking thread when [method@Ajul.Search.get_depth] and
   * [method@Ajul.Search.get_nodes] have new values.
   */
  signals[SIGNAL_PROGRESS] = g_signal_new ("progress", AJUL_TYPE_SEARCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 0);

  /**
   * AjulSearch::analysis:
   * @self: the search
   * @analysis: the best moves so far
   *
   * Emitted on the thinking thread each time that an analyst has looked deeper.
   */
  signals[SIGNAL_ANALYSIS] = g_signal_new ("analysis", AJUL_TYPE_SEARCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 1, AJUL_TYPE_ANALYSIS);
}

static void
ajul_search_init (AjulSearch *self)
{
  self->deadline = G_MAXINT64;
  self->value = NAN;
}

void
ajul_search_set_filter (AjulSearch *self, AjulAnalysisFilter filter, gconstpointer data)
{
  self->filter = filter;
  self->filter_data = data;
}

/**
 * ajul_search_new:
 * @limits: (nullable): what the search may spend
 * @cancellable: (nullable): cancelled to get the answer at once
 *
 * Creates a search, whose time starts to run now.
 *
 * Returns: (transfer full): the search
 */
AjulSearch *
ajul_search_new (const AjulLimits *limits, GCancellable *cancellable)
{
  AjulSearch *self;

  g_return_val_if_fail (cancellable == NULL || G_IS_CANCELLABLE (cancellable), NULL);

  self = g_object_new (AJUL_TYPE_SEARCH, NULL);
  g_set_object (&self->cancellable, cancellable);
  if (limits != NULL) {
    self->limits = *limits;
    self->deadline = compute_deadline (limits);
  }

  return self;
}

/**
 * ajul_search_should_stop:
 * @self: a search
 * @nodes: the number of positions visited so far
 *
 * Tells whether to answer now, because of a limit or a cancellation.
 *
 * Call it at least every few milliseconds. Any thread may, and it costs one look at the clock.
 *
 * Returns: whether to stop
 */
gboolean
ajul_search_should_stop (AjulSearch *self, guint64 nodes)
{
  g_return_val_if_fail (AJUL_IS_SEARCH (self), TRUE);

  return (self->limits.nodes > 0 && nodes >= self->limits.nodes)
         || g_cancellable_is_cancelled (self->cancellable)
         || (self->deadline != G_MAXINT64 && g_get_monotonic_time () >= self->deadline);
}

/**
 * ajul_search_report_progress:
 * @self: a search
 * @depth: how many moves ahead the player has looked, or 0 if that has no meaning for it
 * @nodes: how many positions it has visited
 *
 * Tells how far the search has come.
 *
 * A player that searches calls it at least once, just before it answers, and only on the thread
 * that was asked.
 */
void
ajul_search_report_progress (AjulSearch *self, guint depth, guint64 nodes)
{
  g_return_if_fail (AJUL_IS_SEARCH (self));

  self->depth = depth;
  self->nodes = nodes;
  g_signal_emit (self, signals[SIGNAL_PROGRESS], 0);
}

/**
 * ajul_search_report_analysis:
 * @self: a search
 * @analysis: the best moves so far
 *
 * Shows an analysis while the search goes on. Call it only on the thread that was asked.
 */
void
ajul_search_report_analysis (AjulSearch *self, AjulAnalysis *analysis)
{
  g_return_if_fail (AJUL_IS_SEARCH (self));
  g_return_if_fail (analysis != NULL);

  if (self->filter != NULL && !self->filter (analysis, self->filter_data))
    return;

  self->depth = ajul_analysis_get_depth (analysis);
  self->nodes = ajul_analysis_get_nodes (analysis);
  g_signal_emit (self, signals[SIGNAL_ANALYSIS], 0, analysis);
}

/**
 * ajul_search_get_limits:
 * @self: a search
 *
 * Gets what the search may spend.
 *
 * Returns: (transfer none): the limits, which last as long as @self
 */
const AjulLimits *
ajul_search_get_limits (AjulSearch *self)
{
  g_return_val_if_fail (AJUL_IS_SEARCH (self), NULL);

  return &self->limits;
}

/**
 * ajul_search_get_cancellable:
 * @self: a search
 *
 * Gets the cancellable, for a player that waits on something.
 *
 * Returns: (transfer none) (nullable): the cancellable
 */
GCancellable *
ajul_search_get_cancellable (AjulSearch *self)
{
  g_return_val_if_fail (AJUL_IS_SEARCH (self), NULL);

  return self->cancellable;
}

/**
 * ajul_search_dup_random:
 * @self: a search
 *
 * Creates a generator from the seed of the limits. Each call starts the same numbers again.
 *
 * Returns: (transfer full): the generator
 */
AjulRandom *
ajul_search_dup_random (AjulSearch *self)
{
  g_return_val_if_fail (AJUL_IS_SEARCH (self), NULL);

  return ajul_random_new (self->limits.seed);
}

/**
 * ajul_search_has_budget:
 * @self: a search
 *
 * Tells whether a move time or a node limit was given.
 *
 * If not, a player decides by itself how long to think, and an analyst goes on until it is stopped
 * or can learn no more.
 *
 * Returns: whether the limits set a budget
 */
gboolean
ajul_search_has_budget (AjulSearch *self)
{
  g_return_val_if_fail (AJUL_IS_SEARCH (self), FALSE);

  return self->limits.movetime_ms > 0 || self->limits.nodes > 0;
}

/**
 * ajul_search_get_deadline:
 * @self: a search
 *
 * Gets when to answer: at the end of the move time, or of a safe share of the clock if that is
 * less.
 *
 * Returns: a time of g_get_monotonic_time(), or `G_MAXINT64` if there is no hurry
 */
gint64
ajul_search_get_deadline (AjulSearch *self)
{
  g_return_val_if_fail (AJUL_IS_SEARCH (self), 0);

  return self->deadline;
}

/**
 * ajul_search_get_depth:
 * @self: a search
 *
 * Gets the depth that was last reported.
 *
 * Returns: the depth
 */
guint
ajul_search_get_depth (AjulSearch *self)
{
  g_return_val_if_fail (AJUL_IS_SEARCH (self), 0);

  return self->depth;
}

/**
 * ajul_search_get_nodes:
 * @self: a search
 *
 * Gets the number of positions that was last reported.
 *
 * Returns: the number of positions
 */
guint64
ajul_search_get_nodes (AjulSearch *self)
{
  g_return_val_if_fail (AJUL_IS_SEARCH (self), 0);

  return self->nodes;
}

/**
 * ajul_search_report_value:
 * @self: a search
 * @value: what the move is worth, on any scale; one that is not finite stands for none
 *
 * Attaches a value to the move that the player is about to return.
 *
 * It is shown in the list of moves, and stays in the record. The last call counts. Call it only on
 * the thread that was asked.
 */
void
ajul_search_report_value (AjulSearch *self, double value)
{
  g_return_if_fail (AJUL_IS_SEARCH (self));

  self->value = isfinite (value) ? value : NAN;
}

/**
 * ajul_search_report_note:
 * @self: a search
 * @note: (nullable): plain text, or `NULL` for none
 *
 * Attaches a short note to the move that the player is about to return.
 *
 * It is shown in the list of moves, and stays in the record, as one line of at most 200 characters.
 * The last call counts. Call it only on the thread that was asked.
 */
void
ajul_search_report_note (AjulSearch *self, const char *note)
{
  g_autofree char *line = NULL;

  g_return_if_fail (AJUL_IS_SEARCH (self));

  line =
    g_strstrip (g_strdelimit (g_utf8_make_valid (note != NULL ? note : "", -1), "\t\n\r", ' '));
  g_free (self->note);
  self->note = *line != '\0'
                 ? g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), MAX_NOTE_CHARS))
                 : NULL;
}

/**
 * ajul_search_get_value:
 * @self: a search
 *
 * Gets the value that was last reported.
 *
 * Returns: the value, or NaN if there is none
 */
double
ajul_search_get_value (AjulSearch *self)
{
  g_return_val_if_fail (AJUL_IS_SEARCH (self), NAN);

  return self->value;
}

/**
 * ajul_search_get_note:
 * @self: a search
 *
 * Gets the note that was last reported.
 *
 * Returns: (transfer none) (nullable): the note, which lasts until the next is reported
 */
const char *
ajul_search_get_note (AjulSearch *self)
{
  g_return_val_if_fail (AJUL_IS_SEARCH (self), NULL);

  return self->note;
}
