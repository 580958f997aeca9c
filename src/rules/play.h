/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/deal.h"
#include "rules/move.h"

typedef enum {
  RULES_STEP_TAKE,         /* `seat` takes tiles of `colour` */
  RULES_STEP_WALL,         /* a tile of `colour` goes to `row`, `column` and earns `points` */
  RULES_STEP_FALL,         /* line `row`, of `colour`, has no place on the wall and falls */
  RULES_STEP_FLOOR,        /* `seat` pays: `points` is the change of its score, never below 0 */
  RULES_STEP_ROUND_END,    /* the marker is back in the centre; scores are still without bonuses */
  RULES_STEP_ROW_BONUS,    /* `points` for `row` */
  RULES_STEP_COLUMN_BONUS, /* `points` for `column` */
  RULES_STEP_COLOUR_BONUS, /* `points` for `colour` */
  RULES_STEP_GAME_END,
} RulesStepKind;

typedef struct {
  RulesStepKind kind;
  int seat;
  int row;
  int column;
  int colour;
  int points;
} RulesStep;

/* @position is the table just after @step. Between steps it has all its tiles, but need not be a
 * position that could be written down and read again.
 */
typedef void (*RulesObserver) (const RulesStep *step, const RulesPosition *position, void *data);

/* Plays a legal move and all that follows by itself, up to the next move, deal or the end. */
void rules_play (RulesPosition *position, RulesMove move);

/* As rules_play(), telling @observer of each step. An empty floor makes no step. */
void
rules_play_observed (RulesPosition *position, RulesMove move, RulesObserver observer, void *data);

/* Whether the game ends, given a position between two rounds whose `round` was just played. */
bool rules_game_ends (const RulesPosition *position);

/* The first half of rules_play() for a legal take, for searches that judge the end of a round by
 * themselves. When it leaves `offers` empty, only rules_finish_round() may follow.
 */
static inline __attribute__ ((always_inline)) void
rules_take (RulesPosition *position, RulesMove move)
{
  /* The floor is taken for a line with no room, which spares a branch that cannot be predicted. */
  static const uint32_t line_bits[RULES_N_DESTINATIONS] = { 1, 2, 4, 8, 16, 0 };
  static const int sizes[RULES_N_DESTINATIONS] = { 1, 2, 3, 4, 5, 0 };
  int seat = position->seat;
  RulesBoard *board = &position->boards[seat];
  int source = rules_move_source (move);
  int colour = rules_move_colour (move);
  int line = rules_move_destination (move);
  int count = rules_tiles_count (position->sources[source], colour);
  RulesTiles rest = position->sources[source] - (uint32_t) count * rules_lane_unit (colour);
  uint64_t offered = position->offers & RULES_EACH_OFFER << source;

  position->seat = (int8_t) rules_position_next_seat (position, seat);
  position->sources[source] = 0;
  position->sources[RULES_CENTRE] += rest;
  position->offers = (position->offers ^ offered)
                     | (offered >> source ^ UINT64_C (1) << (RULES_OFFER_BITS * colour));

  /* Both are negative only for the first take from the centre. */
  if (((source - 1) & position->marker) < 0) {
    position->marker = (int8_t) seat;
    if (rules_board_floor_count (board) == RULES_FLOOR_SIZE) {
      const int last = RULES_FLOOR_SIZE - 1;

      position->lid += rules_tiles_of (rules_board_floor_tile (board, last), 1);
      board->floor =
        (board->floor & ((1U << 3 * last) - 1)) | (uint32_t) last << RULES_FLOOR_COUNT_SHIFT;
    }
    rules_board_drop (board, RULES_MARKER, 1);
  }

  int room = sizes[line] - rules_board_line_count (board, line);
  int fit = count < room ? count : room;
  uint32_t closed = RULES_EACH_LANE - (count < room ? rules_lane_unit (colour) : 0);

  board->lines |= ((uint32_t) (colour + 1) << 3) * rules_lane_unit (line);
  board->lines += (uint32_t) fit * rules_lane_unit (line);
  board->open &= ~(closed * line_bits[line]);
  position->lid +=
    (uint32_t) rules_board_drop (board, colour, count - fit) * rules_lane_unit (colour);
}

/* The second half of rules_play(), after the take that emptied the sources. */
void rules_finish_round (RulesPosition *position);
