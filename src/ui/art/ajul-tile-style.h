/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What tiles lie on. The flags follow AdwStyleManager's "dark" and "high-contrast". */
typedef enum {
  AJUL_TILE_STYLE_LIGHT = 0,
  AJUL_TILE_STYLE_DARK = 1 << 0,
  AJUL_TILE_STYLE_HIGH_CONTRAST = 1 << 1,
} AjulTileStyle;

G_END_DECLS
