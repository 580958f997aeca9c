/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-coach.h"
#include "game/ajul-record.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_MARK_NONE,
  AJUL_MARK_INACCURACY,
  AJUL_MARK_MISTAKE,
  AJUL_MARK_BLUNDER,
  AJUL_N_MARKS,
} AjulMark;

/* What the analyst makes of one move. A margin is a seat's expected final score, less that of the
 * best other seat.
 */
typedef struct {
  RulesMove move;
  RulesMove best; /* `move` itself, if none is better */
  double margin;  /* of the seat that moves, after `move` */
  double loss;    /* the points by which `best` is better; never below 0 */
  AjulMark mark;
} AjulVerdict;

/* One deal or move of the game, and a point of the graph. */
typedef struct {
  AjulSnapshot *before;
  AjulSnapshot *after;           /* its `event` tells which it is, and who moved */
  guint depth;                   /* of the node of `after` */
  AjulVerdict verdict;           /* of a move; all zeroes for a deal */
  gboolean is_own;               /* a move that the seat chose, before its time ran out */
  double luck[RULES_MAX_SEATS];  /* of a deal: each seat's margin, less that on an average deal */
  double leads[RULES_MAX_SEATS]; /* each seat's margin afterwards */
} AjulReviewStep;

typedef struct {
  guint n_moves; /* its own */
  double average_loss;
  guint marks[AJUL_N_MARKS]; /* how many of each */
  double luck;               /* of all the deals together */
} AjulReviewSeat;

/* It is reference-counted, never changes, and may be shared among threads. */
typedef struct {
  int n_seats;
  AjulReviewSeat seats[RULES_MAX_SEATS];
  guint n_steps; /* 0 for a game that has not begun */
  AjulReviewStep *steps;
  AjulSnapshot *end;
} AjulReview;

/* Start from all zeroes. */
typedef struct {
  /* The positions for each question, however long they take, so that the review can be repeated.
   * With 0 there is also a time limit, which keeps a two-seat game within 15 seconds.
   */
  guint64 nodes;
  guint threads; /* 0 for one on each core, up to four */
} AjulReviewOptions;

typedef void (*AjulReviewProgress) (guint n_done, guint n_steps, gpointer user_data);

AjulReview *ajul_review_ref (AjulReview *self);
void ajul_review_unref (AjulReview *self);

/* Reviews the line from the root to @end, and keeps no pointer to its nodes. @options and @progress
 * may be NULL. @progress is called with @user_data on the thread-default main context, and never
 * after @callback or a cancellation. ajul_work_finish() gives the AjulReview.
 */
void ajul_coach_review_async (AjulCoach *self,
                              const AjulNode *end,
                              const AjulReviewOptions *options,
                              GCancellable *cancellable,
                              AjulReviewProgress progress,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* The node after step @index in the tree of @root, or NULL if the tree does not have it. Its parent
 * is where to go for a retry.
 */
AjulNode *ajul_review_find_node (const AjulReview *self, guint index, AjulNode *root);

/* Judges the legal move @retry, in place of the move of @step. The verdict is on the review's
 * scale: its best move loses nothing, and the move that was played loses what it did.
 */
void ajul_coach_retry_async (AjulCoach *self,
                             const AjulReviewStep *step,
                             RulesMove retry,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean ajul_coach_retry_finish (AjulCoach *self,
                                  GAsyncResult *result,
                                  AjulVerdict *verdict,
                                  GError **error);

/* A translated sentence on how the verdict of a retry compares with the move of @step. */
char *ajul_review_describe_retry (const AjulReviewStep *step, const AjulVerdict *retry);

AjulMark ajul_mark_for_loss (double loss);

/* "??" for a blunder, and empty for AJUL_MARK_NONE. */
const char *ajul_mark_get_symbol (AjulMark mark);

/* One line of JSON (docs/coach.md). */
char *ajul_review_to_json (const AjulReview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulReview, ajul_review_unref)

G_END_DECLS
