/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/art/ajul-motifs.h"

#include "rules/tiles.h"

#include <math.h>

/* A motif is a stack of layers, each of which repeats one shape around the middle. */
typedef struct _Layer Layer;

struct _Layer {
  void (*trace) (cairo_t *cr, const Layer *layer); /* one repeat, pointing along the x axis */
  int repeats;
  double degrees; /* where the first one points */
  double from;    /* distances from the middle */
  double to;
  double width; /* to each side of the axis */
  AjulPigment pigment;
  gboolean fine;
  double line; /* the width of the outline, or 0 to fill */
};

static void
trace_disc (cairo_t *cr, const Layer *layer)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, layer->from, 0, layer->width, 0, 2 * G_PI);
}

/* One point of a star: the repeats join into a single outline. */
static void
trace_point (cairo_t *cr, const Layer *layer)
{
  double half = G_PI / layer->repeats;

  cairo_line_to (cr, layer->to, 0);
  cairo_line_to (cr, layer->from * cos (half), layer->from * sin (half));
}

/* Likewise, one round lobe of a rosette. */
static void
trace_lobe (cairo_t *cr, const Layer *layer)
{
  double half = G_PI / layer->repeats;
  double x = layer->from * cos (half);
  double y = layer->from * sin (half);
  double middle = (layer->to * layer->to - layer->from * layer->from) / (2 * (layer->to - x));
  double sweep = atan2 (y, x - middle);

  cairo_arc (cr, middle, 0, layer->to - middle, -sweep, sweep);
}

static void
trace_leaf (cairo_t *cr, const Layer *layer)
{
  double length = layer->to - layer->from;
  double near = layer->from + 0.3 * length;
  double far = layer->from + 0.7 * length;
  double bulge = layer->width * 4 / 3;

  cairo_move_to (cr, layer->from, 0);
  cairo_curve_to (cr, near, -bulge, far, -bulge, layer->to, 0);
  cairo_curve_to (cr, far, bulge, near, bulge, layer->from, 0);
  cairo_close_path (cr);
}

/* A pair of leaves that spring from the axis and bend away from it, as on a lily. */
static void
trace_sepals (cairo_t *cr, const Layer *layer)
{
  double length = layer->to - layer->from;

  for (int side = -1; side <= 1; side += 2) {
    double reach = side * layer->width;

    cairo_move_to (cr, layer->from, 0);
    cairo_curve_to (cr, layer->to, 0.1 * reach, layer->to + 0.35 * length, 0.8 * reach,
                    layer->from + 0.4 * length, reach);
    cairo_curve_to (cr, layer->from + 0.65 * length, 0.65 * reach, layer->from + 0.3 * length,
                    0.35 * reach, layer->from, 0);
    cairo_close_path (cr);
  }
}

/* The figure 1 is drawn, not typeset, so that it depends on no font. */
static void
trace_one (cairo_t *cr, const Layer *layer)
{
  static const double outline[][2] = {
    { 0.28, -1 },     { 0.28, 0.72 },   { 0.36, 0.8 },  { 0.62, 0.83 },  { 0.62, 1 },
    { -0.54, 1 },     { -0.54, 0.83 },  { -0.26, 0.8 }, { -0.18, 0.72 }, { -0.18, -0.56 },
    { -0.56, -0.44 }, { -0.62, -0.64 }, { 0.08, -1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i][0] * layer->to, outline[i][1] * layer->to);
}

#define GROUND AJUL_PIGMENT_GROUND
#define FIELD AJUL_PIGMENT_FIELD
#define FIGURE AJUL_PIGMENT_FIGURE
#define ACCENT AJUL_PIGMENT_ACCENT
#define TONE AJUL_PIGMENT_TONE
#define BOLD FALSE
#define FINE TRUE
#define CORNER (G_SQRT2 / 2)

/* clang-format off */
static const Layer quatrefoil[] = {
  { trace_disc,   4,  45,    CORNER, 0,     0.215, ACCENT, BOLD },
  { trace_disc,   4,  45,    CORNER, 0,     0.165, GROUND, FINE, 0.02 },
  { trace_lobe,   4,  0,     0.300,  0.440, 0,     FIGURE, BOLD },
  { trace_lobe,   4,  0,     0.228,  0.380, 0,     FIELD,  BOLD },
  { trace_leaf,   4,  45,    0.325,  0.465, 0.030, FIGURE, FINE },
  { trace_leaf,   4,  0,     0.265,  0.355, 0.020, ACCENT, FINE },
  { trace_sepals, 4,  0,     0.250,  0.305, 0.085, ACCENT, FINE },
  { trace_leaf,   4,  0,     0.045,  0.235, 0.050, TONE,   FINE },
  { trace_leaf,   4,  45,    0.060,  0.185, 0.024, TONE,   FINE },
  { trace_disc,   1,  0,     0,      0,     0.030, ACCENT, FINE },
  { NULL },
};

