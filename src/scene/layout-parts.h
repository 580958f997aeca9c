/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scene/geometry.h"
#include "scene/place.h"

/* The inside of a board, and of the block of sources. layout.h puts those on the table. */

/* Where everything is, in whole pixels. A place that is not shown has an empty rectangle. */
typedef struct {
  SceneRect rects[SCENE_N_PLACES];
} SceneLayout;

/* Measures are in pitches: the distance from one tile to the next. */
#define SCENE_BOARD_WIDTH 11.7
#define SCENE_BOARD_HEIGHT 8.8
#define SCENE_FACTORY_WIDTH 3.2
#define SCENE_COUNT_WIDTH 0.9 /* the room before each colour in the centre */

/* Lays out one board, with its top left corner at @corner. */
void scene_layout_place_board (SceneLayout *layout,
                               int seat,
                               ScenePoint corner,
                               int pitch,
                               bool has_clock);

/* Adds the place of the shield to a board that is laid out. */
void scene_layout_place_shield (SceneLayout *layout, int seat);

/* The factories and the centre are one block, with the bag and the lid below. */
typedef enum {
  SCENE_SHAPE_RING, /* around a round centre, as on a real table */
  SCENE_SHAPE_TWO_ROWS,
  SCENE_SHAPE_ONE_ROW,
  SCENE_N_SHAPES,
} SceneShape;

/* In pitches, from the block's top left corner. */
typedef struct {
  double width;
  double height;
  int n_factories;
  ScenePoint factories[RULES_MAX_FACTORIES];
  SceneRect centre;
  bool is_ring;
  bool has_discs;
} SceneSourcesPlan;

/* Factories with discs lie further apart, and each next to its neighbours in the ring. */
SceneSourcesPlan scene_plan_sources (SceneShape shape, int n_factories, bool has_discs);

/* @in_centre is how many tiles of each kind lie there. */
void scene_layout_place_sources (SceneLayout *layout,
                                 const SceneSourcesPlan *plan,
                                 const int in_centre[RULES_N_KINDS],
                                 const int on_factories[RULES_MAX_FACTORIES],
                                 ScenePoint corner,
                                 int pitch);

/* The square of the bag or the lid, given the whole part, through which tiles come and go. */
static inline SceneRect
scene_heap_mouth (SceneRect part)
{
  return (SceneRect){ part.x + 0.14 * part.height, part.y, 0.72 * part.height, 0.72 * part.height };
}

/* The corner of a board that its short lines leave free, beside line @row: 0 or 1. */
static inline SceneRect
scene_board_nook (const SceneLayout *layout, int seat, int row)
{
  SceneRect longest = layout->rects[scene_destination (seat, RULES_N_LINES - 1)];
  SceneRect line = layout->rects[scene_destination (seat, row)];

  return (SceneRect){ longest.x, line.y, line.x - longest.x - 0.6 * line.height, line.height };
}
