/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-puzzle.h"
#include "coach/progress/ajul-database.h"
#include "coach/progress/ajul-progress.h"

G_BEGIN_DECLS

/* How a profile has done at puzzles, and its deck of its own mistakes (docs/coach.md). */

typedef enum {
  AJUL_TRY_SEEN,
  AJUL_TRY_FAILED,
  AJUL_TRY_SOLVED,
} AjulTry;

/* Only the first try at a puzzle moves the streak and the rating. */
typedef struct {
  guint n_tried;
  guint n_solved;
  guint streak;
  guint best_streak;
  int rating;
  gboolean was_solved; /* the puzzle that was asked about, before that */
} AjulStanding;

/* Notes a try. One at a mistake moves its card in the deck, and nothing else. ajul_work_finish()
 * gives the AjulStanding, to be freed with g_free().
 */
void ajul_progress_try_puzzle_async (AjulProgress *self,
                                     const AjulPuzzle *puzzle,
                                     AjulTry attempt,
                                     GCancellable *cancellable,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);

/* ajul_work_finish() gives the top of the deck as a GArray of AjulMistake: those that were failed
 * and are due, then new ones with the worst first. Unless @part is AJUL_N_PARTS, it is their
 * largest.
 */
void ajul_progress_draw_mistakes_async (AjulProgress *self,
                                        AjulPart part,
                                        GCancellable *cancellable,
                                        GAsyncReadyCallback callback,
                                        gpointer user_data);

/* Takes out of the deck those of @mistakes that the coach has passed over for @puzzles, of which it
 * was to make @max_puzzles.
 */
void ajul_progress_discard_unfit (AjulProgress *self,
                                  const GArray *mistakes,
                                  const GPtrArray *puzzles,
                                  guint max_puzzles);

/* For the statistics. */
AjulStanding ajul_standing_read (AjulDatabase *database, const AjulUser *user);

G_END_DECLS
