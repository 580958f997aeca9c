/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/coach/ajul-coaching.h"

G_BEGIN_DECLS

#define AJUL_TYPE_TUTORING (ajul_tutoring_get_type ())

/* The action win.tutorial: the lessons, played on the table of the window. */
G_DECLARE_FINAL_TYPE (AjulTutoring, ajul_tutoring, AJUL, TUTORING, GObject)

AjulTutoring *ajul_tutoring_new (AjulCoaching *coaching);

/* Offers the tutorial in a banner, which stays until it is answered or another table is shown. */
void ajul_tutoring_offer (AjulTutoring *self);

G_END_DECLS
