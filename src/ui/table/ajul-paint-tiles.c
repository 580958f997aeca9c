/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-paint-tiles.h"

#include "rules/notation.h"
#include "ui/art/ajul-seat-style.h"

#define GHOST_OPACITY 0.55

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

/* The middle of a tile may be busy, so a number on it has a halo, and hides no more than that. */
static void
paint_on_tile (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp, gboolean is_bonus)
{
  double size = stamp->width;

  ajul_paint_number (cr, stage, stamp->detail, is_bonus,
                     scene_rect_grow (ajul_stamp_get_rect (stamp), -0.08 * size),
                     (AjulPen){ fmax (0.36 * size, fmin (11, 0.55 * size)), PANGO_WEIGHT_BOLD, 0.5,
                                ajul_tile_set_get_ink (stage->tile_set, stamp->subject),
                                ajul_tile_set_get_halo (stage->tile_set, stamp->subject) });
}

void
ajul_paint_points (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  paint_on_tile (cr, stage, stamp, FALSE);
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
ajul_paint_count (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  SceneRect rect = ajul_stamp_get_rect (stamp);
  char text[16];

  g_snprintf (text, sizeof text, "%d×", stamp->detail);
  rect.width *= 0.84;
  ajul_paint_text (cr, stage, text, rect,
                   (AjulPen){ 0.52 * rect.height, PANGO_WEIGHT_BOLD, 1, stage->palette.text });
}

/* Returns the disc at its start, for the caller to mark. */
static SceneRect
paint_take (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp, int colour, GdkRGBA ground)
{
  double height = stamp->height;
  SceneRect disc = scene_rect_grow ((SceneRect){ 0, 0, height, height }, -0.12 * height);
  char text[16];

  g_snprintf (text, sizeof text, "×%d", stamp->detail);
  paint_pill (cr, stage, ajul_stamp_get_rect (stamp), stage->palette.header);
  ajul_paint_outline (cr, scene_rect_grow (ajul_stamp_get_rect (stamp), 1), height,
                      fmax (0.08 * height, 1.5), stage->palette.gold);
  ajul_paint_fill (cr, disc, height, ground);
  ajul_paint_face (cr, stage, colour,
                   (SceneRect){ 1.1 * height, 0.14 * height, 0.72 * height, 0.72 * height });
  ajul_paint_text (cr, stage, text,
                   (SceneRect){ 1.88 * height, 0, stamp->width - 2.1 * height, height },
                   (AjulPen){ 0.58 * height, PANGO_WEIGHT_BOLD, 0.5, stage->palette.text });

  return disc;
}

void
ajul_paint_take_from (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  RulesMove move = (RulesMove) stamp->subject;
  SceneRect disc = paint_take (cr, stage, stamp, rules_move_colour (move), stage->palette.glaze);

  ajul_paint_number (
    cr, stage, rules_move_source (move), FALSE, disc,
    (AjulPen){ 0.68 * disc.height, PANGO_WEIGHT_BOLD, 0.5, stage->palette.on_colour });
}

void
ajul_paint_take_by (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  int seat = stamp->subject / RULES_N_COLOURS;
  GdkRGBA colour = ajul_seat_get_colour (seat, stage->style);
  SceneRect disc =
    paint_take (cr, stage, stamp, stamp->subject % RULES_N_COLOURS, stage->palette.board);

  gdk_cairo_set_source_rgba (cr, &colour);
  ajul_seat_paint_shape (cr, seat, scene_rect_centre (disc).x, scene_rect_centre (disc).y,
                         0.62 * disc.width);
}

void
ajul_paint_colour_bonus (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  SceneRect rect = ajul_stamp_get_rect (stamp);

  ajul_paint_fill (cr, scene_rect_grow (rect, stamp->margin), 0.18 * rect.width,
                   stage->palette.gold);
  ajul_paint_face (cr, stage, stamp->subject, rect);
  paint_on_tile (cr, stage, stamp, TRUE);
}
