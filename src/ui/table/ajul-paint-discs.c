/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-paint-discs.h"

/* A sign is drawn around its middle, in units of its height. */
#define STROKE 0.085
#define TILE_SIDE 0.5
#define BESIDE 0.37 /* each of two figures, from the middle */

static void
trace_line (cairo_t *cr, double x0, double y0, double x1, double y1)
{
  cairo_move_to (cr, x0, y0);
  cairo_line_to (cr, x1, y1);
}

/* A tile of no colour. */
static void
paint_any_tile (cairo_t *cr, const AjulPalette *palette, double x, double side)
{
  SceneRect tile = scene_rect_around ((ScenePoint){ x, 0 }, side, side);

  ajul_paint_fill (cr, tile, 0.08, palette->dim_text);
  cairo_move_to (cr, x, -0.3 * side);
  cairo_line_to (cr, x + 0.3 * side, 0);
  cairo_line_to (cr, x, 0.3 * side);
  cairo_line_to (cr, x - 0.3 * side, 0);
  gdk_cairo_set_source_rgba (cr, &palette->board);
  cairo_fill (cr);
  gdk_cairo_set_source_rgba (cr, &palette->text);
}

static void
paint_extra (cairo_t *cr, const AjulPalette *palette)
{
  paint_any_tile (cr, palette, BESIDE - 0.04, TILE_SIDE);
  trace_line (cr, -BESIDE - 0.16, 0, -BESIDE + 0.24, 0);
  trace_line (cr, -BESIDE + 0.04, -0.2, -BESIDE + 0.04, 0.2);
  cairo_set_line_width (cr, 1.3 * STROKE);
  cairo_stroke (cr);
}

/* A horseshoe whose poles face the tile. */
static void
paint_magnet (cairo_t *cr, const AjulPalette *palette)
{
  const double radius = 0.195, bend = -BESIDE - 0.1, pole = -0.24, tip = -0.08;

  cairo_set_line_width (cr, 0.16);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_move_to (cr, pole, radius);
  cairo_arc (cr, bend, 0, radius, G_PI_2, 3 * G_PI_2);
  cairo_line_to (cr, pole, -radius);
  gdk_cairo_set_source_rgba (cr, &palette->loss);
  cairo_stroke (cr);

  trace_line (cr, pole + 0.03, radius, tip, radius);
  trace_line (cr, pole + 0.03, -radius, tip, -radius);
  gdk_cairo_set_source_rgba (cr, &palette->text);
  cairo_stroke (cr);
}

/* A padlock. */
static void
paint_keep (cairo_t *cr, const AjulPalette *palette)
{
  const double x = -BESIDE + 0.04;

  paint_any_tile (cr, palette, BESIDE - 0.04, TILE_SIDE);
  cairo_move_to (cr, x - 0.12, 0);
  cairo_arc (cr, x, -0.14, 0.12, G_PI, 2 * G_PI);
  cairo_line_to (cr, x + 0.12, 0);
  cairo_stroke (cr);
  ajul_paint_fill (cr, (SceneRect){ x - 0.22, -0.05, 0.44, 0.33 }, 0.06, palette->text);
  ajul_paint_fill (cr, (SceneRect){ x - 0.035, 0.04, 0.07, 0.15 }, 0.035, palette->board);
}

static void
paint_pass (cairo_t *cr, const AjulPalette *palette)
{
  paint_any_tile (cr, palette, 0, 0.88 * TILE_SIDE);
  for (int side = -1; side <= 1; side += 2) {
    trace_line (cr, side * 0.36, 0, side * 0.75, 0);
    trace_line (cr, side * 0.59, -0.17, side * 0.76, 0);
    cairo_line_to (cr, side * 0.59, 0.17);
  }
  cairo_stroke (cr);
}

static void
trace_shield (cairo_t *cr, SceneRect rect)
{
  cairo_save (cr);
  cairo_translate (cr, rect.x, rect.y);
  cairo_scale (cr, rect.width, rect.height);
  cairo_move_to (cr, 0.5, 0);
  cairo_curve_to (cr, 0.66, 0.06, 0.84, 0.08, 1, 0.08);
  cairo_line_to (cr, 1, 0.56);
  cairo_curve_to (cr, 1, 0.78, 0.76, 0.91, 0.5, 1);
  cairo_curve_to (cr, 0.24, 0.91, 0, 0.78, 0, 0.56);
  cairo_line_to (cr, 0, 0.08);
  cairo_curve_to (cr, 0.16, 0.08, 0.34, 0.06, 0.5, 0);
  cairo_close_path (cr);
  cairo_restore (cr);
}

