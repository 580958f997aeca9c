/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene/layout-blocks.h"

#include <glib.h>

/* All in pitches. */
#define BOARD_MARGIN 0.5
#define HEADER_HEIGHT 1.25
#define ROWS_TOP 1.55
#define WALL_LEFT 6.1
#define FLOOR_TOP 7.05
#define FACTORY_STEP 3.36
#define TRAY_PADDING 0.22
#define STRIP_GAP 0.3
#define STRIP_HEIGHT 1.5
#define STRIP_MIN_WIDTH 12.8
#define HEAP_WIDTH 5.2
#define ROUND_WIDTH 2.2

/* The tile in the cell whose top left corner is at @x, @y. */
static SceneRect
tile_in_cell (double x, double y, int pitch)
{
  int inset = pitch < 16 ? 0 : (pitch + 12) / 24;
  int size = MAX (pitch - MAX (2 * inset, 1), 1);

  return (SceneRect){ x + inset, y + inset, size, size };
}

/* A part that is a row of @n locations, from @first on. */
static void
place_row (SceneLayout *layout, ScenePlace first, int n, double x, double y, int pitch)
{
  layout->rects[scene_place_parent (first)] = (SceneRect){ x, y, n * pitch, pitch };
  for (int i = 0; i < n; i++)
    layout->rects[first + i] = tile_in_cell (x + i * pitch, y, pitch);
}

void
scene_layout_place_board (SceneLayout *layout, int seat, ScenePoint corner, int pitch)
{
  double width = round (SCENE_BOARD_WIDTH * pitch);
  double left = corner.x + round (BOARD_MARGIN * pitch);

  layout->rects[scene_part (SCENE_AREA_BOARD, seat)] =
    (SceneRect){ corner.x, corner.y, width, round (SCENE_BOARD_HEIGHT * pitch) };
  layout->rects[scene_part (SCENE_AREA_SCORE, seat)] =
    (SceneRect){ corner.x, corner.y, width, round (HEADER_HEIGHT * pitch) };

  for (int row = 0; row < RULES_N_LINES; row++) {
    double y = corner.y + round (ROWS_TOP * pitch) + row * pitch;

    place_row (layout, scene_place (SCENE_AREA_ON_LINE, seat, row, 0), row + 1,
               left + (RULES_N_LINES - 1 - row) * pitch, y, pitch);
    place_row (layout, scene_place (SCENE_AREA_ON_WALL, seat, row, 0), RULES_WALL_SIZE,
               corner.x + round (WALL_LEFT * pitch), y, pitch);
  }

  place_row (layout, scene_part (SCENE_AREA_ON_FLOOR, seat), RULES_FLOOR_SIZE, left,
             corner.y + round (FLOOR_TOP * pitch), pitch);
}

/* Each factory can leave three tiles, and there is the marker. */
static int
count_fullest_centre (int n_factories)
{
  return (RULES_FACTORY_SIZE - 1) * n_factories + 1;
}

static int
divide_up (int a, int b)
{
  return (a + b - 1) / b;
}

static int
count_square_columns (int n_tiles)
{
  return (int) ceil (sqrt (n_tiles));
}

/* The diameter of the circle around @n_tiles in a block that is as square as can be. */
static double
measure_square (int n_tiles)
{
  int n_columns = count_square_columns (n_tiles);

  return hypot (n_columns, divide_up (n_tiles, n_columns));
}

static void
plan_ring (SceneSourcesPlan *plan)
{
  double dish = measure_square (count_fullest_centre (plan->n_factories)) + 0.1;
  double radius = (dish + SCENE_FACTORY_WIDTH) / 2 + 0.12;
  double top = radius + SCENE_FACTORY_WIDTH / 2;

  plan->width = STRIP_MIN_WIDTH;
  for (int i = 0; i < plan->n_factories; i++) {
    double angle = 2 * G_PI * i / plan->n_factories;

    plan->factories[i] = (ScenePoint){ radius * sin (angle), top - radius * cos (angle) };
    plan->width = fmax (plan->width, 2 * plan->factories[i].x + SCENE_FACTORY_WIDTH);
    plan->height = fmax (plan->height, plan->factories[i].y + SCENE_FACTORY_WIDTH / 2);
  }

  for (int i = 0; i < plan->n_factories; i++)
    plan->factories[i].x += plan->width / 2;
  plan->centre = scene_rect_around ((ScenePoint){ plan->width / 2, top }, dish, dish);
  plan->is_ring = true;
}

/* A second row is one factory shorter, and nestles between those of the first. */
static void
plan_rows (SceneSourcesPlan *plan, int n_rows)
{
  const double row_step = FACTORY_STEP * sqrt (3) / 2;
  int n_first = divide_up (plan->n_factories, n_rows);
  int n_tray_rows;

  plan->width = fmax (STRIP_MIN_WIDTH, (n_first - 1) * FACTORY_STEP + SCENE_FACTORY_WIDTH);
  for (int i = 0; i < plan->n_factories; i++) {
    int row = i / n_first;
    double column = i % n_first - (n_first - 1 - row) / 2.0;

    plan->factories[i] = (ScenePoint){ plan->width / 2 + column * FACTORY_STEP,
                                       SCENE_FACTORY_WIDTH / 2 + row * row_step };
  }

  n_tray_rows = divide_up (count_fullest_centre (plan->n_factories), (int) plan->width - 1);
  plan->centre = (SceneRect){ 0, SCENE_FACTORY_WIDTH + (n_rows - 1) * row_step + STRIP_GAP,
                              plan->width, n_tray_rows + 2 * TRAY_PADDING };
  plan->height = plan->centre.y + plan->centre.height;
}

