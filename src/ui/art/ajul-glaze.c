/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/art/ajul-glaze.h"

#include "rules/tiles.h"
#include "ui/art/ajul-motifs.h"

#include <math.h>

#define CORNER_RADIUS 0.11
#define BEVEL_WIDTH 0.035
#define MIN_FINE_PIXELS 30

/* The white tile has a rim, lest it melt into a light board. */
#define WHITE 4
#define RIM_WIDTH 0.06

#define RGB(hex)                                                                                   \
  {                                                                                                \
    ((hex) >> 16) / 255.f, ((hex) >> 8 & 255) / 255.f, (255 & (hex)) / 255.f, 1                    \
  }

/* Ground, field, figure, accent and tone. The grounds climb in lightness from black through blue,
 * red and yellow to white, so that they differ without their hues too.
 */
static const GdkRGBA glazes[RULES_N_KINDS][AJUL_N_PIGMENTS] = {
  { RGB (0x1d54b4), RGB (0x174497), RGB (0xf3f6fb), RGB (0x86b6f0), RGB (0x3f78d2) },
  { RGB (0xf5bb2c), RGB (0xfcd968), RGB (0xa9520c), RGB (0xfff1bd), RGB (0xeba923) },
  { RGB (0xd9402f), RGB (0xb92a20), RGB (0xfff1de), RGB (0xffc59e), RGB (0xe2604a) },
  { RGB (0x24252d), RGB (0x15161b), RGB (0xcdbb92), RGB (0x7f7a6e), RGB (0x47453f) },
  { RGB (0xf6f5ee), RGB (0xfffffc), RGB (0x0f8496), RGB (0x8ccbd1), RGB (0xbfe3e5) },
  { RGB (0x1b7f5c), RGB (0xfdf7e4), RGB (0x11543d), RGB (0xe9c25c), RGB (0xf1e6c2) },
};

/* A print has one ink, which must show on the table: on a light one, then on a dark one. */
static const GdkRGBA print_inks[RULES_N_COLOURS][2] = {
  { RGB (0x1d54b4), RGB (0x5c9bff) }, { RGB (0xc48200), RGB (0xf5bb2c) },
  { RGB (0xd0301f), RGB (0xff6552) }, { RGB (0x24252d), RGB (0xa5a29c) },
  { RGB (0x1d93a3), RGB (0xb5eef2) },
};

/* The length of a device pixel in user space. */
static double
get_pixel (cairo_t *cr)
{
  double x = 1;
  double y = 0;
  double scale_x;
  double scale_y;

  cairo_device_to_user_distance (cr, &x, &y);
  cairo_surface_get_device_scale (cairo_get_group_target (cr), &scale_x, &scale_y);

  return hypot (x, y) / scale_x;
}

/* Makes the tile's side 1 and its middle the origin, until cairo_restore(). */
static void
enter_tile (cairo_t *cr, double size)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_scale (cr, size, size);
  cairo_translate (cr, 0.5, 0.5);
}

static void
trace_outline (cairo_t *cr, double inset)
{
  double middle = 0.5 - CORNER_RADIUS;
  double radius = MAX (CORNER_RADIUS - inset, 0);

  cairo_new_sub_path (cr);
  cairo_arc (cr, middle, middle, radius, 0, G_PI_2);
  cairo_arc (cr, -middle, middle, radius, G_PI_2, G_PI);
  cairo_arc (cr, -middle, -middle, radius, G_PI, 3 * G_PI_2);
  cairo_arc (cr, middle, -middle, radius, 3 * G_PI_2, 2 * G_PI);
  cairo_close_path (cr);
}

