/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "coach/ajul-review.h"

G_BEGIN_DECLS

/* The rows of a review's lists. */

/* A move with its loss, or a deal with the luck of @seat. */
GtkWidget *
ajul_review_row_new_for_step (const AjulReviewStep *step, const AjulRecord *record, int seat);

/* The totals of the seat @index. */
GtkWidget *ajul_review_row_new_for_seat (const AjulReviewSeat *seat, int index, const char *name);

G_END_DECLS
