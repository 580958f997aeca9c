/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-canvas.h"

static GskRoundedRect
to_rounded (SceneRect rect, double radius)
{
  graphene_rect_t bounds = ajul_to_graphene (rect);
  GskRoundedRect rounded;

  gsk_rounded_rect_init_from_rect (&rounded, &bounds, (float) radius);

  return rounded;
}

void
ajul_canvas_ring (const AjulCanvas *canvas,
                  SceneRect rect,
                  double radius,
                  double width,
                  GdkRGBA colour)
{
  float side = (float) fmax (round (width), 1);
  GskRoundedRect outline = to_rounded (scene_rect_grow (rect, side), radius + side);

  if (!scene_rect_is_empty (rect))
    gtk_snapshot_append_border (canvas->snapshot, &outline, (float[]){ side, side, side, side },
                                (GdkRGBA[]){ colour, colour, colour, colour });
}

void
ajul_canvas_tile_ring (const AjulCanvas *canvas, SceneRect rect, double weight, GdkRGBA colour)
{
  ajul_canvas_ring (canvas, rect, AJUL_TILE_RADIUS * rect.height, fmax (weight * rect.height, 1.6),
                    colour);
}

void
ajul_canvas_wash (const AjulCanvas *canvas, SceneRect rect, GdkRGBA colour)
{
  GskRoundedRect outline = to_rounded (rect, AJUL_TILE_RADIUS * rect.height);

  gtk_snapshot_push_rounded_clip (canvas->snapshot, &outline);
  gtk_snapshot_append_color (canvas->snapshot, &colour, &outline.bounds);
  gtk_snapshot_pop (canvas->snapshot);
}

void
ajul_canvas_stamp (const AjulCanvas *canvas, AjulStamp stamp, SceneRect rect)
{
  rect = scene_rect_round (rect);
  stamp.width = (int) rect.width;
  stamp.height = (int) rect.height;
  ajul_stage_stamp (canvas->stage, canvas->snapshot, stamp, rect);
}

void
ajul_canvas_chip (const AjulCanvas *canvas,
                  AjulChip chip,
                  int number,
                  ScenePoint middle,
                  double pitch)
{
  double height = fmax (0.58 * pitch, 13);

  ajul_canvas_stamp (canvas, (AjulStamp){ ajul_paint_chip, .margin = 1, .subject = chip, number },
                     scene_rect_around (middle, (ABS (number) > 9 ? 2 : 1.55) * height, height));
}

/* A tile that is between two sizes is a larger one made smaller, so that few are ever painted. */
static int
choose_tile_size (const AjulCanvas *canvas, ScenePlace location, double size)
{
  const SceneRect *goal = canvas->stage->goal.rects;
  double at_home = goal[location].width;
  double on_factory = goal[scene_part (SCENE_AREA_ON_SOURCE, 1)].width;
  double largest = goal[scene_wall_cell (canvas->stage->main_seat, 0)].width;

  return (int) (size <= at_home      ? at_home
                : size <= on_factory ? on_factory
                                     : fmax (largest, on_factory));
}

void
ajul_canvas_tile (const AjulCanvas *canvas,
                  int kind,
                  AjulTilePose pose,
                  ScenePlace location,
                  SceneRect rect)
{
  int size = choose_tile_size (canvas, location, round (rect.width));
  int margin = (pose == AJUL_TILE_LIFTED ? size / 4 : size / 10) + 1;

  ajul_stage_stamp (canvas->stage, canvas->snapshot,
                    (AjulStamp){ ajul_paint_tile, size, size, margin, kind, pose },
                    scene_rect_round (rect));
}

double
ajul_canvas_get_source_pitch (const AjulCanvas *canvas)
{
  return canvas->anchors[scene_part (SCENE_AREA_SOURCE, 1)].width / SCENE_FACTORY_WIDTH;
}
