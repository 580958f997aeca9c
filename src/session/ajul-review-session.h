/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-review.h"
#include "session/ajul-session.h"

G_BEGIN_DECLS

#define AJUL_TYPE_REVIEW_SESSION (ajul_review_session_get_type ())

/* A copy of another session's game with a person in every seat, so that any move can be retried and
 * the game stays as it was, and the coach's review of it.
 *
 * Properties:
 *   progress  double, from 0 to 1
 *
 * Signals:
 *   done (GError *error)  the review is ready, unless there is an error
 */
G_DECLARE_FINAL_TYPE (AjulReviewSession, ajul_review_session, AJUL, REVIEW_SESSION, AjulSession)

/* If @last, which may be NULL, has this coach's review of the same game, that is ready at once. */
AjulSession *
ajul_review_session_new (AjulSession *source, AjulCoach *coach, AjulReviewSession *last);

/* NULL until it is ready. */
AjulReview *ajul_review_session_get_review (AjulReviewSession *self);

/* A bit for each seat whose play is reviewed: those of people here, or else all. */
guint ajul_review_session_get_seats (AjulReviewSession *self);

G_END_DECLS
