/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/art/ajul-emblems.h"

typedef enum { END, OVAL, WEDGE } Shape;
typedef enum { INK, CREAM, YELLOW, ORANGE, PINK, TAN, BROWN, GREEN, SLATE, PLATE, RIM } Pigment;

/* The plate reaches from -1 to 1. An oval is its middle and its radii, a wedge its three corners.
 */
typedef struct {
  Shape shape;
  Pigment pigment;
  double at[6];
} Patch;

static const char *const pigments[] = {
  [INK] = "#24252d",   [CREAM] = "#fffaf0", [YELLOW] = "#f5bb2c", [ORANGE] = "#e2702a",
  [PINK] = "#f09c94",  [TAN] = "#c49a6c",   [BROWN] = "#7d4720",  [GREEN] = "#4c9f4a",
  [SLATE] = "#667085", [PLATE] = "#d5e4f7", [RIM] = "#24519c",
};

static const Patch plate[] = { { OVAL, RIM, { 0, 0, 1, 1 } },
                               { OVAL, PLATE, { 0, 0, 0.92, 0.92 } },
                               { END } };

/* Each patch is painted again in its mirror image. */
static const Patch chick[] = {
  { OVAL, YELLOW, { 0, -0.56, 0.07, 0.2 } },
  { OVAL, YELLOW, { 0.15, -0.52, 0.07, 0.15 } },
  { OVAL, YELLOW, { 0, 0.1, 0.62, 0.6 } },
  { OVAL, PINK, { 0.38, 0.27, 0.11, 0.08 } },
  { OVAL, INK, { 0.24, 0, 0.07, 0.07 } },
  { WEDGE, ORANGE, { -0.17, 0.16, 0.17, 0.16, 0, 0.42 } },
  { END },
};

static const Patch hare[] = {
  { OVAL, TAN, { 0.21, -0.38, 0.16, 0.42 } },
  { OVAL, PINK, { 0.21, -0.38, 0.07, 0.3 } },
  { OVAL, TAN, { 0, 0.3, 0.48, 0.43 } },
  { WEDGE, CREAM, { 0, 0.5, 0.09, 0.5, 0.05, 0.72 } },
  { OVAL, CREAM, { 0.11, 0.47, 0.15, 0.12 } },
  { OVAL, INK, { 0.22, 0.2, 0.06, 0.06 } },
  { WEDGE, BROWN, { -0.09, 0.33, 0.09, 0.33, 0, 0.44 } },
  { END },
};

static const Patch frog[] = {
  { OVAL, GREEN, { 0, 0.17, 0.72, 0.47 } },     { OVAL, GREEN, { 0.37, -0.28, 0.25, 0.25 } },
  { OVAL, CREAM, { 0.37, -0.29, 0.16, 0.16 } }, { OVAL, INK, { 0.36, -0.28, 0.08, 0.08 } },
  { OVAL, INK, { 0, 0.29, 0.46, 0.17 } },       { OVAL, GREEN, { 0, 0.2, 0.54, 0.18 } },
  { OVAL, INK, { 0.09, 0.06, 0.03, 0.03 } },    { END },
};

static const Patch cat[] = {
  { WEDGE, INK, { 0.58, 0, 0.56, -0.62, 0.1, -0.3 } },
  { WEDGE, PINK, { 0.49, -0.2, 0.49, -0.47, 0.28, -0.31 } },
  { OVAL, INK, { 0, 0.13, 0.63, 0.52 } },
  { OVAL, YELLOW, { 0.26, 0.04, 0.14, 0.11 } },
  { OVAL, INK, { 0.26, 0.04, 0.035, 0.1 } },
  { WEDGE, PINK, { -0.08, 0.24, 0.08, 0.24, 0, 0.35 } },
  { WEDGE, CREAM, { 0.15, 0.33, 0.15, 0.37, 0.6, 0.27 } },
  { WEDGE, CREAM, { 0.15, 0.39, 0.15, 0.43, 0.54, 0.46 } },
  { END },
};

static const Patch fox[] = {
  { WEDGE, ORANGE, { 0.58, 0, 0.54, -0.66, 0.08, -0.28 } },
  { WEDGE, INK, { 0.48, -0.22, 0.48, -0.5, 0.27, -0.31 } },
  { OVAL, ORANGE, { 0, 0.02, 0.58, 0.38 } },
  { WEDGE, CREAM, { 0.72, 0.1, 0.1, 0.16, 0, 0.72 } },
  { WEDGE, ORANGE, { -0.3, 0.1, 0.3, 0.1, 0, 0.68 } },
  { OVAL, INK, { 0.26, 0.06, 0.065, 0.065 } },
  { OVAL, INK, { 0, 0.62, 0.09, 0.07 } },
  { END },
};

