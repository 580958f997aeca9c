/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-paint.h"

/* In pixels: the least that can be read, and how far text shrinks before it is cut. */
#define SMALLEST_TEXT 8.0
#define MOST_SHRINKING 0.72
#define N_SHADOW_LAYERS 4

static void
set_font (PangoLayout *layout, AjulStage *stage, double size, PangoWeight weight)
{
  g_autoptr (PangoFontDescription) font =
    pango_font_description_copy_static (pango_context_get_font_description (stage->pango));

  /* Whole sizes keep the number of fonts to load small. */
  pango_font_description_set_absolute_size (font, fmax (floor (size), 1) * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (layout, font);
}

double
ajul_paint_text (cairo_t *cr, AjulStage *stage, const char *text, SceneRect rect, AjulPen pen)
{
  /* Digits and capitals are this much of the font's size high, in any common face. */
  const double cap_height = 0.72;
  g_autoptr (PangoLayout) layout = pango_layout_new (stage->pango);
  double size = fmax (pen.size, fmin (SMALLEST_TEXT, rect.height * 1.1));
  PangoRectangle extents;

  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text, -1);
  set_font (layout, stage, size, pen.weight);
  pango_layout_get_pixel_extents (layout, NULL, &extents);

  if (extents.width > rect.width) {
    gboolean is_short = g_utf8_strlen (text, -1) <= 4;

    size *= fmax (0.97 * rect.width / extents.width, is_short ? 0.1 : MOST_SHRINKING);
    set_font (layout, stage, size, pen.weight);
    if (!is_short) {
      pango_layout_set_width (layout, (int) (fmax (rect.width, 1) * PANGO_SCALE));
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }
    pango_layout_get_pixel_extents (layout, NULL, &extents);
  }

  cairo_move_to (cr, round (rect.x + pen.align * (rect.width - extents.width)) - extents.x,
                 round (rect.y + (rect.height + cap_height * floor (size)) / 2)
                   - (double) pango_layout_get_baseline (layout) / PANGO_SCALE);

  gdk_cairo_set_source_rgba (cr, &pen.colour);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);

  return extents.width;
}

double
ajul_paint_number (cairo_t *cr,
                   AjulStage *stage,
                   int number,
                   gboolean is_signed,
                   SceneRect rect,
                   AjulPen pen)
{
  char text[16];

  g_snprintf (text, sizeof text, "%s%d", number < 0 ? "−" : is_signed ? "+" : "", ABS (number));

  return ajul_paint_text (cr, stage, text, rect, pen);
}

void
ajul_path_round_rect (cairo_t *cr, SceneRect rect, double radius)
{
  SceneRect inner;

  radius = fmax (fmin (radius, fmin (rect.width, rect.height) / 2), 0);
  inner = scene_rect_grow (rect, -radius);
  cairo_new_sub_path (cr);
  cairo_arc (cr, inner.x + inner.width, inner.y, radius, -G_PI_2, 0);
  cairo_arc (cr, inner.x + inner.width, inner.y + inner.height, radius, 0, G_PI_2);
  cairo_arc (cr, inner.x, inner.y + inner.height, radius, G_PI_2, G_PI);
  cairo_arc (cr, inner.x, inner.y, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
ajul_paint_fill (cairo_t *cr, SceneRect rect, double radius, GdkRGBA colour)
{
  ajul_path_round_rect (cr, rect, radius);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_fill (cr);
}

void
ajul_paint_outline (cairo_t *cr, SceneRect rect, double radius, double width, GdkRGBA colour)
{
  ajul_path_round_rect (cr, rect, radius);
  ajul_path_round_rect (cr, scene_rect_grow (rect, -width), radius - width);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
}

/* Rings in place of a blur, which would cost more than all the rest of a board. */
void
ajul_paint_shadow (cairo_t *cr, AjulStage *stage, SceneRect rect, double radius, double depth)
{
  for (int layer = 1; layer <= N_SHADOW_LAYERS; layer++) {
    double reach = depth * layer / N_SHADOW_LAYERS;
    SceneRect ring =
      scene_rect_move (scene_rect_grow (rect, reach), (ScenePoint){ 0, reach * 0.8 });

    ajul_paint_outline (cr, ring, radius + reach, 2 * reach + 1,
                        ajul_fade (stage->palette->shadow, 0.42 / (layer + 0.5)));
  }
}

static void
paint_from_set (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  if (stamp->detail)
    ajul_tile_set_paint_print (stage->tile_set, cr, stamp->subject, stamp->width, stage->style);
  else
    ajul_tile_set_paint (stage->tile_set, cr, stamp->subject, stamp->width, stage->style);
}

static void
copy_from_set (cairo_t *cr, AjulStage *stage, int kind, gboolean is_print, SceneRect rect)
{
  AjulStamp stamp = { paint_from_set, .subject = kind, .detail = is_print };

  rect = scene_rect_round (rect);
  stamp.width = stamp.height = (int) rect.width;
  if (stamp.width > 0) {
    cairo_set_source_surface (cr, ajul_stage_get_image (stage, stamp), rect.x, rect.y);
    cairo_paint (cr);
  }
}

void
ajul_paint_face (cairo_t *cr, AjulStage *stage, int kind, SceneRect rect)
{
  copy_from_set (cr, stage, kind, FALSE, rect);
}

void
ajul_paint_print (cairo_t *cr, AjulStage *stage, int colour, SceneRect rect)
{
  copy_from_set (cr, stage, colour, TRUE, rect);
}
