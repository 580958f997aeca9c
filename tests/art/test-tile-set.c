/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/art/ajul-tile-set.h"

#include <math.h>

enum {
  SIDE = 24,
  N_PIXELS = SIDE * SIDE,
  N_STYLES = 4,
};

/* Paints a small tile on the table, and gives its greys, less their mean. */
static void
paint_greys (int colour, gboolean print, AjulTileStyle style, double greys[N_PIXELS])
{
  g_autoptr (AjulTileSet) set = ajul_tile_set_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  cairo_t *cr = cairo_create (surface);
  double table = style & AJUL_TILE_STYLE_DARK ? 0.15 : 0.95;
  double mean = 0;

  cairo_set_source_rgb (cr, table, table, table);
  cairo_paint (cr);
  (print ? ajul_tile_set_paint_print : ajul_tile_set_paint) (set, cr, colour, SIDE, style);
  cairo_surface_flush (surface);

  for (int i = 0; i < N_PIXELS; i++) {
    greys[i] =
      0.3 * (pixels[i] >> 16 & 255) + 0.59 * (pixels[i] >> 8 & 255) + 0.11 * (pixels[i] & 255);
    mean += greys[i] / N_PIXELS;
  }

  for (int i = 0; i < N_PIXELS; i++)
    greys[i] -= mean;

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static double
mean_product (const double *a, const double *b)
{
  double sum = 0;

  for (int i = 0; i < N_PIXELS; i++)
    sum += a[i] * b[i];

  return sum / N_PIXELS;
}

/* Each motif shows, and no two are one shape in different shades. */
static void
test_greyscale (gconstpointer print)
{
  double greys[RULES_N_COLOURS][N_PIXELS];
  double spreads[RULES_N_COLOURS];

  for (int style = 0; style < N_STYLES; style++) {
    for (int a = 0; a < RULES_N_COLOURS; a++) {
      paint_greys (a, GPOINTER_TO_INT (print), style, greys[a]);
      spreads[a] = sqrt (mean_product (greys[a], greys[a]));
      g_assert_cmpfloat (spreads[a], >, 8);

      for (int b = 0; b < a; b++)
        g_assert_cmpfloat (mean_product (greys[a], greys[b]) / spreads[a] / spreads[b], <, 0.8);
    }
  }
}

static void
test_context_is_kept (void)
{
  g_autoptr (AjulTileSet) set = ajul_tile_set_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create (surface);
  cairo_pattern_t *source = cairo_get_source (cr);

  for (int kind = 0; kind < RULES_N_KINDS; kind++) {
    ajul_tile_set_paint (set, cr, kind, 0, AJUL_TILE_STYLE_LIGHT);
    ajul_tile_set_paint (set, cr, kind, 100, AJUL_TILE_STYLE_LIGHT);
  }

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  g_assert_true (cairo_get_source (cr) == source);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/tile-set/greyscale/tiles", GINT_TO_POINTER (FALSE), test_greyscale);
  g_test_add_data_func ("/tile-set/greyscale/prints", GINT_TO_POINTER (TRUE), test_greyscale);
  g_test_add_func ("/tile-set/context-is-kept", test_context_is_kept);

  return g_test_run ();
}
