/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/progress/ajul-reviews.h"
#include "session/ajul-session.h"

G_BEGIN_DECLS

#define AJUL_TYPE_REVIEW_SESSION (ajul_review_session_get_type ())

/* A copy of another session's game with a person in every seat, so that any move can be retried and
 * the game stays as it was, and the coach's review of it.
 *
 * Properties:
 *   progress  double, from 0 to 1: it notifies whenever there is more of the review
 *
 * Signals:
 *   done (GError *error)  the review is whole, unless there is an error
 */
G_DECLARE_FINAL_TYPE (AjulReviewSession, ajul_review_session, AJUL, REVIEW_SESSION, AjulSession)

/* A review that @progress has stored is taken as it is, and a new one is stored there. The moves
 * get their marks in @source too.
 */
AjulSession *
ajul_review_session_new (AjulSession *source, AjulCoach *coach, AjulProgress *progress);

/* NULL once that has ended. */
AjulSession *ajul_review_session_get_source (AjulReviewSession *self);

/* The steps that have been judged so far; NULL until there is one. */
AjulReview *ajul_review_session_get_review (AjulReviewSession *self);
gboolean ajul_review_session_is_done (AjulReviewSession *self);

/* The seat whose play is looked at. Unless one is set, it is in the end that of the worst move by a
 * person here.
 */
int ajul_review_session_get_seat (AjulReviewSession *self);
void ajul_review_session_set_seat (AjulReviewSession *self, int seat);

G_END_DECLS
