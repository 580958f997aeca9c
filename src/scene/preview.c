/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene/preview.h"

#include "rules/ending.h"
#include "rules/legal.h"
#include "rules/play.h"
#include "rules/score.h"

static RulesBoard
project_wall (const RulesPosition *position, int seat)
{
  RulesPosition swept = *position;

  swept.boards[seat].floor = 0;

  return rules_project_board (&swept, seat);
}

static void
add_ghost (ScenePreview *preview, ScenePlace location, int kind)
{
  preview->ghosts[preview->n_ghosts++] = (SceneGhost){ location, kind };
}

static void
preview_line (ScenePreview *preview,
              const RulesPosition *before,
              const RulesPosition *after,
              int line)
{
  int seat = before->seat;
  int n_after = rules_board_line_count (&after->boards[seat], line);
  RulesBoard without = project_wall (before, seat);
  RulesBoard with = project_wall (after, seat);

  for (int i = rules_board_line_count (&before->boards[seat], line); i < n_after; i++) {
    add_ghost (preview, scene_place (SCENE_AREA_ON_LINE, seat, line, line - i), preview->colour);
    preview->n_to_line++;
  }

  preview->gain = with.score - without.score;
  for (int column = 0; column < RULES_WALL_SIZE; column++) {
    if (rules_board_wall_colour (&with, line, column) == preview->colour)
      preview->wall = scene_place (SCENE_AREA_ON_WALL, seat, line, column);
  }
}

static void
preview_floor (ScenePreview *preview, const RulesBoard *before, const RulesBoard *after, int seat)
{
  preview->is_caught = rules_board_shield_tile (after) != rules_board_shield_tile (before);
  if (preview->is_caught)
    add_ghost (preview, scene_part (SCENE_AREA_ON_SHIELD, seat), rules_board_shield_tile (after));

  for (int i = 0; i < rules_board_floor_count (after); i++) {
    int kind = rules_board_floor_tile (after, i);

    if (kind != rules_board_floor_tile (before, i)) {
      add_ghost (preview, scene_place (SCENE_AREA_ON_FLOOR, seat, 0, i), kind);
      preview->n_to_floor++;
    }
  }
}

ScenePreview
scene_preview (const RulesPosition *position, RulesMove move)
{
  int seat = position->seat;
  const RulesBoard *board = &position->boards[seat];
  ScenePreview preview = { 0 };
  RulesPosition after = *position;

  if (rules_move_is_placement (move)) {
    preview.wall = scene_place_of_move (seat, move);
    preview.colour = rules_board_line_colour (board, rules_move_row (move));
    preview.gain = rules_tile_points (position->rule_set, board->wall, rules_move_row (move),
                                      rules_move_column (move));
    preview.spoils = rules_move_spoils (position, move);
    return preview;
  }

  preview.colour = rules_move_colour (move);
  if (rules_move_is_pass (move)) {
    preview.n_passed =
      rules_tiles_count (position->sources[rules_position_passing (position)], preview.colour);
    return preview;
  }

  rules_take (&after, move);
  preview.wins_shield =
    rules_board_has_shield (&after.boards[seat]) && !rules_board_has_shield (board);
  preview.takes_marker = after.marker != position->marker;
  preview.n_to_lid = rules_tiles_total (after.lid) - rules_tiles_total (position->lid);
  if (rules_move_destination (move) != RULES_FLOOR)
    preview_line (&preview, position, &after, rules_move_destination (move));
  preview_floor (&preview, board, &after.boards[seat], seat);
  preview.loss =
    rules_floor_cost (position->rule_set, rules_board_floor_count (&after.boards[seat]))
    - rules_floor_cost (position->rule_set, rules_board_floor_count (board));

  return preview;
}

int
scene_preview_score (const RulesPosition *position, int seat)
{
  RulesBoard board = rules_project_board (position, seat);

  return board.score
         + (rules_foresee_end (position) == RULES_END_CERTAIN
              ? rules_board_bonus (position->rule_set, &board)
              : 0);
}
