/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "rules/play.h"

G_BEGIN_DECLS

#define AJUL_TYPE_SNAPSHOT (ajul_snapshot_get_type ())

typedef enum {
  AJUL_EVENT_START,
  AJUL_EVENT_DEAL,
  AJUL_EVENT_MOVE,
  AJUL_EVENT_RESIGN,
  AJUL_EVENT_END, /* a game that is stuck is ended and scored; see rules_end_early() */
} AjulEventKind;

/* What leads from one snapshot to the next. */
typedef struct {
  AjulEventKind kind;
  int seat;           /* who moved or resigned; RULES_NO_SEAT otherwise */
  RulesMove move;     /* AJUL_EVENT_MOVE */
  RulesDeal deal;     /* AJUL_EVENT_DEAL */
  gboolean timed_out; /* the seat's time ran out, so the move was made for it, or it is out */
  guint32 spent_ms;   /* what the move cost on the seat's clock; 0 without a clock */
} AjulEvent;

/* One state of a game. It is reference-counted, never changes, and may be shared among threads. */
typedef struct {
  RulesPosition position;
  AjulEvent event;
  /* What each wall tile earned, by 5 * row + column; 0 for tiles that the game started with. */
  guint8 points[RULES_MAX_SEATS][RULES_N_CELLS];
  /* What each seat has really paid for its floors so far. */
  guint16 floor_paid[RULES_MAX_SEATS];
  /* The scores after the latest round, before bonuses; see ajul_snapshot_ends_round(). */
  gint16 round_scores[RULES_MAX_SEATS];
  /* Bit s is set for each seat that has resigned. */
  guint8 resigned;
  /* Those of them that lost on time. */
  guint8 out_of_time;
} AjulSnapshot;

GType ajul_snapshot_get_type (void);

/* A new reference-counted copy of @values. */
AjulSnapshot *ajul_snapshot_new (const AjulSnapshot *values);
AjulSnapshot *ajul_snapshot_new_start (const RulesPosition *position);

/* Whether @event can follow: a possible deal, a legal move by the seat to move, the resignation of
 * a seat that is still playing, or the end of a game that is stuck.
 */
gboolean ajul_snapshot_allows (const AjulSnapshot *self, const AjulEvent *event);

/* Whether AJUL_EVENT_END can follow. */
gboolean ajul_snapshot_is_stuck (const AjulSnapshot *self);

/* The snapshot after an @event that is allowed. */
AjulSnapshot *ajul_snapshot_new_next (const AjulSnapshot *self, const AjulEvent *event);

AjulSnapshot *ajul_snapshot_ref (const AjulSnapshot *self);
void ajul_snapshot_unref (AjulSnapshot *self);

/* Whether the move that led here was the last of its round. */
gboolean ajul_snapshot_ends_round (const AjulSnapshot *self);

/* Over by the rules, or because all seats but one have resigned. With more seats left the game goes
 * on, and the runtime moves for those that have resigned.
 */
gboolean ajul_snapshot_is_finished (const AjulSnapshot *self);

/* RULES_NO_SEAT before a deal and once the game is finished. */
int ajul_snapshot_get_seat_to_move (const AjulSnapshot *self);

/* The place of @seat, from 1: by score, then full rows, with seats that resigned last. */
int ajul_snapshot_get_rank (const AjulSnapshot *self, int seat);

/* Bit s is set for each seat in first place; 0 until the game is finished. */
guint ajul_snapshot_get_winners (const AjulSnapshot *self);

/* Whether both are the same step, whatever the time they took. */
gboolean ajul_event_equal (const AjulEvent *a, const AjulEvent *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulSnapshot, ajul_snapshot_unref)

G_END_DECLS
