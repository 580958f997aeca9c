/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/art/ajul-seat-style.h"

#include <math.h>

#include "rules/position.h"

static const struct {
  const char *on_light;
  const char *on_dark;
  int n_corners; /* 0 for a disc */
  double angle;  /* of the first corner */
  double radius; /* so that all look as large */
  double drop;   /* of the middle, likewise */
} seats[RULES_MAX_SEATS] = {
  { "#6b3fb5", "#c2a6ff", 0, 0, 0.46 },
  { "#1c7340", "#72d69a", 3, -G_PI_2, 0.62, 0.14 },
  { "#ad4a00", "#ffae66", 4, 0, 0.56 },
  { "#b3236f", "#ff9ccb", 4, G_PI_4, 0.59 },
};

GdkRGBA
ajul_seat_get_colour (int seat, AjulTileStyle style)
{
  GdkRGBA colour;

  gdk_rgba_parse (&colour,
                  style & AJUL_TILE_STYLE_DARK ? seats[seat].on_dark : seats[seat].on_light);

  return colour;
}

void
ajul_seat_paint_shape (cairo_t *cr, int seat, double x, double y, double size)
{
  double radius = seats[seat].radius * size;

  cairo_new_path (cr);
  if (seats[seat].n_corners == 0)
    cairo_arc (cr, x, y, radius, 0, 2 * G_PI);

  for (int i = 0; i < seats[seat].n_corners; i++) {
    double angle = seats[seat].angle + 2 * G_PI * i / seats[seat].n_corners;

    cairo_line_to (cr, x + radius * cos (angle),
                   y + seats[seat].drop * size + radius * sin (angle));
  }
  cairo_fill (cr);
}
