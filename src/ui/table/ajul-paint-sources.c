/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/ending.h"
#include "ui/table/ajul-paint-sources.h"

#define N_SCALLOPS 24
#define N_PETALS 8

/* A ring of half discs that hang inwards from a circle, like the border of a painted plate. */
static void
paint_scallops (cairo_t *cr, double radius, int n_scallops, GdkRGBA colour)
{
  double size = radius * sin (G_PI / n_scallops);

  for (int i = 0; i < n_scallops; i++) {
    double angle = 2 * G_PI * i / n_scallops;

    cairo_new_sub_path (cr);
    cairo_arc (cr, radius * cos (angle), radius * sin (angle), size, angle + G_PI_2,
               angle + 3 * G_PI_2);
  }
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_fill (cr);
}

static void
paint_rosette (cairo_t *cr, double radius, GdkRGBA colour)
{
  cairo_save (cr);
  for (int i = 0; i < 2 * N_PETALS; i++) {
    double tip = i % 2 ? 0.7 * radius : radius;
    double base = i % 2 ? 0.48 * radius : 0.16 * radius;
    double belly = i % 2 ? 0.07 * radius : 0.2 * radius;

    cairo_move_to (cr, base, 0);
    cairo_curve_to (cr, 0.5 * (base + tip), belly, 0.8 * tip, belly, tip, 0);
    cairo_curve_to (cr, 0.8 * tip, -belly, 0.5 * (base + tip), -belly, base, 0);
    cairo_rotate (cr, G_PI / N_PETALS);
  }
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 0.1 * radius, 0, 2 * G_PI);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_fill (cr);
  cairo_restore (cr);
}

static gboolean
has_ornament (const AjulStage *stage)
{
  return !(stage->style & AJUL_TILE_STYLE_HIGH_CONTRAST);
}

void
ajul_paint_factory (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  const AjulPalette *palette = &stage->palette;
  SceneRect rect = ajul_stamp_get_rect (stamp);
  double radius = rect.width / 2;

  ajul_paint_shadow (cr, stage, rect, radius, stamp->margin / 2.0);
  ajul_paint_fill (cr, rect, radius, palette->plate);
  ajul_paint_outline (cr, rect, radius, fmax (0.045 * radius, 1.5), palette->glaze);

  if (has_ornament (stage)) {
    cairo_translate (cr, radius, radius);
    paint_scallops (cr, 0.965 * radius, N_SCALLOPS, ajul_fade (palette->glaze, 0.3));
    paint_rosette (cr, 0.55 * radius, ajul_fade (palette->glaze, 0.11));
  }
}

void
ajul_paint_source_number (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  const AjulPalette *palette = &stage->palette;
  SceneRect rect = ajul_stamp_get_rect (stamp);

  ajul_paint_fill (cr, rect, rect.width, palette->glaze);
  ajul_paint_number (cr, stage, stamp->subject, FALSE, rect,
                     (AjulPen){ 0.68 * rect.height, PANGO_WEIGHT_BOLD, 0.5, palette->on_colour });
}

/* A hollow in the table: round within a ring of factories, else a tray. */
void
ajul_paint_centre (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  const AjulPalette *palette = &stage->palette;
  SceneRect rect = ajul_stamp_get_rect (stamp);
  gboolean is_round = stamp->width == stamp->height;
  double pitch = stamp->subject;
  double radius = is_round ? rect.width / 2 : AJUL_BOARD_RADIUS * pitch;

  ajul_paint_fill (cr, rect, radius, palette->dish);
  ajul_paint_outline (cr, rect, radius, ajul_get_hairline (stage, pitch), palette->edge);

  if (is_round && has_ornament (stage)) {
    cairo_translate (cr, radius, radius);
    paint_scallops (cr, radius - 1, 2 * N_SCALLOPS, ajul_fade (palette->table, 0.8));
    paint_rosette (cr, 0.74 * radius, ajul_fade (palette->table, 0.7));
  }
}

/* Both figures fill a unit square. */

static void
trace_bag (cairo_t *cr)
{
  cairo_move_to (cr, 0.37, 0.24);
  cairo_curve_to (cr, 0.1, 0.38, -0.03, 0.66, 0.04, 0.84);
  cairo_curve_to (cr, 0.1, 1.02, 0.9, 1.02, 0.96, 0.84);
  cairo_curve_to (cr, 1.03, 0.66, 0.9, 0.38, 0.63, 0.24);
  cairo_close_path (cr);
  cairo_move_to (cr, 0.38, 0.195);
  cairo_line_to (cr, 0.27, 0.05);
  cairo_curve_to (cr, 0.38, -0.01, 0.42, 0.08, 0.5, 0.04);
  cairo_curve_to (cr, 0.58, 0, 0.64, 0.01, 0.73, 0.05);
  cairo_line_to (cr, 0.62, 0.195);
  cairo_close_path (cr);
}

