/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk/gdk.h>

#include "ui/art/ajul-tile-style.h"

G_BEGIN_DECLS

/* Each seat has a colour that no tile has, and a shape that tells it apart without colour. */

/* It stands out on the style's background, and carries text in the colour of that. */
GdkRGBA ajul_seat_get_colour (int seat, AjulTileStyle style);

/* Fills the shape with the source of @cr, about @size wide, around @x, @y. */
void ajul_seat_paint_shape (cairo_t *cr, int seat, double x, double y, double size);

G_END_DECLS
