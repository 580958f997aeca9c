/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk/gdk.h>

#include "ui/art/ajul-tile-style.h"

G_BEGIN_DECLS

/* The colours of everything on the table but the tiles. */
typedef struct {
  GdkRGBA table;
  GdkRGBA shadow;
  GdkRGBA text;
  GdkRGBA dim_text;

  GdkRGBA board;
  GdkRGBA header;
  GdkRGBA edge;
  GdkRGBA slot;
  GdkRGBA slot_edge;
  GdkRGBA blank_wall;
  GdkRGBA floor;

  GdkRGBA plate;
  GdkRGBA glaze; /* the bag, and the rim and the ornament of a factory */
  GdkRGBA dish;  /* the centre */
  GdkRGBA lid;

  /* Each of these carries text in `on_colour`. */
  GdkRGBA gain; /* also what can take the picked tiles */
  GdkRGBA loss;
  GdkRGBA hint;
  GdkRGBA on_colour;

  GdkRGBA gold; /* the last move, the runs that score, the winner */
  GdkRGBA on_gold;
} AjulPalette;

AjulPalette ajul_palette_get (AjulTileStyle style);

/* The style that the application has now. */
AjulTileStyle ajul_palette_get_style (void);

static inline GdkRGBA
ajul_fade (GdkRGBA colour, double opacity)
{
  colour.alpha *= (float) opacity;

  return colour;
}

G_END_DECLS
