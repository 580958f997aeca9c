/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/art/ajul-tile-style.h"

#include <gdk/gdk.h>

G_BEGIN_DECLS

/* The built-in tiles: their colours, shape and shine. AjulTileSet says what the arguments mean. */

void ajul_glaze_paint (cairo_t *cr, int kind, double size, AjulTileStyle style);
void ajul_glaze_paint_print (cairo_t *cr, int colour, double size, AjulTileStyle style);

/* Outlines a tile of any set where the style calls for it. */
void ajul_glaze_paint_contour (cairo_t *cr, double size, AjulTileStyle style);

/* The colour of the middle. */
GdkRGBA ajul_glaze_get_field (int kind);

G_END_DECLS
