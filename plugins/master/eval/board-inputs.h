/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/position.h"

/* What the tower of the net is told: one board, as if the round were scored now.
 *
 * Here, as for the table and the takes, an input is the index of a row of weights, and only those
 * that hold are listed. Any change needs new weights and a new MASTER_NET_VERSION.
 */

enum {
  MASTER_N_PATTERNS = 32, /* of five places */
  MASTER_N_PARTIALS = 10, /* pairs of a line and a count that leaves it neither empty nor full */
  MASTER_N_SUPPLIES = 20,
  MASTER_N_ROUNDS = 7,
  MASTER_N_COUNTS = 8, /* larger counts are taken for 7 */
  MASTER_N_PROSPECTS = 11,
  MASTER_N_TABLE_SIZES = RULES_MAX_SEATS - RULES_MIN_SEATS + 1,
};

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
  MASTER_IN_RULES = MASTER_IN_STAGE + 2 * MASTER_N_ROUNDS,
  MASTER_N_BOARD_INPUTS = MASTER_IN_RULES + 2 * MASTER_N_TABLE_SIZES,
  MASTER_MAX_BOARD_INPUTS = 40,
};

/* What holds for a whole round. */
typedef struct {
  uint8_t supply[RULES_N_COLOURS]; /* each colour's expected share of the next deal, in 40ths */
  uint8_t round;
  uint8_t n_seats;
  uint8_t rule_set;
} MasterContext;

/* A line that is neither empty nor full. */
typedef struct {
  uint8_t kind; /* below MASTER_N_PARTIALS */
  uint8_t line;
  uint8_t colour;
  uint8_t missing;
} MasterPartial;

/* What a board's lines can take, and what scoring the round now would make of them. */
typedef struct {
  RulesBoard tiled;  /* with its full lines tiled */
  RulesTiles room;   /* the most tiles of each colour that one line can take */
  RulesTiles demand; /* 1 for each colour that it has room for, or 2 if for three tiles */
  RulesTiles begun;  /* 1 for each colour of an unfinished line */
  MasterPartial partials[RULES_N_LINES - 1];
  uint8_t n_partials;
  uint8_t empty_lines; /* a bit for each */
  int8_t gain;         /* without the floor */
  uint8_t bonus;
  uint8_t full_rows;
  bool is_blocked; /* the rules mind that no row can be completed */
} MasterSummary;

static inline int
master_at_most (int value, int limit)
{
  return value < limit ? value : limit;
}

/* The lowest bit of each lane that holds @count tiles or more. */
static inline RulesTiles
master_colours_with (RulesTiles tiles, int count)
{
  return (tiles + (unsigned) (32 - count) * RULES_EACH_LANE) >> 5 & RULES_EACH_LANE;
}

static inline bool
master_takes_are_done (const RulesPosition *position)
{
  return position->offers == 0;
}

MasterContext master_context_of (const RulesPosition *position);

void master_summarise (const RulesBoard *board, RulesSet rule_set, MasterSummary *summary);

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
                              const MasterSummary *summary,
                              bool takes_are_done,
                              uint16_t inputs[MASTER_MAX_BOARD_INPUTS]);