static const Layer sun[] = {
  { trace_point,  12, 15,    0.290,  0.440, 0,     ACCENT, FINE },
  { trace_point,  12, 0,     0.265,  0.455, 0,     FIGURE, BOLD },
  { trace_disc,   1,  0,     0,      0,     0.240, FIELD,  BOLD },
  { trace_disc,   12, 0,     0.295,  0,     0.016, FIELD,  FINE },
  { trace_leaf,   4,  45,    0.475,  0.610, 0.027, FIGURE, FINE },
  { trace_sepals, 4,  45,    0.462,  0.530, 0.105, FIGURE, FINE },
  { trace_leaf,   12, 0,     0.075,  0.210, 0.024, TONE,   FINE },
  { trace_disc,   1,  0,     0,      0,     0.052, TONE,   FINE },
  { NULL },
};

static const Layer lozenge[] = {
  { trace_point,  4,  0,     0.336,  0.475, 0,     FIGURE, BOLD },
  { trace_point,  4,  0,     0.272,  0.385, 0,     FIELD,  BOLD },
  { trace_leaf,   4,  45,    0.385,  0.610, 0.043, ACCENT, BOLD },
  { trace_sepals, 4,  45,    0.365,  0.465, 0.185, ACCENT, FINE },
  { trace_leaf,   4,  0,     0.255,  0.335, 0.020, ACCENT, FINE },
  { trace_leaf,   4,  0,     0.075,  0.235, 0.034, TONE,   FINE },
  { trace_sepals, 4,  0,     0.045,  0.120, 0.092, TONE,   FINE },
  { trace_point,  4,  0,     0.030,  0.042, 0,     ACCENT, FINE },
  { NULL },
};

static const Layer star[] = {
  { trace_point,  8,  22.5,  0.346,  0.452, 0,     FIGURE, BOLD },
  { trace_point,  8,  22.5,  0.298,  0.390, 0,     FIELD,  BOLD },
  { trace_point,  8,  22.5,  0.260,  0.340, 0,     ACCENT, FINE, 0.012 },
  { trace_disc,   4,  45,    0.555,  0,     0.040, FIGURE, FINE },
  { trace_leaf,   8,  0,     0.380,  0.475, 0.020, ACCENT, FINE },
  { trace_leaf,   8,  22.5,  0.050,  0.250, 0.036, TONE,   FINE },
  { trace_disc,   1,  0,     0,      0,     0.028, FIGURE, FINE },
  { NULL },
};

static const Layer lilies[] = {
  { trace_disc,   1,  0,     0,      0,     0.245, FIELD,  BOLD },
  { trace_disc,   1,  0,     0,      0,     0.245, ACCENT, FINE, 0.016 },
  { trace_sepals, 4,  45,    0.245,  0.400, 0.205, FIGURE, BOLD },
  { trace_leaf,   4,  45,    0.300,  0.620, 0.062, FIGURE, BOLD },
  { trace_leaf,   4,  45,    0.400,  0.545, 0.018, GROUND, FINE },
  { trace_leaf,   4,  0,     0.260,  0.385, 0.026, ACCENT, FINE },
  { trace_disc,   4,  0,     0.425,  0,     0.022, FIGURE, FINE },
  { trace_lobe,   8,  0,     0.150,  0.195, 0,     TONE,   FINE },
  { trace_leaf,   8,  0,     0.050,  0.165, 0.022, FIELD,  FINE },
  { trace_disc,   1,  0,     0,      0,     0.030, ACCENT, FINE },
  { NULL },
};

static const Layer medal[] = {
  { trace_lobe,   16, 0,     0.400,  0.445, 0,     ACCENT, BOLD },
  { trace_disc,   1,  0,     0,      0,     0.365, FIELD,  BOLD },
  { trace_disc,   1,  0,     0,      0,     0.365, FIGURE, FINE, 0.016 },
  { trace_leaf,   4,  45,    0.475,  0.610, 0.027, FIELD,  FINE },
  { trace_sepals, 4,  45,    0.462,  0.530, 0.105, FIELD,  FINE },
  { trace_one,    1,  0,     0,      0.245, 0,     FIGURE, BOLD },
  { NULL },
};
/* clang-format on */

static void
paint_layer (cairo_t *cr, const Layer *layer)
{
  for (int i = 0; i < layer->repeats; i++) {
    cairo_save (cr);
    cairo_rotate (cr, 2 * G_PI * (layer->degrees / 360 + (double) i / layer->repeats));
    layer->trace (cr, layer);
    cairo_restore (cr);
  }

  cairo_close_path (cr);

  if (layer->line > 0) {
    cairo_set_line_width (cr, layer->line);
    cairo_stroke (cr);
  } else {
    cairo_fill (cr);
  }
}

void
ajul_motif_paint (cairo_t *cr, int kind, const GdkRGBA pigments[AJUL_N_PIGMENTS], gboolean fine)
{
  static const Layer *const motifs[RULES_N_KINDS] = {
    quatrefoil, sun, lozenge, star, lilies, medal
  };

  for (const Layer *layer = motifs[kind]; layer->trace != NULL; layer++) {
    if (layer->fine && !fine)
      continue;

    gdk_cairo_set_source_rgba (cr, &pigments[layer->pigment]);
    paint_layer (cr, layer);
  }
}