static void
stroke_edge (cairo_t *cr, double width)
{
  trace_outline (cr, width / 2);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* Light from the upper left, and shade opposite. */
static void
set_source_light (cairo_t *cr, double light, double shade)
{
  cairo_pattern_t *pattern = cairo_pattern_create_linear (-0.25, -0.5, 0.25, 0.5);

  cairo_pattern_add_color_stop_rgba (pattern, 0, 1, 1, 1, light);
  cairo_pattern_add_color_stop_rgba (pattern, 0.5, 1, 1, 1, 0);
  cairo_pattern_add_color_stop_rgba (pattern, 0.5, 0.05, 0.03, 0.1, 0);
  cairo_pattern_add_color_stop_rgba (pattern, 1, 0.05, 0.03, 0.1, shade);
  cairo_set_source (cr, pattern);
  cairo_pattern_destroy (pattern);
}

static void
paint_shine (cairo_t *cr)
{
  set_source_light (cr, 0.14, 0.1);
  cairo_paint (cr);

  /* The reflection of a window in the glaze. */
  cairo_move_to (cr, -0.5, -0.5);
  cairo_line_to (cr, 0.5, -0.5);
  cairo_line_to (cr, 0.5, -0.36);
  cairo_curve_to (cr, 0.1, -0.33, -0.25, -0.2, -0.5, 0.04);
  set_source_light (cr, 0.13, 0);
  cairo_fill (cr);

  set_source_light (cr, 0.5, 0.32);
  stroke_edge (cr, BEVEL_WIDTH);
}

void
ajul_glaze_paint_contour (cairo_t *cr, double size, AjulTileStyle style)
{
  gboolean strong = (style & AJUL_TILE_STYLE_HIGH_CONTRAST) != 0;
  double grey = style & AJUL_TILE_STYLE_DARK ? 1 : 0;

  enter_tile (cr, size);
  cairo_set_source_rgba (cr, grey, grey, grey, strong ? 1 : 0.3);
  stroke_edge (cr, MAX (get_pixel (cr), strong ? 0.03 : 0.012));
  cairo_restore (cr);
}

void
ajul_glaze_paint (cairo_t *cr, int kind, double size, AjulTileStyle style)
{
  gboolean plain = (style & AJUL_TILE_STYLE_HIGH_CONTRAST) != 0;

  enter_tile (cr, size);
  trace_outline (cr, 0);
  cairo_clip (cr);

  /* In a group, so that the soft corners are blended once and not for each layer. */
  cairo_push_group (cr);
  gdk_cairo_set_source_rgba (cr, &glazes[kind][AJUL_PIGMENT_GROUND]);
  cairo_paint (cr);
  ajul_motif_paint (cr, kind, glazes[kind], !plain && get_pixel (cr) * MIN_FINE_PIXELS <= 1);
  if (kind == WHITE) {
    gdk_cairo_set_source_rgba (cr, &glazes[kind][AJUL_PIGMENT_FIGURE]);
    stroke_edge (cr, RIM_WIDTH);
  }
  if (!plain)
    paint_shine (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_restore (cr);

  ajul_glaze_paint_contour (cr, size, style);
}

void
ajul_glaze_paint_print (cairo_t *cr, int colour, double size, AjulTileStyle style)
{
  static const float opacities[2][AJUL_N_PIGMENTS] = {
    { 0.2f, 0.12f, 0.6f, 0.36f, 0.2f },
    { 0.10f, 0.04f, 0.85f, 0.45f, 0.14f }, /* in high contrast */
  };
  gboolean strong = (style & AJUL_TILE_STYLE_HIGH_CONTRAST) != 0;
  gboolean dark = (style & AJUL_TILE_STYLE_DARK) != 0;
  GdkRGBA pigments[AJUL_N_PIGMENTS];

  for (int i = 0; i < AJUL_N_PIGMENTS; i++) {
    pigments[i] = print_inks[colour][dark];
    pigments[i].alpha = opacities[strong][i];
  }

  enter_tile (cr, size);
  trace_outline (cr, 0);
  cairo_clip (cr);

  /* Each layer replaces what is under it, as an opaque glaze would. */
  cairo_push_group (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  gdk_cairo_set_source_rgba (cr, &pigments[AJUL_PIGMENT_GROUND]);
  cairo_paint (cr);
  ajul_motif_paint (cr, colour, pigments, !strong && get_pixel (cr) * MIN_FINE_PIXELS <= 1);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_restore (cr);
}

GdkRGBA
ajul_glaze_get_field (int kind)
{
  return glazes[kind][AJUL_PIGMENT_FIELD];
}
