/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-palette.h"

#include <adwaita.h>

static GdkRGBA
pick (AjulTileStyle style, int light, int dark, int stark_light, int stark_dark)
{
  int rgb = (int[]){ light, dark, stark_light, stark_dark }[style];

  return (GdkRGBA){ (rgb >> 16) / 255.F, (rgb >> 8 & 255) / 255.F, (rgb & 255) / 255.F, 1 };
}

/* The columns are light, dark, and the same two in high contrast. */
AjulPalette
ajul_palette_get (AjulTileStyle style)
{
  double shadow = (double[]){ 0.3, 0.6, 0, 0 }[style];

  return (AjulPalette){
    .table = pick (style, 0xe9e1d0, 0x171c27, 0xffffff, 0x000000),
    .shadow = ajul_fade (pick (style, 0x3b2a10, 0x000000, 0x000000, 0x000000), shadow),
    .text = pick (style, 0x22293a, 0xf0ece2, 0x000000, 0xffffff),
    .dim_text = pick (style, 0x625c50, 0xa9b1c2, 0x000000, 0xffffff),
    .board = pick (style, 0xfffcf4, 0x2b3445, 0xffffff, 0x000000),
    .header = pick (style, 0xf4eedf, 0x343f54, 0xe8e8e8, 0x242424),
    .edge = pick (style, 0xd3c8b0, 0x414d64, 0x000000, 0xffffff),
    .slot = pick (style, 0xebe2cd, 0x202735, 0xffffff, 0x000000),
    .slot_edge = pick (style, 0xd6cab0, 0x3d485e, 0x444444, 0xbbbbbb),
    .blank_wall = pick (style, 0xdcdcda, 0x444a55, 0xdddddd, 0x333333),
    .floor = pick (style, 0xf7e3da, 0x3b2b35, 0xffecea, 0x2b0a0a),
    .plate = pick (style, 0xfbf8ef, 0x323e55, 0xffffff, 0x000000),
    .glaze = pick (style, 0x24519c, 0x7ea6e6, 0x002a78, 0xb3d1ff),
    .dish = pick (style, 0xdcd2bc, 0x222a39, 0xeeeeee, 0x1a1a1a),
    .lid = pick (style, 0x8a5a33, 0xcfa47a, 0x4d2800, 0xffd9b0),
    .gain = pick (style, 0x12824d, 0x5fdc9c, 0x005c2e, 0x70ffb0),
    .loss = pick (style, 0xb8322a, 0xff948a, 0x990000, 0xffb0a8),
    .hint = pick (style, 0x8f35b8, 0xdc9cf7, 0x6a0099, 0xeeb8ff),
    .on_colour = pick (style, 0xffffff, 0x10151f, 0xffffff, 0x000000),
    .gold = pick (style, 0xf0a010, 0xffc247, 0xa34a00, 0xffd60a),
    .on_gold = pick (style, 0x2e2000, 0x2e2000, 0xffffff, 0x000000),
  };
}

AjulTileStyle
ajul_palette_get_style (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  return (adw_style_manager_get_dark (manager) ? AJUL_TILE_STYLE_DARK : AJUL_TILE_STYLE_LIGHT)
         | (adw_style_manager_get_high_contrast (manager) ? AJUL_TILE_STYLE_HIGH_CONTRAST : 0);
}
