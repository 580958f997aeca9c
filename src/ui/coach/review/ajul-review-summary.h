/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "coach/ajul-review.h"

G_BEGIN_DECLS

/* A card for each seat, with its average loss, its marks and its luck. @record gives the names. */
GtkWidget *ajul_review_summary_new (const AjulReview *review, const AjulRecord *record);

G_END_DECLS
