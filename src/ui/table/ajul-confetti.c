/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-confetti.h"

#include "rules/random.h"

enum { N_PIECES = 45 };

/* The part of the celebration that one piece flies for, and the part of that over which it fades.
 */
#define FLIGHT 0.6
#define FADE 0.25

/* From -1 to 1. */
static double
scatter (RulesRandom *random)
{
  return rules_random_below (random, 2001) / 1000.0 - 1;
}

static void
draw_fountain (const AjulCanvas *canvas, int seat)
{
  SceneRect board = canvas->anchors[scene_part (SCENE_AREA_BOARD, seat)];
  int size = (int) (0.55 * canvas->stage->goal.rects[scene_wall_cell (seat, 0)].width);
  RulesRandom random = { (guint64) seat };

  for (int i = 0; i < N_PIECES; i++) {
    double t = (canvas->stage->celebration - (1 - FLIGHT) * i / N_PIECES) / FLIGHT;
    double reach = 0.6 * scatter (&random);
    double peak = 0.85 + 0.25 * scatter (&random);
    double spin = 540 * scatter (&random);
    graphene_point_t at = {
      (float) (board.x + board.width * (0.5 + reach * t)),
      (float) (board.y + board.height * (0.95 - 4 * peak * t * (1 - t))),
    };

    if (t <= 0 || t >= 1)
      continue;

    gtk_snapshot_save (canvas->snapshot);
    gtk_snapshot_translate (canvas->snapshot, &at);
    gtk_snapshot_rotate (canvas->snapshot, (float) (spin * t));
    gtk_snapshot_push_opacity (canvas->snapshot, fmin ((1 - t) / FADE, 1));
    ajul_canvas_stamp (canvas, (AjulStamp){ ajul_paint_tile, .margin = 2, i % RULES_N_COLOURS },
                       scene_rect_around ((ScenePoint){ 0, 0 }, size, size));
    gtk_snapshot_pop (canvas->snapshot);
    gtk_snapshot_restore (canvas->snapshot);
  }
}

void
ajul_confetti_draw (const AjulCanvas *canvas)
{
  for (int seat = 0; seat < canvas->scene->position.n_seats; seat++) {
    if (canvas->stage->seats[seat].state == AJUL_SHOWN_WINNER)
      draw_fountain (canvas, seat);
  }
}
