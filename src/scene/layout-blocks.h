/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scene/layout.h"

/* For layout.c: the factories and the centre as one block, with the bag and the lid below. */

typedef enum {
  SCENE_SOURCES_RING, /* around a round centre, as on a real table */
  SCENE_SOURCES_TWO_ROWS,
  SCENE_SOURCES_ONE_ROW,
  SCENE_N_SOURCES_SHAPES,
} SceneSourcesShape;

/* In pitches, from the block's top left corner. */
typedef struct {
  double width;
  double height;
  int n_factories;
  ScenePoint factories[RULES_MAX_FACTORIES];
  SceneRect centre;
  bool is_ring;
} SceneSourcesPlan;

SceneSourcesPlan scene_plan_sources (SceneSourcesShape shape, int n_factories);

void scene_layout_place_sources (SceneLayout *layout,
                                 const SceneSourcesPlan *plan,
                                 int n_in_centre,
                                 ScenePoint corner,
                                 int pitch);
