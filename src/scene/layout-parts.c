/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene/layout-parts.h"

#include <glib.h>

#include "rules/discs.h"

/* All in pitches. */
#define BOARD_MARGIN 0.55
#define HEADER_HEIGHT 1.4
#define CLOCK_WIDTH 3.1
#define ROWS_TOP 1.65
#define WALL_LEFT 6.05
#define FLOOR_TOP 7.17
#define FACTORY_STEP 3.36
#define LINKED_FACTORY_STEP 3.66
#define DISC_WIDTH 1.84
#define DISC_HEIGHT 0.9
#define DISC_OVERHANG 0.3 /* below its factory */
#define SHIELD_WIDTH 1.5
#define SHIELD_HEIGHT 1.86
#define DISH_WIDTH 6.7 /* five rows of tiles, below the centre's number */
#define TRAY_PADDING 0.22
#define TRAY_START 0.6 /* for the centre's number */
#define TRAY_END 0.2
#define GROUP_GAP 0.2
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
scene_layout_place_board (SceneLayout *layout,
                          int seat,
                          ScenePoint corner,
                          int pitch,
                          bool has_clock)
{
  double clock = has_clock ? round (CLOCK_WIDTH * pitch) : 0;
  double width = round (SCENE_BOARD_WIDTH * pitch);
  double left = corner.x + round (BOARD_MARGIN * pitch);

  layout->rects[scene_part (SCENE_AREA_BOARD, seat)] =
    (SceneRect){ corner.x, corner.y, width, round (SCENE_BOARD_HEIGHT * pitch) };
  layout->rects[scene_part (SCENE_AREA_SCORE, seat)] =
    (SceneRect){ corner.x, corner.y, width - clock, round (HEADER_HEIGHT * pitch) };
  layout->rects[scene_part (SCENE_AREA_CLOCK, seat)] =
    (SceneRect){ corner.x + width - clock, corner.y, clock, round (HEADER_HEIGHT * pitch) };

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

/* It hangs in the corner that the short lines leave free. */
void
scene_layout_place_shield (SceneLayout *layout, int seat)
{
  SceneRect nook = scene_board_nook (layout, seat, 1);
  double pitch = nook.height;
  SceneRect shield = scene_rect_round ((SceneRect){ nook.x - 0.14 * pitch, nook.y + 0.07 * pitch,
                                                    SHIELD_WIDTH * pitch, SHIELD_HEIGHT * pitch });

  layout->rects[scene_part (SCENE_AREA_SHIELD, seat)] = shield;
  layout->rects[scene_part (SCENE_AREA_ON_SHIELD, seat)] = tile_in_cell (
    shield.x + round ((shield.width - pitch) / 2), shield.y + round (0.26 * pitch), (int) pitch);
}

static void
plan_ring (SceneSourcesPlan *plan)
{
  double radius =
    (DISH_WIDTH + SCENE_FACTORY_WIDTH) / 2 + (plan->has_discs ? 0.12 + DISC_OVERHANG : 0.12);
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
  plan->centre = scene_rect_around ((ScenePoint){ plan->width / 2, top }, DISH_WIDTH, DISH_WIDTH);
  plan->height += plan->has_discs ? DISC_OVERHANG : 0;
  plan->is_ring = true;
}

/* A second row is one factory shorter, and nestles between those of the first. With discs it
 * runs backwards, which closes the ring.
 */
static void
plan_rows (SceneSourcesPlan *plan, int n_rows)
{
  const double step = plan->has_discs ? LINKED_FACTORY_STEP : FACTORY_STEP;
  const double row_step =
    plan->has_discs ? SCENE_FACTORY_WIDTH + DISC_OVERHANG : step * sqrt (3) / 2;
  int n_first = (plan->n_factories + n_rows - 1) / n_rows;

  plan->width = fmax (STRIP_MIN_WIDTH, (n_first - 1) * step + SCENE_FACTORY_WIDTH);
  for (int i = 0; i < plan->n_factories; i++) {
    int row = i / n_first;
    double column = i % n_first - (n_first - 1 - row) / 2.0;

    if (row > 0 && plan->has_discs)
      column = -column;
    plan->factories[i] =
      (ScenePoint){ plan->width / 2 + column * step, SCENE_FACTORY_WIDTH / 2 + row * row_step };
  }

  plan->centre = (SceneRect){ 0, SCENE_FACTORY_WIDTH + (n_rows - 1) * row_step + STRIP_GAP,
                              plan->width, 1 + 2 * TRAY_PADDING };
  plan->centre.y += plan->has_discs ? DISC_OVERHANG : 0;
  plan->height = plan->centre.y + plan->centre.height;
}

SceneSourcesPlan
scene_plan_sources (SceneShape shape, int n_factories, bool has_discs)
{
  SceneSourcesPlan plan = { .n_factories = n_factories, .has_discs = has_discs };

  if (shape == SCENE_SHAPE_RING)
    plan_ring (&plan);
  else
    plan_rows (&plan, shape == SCENE_SHAPE_TWO_ROWS ? 2 : 1);
  plan.height += STRIP_GAP + STRIP_HEIGHT;

  return plan;
}

/* Four tiles lie in a square. More lie in rows of three, and are smaller so as to stay on it. */
static void
place_factory_tiles (SceneLayout *layout, int source, int count, int pitch)
{
  ScenePoint middle = scene_rect_centre (layout->rects[scene_part (SCENE_AREA_SOURCE, source)]);
  int n_columns = count > RULES_FACTORY_SIZE ? 3 : 2;
  int n_rows = count > 6 ? 3 : 2;

  count = CLAMP (count, RULES_FACTORY_SIZE, RULES_MAX_FACTORY_TILES);
  pitch = MAX ((int) (pitch * (n_rows > 2 ? 0.68 : n_columns > 2 ? 0.84 : 1)), 2);

  for (int i = 0; i < count; i++) {
    int row = i / n_columns;
    int n_in_row = MIN (count - row * n_columns, n_columns);

    layout->rects[scene_place (SCENE_AREA_ON_SOURCE, source, 0, i)] =
      tile_in_cell (round (middle.x + (i % n_columns - n_in_row / 2.0) * pitch),
                    round (middle.y + (row - n_rows / 2.0) * pitch), pitch);
  }
}

/* The tiles of one kind in the centre. */
typedef struct {
  ScenePlace first;
  int n_tiles;
  double indent; /* for their count */
} Group;

/* A row of groups around @middle. Where it is too long for @width, in pitches, the tiles of each
 * group fan out over one another, and so keep their size.
 */
static void
place_lane (SceneLayout *layout,
            const Group *groups,
            int n_groups,
            ScenePoint middle,
            double width,
            int pitch)
{
  double least = (n_groups - 1) * GROUP_GAP;
  int n_more = 0;
  double step, x;

  for (int i = 0; i < n_groups; i++) {
    least += groups[i].indent + 1;
    n_more += groups[i].n_tiles - 1;
  }

  step = fmin ((width - least) / MAX (n_more, 1), 1);
  x = -(least + n_more * step) / 2;

  for (const Group *group = groups; group < groups + n_groups; group++) {
    x += group->indent;
    for (int i = 0; i < group->n_tiles; i++)
      layout->rects[group->first + i] = tile_in_cell (round (middle.x + (x + i * step) * pitch),
                                                      round (middle.y - pitch / 2.0), pitch);
    x += (group->n_tiles - 1) * step + 1 + GROUP_GAP;
  }
}

/* A tray is one lane. A dish has one for each kind, but the marker shares the fifth colour's. */
static void
place_centre_tiles (SceneLayout *layout,
                    const SceneSourcesPlan *plan,
                    const int in_centre[RULES_N_KINDS],
                    int pitch)
{
  ScenePoint middle =
    scene_rect_centre (layout->rects[scene_part (SCENE_AREA_SOURCE, RULES_CENTRE)]);
  ScenePlace next = scene_part (SCENE_AREA_ON_SOURCE, RULES_CENTRE);
  Group groups[RULES_N_KINDS];
  int n_groups = 0;
  int n_lanes;

  for (int kind = 0; kind < RULES_N_KINDS; kind++) {
    if (in_centre[kind] > 0)
      groups[n_groups++] =
        (Group){ next, in_centre[kind], kind == RULES_MARKER ? 0 : SCENE_COUNT_WIDTH };
    next += in_centre[kind];
  }

  n_lanes = MIN (n_groups, plan->is_ring ? RULES_N_COLOURS : 1);
  for (int lane = 0; lane < n_lanes; lane++) {
    double x = plan->is_ring ? 0 : (TRAY_START - TRAY_END) / 2;
    double y = lane - (n_lanes - 1) / 2.0;
    double width = plan->is_ring ? 2 * sqrt (pow (DISH_WIDTH / 2, 2) - pow (fabs (y) + 0.55, 2))
                                 : plan->width - TRAY_START - TRAY_END;

    place_lane (layout, &groups[lane], lane < n_lanes - 1 ? 1 : n_groups - lane,
                (ScenePoint){ middle.x + x * pitch, middle.y + y * pitch }, width - GROUP_GAP,
                pitch);
  }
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
                            const int in_centre[RULES_N_KINDS],
                            const int on_factories[RULES_MAX_FACTORIES],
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
  place_centre_tiles (layout, plan, in_centre, pitch);

  for (int i = 0; i < plan->n_factories; i++) {
    SceneRect factory =
      to_pixels (scene_rect_around (plan->factories[i], SCENE_FACTORY_WIDTH, SCENE_FACTORY_WIDTH),
                 corner, pitch);

    layout->rects[scene_part (SCENE_AREA_SOURCE, i + 1)] = factory;
    place_factory_tiles (layout, i + 1, on_factories[i], pitch);
    if (plan->has_discs)
      layout->rects[scene_part (SCENE_AREA_DISC, i + 1)] = scene_rect_round (
        (SceneRect){ factory.x + (factory.width - DISC_WIDTH * pitch) / 2,
                     factory.y + factory.height + (DISC_OVERHANG - DISC_HEIGHT) * pitch,
                     DISC_WIDTH * pitch, DISC_HEIGHT * pitch });
    *all = scene_rect_union (*all, factory);
  }

  layout->rects[scene_part (SCENE_AREA_BAG, 0)] =
    to_pixels (scene_rect_move (heap, (ScenePoint){ -heap_offset, 0 }), corner, pitch);
  layout->rects[scene_part (SCENE_AREA_LID, 0)] =
    to_pixels (scene_rect_move (heap, (ScenePoint){ heap_offset, 0 }), corner, pitch);
  layout->rects[scene_part (SCENE_AREA_ROUND, 0)] =
    to_pixels (scene_rect_around (strip, ROUND_WIDTH, STRIP_HEIGHT), corner, pitch);
}