SceneSourcesPlan
scene_plan_sources (SceneSourcesShape shape, int n_factories)
{
  SceneSourcesPlan plan = { .n_factories = n_factories };

  if (shape == SCENE_SOURCES_RING)
    plan_ring (&plan);
  else
    plan_rows (&plan, shape == SCENE_SOURCES_TWO_ROWS ? 2 : 1);
  plan.height += STRIP_GAP + STRIP_HEIGHT;

  return plan;
}

/* Rows of tiles in the middle of a source. */
static void
place_tiles (SceneLayout *layout, int source, int n_tiles, int n_columns, int pitch)
{
  ScenePoint middle = scene_rect_centre (layout->rects[scene_part (SCENE_AREA_SOURCE, source)]);
  int n_rows = divide_up (n_tiles, n_columns);

  for (int i = 0; i < n_tiles; i++) {
    int row = i / n_columns;
    int n_in_row = MIN (n_columns, n_tiles - row * n_columns);

    layout->rects[scene_place (SCENE_AREA_ON_SOURCE, source, 0, i)] =
      tile_in_cell (round (middle.x + (i % n_columns - n_in_row / 2.0) * pitch),
                    round (middle.y + (row - n_rows / 2.0) * pitch), pitch);
  }
}

/* The tiles gather in the middle. More than a game can put there shrink until they fit. */
static void
place_centre_tiles (SceneLayout *layout, bool is_round, int n_tiles, int pitch)
{
  SceneRect centre = layout->rects[scene_part (SCENE_AREA_SOURCE, RULES_CENTRE)];
  int n_rows;

  if (is_round) {
    pitch = CLAMP ((int) (centre.width / measure_square (n_tiles)), 1, pitch);
    place_tiles (layout, RULES_CENTRE, n_tiles, count_square_columns (n_tiles), pitch);
    return;
  }

  for (;; pitch--) {
    n_rows = divide_up (n_tiles, MAX ((int) (centre.width / pitch - 0.9), 1));
    if (pitch == 1 || n_rows * pitch <= centre.height)
      break;
  }
  place_tiles (layout, RULES_CENTRE, n_tiles, divide_up (n_tiles, n_rows), pitch);
}

static SceneRect
to_pixels (SceneRect rect, ScenePoint corner, int pitch)
{
  /* An even size has its middle on a pixel's corner, so that tiles sit evenly around it. */
  return (SceneRect){ corner.x + round (rect.x * pitch), corner.y + round (rect.y * pitch),
                      2 * round (rect.width * pitch / 2), 2 * round (rect.height * pitch / 2) };
}

void
scene_layout_place_sources (SceneLayout *layout,
                            const SceneSourcesPlan *plan,
                            int n_in_centre,
                            ScenePoint corner,
                            int pitch)
{
  SceneRect *all = &layout->rects[scene_part (SCENE_AREA_SOURCES, 0)];
  double strip_top = plan->height - STRIP_HEIGHT;
  double heap_offset = (STRIP_MIN_WIDTH - HEAP_WIDTH) / 2;
  ScenePoint strip = { plan->width / 2, strip_top + STRIP_HEIGHT / 2 };
  SceneRect heap = scene_rect_around (strip, HEAP_WIDTH, STRIP_HEIGHT);

  *all = to_pixels (plan->centre, corner, pitch);
  layout->rects[scene_part (SCENE_AREA_SOURCE, RULES_CENTRE)] = *all;
  if (n_in_centre > 0)
    place_centre_tiles (layout, plan->is_ring, n_in_centre, pitch);

  for (int i = 0; i < plan->n_factories; i++) {
    SceneRect factory =
      to_pixels (scene_rect_around (plan->factories[i], SCENE_FACTORY_WIDTH, SCENE_FACTORY_WIDTH),
                 corner, pitch);

    layout->rects[scene_part (SCENE_AREA_SOURCE, i + 1)] = factory;
    place_tiles (layout, i + 1, RULES_FACTORY_SIZE, 2, pitch);
    *all = scene_rect_union (*all, factory);
  }

  layout->rects[scene_part (SCENE_AREA_BAG, 0)] =
    to_pixels (scene_rect_move (heap, (ScenePoint){ -heap_offset, 0 }), corner, pitch);
  layout->rects[scene_part (SCENE_AREA_LID, 0)] =
    to_pixels (scene_rect_move (heap, (ScenePoint){ heap_offset, 0 }), corner, pitch);
  layout->rects[scene_part (SCENE_AREA_ROUND, 0)] =
    to_pixels (scene_rect_around (strip, ROUND_WIDTH, STRIP_HEIGHT), corner, pitch);
}
