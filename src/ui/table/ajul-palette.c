/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-palette.h"

// clang-format off
#define RGBA(hex, alpha) \
  { ((hex) >> 16) / 255.F, ((hex) >> 8 & 255) / 255.F, ((hex) & 255) / 255.F, (alpha) }
// clang-format on
#define RGB(hex) RGBA (hex, 1)

static const AjulPalette palettes[] = {
  [AJUL_TILE_STYLE_LIGHT] = {
    .table = RGB (0xe9e1d0),
    .shadow = RGBA (0x3b2a10, 0.3F),
    .text = RGB (0x22293a),
    .dim_text = RGB (0x625c50),
    .board = RGB (0xfffcf4),
    .header = RGB (0xf4eedf),
    .edge = RGB (0xd3c8b0),
    .slot = RGB (0xf0e9d9),
    .slot_edge = RGB (0xd9cfb8),
    .blank_wall = RGB (0xdcdcda),
    .floor = RGB (0xf7e3da),
    .plate = RGB (0xfbf8ef),
    .glaze = RGB (0x24519c),
    .dish = RGB (0xdcd2bc),
    .lid = RGB (0x8a5a33),
    .turn = RGB (0x24519c),
    .gain = RGB (0x12824d),
    .loss = RGB (0xb8322a),
    .hint = RGB (0x8f35b8),
    .on_colour = RGB (0xffffff),
    .gold = RGB (0xf0a010),
    .on_gold = RGB (0x2e2000),
  },
  [AJUL_TILE_STYLE_DARK] = {
    .table = RGB (0x171c27),
    .shadow = RGBA (0x000000, 0.6F),
    .text = RGB (0xf0ece2),
    .dim_text = RGB (0xa9b1c2),
    .board = RGB (0x2b3445),
    .header = RGB (0x343f54),
    .edge = RGB (0x414d64),
    .slot = RGB (0x202735),
    .slot_edge = RGB (0x3d485e),
    .blank_wall = RGB (0x444a55),
    .floor = RGB (0x3b2b35),
    .plate = RGB (0x323e55),
    .glaze = RGB (0x7ea6e6),
    .dish = RGB (0x222a39),
    .lid = RGB (0xcfa47a),
    .turn = RGB (0x8fb6f5),
    .gain = RGB (0x5fdc9c),
    .loss = RGB (0xff948a),
    .hint = RGB (0xdc9cf7),
    .on_colour = RGB (0x10151f),
    .gold = RGB (0xffc247),
    .on_gold = RGB (0x2e2000),
  },
  [AJUL_TILE_STYLE_HIGH_CONTRAST] = {
    .table = RGB (0xffffff),
    .shadow = RGBA (0x000000, 0),
    .text = RGB (0x000000),
    .dim_text = RGB (0x000000),
    .board = RGB (0xffffff),
    .header = RGB (0xe8e8e8),
    .edge = RGB (0x000000),
    .slot = RGB (0xffffff),
    .slot_edge = RGB (0x444444),
    .blank_wall = RGB (0xdddddd),
    .floor = RGB (0xffecea),
    .plate = RGB (0xffffff),
    .glaze = RGB (0x002a78),
    .dish = RGB (0xeeeeee),
    .lid = RGB (0x4d2800),
    .turn = RGB (0x002a78),
    .gain = RGB (0x005c2e),
    .loss = RGB (0x990000),
    .hint = RGB (0x6a0099),
    .on_colour = RGB (0xffffff),
    .gold = RGB (0xa34a00),
    .on_gold = RGB (0xffffff),
  },
  [AJUL_TILE_STYLE_DARK | AJUL_TILE_STYLE_HIGH_CONTRAST] = {
    .table = RGB (0x000000),
    .shadow = RGBA (0x000000, 0),
    .text = RGB (0xffffff),
    .dim_text = RGB (0xffffff),
    .board = RGB (0x000000),
    .header = RGB (0x242424),
    .edge = RGB (0xffffff),
    .slot = RGB (0x000000),
    .slot_edge = RGB (0xbbbbbb),
    .blank_wall = RGB (0x333333),
    .floor = RGB (0x2b0a0a),
    .plate = RGB (0x000000),
    .glaze = RGB (0xb3d1ff),
    .dish = RGB (0x1a1a1a),
    .lid = RGB (0xffd9b0),
    .turn = RGB (0xb3d1ff),
    .gain = RGB (0x70ffb0),
    .loss = RGB (0xffb0a8),
    .hint = RGB (0xeeb8ff),
    .on_colour = RGB (0x000000),
    .gold = RGB (0xffd60a),
    .on_gold = RGB (0x000000),
  },
};

const AjulPalette *
ajul_palette_get (AjulTileStyle style)
{
  return &palettes[style];
}
