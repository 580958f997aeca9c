/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene/trail.h"

#include <string.h>

#include "scene/pairing.h"

static void
add_take (SceneTrail *trail, const AjulAction *take, const RulesPosition *before)
{
  SceneArrangement from, to;

  trail->last_take = ++trail->n_steps;
  trail->takes[take->seat] = (SceneTake){ take->move, take->n_taken, true, trail->last_take };

  scene_arrange (&from, before);
  scene_arrange (&to, &take->position);
  for (ScenePlace place = scene_part (SCENE_AREA_ON_LINE, 0);
       place < scene_part (SCENE_AREA_OFF_BOARD, 0); place++) {
    if (to.kinds[place] != from.kinds[place])
      trail->steps[place] = trail->last_take;
  }
}

void
scene_trail_add (SceneTrail *trail, const AjulAction *action, const RulesPosition *before)
{
  if (action->kind == AJUL_ACTION_TAKE) {
    add_take (trail, action, before);
  } else if (action->kind == AJUL_ACTION_WALL) {
    trail->steps[scene_place (SCENE_AREA_ON_WALL, action->seat, action->row, action->column)] =
      ++trail->n_steps;
  } else if (action->kind == AJUL_ACTION_ROUND_END || action->kind == AJUL_ACTION_CLEAR) {
    for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
      trail->takes[seat].is_of_this_round = false;
  }
}

void
scene_trail_recall (SceneTrail *trail, const AjulNode *node)
{
  guint unseen = (1U << node->snapshot->position.n_seats) - 1;
  g_autoptr (GSList) line = NULL;

  /* Back to the last take of every seat. */
  for (; node->parent != NULL && unseen != 0; node = node->parent) {
    const AjulEvent *event = &node->snapshot->event;

    line = g_slist_prepend (line, (gpointer) node);
    if (event->kind == AJUL_EVENT_MOVE && rules_move_is_take (event->move))
      unseen &= ~(1U << event->seat);
  }

  memset (trail, 0, sizeof *trail);
  for (const GSList *l = line; l != NULL; l = l->next) {
    const AjulNode *step = l->data;
    g_autoptr (GArray) actions = ajul_actions_new (step->parent->snapshot, step->snapshot);

    for (guint i = 0; i < actions->len; i++)
      scene_trail_add (trail, &g_array_index (actions, AjulAction, i),
                       &step->parent->snapshot->position);
  }
}

static bool
is_news (const SceneTrail *trail, int viewer, int step)
{
  return step > 0 && (step > trail->takes[viewer].step || step == trail->last_take);
}

bool
scene_trail_marks (const SceneTrail *trail, int viewer, ScenePlace location)
{
  return is_news (trail, viewer, trail->steps[location]);
}

const SceneTake *
scene_trail_get_take (const SceneTrail *trail, int viewer, int seat)
{
  return is_news (trail, viewer, trail->takes[seat].step) ? &trail->takes[seat] : NULL;
}
