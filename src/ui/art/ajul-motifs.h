/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk/gdk.h>

G_BEGIN_DECLS

/* The designs of the built-in tiles: geometry alone, with the choice of colours left to the caller.
 */

typedef enum {
  AJUL_PIGMENT_GROUND,
  AJUL_PIGMENT_FIELD,  /* the plain middle, which carries the points */
  AJUL_PIGMENT_FIGURE, /* what tells the tile apart in greyscale */
  AJUL_PIGMENT_ACCENT,
  AJUL_PIGMENT_TONE, /* close to the field, so that a number can be read over it */
  AJUL_N_PIGMENTS,
} AjulPigment;

/* Paints over a tile whose side is 1 and whose middle is the origin. Without @fine, it leaves out
 * the ornament that would blur a small tile.
 */
void
ajul_motif_paint (cairo_t *cr, int kind, const GdkRGBA pigments[AJUL_N_PIGMENTS], gboolean fine);

G_END_DECLS
