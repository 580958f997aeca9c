/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-coach.h"
#include "coach/why/ajul-comparison.h"
#include "game/ajul-record.h"

G_BEGIN_DECLS

/* What rounds to "0.0". */
#define AJUL_NO_LOSS 0.05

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
  AjulLine line; /* `move` and the play expected after it: to the round's end, if it is marked */
  AjulLine best_line; /* the same for `best` */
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

/* Whether @step is a move with a mark that counts against one of @seats, a bit for each. */
static inline gboolean
ajul_review_step_is_marked (const AjulReviewStep *step, guint seats)
{
  return step->is_own && step->verdict.mark != AJUL_MARK_NONE
         && (seats >> step->after->event.seat & 1) != 0;
}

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
  /* The positions for each question, however long they take. With 0, an analyst other than the
   * default one also has a time limit.
   */
  guint64 nodes;
  guint threads; /* 0 for one on each core, up to four */
} AjulReviewOptions;

/* @so_far has the first of the game's @n_steps, as they will be in the end. */
typedef void (*AjulReviewProgress) (AjulReview *so_far, guint n_steps, gpointer user_data);

/* The steps from the root to @end, with no numbers yet; or the first steps of another review, one
 * at least if it has any. Fill in the numbers of each, and then sum them up. */
AjulReview *ajul_review_new (const AjulNode *end);
AjulReview *ajul_review_copy_start (const AjulReview *self, guint n_steps);
void ajul_review_sum_up (AjulReview *self);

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

/* The step of the move of @seats, a bit for each, that loses most; -1 if none has a mark. */
int ajul_review_find_worst (const AjulReview *self, guint seats);

enum { AJUL_N_TURNING_POINTS = 3 };

/* Lists in their order the steps that have shifted the lead most, be they moves or deals, and
 * returns their number. Those too small for a mark are left out.
 */
guint ajul_review_find_turning_points (const AjulReview *self, guint steps[AJUL_N_TURNING_POINTS]);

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

/* The comparison of its two lines. One that has no mark has nothing to compare its best move with.
 */
AjulComparison ajul_verdict_compare (const AjulVerdict *self);

AjulMark ajul_mark_for_loss (double loss);

/* "??" for a blunder, and empty for AJUL_MARK_NONE. */
const char *ajul_mark_get_symbol (AjulMark mark);

/* The name of its colour in a theme; NULL for AJUL_MARK_NONE. */
const char *ajul_mark_get_style (AjulMark mark);

/* "Mistake: it loses 4.2 points." */
char *ajul_loss_describe (double loss);

/* One line of JSON (docs/coach.md). @record gives the names. */
char *ajul_review_to_json (const AjulReview *self, const AjulRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulReview, ajul_review_unref)

G_END_DECLS
