/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/tiles.h"
#include "ui/art/ajul-tile-image.h"
#include "ui/art/ajul-tile-style.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define AJUL_TYPE_TILE_SET (ajul_tile_set_get_type ())

/* The looks of the six kinds of tile: the five colours, then RULES_MARKER. A set never changes, so
 * a painting stays right for as long as the set, the size and the style are the same. Painting
 * reads no file. Other sets than the built-in one come from ajul-tile-library.h.
 */
G_DECLARE_FINAL_TYPE (AjulTileSet, ajul_tile_set, AJUL, TILE_SET, GObject)

/* The built-in set. */
AjulTileSet *ajul_tile_set_new (void);

/* Takes the images, leaving NULLs. A kind without one is painted as in the built-in set. */
AjulTileSet *ajul_tile_set_new_take_images (AjulTileImage *images[RULES_N_KINDS]);

/* Paints inside the square from (0, 0) to (@size, @size), and leaves @cr as it was. The tile fills
 * the square and casts no shadow.
 */
void
ajul_tile_set_paint (AjulTileSet *self, cairo_t *cr, int kind, double size, AjulTileStyle style);

/* Likewise, the translucent print that shows where @colour goes on an empty wall. */
void ajul_tile_set_paint_print (AjulTileSet *self,
                                cairo_t *cr,
                                int colour,
                                double size,
                                AjulTileStyle style);

/* A colour for a number on the middle of the tile, and its opposite, to outline the number with:
 * the middle of an imported tile may be busy.
 */
GdkRGBA ajul_tile_set_get_ink (AjulTileSet *self, int kind);
GdkRGBA ajul_tile_set_get_halo (AjulTileSet *self, int kind);

G_END_DECLS
