/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-paint-tiles.h"
#include "rules/notation.h"

#define GHOST_OPACITY 0.55
#define MEDALLION_OPACITY 0.82F

void
ajul_paint_tile (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  SceneRect rect = ajul_stamp_get_rect (stamp);
  double radius = AJUL_TILE_RADIUS * rect.width;

  if (stamp->detail == AJUL_TILE_GHOST) {
    ajul_paint_fill (cr, rect, radius, stage->palette.board);
    cairo_push_group (cr);
    ajul_paint_face (cr, stage, stamp->subject, rect);
    cairo_pop_group_to_source (cr);
    cairo_paint_with_alpha (cr, GHOST_OPACITY);
    return;
  }

  ajul_paint_shadow (cr, stage, scene_rect_grow (rect, -0.5), radius, stamp->margin / 2.0);
  ajul_paint_face (cr, stage, stamp->subject, rect);
}

/* The middle of a tile may be busy, so a number on it gets a plain ground. */
static void
paint_medallion (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp, gboolean is_bonus)
{
  GdkRGBA ink = ajul_tile_set_get_ink (stage->tile_set, stamp->subject);
  GdkRGBA ground = ajul_tile_set_get_halo (stage->tile_set, stamp->subject);
  double size = stamp->width;
  double height = fmax (0.54 * size, fmin (10, 0.66 * size));
  double width = is_bonus ? 0.94 * size : stamp->detail > 9 ? 1.25 * height : height;
  SceneRect rect = scene_rect_around ((ScenePoint){ size / 2, size / 2 }, width, height);

  ground.alpha = MEDALLION_OPACITY;
  ajul_paint_fill (cr, rect, height, ground);
  ajul_paint_number (cr, stage, stamp->detail, is_bonus, scene_rect_grow (rect, -0.04 * size),
                     (AjulPen){ 0.72 * height, PANGO_WEIGHT_BOLD, 0.5, ink });
}

void
ajul_paint_points (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  paint_medallion (cr, stage, stamp, FALSE);
}

void
ajul_paint_letter (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  const AjulPalette *palette = &stage->palette;
  char letter[] = { rules_kind_letter (stamp->subject), '\0' };
  double size = fmin (fmax (round (0.36 * stamp->width), 10), round (0.5 * stamp->width));
  SceneRect badge = { stamp->width - size + 1, stamp->height - size + 1, size, size };

  ajul_paint_fill (cr, badge, 0.3 * size, palette->board);
  ajul_paint_outline (cr, badge, 0.3 * size, 1, ajul_fade (palette->text, 0.35));
  ajul_paint_text (cr, stage, letter, badge,
                   (AjulPen){ 0.72 * size, PANGO_WEIGHT_BOLD, 0.5, palette->text });
}

static void
paint_pill (cairo_t *cr, AjulStage *stage, SceneRect rect, GdkRGBA colour)
{
  ajul_paint_fill (cr, scene_rect_grow (rect, 1), rect.height, stage->palette.board);
  ajul_paint_fill (cr, rect, rect.height, colour);
}

void
ajul_paint_chip (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  const AjulPalette *palette = &stage->palette;
  SceneRect rect = ajul_stamp_get_rect (stamp);
  AjulPen pen = { 0.72 * rect.height, PANGO_WEIGHT_BOLD, 0.5, palette->on_colour };
  GdkRGBA colour = stamp->detail < 0 ? palette->loss : palette->gain;

  if (stamp->subject == AJUL_CHIP_BONUS) {
    colour = palette->gold;
    pen.colour = palette->on_gold;
  } else if (stamp->subject == AJUL_CHIP_COUNT) {
    colour = palette->dim_text;
  }

  paint_pill (cr, stage, rect, colour);
  ajul_paint_number (cr, stage, stamp->detail, TRUE, scene_rect_grow (rect, -0.08 * rect.height),
                     pen);
}

void
ajul_paint_taken (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  SceneRect rect = ajul_stamp_get_rect (stamp);
  double height = rect.height;
  char text[16];

  g_snprintf (text, sizeof text, "×%d", stamp->detail);
  paint_pill (cr, stage, rect, stage->palette.gold);
  ajul_paint_face (cr, stage, stamp->subject,
                   (SceneRect){ 0.3 * height, 0.18 * height, 0.64 * height, 0.64 * height });
  ajul_paint_text (cr, stage, text, (SceneRect){ height, 0, rect.width - 1.2 * height, height },
                   (AjulPen){ 0.56 * height, PANGO_WEIGHT_BOLD, 0.5, stage->palette.on_gold });
}

void
ajul_paint_colour_bonus (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  SceneRect rect = ajul_stamp_get_rect (stamp);

  ajul_paint_fill (cr, scene_rect_grow (rect, stamp->margin), 0.18 * rect.width,
                   stage->palette.gold);
  ajul_paint_face (cr, stage, stamp->subject, rect);
  paint_medallion (cr, stage, stamp, TRUE);
}
