/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/score.h"
#include "ui/table/ajul-paint-board.h"

/* Below this pitch, in pixels, the legend of the bonuses could not be read. */
#define LEGEND_MIN_PITCH 26

static void
paint_slot_image (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  const AjulPalette *palette = &stage->palette;
  SceneRect rect = ajul_stamp_get_rect (stamp);
  double radius = AJUL_TILE_RADIUS * rect.width;

  ajul_paint_fill (cr, rect, radius,
                   stamp->subject == SCENE_AREA_ON_LINE   ? palette->slot
                   : stamp->subject == SCENE_AREA_ON_WALL ? palette->blank_wall
                                                          : palette->floor);
  ajul_paint_outline (cr, rect, radius, ajul_get_hairline (stage, 0.6 * rect.width),
                      palette->slot_edge);
}

static void
paint_slot (cairo_t *cr, AjulStage *stage, SceneRect rect, SceneArea area)
{
  ajul_paint_copy (cr, stage, (AjulStamp){ paint_slot_image, .subject = area }, rect);
}

/* A chevron that points to the right. */
static void
paint_chevron (cairo_t *cr, ScenePoint middle, double size, GdkRGBA colour)
{
  cairo_move_to (cr, middle.x - 0.25 * size, middle.y - 0.5 * size);
  cairo_line_to (cr, middle.x + 0.25 * size, middle.y);
  cairo_line_to (cr, middle.x - 0.25 * size, middle.y + 0.5 * size);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_set_line_width (cr, fmax (0.2 * size, 1));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
paint_row (cairo_t *cr, AjulStage *stage, const SceneRect *rects, int row, RulesSet rule_set)
{
  const AjulPalette *palette = &stage->palette;
  SceneRect line = rects[scene_destination (0, row)];
  SceneRect places = rects[scene_place (SCENE_AREA_WALL_ROW, 0, row, 0)];

  for (int i = 0; i <= row; i++)
    paint_slot (cr, stage, rects[scene_place (SCENE_AREA_ON_LINE, 0, row, i)], SCENE_AREA_ON_LINE);

  paint_chevron (cr, (ScenePoint){ (line.x + line.width + places.x) / 2, line.y + line.height / 2 },
                 0.26 * line.height, ajul_fade (palette->dim_text, 0.5));

  for (int column = 0; column < RULES_WALL_SIZE; column++) {
    SceneRect cell = rects[scene_place (SCENE_AREA_ON_WALL, 0, row, column)];
    int printed = rules_printed_colour (rule_set, row, column);

    if (printed == RULES_NO_TILE)
      paint_slot (cr, stage, cell, SCENE_AREA_ON_WALL);
    else
      ajul_paint_print (cr, stage, printed, cell);
  }
}

/* The costs stand below the places, where tiles do not hide them. */
static void
paint_floor (cairo_t *cr, AjulStage *stage, const SceneRect *rects, double pitch, RulesSet rule_set)
{
  for (int i = 0; i < RULES_FLOOR_SIZE; i++) {
    SceneRect slot = rects[scene_place (SCENE_AREA_ON_FLOOR, 0, 0, i)];
    SceneRect below = { slot.x + 0.08 * pitch, slot.y + slot.height, slot.width - 0.16 * pitch,
                        0.54 * pitch };

    paint_slot (cr, stage, slot, SCENE_AREA_ON_FLOOR);
    ajul_paint_number (
      cr, stage, rules_floor_cost (rule_set, i) - rules_floor_cost (rule_set, i + 1), FALSE, below,
      (AjulPen){ 0.33 * pitch, PANGO_WEIGHT_BOLD, 0.5, stage->palette.loss });
  }
}

/* Three walls in miniature show what earns a bonus at the end: a row, a column, a colour. */
static void
paint_legend (cairo_t *cr,
              AjulStage *stage,
              const SceneRect *rects,
              double pitch,
              RulesSet rule_set)
{
  const struct {
    guint32 cells;
    int points;
  } bonuses[] = {
    { RULES_FIRST_ROW << 10, rules_sets[rule_set].row_bonus },
    { RULES_FIRST_COLUMN << 2, rules_sets[rule_set].column_bonus },
    { 0x1041041, rules_sets[rule_set].colour_bonus },
  };
  const AjulPalette *palette = &stage->palette;
  SceneRect floor_line = rects[scene_destination (0, RULES_FLOOR)];
  double dot = floor (0.15 * pitch);
  double size = RULES_WALL_SIZE * dot;

  for (int i = 0; i < (int) G_N_ELEMENTS (bonuses); i++) {
    double x = round (rects[scene_wall_cell (0, 2 + i)].x + 0.46 * pitch - size / 2);
    double y = round (floor_line.y + 0.96 * pitch - size);

    for (int cell = 0; cell < RULES_N_CELLS; cell++) {
      int row = cell / RULES_WALL_SIZE;
      GdkRGBA colour = ajul_fade (palette->dim_text, (bonuses[i].cells >> cell & 1) ? 0.85 : 0.16);

      gdk_cairo_set_source_rgba (cr, &colour);
      cairo_rectangle (cr, x + (cell % RULES_WALL_SIZE) * dot, y + row * dot, dot - 1, dot - 1);
      cairo_fill (cr);
    }

    ajul_paint_number (cr, stage, bonuses[i].points, TRUE,
                       (SceneRect){ x + (size - pitch) / 2, y + size, pitch, 0.54 * pitch },
                       (AjulPen){ 0.33 * pitch, PANGO_WEIGHT_BOLD, 0.5, palette->dim_text });
  }
}

void
ajul_paint_board (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  g_autofree SceneLayout *layout = g_new0 (SceneLayout, 1);
  SceneRect board = ajul_stamp_get_rect (stamp);
  RulesSet rule_set = stamp->detail & ~AJUL_BOARD_FINISHED;
  int pitch = stamp->subject;
  double radius = AJUL_BOARD_RADIUS * pitch;

  scene_layout_place_board (layout, 0, (ScenePoint){ 0, 0 }, pitch);
  ajul_paint_shadow (cr, stage, board, radius, stamp->margin / 2.0);
  ajul_paint_fill (cr, board, radius, stage->palette.board);
  ajul_paint_outline (cr, board, radius, ajul_get_hairline (stage, pitch), stage->palette.edge);

  for (int row = 0; row < RULES_N_LINES; row++)
    paint_row (cr, stage, layout->rects, row, rule_set);
  paint_floor (cr, stage, layout->rects, pitch, rule_set);
  if (pitch >= LEGEND_MIN_PITCH && !(stamp->detail & AJUL_BOARD_FINISHED))
    paint_legend (cr, stage, layout->rects, pitch, rule_set);
}

/* A regular figure with a corner to the right; with an @inner radius below 1, a star. */
static void
paint_emblem (cairo_t *cr, SceneRect rect, int n_corners, double inner, double angle)
{
  ScenePoint middle = scene_rect_centre (rect);

  for (int i = 0; i < 2 * n_corners; i++) {
    double radius = rect.width / 2 * (i % 2 ? inner : 1);

    cairo_line_to (cr, middle.x + radius * cos (angle + G_PI * i / n_corners),
                   middle.y + radius * sin (angle + G_PI * i / n_corners));
  }
  cairo_fill (cr);
}

/* Returns the room that it took from the right of @room. */
static double
paint_scores (cairo_t *cr, AjulStage *stage, int seat, SceneRect room, GdkRGBA ink)
{
  int projection = ajul_stage_get_projection (stage, seat);
  double height = room.height;
  double used = 0;

  if (projection >= 0) {
    GdkRGBA dim = ajul_fade (ink, (stage->style & AJUL_TILE_STYLE_HIGH_CONTRAST) ? 1 : 0.8);

    used = ajul_paint_number (cr, stage, projection, FALSE, room,
                              (AjulPen){ 0.42 * height, PANGO_WEIGHT_NORMAL, 1, dim });
    paint_chevron (cr, (ScenePoint){ room.x + room.width - used - 0.21 * height, height / 2 },
                   0.2 * height, dim);
    used += 0.44 * height;
    room.width -= used;
  }

  return used
         + ajul_paint_number (
           cr, stage, scene_get_score (&stage->scene, seat), FALSE, room,
           (AjulPen){ fmax (0.62 * height, fmin (14, 0.75 * height)), PANGO_WEIGHT_BOLD, 1, ink });
}

void
ajul_paint_score (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  const AjulPalette *palette = &stage->palette;
  int seat = scene_place_seat (stamp->subject);
  double pitch = stamp->width / SCENE_BOARD_WIDTH;
  SceneRect room = { 0.55 * pitch, 0, stamp->width - 1.1 * pitch, stamp->height };
  SceneRect top = { 0, 0, stamp->width, 2 * stamp->height };
  gboolean has_won = (stage->winners >> seat & 1) != 0;
  gboolean is_lit = has_won || seat == stage->turn;
  GdkRGBA ink = has_won ? palette->on_gold : is_lit ? palette->on_colour : palette->text;
  g_autofree char *name = NULL;

  ajul_paint_fill (cr, top, AJUL_BOARD_RADIUS * pitch,
                   has_won  ? palette->gold
                   : is_lit ? palette->turn
                            : palette->header);

  if (is_lit) {
    SceneRect emblem = { room.x - 0.08 * pitch, 0, 0.56 * pitch, room.height };

    gdk_cairo_set_source_rgba (cr, &ink);
    if (has_won)
      paint_emblem (cr, scene_rect_grow (emblem, 0.08 * pitch), 5, 0.45, -G_PI_2);
    else
      paint_emblem (cr, emblem, 3, 0.5, 0);
    room.x += 0.72 * pitch;
    room.width -= 0.72 * pitch;
  } else {
    ajul_paint_outline (cr, top, AJUL_BOARD_RADIUS * pitch, ajul_get_hairline (stage, pitch),
                        palette->edge);
  }

  room.width -= paint_scores (cr, stage, seat, room, ink) + 0.4 * pitch;
  if (stage->resigned >> seat & 1)
    /* Translators: %s is the name of a player. */
    name = g_strdup_printf (_("%s (resigned)"), stage->names[seat]);
  ajul_paint_text (
    cr, stage, name != NULL ? name : stage->names[seat], room,
    (AjulPen){ fmax (0.52 * pitch, fmin (13, 0.85 * pitch)), PANGO_WEIGHT_BOLD, 0, ink });
}
