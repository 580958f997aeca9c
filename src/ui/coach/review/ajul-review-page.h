/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/ajul-review-session.h"
#include "ui/ajul-window.h"

G_BEGIN_DECLS

#define AJUL_TYPE_REVIEW_PAGE (ajul_review_page_get_type ())

/* The side pane's page for a review: its progress, and then the graph, one move's verdict, the
 * totals and every move.
 */
G_DECLARE_FINAL_TYPE (AjulReviewPage, ajul_review_page, AJUL, REVIEW_PAGE, AdwBin)

GtkWidget *ajul_review_page_new (AjulWindow *window, AjulReviewSession *session);

G_END_DECLS
