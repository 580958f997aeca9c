/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-review.h"
#include "ui/ajul-window.h"

G_BEGIN_DECLS

#define AJUL_TYPE_REVIEW_CARD (ajul_review_card_get_type ())

/* The verdict on one move or deal of a review, and the search for a better move. */
G_DECLARE_FINAL_TYPE (AjulReviewCard, ajul_review_card, AJUL, REVIEW_CARD, AdwBin)

/* Turns to step @index, which leads to @node of the game shown. */
void ajul_review_card_show_step (AjulReviewCard *self,
                                 AjulWindow *window,
                                 AjulReview *review,
                                 guint index,
                                 AjulNode *node);

/* Tells it where the game has gone. TRUE if that is part of a retry, so the step must stay. */
gboolean ajul_review_card_follow (AjulReviewCard *self, const AjulNode *node);

G_END_DECLS
