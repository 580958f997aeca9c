/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene/store-private.h"

#include <string.h>

#include "rules/score.h"
#include "scene/preview.h"

void
scene_init (Scene *scene)
{
  RulesPosition position;

  memset (scene, 0, sizeof *scene);
  rules_position_init (&position, RULES_MIN_SEATS, RULES_DEFAULT_SET, 0);
  scene_reset (scene, &position);
}

static void
clear_marks (Scene *scene)
{
  memset (scene->is_marked, 0, sizeof scene->is_marked);
  scene->last_take = RULES_NO_MOVE;
}

/* Nobody may move in a new position until it is offered. */
static void
end_input (Scene *scene)
{
  scene->input_seat = RULES_NO_SEAT;
  scene->selection =
    (SceneSelection){ SCENE_NO_SOURCE, RULES_NO_TILE, RULES_NO_MOVE, scene->selection.aim };
  memset (scene->accepts, 0, sizeof scene->accepts);
}

void
scene_reset (Scene *scene, const RulesPosition *position)
{
  scene->position = *position;
  scene_arrange (&scene->arrangement, position);
  scene_reset_sprites (scene);
  memset (scene->seats, 0, sizeof scene->seats);
  clear_marks (scene);
  scene->return_progress = 1;
  end_input (scene);
  scene_end_pack (scene);
}

bool
scene_move_tiles (Scene *scene, const RulesPosition *position)
{
  bool any_flies = scene_launch_sprites (scene, position);

  scene->position = *position;
  scene->progress = 0;
  end_input (scene);

  return any_flies;
}

static void
mark_take (Scene *scene, const AjulAction *take, const RulesPosition *before)
{
  SceneArrangement from, to;

  scene_arrange (&from, before);
  scene_arrange (&to, &take->position);
  clear_marks (scene);
  for (ScenePlace place = scene_part (SCENE_AREA_ON_LINE, 0);
       place < scene_part (SCENE_AREA_OFF_BOARD, 0); place++)
    scene->is_marked[place] = to.kinds[place] != from.kinds[place];

  scene->last_take = take->move;
  scene->n_last_taken = take->n_taken;
}

/* The last move of a round includes its tiling, whose marks stay until the next take. */
static void
mark (Scene *scene, const AjulAction *action, const RulesPosition *before)
{
  if (action->kind == AJUL_ACTION_TAKE)
    mark_take (scene, action, before);
  else if (action->kind == AJUL_ACTION_WALL)
    scene->is_marked[scene_place (SCENE_AREA_ON_WALL, action->seat, action->row, action->column)] =
      true;
  else if (action->kind == AJUL_ACTION_ROUND_END)
    scene->last_take = RULES_NO_MOVE;
}

static void
add_label (SceneSeat *seat, const AjulAction *action)
{
  if (action->kind == AJUL_ACTION_POINTS)
    seat->points[RULES_WALL_SIZE * action->row + action->column] = (guint8) action->points;
  else if (action->kind == AJUL_ACTION_ROW_BONUS)
    seat->row_bonuses |= 1 << action->row;
  else if (action->kind == AJUL_ACTION_COLUMN_BONUS)
    seat->column_bonuses |= 1 << action->column;
  else
    seat->colour_bonuses |= 1 << action->colour;
}

bool
scene_begin_pack (Scene *scene, const AjulAction *actions, guint n_actions)
{
  bool is_animated = false;

  scene->scoring_seat = RULES_NO_SEAT;
  scene->scoring_cells = 0;
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    scene->seats[seat].counted_from = scene->position.boards[seat].score;

  for (const AjulAction *action = actions; action < actions + n_actions; action++) {
    mark (scene, action, &scene->position);
    if (ajul_action_moves_tiles (action))
      is_animated |= scene_move_tiles (scene, &action->position);
    scene->position = action->position;

    if (action->cells != 0) {
      add_label (&scene->seats[action->seat], action);
      scene->scoring_cells = action->cells;
    }
    if (action->kind == AJUL_ACTION_SCORE) {
      scene->scoring_seat = action->seat;
      scene->scoring_points = action->points;
      scene->progress = 0;
      is_animated = true;
    }
  }

  return is_animated;
}

void
scene_end_pack (Scene *scene)
{
  scene->progress = 1;
  scene->scoring_seat = RULES_NO_SEAT;
  scene->scoring_cells = 0;

  for (int i = 0; i < RULES_N_TILES; i++) {
    if (scene->sprites[i].motion == SCENE_MOTION_FLYING)
      scene->sprites[i].motion = SCENE_MOTION_NONE;
  }
}

static void
recall_bonuses (SceneSeat *seat, const RulesBoard *board)
{
  seat->column_bonuses = (guint8) rules_full_columns (board->wall);
  for (int i = 0; i < RULES_WALL_SIZE; i++) {
    seat->row_bonuses |= (rules_full_rows (board->wall) >> (RULES_WALL_SIZE * i) & 1) << i;
    seat->colour_bonuses |= (rules_full_colours (board) >> (RULES_LANE_BITS * i) & 1) << i;
  }
}

static void
recall_marks (Scene *scene, const AjulSnapshot *before, const AjulSnapshot *after)
{
  g_autoptr (GArray) actions = ajul_actions_new (before, after);

  for (guint i = 0; i < actions->len; i++)
    mark (scene, &g_array_index (actions, AjulAction, i), &before->position);
}

void
scene_recall (Scene *scene,
              const AjulSnapshot *snapshot,
              const AjulSnapshot *previous,
              const AjulSnapshot *before_previous)
{
  for (int i = 0; i < snapshot->position.n_seats; i++) {
    SceneSeat *seat = &scene->seats[i];

    *seat = (SceneSeat){ .counted_from = seat->counted_from };
    memcpy (seat->points, snapshot->points[i], sizeof seat->points);
    if (snapshot->position.phase == RULES_PHASE_OVER)
      recall_bonuses (seat, &snapshot->position.boards[i]);
  }

  clear_marks (scene);
  if (previous != NULL && before_previous != NULL)
    recall_marks (scene, before_previous, previous);
  if (previous != NULL)
    recall_marks (scene, previous, snapshot);
}

void
scene_update (Scene *scene)
{
  scene_update_sprites (scene);
  scene_update_labels (scene);
}

int
scene_get_score (const Scene *scene, int seat)
{
  int from = scene->seats[seat].counted_from;

  return from + (int) round ((scene->position.boards[seat].score - from) * scene->progress);
}

bool
scene_is_last_round (const Scene *scene)
{
  return scene_preview_ends_game (&scene->position);
}

int
scene_count_on_source (const Scene *scene, int source)
{
  const int8_t *kinds = &scene->arrangement.kinds[scene_part (SCENE_AREA_ON_SOURCE, source)];
  int count = 0;

  while (count < SCENE_SOURCE_SIZE && kinds[count] != RULES_NO_TILE)
    count++;

  return count;
}

ScenePlace
scene_find_on_source (const Scene *scene, int source, int kind)
{
  ScenePlace first = scene_part (SCENE_AREA_ON_SOURCE, source);

  for (ScenePlace place = first; place < first + SCENE_SOURCE_SIZE; place++) {
    if (scene->arrangement.kinds[place] == kind)
      return place;
  }

  return SCENE_NOWHERE;
}
