/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-actions.h"

#include "rules/score.h"

typedef struct {
  GArray *actions;
  const AjulSnapshot *before;
  const AjulEvent *event;
  RulesPosition shown; /* the table after the latest action */
  guint n_packs;
} Builder;

/* Adds an action to the latest pack. The result is valid until the next one is added. */
static AjulAction *
add (Builder *builder, AjulActionKind kind, const RulesStep *step)
{
  AjulAction action = {
    .kind = kind,
    .pack = builder->n_packs - 1,
    .position = builder->shown,
    .round = builder->before != NULL ? builder->before->position.round : builder->shown.round,
    .seat = step->seat,
    .row = step->row,
    .column = step->column,
    .colour = step->colour,
    .points = step->points,
  };

  g_array_append_val (builder->actions, action);

  return &g_array_index (builder->actions, AjulAction, builder->actions->len - 1);
}

static AjulAction *
add_pack (Builder *builder, AjulActionKind kind, const RulesStep *step)
{
  builder->n_packs++;

  return add (builder, kind, step);
}

static void
add_plain_pack (Builder *builder, AjulActionKind kind, int seat)
{
  add_pack (builder, kind, &(RulesStep){ .seat = seat });
}

static void
add_take (Builder *builder, const RulesStep *step)
{
  const RulesPosition *before = &builder->before->position;
  AjulAction *action = add_pack (builder, AJUL_ACTION_TAKE, step);
  RulesMove move = builder->event->move;
  int line = rules_move_destination (move);

  action->move = move;
  action->n_taken = rules_tiles_count (before->sources[rules_move_source (move)], step->colour);
  action->n_overflow = action->n_taken;
  action->took_marker = before->marker != builder->shown.marker;
  action->timed_out = builder->event->timed_out;

  if (line != RULES_FLOOR)
    action->n_overflow -= rules_board_line_count (&builder->shown.boards[step->seat], line)
                          - rules_board_line_count (&before->boards[step->seat], line);
}

static void
add_wall (Builder *builder, const RulesStep *step)
{
  AjulAction *action = add_pack (builder, AJUL_ACTION_WALL, step);

  /* On a grey wall the tile is the move itself. */
  if (builder->n_packs == 1) {
    action->move = builder->event->move;
    action->timed_out = builder->event->timed_out;
  }

  add_pack (builder, AJUL_ACTION_POINTS, step)->cells =
    rules_tile_runs (builder->shown.boards[step->seat].wall, step->row, step->column);
}

static guint32
find_colour_cells (const RulesBoard *board, int colour)
{
  guint32 cells = 0;

  for (int row = 0; row < RULES_WALL_SIZE; row++) {
    for (int column = 0; column < RULES_WALL_SIZE; column++) {
      if (rules_board_wall_colour (board, row, column) == colour)
        cells |= rules_cell_bit (row, column);
    }
  }

  return cells;
}

static void
step_cb (const RulesStep *step, const RulesPosition *position, void *data)
{
  Builder *builder = data;

  /* The score changes by an action of its own, after its cause has been shown. */
  builder->shown = *position;
  if (step->points != 0)
    builder->shown.boards[step->seat].score -= step->points;

  switch (step->kind) {
  case RULES_STEP_TAKE:
    add_take (builder, step);
    break;
  case RULES_STEP_WALL:
    add_wall (builder, step);
    break;
  case RULES_STEP_FALL:
    add_pack (builder, AJUL_ACTION_FALL, step);
    break;
  case RULES_STEP_FLOOR:
    add_pack (builder, AJUL_ACTION_FLOOR, step);
    break;
  case RULES_STEP_ROUND_END:
    add_pack (builder, AJUL_ACTION_ROUND_END, step);
    break;
  case RULES_STEP_ROW_BONUS:
    add_pack (builder, AJUL_ACTION_ROW_BONUS, step)->cells = (guint32) RULES_FIRST_ROW
                                                             << (RULES_WALL_SIZE * step->row);
    break;
  case RULES_STEP_COLUMN_BONUS:
    add_pack (builder, AJUL_ACTION_COLUMN_BONUS, step)->cells = (guint32) RULES_FIRST_COLUMN
                                                                << step->column;
    break;
  case RULES_STEP_COLOUR_BONUS:
    add_pack (builder, AJUL_ACTION_COLOUR_BONUS, step)->cells =
      find_colour_cells (&position->boards[step->seat], step->colour);
    break;
  case RULES_STEP_GAME_END:
  default:
    break;
  }

  builder->shown = *position;
  if (step->points != 0)
    add (builder, AJUL_ACTION_SCORE, step);
}

static gboolean
follows (const AjulSnapshot *before, const AjulSnapshot *after)
{
  g_autoptr (AjulSnapshot) next = NULL;

  if (before == NULL || !ajul_snapshot_allows (before, &after->event))
    return FALSE;

  next = ajul_snapshot_new_next (before, &after->event);

  return next->resigned == after->resigned
         && rules_position_equal (&next->position, &after->position);
}

GArray *
ajul_actions_new (const AjulSnapshot *before, const AjulSnapshot *after)
{
  Builder builder = {
    .actions = g_array_new (FALSE, FALSE, sizeof (AjulAction)),
    .before = follows (before, after) ? before : NULL,
    .event = &after->event,
    .shown = after->position,
  };

  if (builder.before == NULL) {
    add_plain_pack (&builder, AJUL_ACTION_JUMP, RULES_NO_SEAT);
  } else if (after->event.kind == AJUL_EVENT_DEAL) {
    add_plain_pack (&builder, AJUL_ACTION_DEAL, RULES_NO_SEAT);
  } else if (after->event.kind == AJUL_EVENT_RESIGN) {
    add_pack (&builder, AJUL_ACTION_RESIGN, &(RulesStep){ .seat = after->event.seat })->timed_out =
      after->event.timed_out;
  } else {
    RulesPosition position = builder.before->position;

    rules_play_observed (&position, after->event.move, step_cb, &builder);
    builder.shown = position;
  }

  if (builder.before != NULL && ajul_snapshot_is_finished (after))
    add_plain_pack (&builder, AJUL_ACTION_GAME_END, RULES_NO_SEAT);
  add_plain_pack (&builder, AJUL_ACTION_TURN_END, ajul_snapshot_get_seat_to_move (after));

  return builder.actions;
}

AjulAction
ajul_action_of_move (const RulesPosition *position, RulesMove move)
{
  g_autoptr (AjulSnapshot) before = ajul_snapshot_new_start (position);
  g_autoptr (AjulSnapshot) after =
    ajul_snapshot_new_next (before, &(AjulEvent){ AJUL_EVENT_MOVE, position->seat, move });
  g_autoptr (GArray) actions = ajul_actions_new (before, after);

  return g_array_index (actions, AjulAction, 0);
}

gboolean
ajul_action_moves_tiles (const AjulAction *action)
{
  return action->kind <= AJUL_ACTION_ROUND_END;
}