static void
trace_lid (cairo_t *cr)
{
  ajul_path_round_rect (cr, (SceneRect){ 0.05, 0.37, 0.9, 0.6 }, 0.08);
  cairo_move_to (cr, 0.05, 0.33);
  cairo_line_to (cr, 0.19, 0.16);
  cairo_line_to (cr, 0.81, 0.16);
  cairo_line_to (cr, 0.95, 0.33);
  cairo_close_path (cr);
}

static void
paint_counts (cairo_t *cr, AjulStage *stage, RulesTiles tiles, SceneRect room)
{
  double step = room.width / RULES_N_COLOURS;
  double size = round (0.76 * step);

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    int count = rules_tiles_count (tiles, colour);
    SceneRect tile = { room.x + (colour + 0.5) * step - size / 2, 0.24 * room.height, size, size };
    SceneRect below = { room.x + (colour + 0.07) * step, 0.66 * room.height, 0.86 * step,
                        0.34 * room.height };

    if (count > 0)
      ajul_paint_face (cr, stage, colour, tile);
    else
      ajul_paint_print (cr, stage, colour, tile);
    ajul_paint_number (cr, stage, count, FALSE, below,
                       (AjulPen){ 0.25 * room.height, PANGO_WEIGHT_BOLD, 0.5,
                                  count > 0 ? stage->palette.text : stage->palette.dim_text });
  }
}

void
ajul_paint_heap (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  const AjulPalette *palette = &stage->palette;
  gboolean is_bag = scene_place_area (stamp->subject) == SCENE_AREA_BAG;
  RulesTiles tiles = is_bag ? stage->scene.position.bag : stage->scene.position.lid;
  const char *caption = is_bag ? _("Bag") : _("Lid");
  double height = stamp->height;
  SceneRect mouth = scene_heap_mouth (ajul_stamp_get_rect (stamp));
  SceneRect beside = { height, 0, stamp->width - 1.05 * height, height };
  AjulPen pen = { 0.22 * height, PANGO_WEIGHT_NORMAL, 0.5, palette->dim_text };

  cairo_save (cr);
  cairo_translate (cr, mouth.x, mouth.y);
  cairo_scale (cr, mouth.width, 0.96 * mouth.height);
  (is_bag ? trace_bag : trace_lid) (cr);
  gdk_cairo_set_source_rgba (cr, is_bag ? &palette->glaze : &palette->lid);
  cairo_fill (cr);
  cairo_restore (cr);

  ajul_paint_number (cr, stage, rules_tiles_total (tiles), FALSE,
                     (SceneRect){ mouth.x + 0.1 * mouth.width, 0.36 * mouth.height,
                                  0.8 * mouth.width, 0.56 * mouth.height },
                     (AjulPen){ 0.26 * height, PANGO_WEIGHT_BOLD, 0.5, palette->on_colour });

  if (stage->show_aids) {
    ajul_paint_text (cr, stage, caption, (SceneRect){ 0, 0.72 * height, height, 0.22 * height },
                     pen);
    paint_counts (cr, stage, tiles, beside);
  } else {
    pen.size = 0.3 * height;
    pen.align = 0;
    ajul_paint_text (cr, stage, caption, beside, pen);
  }
}

void
ajul_paint_round (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  const AjulPalette *palette = &stage->palette;
  SceneRect rect = scene_rect_grow (ajul_stamp_get_rect (stamp), -0.06 * stamp->height);
  SceneRect caption = { rect.x + 1, 0.14 * stamp->height, rect.width - 2, 0.28 * stamp->height };
  SceneRect number = { rect.x, 0.42 * stamp->height, rect.width, 0.46 * stamp->height };
  RulesEnd end =
    stage->show_aids ? rules_foresee_end (&stage->scene.position) : RULES_END_NOT_IN_SIGHT;
  AjulPen pen = { 0.22 * stamp->height, PANGO_WEIGHT_NORMAL, 0.5, palette->dim_text };
  const char *text = _("Round");

  if (end != RULES_END_NOT_IN_SIGHT) {
    gboolean is_certain = end == RULES_END_CERTAIN;

    /* Translators: the second is a very short sign for "this may be the last round". */
    text = is_certain ? _("Last round") : _("May be last");
    pen.weight = PANGO_WEIGHT_BOLD;
    pen.colour = is_certain ? palette->on_colour : palette->on_gold;
    ajul_paint_fill (cr, rect, 0.18 * rect.height, is_certain ? palette->loss : palette->gold);
  }

  ajul_paint_text (cr, stage, text, caption, pen);
  ajul_paint_number (cr, stage, stage->scene.position.round, FALSE, number,
                     (AjulPen){ 0.42 * stamp->height, PANGO_WEIGHT_BOLD, 0.5,
                                end != RULES_END_NOT_IN_SIGHT ? pen.colour : palette->text });
}
