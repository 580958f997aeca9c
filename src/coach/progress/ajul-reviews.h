/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-review.h"
#include "coach/progress/ajul-progress.h"

G_BEGIN_DECLS

/* The stored reviews, which all profiles share. A line of play has one, by whichever coach was last
 * asked.
 */

/* ajul_work_finish() gives the AjulReview of the line up to @end, or NULL with no error. */
void ajul_progress_load_review_async (AjulProgress *self,
                                      const AjulNode *end,
                                      AjulCoach *coach,
                                      GCancellable *cancellable,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);

void ajul_progress_save_review (AjulProgress *self,
                                const AjulNode *end,
                                AjulCoach *coach,
                                AjulReview *review);

/* ajul_work_finish() gives the AjulRecord of the profile's latest finished game that has no review,
 * or NULL with no error.
 */
void ajul_progress_find_unreviewed_async (AjulProgress *self,
                                          GCancellable *cancellable,
                                          GAsyncReadyCallback callback,
                                          gpointer user_data);

G_END_DECLS
