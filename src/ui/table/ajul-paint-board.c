/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-paint-board.h"

#include "rules/score.h"

/* Below this pitch, in pixels, the legend of the bonuses could not be read. */
#define LEGEND_MIN_PITCH 26
#define DOUBLING_MIN_WIDTH 17

#define LONE_PRINT_OPACITY 0.5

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

/* No pattern tells its colour, so it is bolder than a print of the coloured wall. */
static void
paint_lone_print (cairo_t *cr, AjulStage *stage, int colour, SceneRect rect)
{
  cairo_save (cr);
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
  cairo_clip (cr);
  cairo_push_group (cr);
  ajul_paint_face (cr, stage, colour, rect);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, LONE_PRINT_OPACITY);
  cairo_restore (cr);
}

/* A gold frame, which is all that a small board has room for, and the factor. */
static void
paint_doubling (cairo_t *cr, AjulStage *stage, SceneRect cell)
{
  const AjulPalette *palette = &stage->palette;
  SceneRect tag = { cell.x + 0.48 * cell.width, cell.y + 0.66 * cell.width, 0.52 * cell.width,
                    0.34 * cell.width };

  ajul_paint_outline (cr, cell, AJUL_TILE_RADIUS * cell.width, fmax (0.06 * cell.width, 1),
                      palette->gold);
  if (cell.width < DOUBLING_MIN_WIDTH)
    return;

  ajul_paint_fill (cr, tag, AJUL_TILE_RADIUS * cell.width, palette->gold);
  ajul_paint_text (cr, stage, "×2", tag,
                   (AjulPen){ 0.31 * cell.width, PANGO_WEIGHT_BOLD, 0.5, palette->on_gold });
}

static void
paint_row (cairo_t *cr, AjulStage *stage, const SceneRect *rects, int row, RulesSet rule_set)
{
  const AjulPalette *palette = &stage->palette;
  SceneRect line = rects[scene_destination (0, row)];
  SceneRect places = rects[scene_place (SCENE_AREA_WALL_ROW, 0, row, 0)];

  for (int i = 0; i <= row; i++)
    paint_slot (cr, stage, rects[scene_place (SCENE_AREA_ON_LINE, 0, row, i)], SCENE_AREA_ON_LINE);

  ajul_paint_number (
    cr, stage, row + 1, FALSE,
    (SceneRect){ line.x - 0.52 * line.height, line.y, 0.42 * line.height, line.height },
    (AjulPen){ 0.4 * line.height, PANGO_WEIGHT_BOLD, 0.5, palette->dim_text });
  ajul_paint_chevron (
    cr, (ScenePoint){ (line.x + line.width + places.x) / 2, line.y + line.height / 2 },
    0.26 * line.height, ajul_fade (palette->dim_text, 0.5));

  for (int column = 0; column < RULES_WALL_SIZE; column++) {
    SceneRect cell = rects[scene_place (SCENE_AREA_ON_WALL, 0, row, column)];
    int printed = rules_printed_colour (rule_set, row, column);

    paint_slot (cr, stage, cell,
                printed == RULES_NO_TILE ? SCENE_AREA_ON_WALL : SCENE_AREA_ON_LINE);
    if (printed != RULES_NO_TILE && rules_chooses_column (rule_set))
      paint_lone_print (cr, stage, printed, ajul_get_print_rect (cell));
    else if (printed != RULES_NO_TILE)
      ajul_paint_print (cr, stage, printed, ajul_get_print_rect (cell));
    if (rules_place_doubles (rule_set, row, column))
      paint_doubling (cr, stage, cell);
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
    { RULES_FIRST_ROW << 10, rules_wall_info (rule_set)->row_bonus },
    { RULES_FIRST_COLUMN << 2, rules_wall_info (rule_set)->column_bonus },
    { 0x1041041, rules_wall_info (rule_set)->colour_bonus },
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

  scene_layout_place_board (layout, 0, (ScenePoint){ 0, 0 }, pitch, false);
  ajul_paint_shadow (cr, stage, board, radius, stamp->margin / 2.0);
  ajul_paint_fill (cr, board, radius, stage->palette.board);
  ajul_paint_outline (cr, board, radius, ajul_get_hairline (stage, pitch), stage->palette.edge);

  for (int row = 0; row < RULES_N_LINES; row++)
    paint_row (cr, stage, layout->rects, row, rule_set);
  paint_floor (cr, stage, layout->rects, pitch, rule_set);
  if (pitch >= LEGEND_MIN_PITCH && !(stamp->detail & AJUL_BOARD_FINISHED))
    paint_legend (cr, stage, layout->rects, pitch, rule_set);
}
