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

/* The fifth tile and each magnet that finds a tile follow as actions of their own. */
static void
add_deal (Builder *builder)
{
  RulesPosition *shown = &builder->shown;
  int extra = rules_discs_find (builder->event->deal.discs, RULES_DISC_EXTRA);
  RulesStep step = { .seat = RULES_NO_SEAT };
  RulesPosition laid = builder->before->position;

  step.colour = rules_deal_lay (&laid, &builder->event->deal);
  *shown = laid;
  if (step.colour != RULES_NO_TILE) {
    shown->bag += rules_tiles_of (step.colour, 1);
    rules_position_set_source (shown, extra, laid.sources[extra] - rules_tiles_of (step.colour, 1));
  }
  add_plain_pack (builder, AJUL_ACTION_DEAL, RULES_NO_SEAT);

  *shown = laid;
  if (step.colour != RULES_NO_TILE)
    add_pack (builder, AJUL_ACTION_EXTRA, &step)->factory = extra;

  for (int factory = 1; factory <= rules_position_n_factories (shown); factory++) {
    int count = rules_deal_attract (shown, factory);
    AjulAction *action;

    if (count == 0)
      continue;

    step.colour = rules_magnet_colour (rules_disc_at (shown->discs, factory));
    action = add_pack (builder, AJUL_ACTION_MAGNET, &step);
    action->factory = factory;
    action->n_taken = count;
  }
}

static void
add_pass (Builder *builder, const RulesStep *step)
{
  const RulesPosition *before = &builder->before->position;
  AjulAction *action = add_pack (builder, AJUL_ACTION_PASS, step);

  action->move = builder->event->move;
  action->factory = rules_position_passing (before);
  action->n_taken = rules_tiles_count (before->sources[action->factory], step->colour);
  action->timed_out = builder->event->timed_out;
}

static void
add_take (Builder *builder, const RulesStep *step, gboolean caught)
{
  const RulesPosition *before = &builder->before->position;
  AjulAction *action = add_pack (builder, AJUL_ACTION_TAKE, step);
  RulesMove move = builder->event->move;
  int line = rules_move_destination (move);

  action->move = move;
  action->n_taken = rules_tiles_count (before->sources[rules_move_source (move)], step->colour);
  action->disc = rules_disc_at (before->discs, rules_move_source (move));
  action->took_marker = before->marker != builder->shown.marker;
  action->caught = caught;
  action->n_overflow = action->n_taken - (caught && !action->took_marker);
  action->timed_out = builder->event->timed_out;

  if (line != RULES_FLOOR)
    action->n_overflow -= rules_board_line_count (&builder->shown.boards[step->seat], line)
                          - rules_board_line_count (&before->boards[step->seat], line);
}

static void
add_wall (Builder *builder, const RulesStep *step)
{
  AjulAction *action = add_pack (builder, AJUL_ACTION_WALL, step);

  /* Where the seat chooses, the tile is the move itself. */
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
  const RulesBoard board = builder->shown.boards[MAX (step->seat, 0)];
  gboolean caught =
    rules_board_shield_tile (&board) == RULES_NO_TILE
    && rules_board_shield_tile (&position->boards[MAX (step->seat, 0)]) != RULES_NO_TILE;

  /* The score changes by an action of its own, after its cause has been shown. */
  builder->shown = *position;
  if (step->points != 0)
    builder->shown.boards[step->seat].score -= step->points;

  switch (step->kind) {
  case RULES_STEP_TAKE:
    add_take (builder, step, caught);
    break;
  case RULES_STEP_PASS:
    add_pass (builder, step);
    break;
  case RULES_STEP_CLEAR:
    add_pack (builder, AJUL_ACTION_CLEAR, step);
    break;
  case RULES_STEP_WALL:
    add_wall (builder, step);
    break;
  case RULES_STEP_FALL:
    add_pack (builder, AJUL_ACTION_FALL, step)->caught = caught;
    break;
  case RULES_STEP_FLOOR:
    add_pack (builder, AJUL_ACTION_FLOOR, step)->had_floor = rules_board_floor_count (&board) > 0;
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
    add_deal (&builder);
  } else if (after->event.kind == AJUL_EVENT_RESIGN) {
    add_pack (&builder, AJUL_ACTION_RESIGN, &(RulesStep){ .seat = after->event.seat })->timed_out =
      after->event.timed_out;
  } else {
    RulesPosition position = builder.before->position;

    builder.shown = position;
    if (after->event.kind == AJUL_EVENT_END)
      rules_end_early (&position, step_cb, &builder);
    else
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
