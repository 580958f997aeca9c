/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/position.h"

/* What the net is told. An input is the index of a row of weights, and only those that hold are
 * listed. Any change here needs new weights and a new MASTER_NET_VERSION.
 *
 * A seat's "role" is how many turns it is from the seat that takes tiles next.
 */

enum {
  MASTER_N_PATTERNS = 32, /* of five places */
  MASTER_N_PARTIALS = 10, /* pairs of a line and a count that leaves it neither empty nor full */
  MASTER_N_SUPPLIES = 20,
  MASTER_N_ROUNDS = 7,
  MASTER_N_COUNTS = 8, /* larger counts are taken for 7 */
  MASTER_N_PROSPECTS = 11,
  MASTER_N_ROOMS = RULES_N_LINES + 1,
  MASTER_N_SPREADS = 4,
};

/* The inputs of the tower, which sees one board as if the round were scored now. */
enum {
  MASTER_IN_ROW = 0,
  MASTER_IN_COLUMN = MASTER_IN_ROW + RULES_WALL_SIZE * MASTER_N_PATTERNS,
  MASTER_IN_COLOUR_ROWS = MASTER_IN_COLUMN + RULES_WALL_SIZE * MASTER_N_PATTERNS,
  MASTER_IN_COLOUR_COLUMNS = MASTER_IN_COLOUR_ROWS + RULES_N_COLOURS * MASTER_N_PATTERNS,
  MASTER_IN_FULL_LINE = MASTER_IN_COLOUR_COLUMNS + RULES_N_COLOURS * MASTER_N_PATTERNS,
  MASTER_IN_LINE_COLOUR = MASTER_IN_FULL_LINE + RULES_N_LINES,
  MASTER_IN_LINE_PROSPECT = MASTER_IN_LINE_COLOUR + MASTER_N_PARTIALS * RULES_N_COLOURS,
  MASTER_IN_LINE_SUPPLY = MASTER_IN_LINE_PROSPECT + MASTER_N_PARTIALS * MASTER_N_PROSPECTS,
  MASTER_IN_SUPPLY = MASTER_IN_LINE_SUPPLY + MASTER_N_PARTIALS * MASTER_N_COUNTS,
  MASTER_IN_STAGE = MASTER_IN_SUPPLY + RULES_N_COLOURS * MASTER_N_SUPPLIES,
  MASTER_N_BOARD_INPUTS = MASTER_IN_STAGE + 2 * 2 * MASTER_N_ROUNDS,
  MASTER_MAX_BOARD_INPUTS = 40,
};

/* The inputs of the head, which sees the rest of the table. */
enum {
  MASTER_IN_CENTRE = 0,
  MASTER_IN_FACTORIES = MASTER_IN_CENTRE + RULES_N_COLOURS * MASTER_N_COUNTS,
  MASTER_IN_ROOM = MASTER_IN_FACTORIES + RULES_N_COLOURS * MASTER_N_COUNTS * MASTER_N_SPREADS,
  MASTER_IN_TURNS = MASTER_IN_ROOM + MASTER_N_ROOMS * MASTER_N_ROOMS * MASTER_N_COUNTS,
  MASTER_IN_MARKER = MASTER_IN_TURNS + RULES_MAX_SOURCES * (RULES_N_COLOURS + 1),
  MASTER_IN_FLOOR = MASTER_IN_MARKER + RULES_MAX_SEATS + 1,
  MASTER_IN_SCORE = MASTER_IN_FLOOR + RULES_MAX_SEATS * MASTER_N_COUNTS * MASTER_N_COUNTS,
  MASTER_N_TABLE_INPUTS = MASTER_IN_SCORE + RULES_MAX_SEATS * MASTER_N_COUNTS,
  MASTER_MAX_TABLE_INPUTS = 3 * RULES_N_COLOURS + 2 + RULES_MAX_SEATS,
};

/* What holds for a whole round. */
typedef struct {
  uint8_t supply[RULES_N_COLOURS]; /* each colour's expected share of the next deal, in 40ths */
  uint8_t round;
  uint8_t n_seats;
  uint8_t rule_set;
} MasterContext;

/* What scoring the round now would make of a board's lines. */
typedef struct {
  int8_t gain; /* without the floor */
  uint8_t bonus;
  uint8_t full_rows;
  uint8_t room[RULES_N_COLOURS]; /* the most tiles that one line can take */
} MasterSummary;

static inline bool
master_takes_are_done (const RulesPosition *position)
{
  return position->offers == 0;
}

/* The seat with role 0. */
static inline int
master_next_taker (const RulesPosition *position)
{
  if (!master_takes_are_done (position))
    return __builtin_expect (position->phase == RULES_PHASE_PASS, 0)
             ? rules_position_next_seat (position, position->seat)
             : position->seat;

  return position->marker != RULES_NO_SEAT ? position->marker : position->first;
}

MasterContext master_context_of (const RulesPosition *position);

/* Sums up @board, and returns it with its full lines tiled. */
RulesBoard master_summarise (const RulesBoard *board, RulesSet rule_set, MasterSummary *summary);

/* The score if the round ended now, without bonuses. */
static inline int
master_projected_score (RulesSet rule_set, const RulesBoard *board, const MasterSummary *summary)
{
  int score =
    board->score + summary->gain - rules_floor_cost (rule_set, rules_board_floor_count (board));

  return score > 0 ? score : 0;
}

int master_list_board_inputs (const MasterContext *context,
                              const RulesBoard *board,
                              const RulesBoard *tiled,
                              bool takes_are_done,
                              uint16_t inputs[MASTER_MAX_BOARD_INPUTS]);

/* @summaries are by role. */
int master_list_table_inputs (const RulesPosition *position,
                              const MasterSummary *const summaries[RULES_MAX_SEATS],
                              uint16_t inputs[MASTER_MAX_TABLE_INPUTS]);
