/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-review.h"
#include "ui/coach/ajul-coaching.h"

G_BEGIN_DECLS

#define AJUL_TYPE_REVIEW_PAGE (ajul_review_page_get_type ())

/* The side pane's page for a review: the graph, one move's verdict, the totals and every move. */
G_DECLARE_FINAL_TYPE (AjulReviewPage, ajul_review_page, AJUL, REVIEW_PAGE, AdwBin)

/* It begins by showing progress. */
GtkWidget *ajul_review_page_new (AjulCoaching *coaching);

void ajul_review_page_set_progress (AjulReviewPage *self, guint n_done, guint n_steps);

/* Call it once, with the review of the table shown. @seats, a bit for each, are the user's. */
void ajul_review_page_set_review (AjulReviewPage *self, AjulReview *review, guint seats);

/* Turns to the step that the table has gone to. */
void ajul_review_page_follow (AjulReviewPage *self);

G_END_DECLS
