/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/table/ajul-paint.h"

G_BEGIN_DECLS

void ajul_paint_factory (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp);
void ajul_paint_source_number (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp); /* source */
void ajul_paint_centre (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp);        /* pitch */
void ajul_paint_heap (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp);          /* place */
void ajul_paint_round (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp);

G_END_DECLS
