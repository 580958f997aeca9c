/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/table/ajul-paint-header.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "ui/art/ajul-seat-style.h"
#include "ui/table/ajul-table-words.h"

/* Below this height, in pixels, a header has one line. */
#define TWO_LINES_HEIGHT 30

static void
paint_star (cairo_t *cr, ScenePoint middle, double size)
{
  for (int i = 0; i < 10; i++) {
    double radius = size * (i % 2 ? 0.225 : 0.5);

    cairo_line_to (cr, middle.x + radius * sin (G_PI * i / 5),
                   middle.y - radius * cos (G_PI * i / 5));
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
                              (AjulPen){ 0.38 * height, PANGO_WEIGHT_NORMAL, 1, dim });
    ajul_paint_chevron (cr, (ScenePoint){ room.x + room.width - used - 0.21 * height, height / 2 },
                        0.2 * height, dim);
    used += 0.44 * height;
    room.width -= used;
  }

  return used
         + ajul_paint_number (
           cr, stage, scene_get_score (&stage->scene, seat), FALSE, room,
           (AjulPen){ fmax (0.56 * height, fmin (14, 0.75 * height)), PANGO_WEIGHT_BOLD, 1, ink });
}

static void
paint_name (cairo_t *cr, AjulStage *stage, const AjulStageSeat *seat, SceneRect room, GdkRGBA ink)
{
  const char *state = ajul_name_state (seat->state);
  double height = room.height;
  AjulPen pen = { fmax (0.39 * height, fmin (13, 0.62 * height)), PANGO_WEIGHT_BOLD, 0, ink };
  g_autofree char *both = NULL;

  if (state != NULL && height >= TWO_LINES_HEIGHT) {
    ajul_paint_text (cr, stage, seat->name,
                     (SceneRect){ room.x, 0.1 * height, room.width, 0.48 * height }, pen);
    ajul_paint_text (cr, stage, state,
                     (SceneRect){ room.x, 0.58 * height, room.width, 0.34 * height },
                     (AjulPen){ fmax (0.24 * height, 10), PANGO_WEIGHT_NORMAL, 0, ink });
    return;
  }

  /* The colour of the header tells the other states. */
  if (seat->state > AJUL_SHOWN_THINKING && seat->state != AJUL_SHOWN_WINNER)
    both = g_strdup_printf (C_("name and detail", "%1$s (%2$s)"), seat->name, state);
  ajul_paint_text (cr, stage, both != NULL ? both : seat->name, room, pen);
}

void
ajul_paint_header (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  const AjulPalette *palette = &stage->palette;
  int seat = scene_place_seat (stamp->subject);
  double pitch = stamp->width / SCENE_BOARD_WIDTH;
  double end = stamp->detail - (stamp->detail < stamp->width ? 0.15 : 0.55) * pitch;
  SceneRect room = { 1.25 * pitch, 0, end - 1.25 * pitch, stamp->height };
  SceneRect top = { 0, 0, stamp->width, 2 * stamp->height };
  gboolean has_won = stage->seats[seat].state == AJUL_SHOWN_WINNER;
  gboolean is_lit = has_won || seat == stage->turn;
  GdkRGBA own = ajul_seat_get_colour (seat, stage->style);
  GdkRGBA ink = has_won ? palette->on_gold : is_lit ? palette->on_colour : palette->text;

  ajul_paint_fill (cr, top, AJUL_BOARD_RADIUS * pitch,
                   has_won  ? palette->gold
                   : is_lit ? own
                            : palette->header);
  if (!is_lit)
    ajul_paint_outline (cr, top, AJUL_BOARD_RADIUS * pitch, ajul_get_hairline (stage, pitch),
                        palette->edge);

  gdk_cairo_set_source_rgba (cr, is_lit ? &ink : &own);
  ajul_seat_paint_shape (cr, seat, 0.7 * pitch, room.height / 2, 0.6 * pitch);

  room.width -= paint_scores (cr, stage, seat, room, ink) + 0.25 * pitch;
  if (has_won) {
    paint_star (cr, (ScenePoint){ room.x + room.width - 0.4 * pitch, room.height / 2 },
                0.85 * pitch);
    room.width -= pitch;
  }
  paint_name (cr, stage, &stage->seats[seat], room, ink);
}

void
ajul_paint_clock (cairo_t *cr, AjulStage *stage, const AjulStamp *stamp)
{
  const AjulPalette *palette = &stage->palette;
  int seat = scene_place_seat (stamp->subject);
  SceneRect face = scene_rect_grow (ajul_stamp_get_rect (stamp), -round (0.12 * stamp->height));
  gboolean is_hurried = stage->seats[seat].is_hurried;
  g_autofree char *text = ajul_text_format_time (stage->seats[seat].time_left);
  GdkRGBA ink = seat == stage->turn ? palette->text : palette->dim_text;

  ajul_paint_fill (cr, face, 0.2 * face.height, is_hurried ? palette->loss : palette->board);
  ajul_paint_text (
    cr, stage, text, scene_rect_grow (face, -0.1 * face.height),
    (AjulPen){ 0.78 * face.height, PANGO_WEIGHT_BOLD, 0.5, is_hurried ? palette->on_colour : ink });
}