static const Patch owl[] = {
  { WEDGE, BROWN, { 0.6, -0.1, 0.55, -0.64, 0.05, -0.35 } },
  { OVAL, BROWN, { 0, 0.1, 0.64, 0.6 } },
  { OVAL, TAN, { 0.27, 0, 0.31, 0.31 } },
  { OVAL, CREAM, { 0.27, 0, 0.22, 0.22 } },
  { OVAL, ORANGE, { 0.26, 0, 0.14, 0.14 } },
  { OVAL, INK, { 0.26, 0, 0.085, 0.085 } },
  { WEDGE, YELLOW, { -0.1, 0.18, 0.1, 0.18, 0, 0.5 } },
  { END },
};

static const Patch wolf[] = {
  { WEDGE, SLATE, { 0.52, -0.1, 0.46, -0.72, 0.08, -0.34 } },
  { WEDGE, INK, { 0.42, -0.3, 0.41, -0.54, 0.24, -0.36 } },
  { WEDGE, SLATE, { 0.4, -0.2, 0.76, 0.24, 0, 0.62 } },
  { OVAL, SLATE, { 0, 0, 0.54, 0.42 } },
  { WEDGE, CREAM, { 0.6, 0.26, 0.1, 0.24, 0, 0.7 } },
  { OVAL, CREAM, { 0, 0.42, 0.2, 0.28 } },
  { WEDGE, YELLOW, { 0.11, 0.06, 0.42, -0.12, 0.33, 0.1 } },
  { OVAL, INK, { 0.28, 0.02, 0.045, 0.045 } },
  { OVAL, INK, { 0, 0.42, 0.11, 0.08 } },
  { END },
};

static const Patch lion[] = {
  { OVAL, BROWN, { 0, -0.54, 0.26, 0.26 } },
  { OVAL, BROWN, { 0.35, -0.42, 0.26, 0.26 } },
  { OVAL, BROWN, { 0.54, -0.1, 0.26, 0.26 } },
  { OVAL, BROWN, { 0.48, 0.27, 0.26, 0.26 } },
  { OVAL, BROWN, { 0.19, 0.52, 0.26, 0.26 } },
  { OVAL, YELLOW, { 0.35, -0.33, 0.13, 0.13 } },
  { OVAL, YELLOW, { 0, 0.03, 0.46, 0.5 } },
  { OVAL, CREAM, { 0, 0.42, 0.13, 0.11 } },
  { OVAL, CREAM, { 0.12, 0.28, 0.16, 0.13 } },
  { OVAL, INK, { 0.19, -0.06, 0.06, 0.06 } },
  { WEDGE, INK, { -0.12, 0.11, 0.12, 0.11, 0, 0.27 } },
  { END },
};

static void
paint_patch (cairo_t *cr, const Patch *patch, int side)
{
  const double *at = patch->at;
  GdkRGBA colour;

  cairo_save (cr);
  cairo_scale (cr, side, 1);
  if (patch->shape == OVAL) {
    cairo_translate (cr, at[0], at[1]);
    cairo_scale (cr, at[2], at[3]);
    cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  } else {
    for (int i = 0; i < 6; i += 2)
      cairo_line_to (cr, at[i], at[i + 1]);
  }

  gdk_rgba_parse (&colour, pigments[patch->pigment]);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
paint_patches (cairo_t *cr, const Patch *patches)
{
  for (; patches->shape != END; patches++) {
    paint_patch (cr, patches, 1);
    paint_patch (cr, patches, -1);
  }
}

void
ajul_emblem_paint (cairo_t *cr, int level, double size)
{
  static const Patch *const faces[] = { chick, hare, frog, cat, fox, owl, wolf, lion };

  g_return_if_fail (level >= 1 && level <= (int) G_N_ELEMENTS (faces));

  cairo_save (cr);
  cairo_scale (cr, size / 2, size / 2);
  cairo_translate (cr, 1, 1);
  paint_patches (cr, plate);
  paint_patches (cr, faces[level - 1]);
  cairo_restore (cr);
}
