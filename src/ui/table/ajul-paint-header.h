/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/table/ajul-paint.h"

G_BEGIN_DECLS

/* The whole width of a header, but for the clock: place, the width that the clock leaves. */
void ajul_paint_header (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp);
void ajul_paint_clock (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp); /* place */

G_END_DECLS
