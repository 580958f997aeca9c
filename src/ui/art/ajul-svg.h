/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* What ajul-draw-svg writes, a square of CAIRO_FORMAT_ARGB32, and how long it may take. */
enum {
  AJUL_SVG_SIDE = 512, /* a tile on a 4K screen is less than half as wide */
  AJUL_SVG_N_BYTES = AJUL_SVG_SIDE * AJUL_SVG_SIDE * 4,
  AJUL_SVG_MAX_SECONDS = 5, /* of processor time, so that a busy machine refuses nothing more */
};

G_END_DECLS
