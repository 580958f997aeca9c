/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-actions.h"
#include "game/ajul-node.h"
#include "scene/place.h"

typedef struct {
  RulesMove move;
  int n_taken;
  bool is_of_this_round; /* so its source has not been filled again */
  int step;
} SceneTake;

/* What the latest moves have left on the table. A seat is shown the last move, and all that has
 * happened since its own. Zeroes are an empty trail.
 */
typedef struct {
  int n_steps;
  int last_take;
  SceneTake takes[RULES_MAX_SEATS];
  int steps[SCENE_N_PLACES]; /* that put a tile there */
} SceneTrail;

/* @before is the table that a take starts from. */
void scene_trail_add (SceneTrail *trail, const AjulAction *action, const RulesPosition *before);

/* Makes the trail anew, from the history up to @node. */
void scene_trail_recall (SceneTrail *trail, const AjulNode *node);

bool scene_trail_marks (const SceneTrail *trail, int viewer, ScenePlace location);

/* The latest take of @seat, or NULL if @viewer is not shown it. */
const SceneTake *scene_trail_get_take (const SceneTrail *trail, int viewer, int seat);
