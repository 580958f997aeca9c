/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-draw-variants.h"

#include "rules/legal.h"
#include "scene/input.h"
#include "ui/table/ajul-paint-discs.h"

#define GHOST_OPACITY 0.55

static void
draw_faded (const AjulCanvas *canvas, AjulStamp stamp, SceneRect rect, double opacity)
{
  if (opacity <= 0 || scene_rect_is_empty (rect))
    return;

  gtk_snapshot_push_opacity (canvas->snapshot, opacity);
  ajul_stage_stamp (canvas->stage, canvas->snapshot, stamp, scene_rect_round (rect));
  gtk_snapshot_pop (canvas->snapshot);
}

static void
draw_disc (const AjulCanvas *canvas, int factory, RulesDisc disc, double opacity)
{
  SceneRect rect = canvas->anchors[scene_part (SCENE_AREA_DISC, factory)];

  if (disc != RULES_DISC_NONE && disc != RULES_DISC_GONE)
    draw_faded (
      canvas,
      (AjulStamp){ ajul_paint_disc, (int) rect.width, (int) rect.height, .subject = (int) disc },
      rect, opacity);
}

/* It is painted at its size on the board of @seat, and only scaled on its way. */
static void
draw_shield (const AjulCanvas *canvas, int seat, SceneRect rect, double opacity)
{
  SceneRect home = canvas->stage->goal.rects[scene_part (SCENE_AREA_SHIELD, seat)];

  if (!scene_rect_is_empty (home))
    draw_faded (canvas, (AjulStamp){ ajul_paint_shield, (int) home.width, (int) home.height }, rect,
                opacity);
}

void
ajul_draw_discs (const AjulCanvas *canvas, const ScenePreview *preview)
{
  const Scene *scene = canvas->scene;
  int holder = rules_position_shield_seat (&scene->position);

  for (int factory = 1; factory <= rules_position_n_factories (&scene->position); factory++) {
    RulesDisc disc = rules_disc_at (scene->position.discs, factory);
    RulesDisc old = rules_disc_at (scene->old_discs, factory);
    gboolean stays = old == disc
                     || (rules_disc_as_dealt (old) == RULES_DISC_PASS
                         && rules_disc_as_dealt (disc) == RULES_DISC_PASS);

    draw_disc (canvas, factory, old, stays ? 0 : 1 - scene->progress);
    draw_disc (canvas, factory, disc, stays ? 1 : scene->progress);
  }

  if (preview->wins_shield)
    draw_shield (canvas, scene->position.seat,
                 canvas->anchors[scene_part (SCENE_AREA_SHIELD, scene->position.seat)],
                 GHOST_OPACITY);
  draw_shield (canvas, holder != RULES_NO_SEAT ? holder : canvas->stage->main_seat,
               scene_get_shield_rect (scene), 1);
}

/* subject: whether it is only a threat */
static void
paint_cross (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  const AjulPalette *palette = &stage->palette;
  SceneRect rect = ajul_stamp_get_rect (stamp);
  SceneRect cross = scene_rect_grow (rect, -0.24 * rect.width);

  ajul_paint_fill (cr, rect, AJUL_TILE_RADIUS * rect.width,
                   ajul_fade (palette->board, stamp->subject ? 0.35 : 0.7));
  cairo_move_to (cr, cross.x, cross.y);
  cairo_rel_line_to (cr, cross.width, cross.height);
  cairo_move_to (cr, cross.x + cross.width, cross.y);
  cairo_rel_line_to (cr, -cross.width, cross.height);
  cairo_set_line_width (cr, fmax (0.1 * rect.width, 1));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  gdk_cairo_set_source_rgba (cr, stamp->subject ? &palette->loss : &palette->dim_text);
  cairo_stroke (cr);
}

static void
paint_warning (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  SceneRect rect = ajul_stamp_get_rect (stamp);

  ajul_paint_fill (cr, rect, rect.width, stage->palette.loss);
  ajul_paint_text (
    cr, stage, "!", rect,
    (AjulPen){ 0.8 * rect.height, PANGO_WEIGHT_HEAVY, 0.5, stage->palette.on_colour });
}

void
ajul_draw_spoilt_places (const AjulCanvas *canvas, const ScenePreview *preview)
{
  const Scene *scene = canvas->scene;
  const RulesPosition *position = &scene->position;

  for (int seat = 0; rules_chooses_column (position->rule_set) && seat < position->n_seats;
       seat++) {
    guint32 spoilt = rules_spoilt_places (position->rule_set, &position->boards[seat]);
    gboolean warns = canvas->stage->show_aids && seat == position->seat;

    for (int cell = 0; cell < RULES_N_CELLS; cell++) {
      SceneRect rect = canvas->anchors[scene_wall_cell (seat, cell)];
      RulesMove move = scene_get_move_to (scene, scene_wall_cell (seat, cell));
      gboolean is_threatened = warns && preview->spoils >> cell & 1;

      if (scene_rect_is_empty (rect))
        continue;
      if (spoilt >> cell & 1 || is_threatened)
        ajul_canvas_stamp (canvas, (AjulStamp){ paint_cross, .subject = is_threatened }, rect);
      if (warns && move != RULES_NO_MOVE && rules_move_spoils (position, move) != 0)
        ajul_canvas_stamp (canvas, (AjulStamp){ paint_warning },
                           (SceneRect){ rect.x + 0.6 * rect.width, rect.y - 0.06 * rect.width,
                                        0.46 * rect.width, 0.46 * rect.width });
    }
  }
}
