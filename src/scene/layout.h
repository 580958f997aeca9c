/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scene/geometry.h"
#include "scene/place.h"

/* Where everything is, in whole pixels. A place that is not shown has an empty rectangle. */
typedef struct {
  SceneRect rects[SCENE_N_PLACES];
} SceneLayout;

typedef struct {
  int width;
  int height;
  int n_seats;
  int main_seat; /* its board is the largest; the others follow in the order of play */
  int n_in_centre;
  bool has_sources;
  int n_boards; /* 0, 1 or all */
} SceneLayoutRequest;

/* Measures are in pitches: the distance from one tile to the next. */
#define SCENE_BOARD_WIDTH 11.6
#define SCENE_BOARD_HEIGHT 8.72
#define SCENE_FACTORY_WIDTH 3.2

/* Tries every arrangement of sources and boards, and takes the one with the largest tiles. */
void scene_layout_compute (SceneLayout *layout, const SceneLayoutRequest *request);

/* Lays out one board, with its top left corner at @corner. */
void scene_layout_place_board (SceneLayout *layout, int seat, ScenePoint corner, int pitch);

/* The square of the bag or the lid, given the whole part, through which tiles come and go. */
static inline SceneRect
scene_heap_mouth (SceneRect part)
{
  return (SceneRect){ part.x + 0.14 * part.height, part.y, 0.72 * part.height, 0.72 * part.height };
}