static void
paint_plain_shield (cairo_t *cr, const AjulPalette *palette, SceneRect rect, double stroke)
{
  trace_shield (cr, scene_rect_grow (rect, -stroke / 2));
  gdk_cairo_set_source_rgba (cr, &palette->gold);
  cairo_fill_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &palette->text);
  cairo_set_line_width (cr, stroke);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

SceneRect
ajul_paint_disc_sign (cairo_t *cr, const AjulPalette *palette, RulesDisc disc, SceneRect rect)
{
  ScenePoint middle = scene_rect_centre (rect);
  double side = round (0.62 * rect.height);

  ajul_paint_fill (cr, rect, rect.height, palette->board);
  ajul_paint_outline (cr, rect, rect.height, fmax (0.06 * rect.height, 1), palette->glaze);

  cairo_save (cr);
  cairo_translate (cr, middle.x, middle.y);
  cairo_scale (cr, rect.height, rect.height);
  cairo_set_line_width (cr, STROKE);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  switch (rules_disc_as_dealt (disc)) {
  case RULES_DISC_NONE:
    paint_any_tile (cr, palette, 0, TILE_SIDE);
    break;
  case RULES_DISC_EXTRA:
    paint_extra (cr, palette);
    break;
  case RULES_DISC_KEEP:
    paint_keep (cr, palette);
    break;
  case RULES_DISC_PASS:
    paint_pass (cr, palette);
    break;
  case RULES_DISC_SHIELD:
    paint_any_tile (cr, palette, BESIDE - 0.02, TILE_SIDE);
    paint_plain_shield (cr, palette, (SceneRect){ -BESIDE - 0.25, -0.33, 0.56, 0.68 }, 0.055);
    break;
  default:
    paint_magnet (cr, palette);
  }
  cairo_restore (cr);

  return scene_rect_round (
    scene_rect_around ((ScenePoint){ middle.x + BESIDE * rect.height, middle.y }, side, side));
}

void
ajul_paint_disc (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  SceneRect tile =
    ajul_paint_disc_sign (cr, &stage->palette, stamp->subject, ajul_stamp_get_rect (stamp));

  if (rules_magnet_colour (stamp->subject) != RULES_NO_TILE)
    ajul_paint_face (cr, stage, rules_magnet_colour (stamp->subject), tile);
}

/* Its place for a tile is priced like those of the floor. */
void
ajul_paint_shield (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  const AjulPalette *palette = &stage->palette;
  double width = stamp->width;
  SceneRect slot = { 0.2 * width, 0.21 * width, 0.6 * width, 0.6 * width };

  paint_plain_shield (cr, palette, ajul_stamp_get_rect (stamp), fmax (0.035 * width, 1));
  ajul_paint_fill (cr, slot, AJUL_TILE_RADIUS * slot.width, ajul_fade (palette->board, 0.75));
  ajul_paint_number (cr, stage, 0, FALSE, (SceneRect){ 0, 0.84 * width, width, 0.3 * width },
                     (AjulPen){ 0.24 * width, PANGO_WEIGHT_BOLD, 0.5, palette->on_gold });
}

/* Along the upper row and back along the lower, with bends that pass outside of any disc. */
static void
trace_rows (cairo_t *cr, const SceneRect *rects, int n_factories)
{
  const SceneRect *factories = &rects[scene_part (SCENE_AREA_SOURCE, 0)];
  ScenePoint left = scene_rect_centre (factories[1]);
  ScenePoint right = scene_rect_centre (factories[(n_factories + 1) / 2]);
  double bottom = scene_rect_centre (factories[n_factories]).y;
  double out = 0.38 * factories[1].width;

  ajul_path_round_rect (
    cr, (SceneRect){ left.x - out, left.y, right.x - left.x + 2 * out, bottom - left.y }, out);
}

void
ajul_paint_ring (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  const SceneRect *rects = stage->goal.rects;
  SceneRect all = rects[scene_part (SCENE_AREA_SOURCES, 0)];
  SceneRect centre = rects[scene_part (SCENE_AREA_SOURCE, RULES_CENTRE)];
  SceneRect first = rects[scene_part (SCENE_AREA_SOURCE, 1)];
  GdkRGBA colour = ajul_fade (stage->palette.glaze, 0.55);

  cairo_translate (cr, -all.x, -all.y);
  if (centre.width == centre.height) {
    ScenePoint middle = scene_rect_centre (centre);

    cairo_arc (cr, middle.x, middle.y, middle.y - scene_rect_centre (first).y, 0, 2 * G_PI);
  } else {
    trace_rows (cr, rects, stamp->subject);
  }

  cairo_set_line_width (cr, 0.3 * first.width / SCENE_FACTORY_WIDTH);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_stroke (cr);
}
