/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/table/ajul-paint.h"

G_BEGIN_DECLS

/* Paints the sign of @disc in @rect, about twice as wide as high, but for the tile of a magnet. It
 * returns the square that is left for that.
 */
SceneRect
ajul_paint_disc_sign (cairo_t *cr, const AjulPalette *palette, RulesDisc disc, SceneRect rect);

void ajul_paint_disc (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp); /* disc */
void ajul_paint_shield (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp);

/* The track that joins each factory to its neighbours, over all the sources. */
void
ajul_paint_ring (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp); /* how many factories */

G_END_DECLS
