/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

enum {
  AJUL_SVG_SIDE = 512, /* a tile on a 4K screen is less than half as wide */
  AJUL_SVG_N_BYTES = AJUL_SVG_SIDE * AJUL_SVG_SIDE * 4,
  AJUL_SVG_MAX_SECONDS = 5, /* of processor time, so that a busy machine refuses nothing more */
};

/* Draws @svg as a square of CAIRO_FORMAT_ARGB32, and blocks. librsvg cannot be interrupted, so it
 * runs in a process of its own, ajul-draw-svg, which has ended by the time that this returns.
 *
 * It fails with G_IO_ERROR_TIMED_OUT past the limit, and otherwise with G_IO_ERROR_INVALID_DATA.
 * The message is a detail for the log, not for the user.
 */
GBytes *ajul_svg_draw (GBytes *svg, GCancellable *cancellable, GError **error);

G_END_DECLS
