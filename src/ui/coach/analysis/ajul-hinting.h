/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/coach/ajul-coaching.h"

G_BEGIN_DECLS

#define AJUL_TYPE_HINTING (ajul_hinting_get_type ())

/* The action win.hint: a move marked on the table, and its reason in a banner. */
G_DECLARE_FINAL_TYPE (AjulHinting, ajul_hinting, AJUL, HINTING, GObject)

AjulHinting *ajul_hinting_new (AjulCoaching *coaching);

G_END_DECLS
