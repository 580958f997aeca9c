/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-review.h"
#include "ui/coach/ajul-coaching.h"

G_BEGIN_DECLS

#define AJUL_TYPE_PUZZLING (ajul_puzzling_get_type ())

/* The actions win.daily-puzzle and win.new-puzzle, and the puzzle that is on the table. */
G_DECLARE_FINAL_TYPE (AjulPuzzling, ajul_puzzling, AJUL, PUZZLING, GObject)

AjulPuzzling *ajul_puzzling_new (AjulCoaching *coaching);

/* Sets the marked moves of @seats, a bit for each, as puzzles. */
void ajul_puzzling_practise (AjulPuzzling *self, AjulReview *review, guint seats);

G_END_DECLS
