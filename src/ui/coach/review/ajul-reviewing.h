/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/coach/practice/ajul-puzzling.h"

G_BEGIN_DECLS

#define AJUL_TYPE_REVIEWING (ajul_reviewing_get_type ())

/* The actions win.review and win.practise. A review has a table of its own, with a copy of the game
 * and a person in every seat, so that any move can be retried and the game stays as it was.
 */
G_DECLARE_FINAL_TYPE (AjulReviewing, ajul_reviewing, AJUL, REVIEWING, GObject)

AjulReviewing *ajul_reviewing_new (AjulCoaching *coaching, AjulPuzzling *puzzling);

G_END_DECLS
