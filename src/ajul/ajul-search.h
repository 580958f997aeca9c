/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul-analysis.h>
#include <ajul/ajul-random.h>

G_BEGIN_DECLS

/**
 * AjulLimits:
 * @movetime_ms: the time for this answer, or 0
 * @nodes: the number of positions that may be visited, or 0
 * @time_left_ms: the time on the seat's clock, or 0 without a clock
 * @increment_ms: what the clock gives back after the move
 * @seed: the seed for all that the player leaves to chance; it tells nothing of the deals
 *
 * What a search may spend. Start from a structure that is all zeroes: later releases may give the
 * private fields a meaning, and 0 will keep today's.
 *
 * @movetime_ms and @nodes replace the budget of the player's own level. The clock only cuts it.
 */
typedef struct {
  guint64 movetime_ms;
  guint64 nodes;
  guint64 time_left_ms;
  guint64 increment_ms;
  guint64 seed;

  /*< private >*/
  guint64 reserved[5];
} AjulLimits;

#define AJUL_TYPE_SEARCH (ajul_search_get_type ())

AJUL_API
G_DECLARE_FINAL_TYPE (AjulSearch, ajul_search, AJUL, SEARCH, GObject)

AJUL_API AjulSearch *ajul_search_new (const AjulLimits *limits, GCancellable *cancellable);

AJUL_API const AjulLimits *ajul_search_get_limits (AjulSearch *self);
AJUL_API GCancellable *ajul_search_get_cancellable (AjulSearch *self);
AJUL_API AjulRandom *ajul_search_dup_random (AjulSearch *self);
AJUL_API gboolean ajul_search_has_budget (AjulSearch *self);
AJUL_API gint64 ajul_search_get_deadline (AjulSearch *self);
AJUL_API gboolean ajul_search_should_stop (AjulSearch *self, guint64 nodes);

AJUL_API void ajul_search_report_progress (AjulSearch *self, guint depth, guint64 nodes);
AJUL_API void ajul_search_report_analysis (AjulSearch *self, AjulAnalysis *analysis);
AJUL_API guint ajul_search_get_depth (AjulSearch *self);
AJUL_API guint64 ajul_search_get_nodes (AjulSearch *self);

AJUL_API void ajul_search_report_value (AjulSearch *self, double value);
AJUL_API void ajul_search_report_note (AjulSearch *self, const char *note);
AJUL_API double ajul_search_get_value (AjulSearch *self);
AJUL_API const char *ajul_search_get_note (AjulSearch *self);

G_END_DECLS
