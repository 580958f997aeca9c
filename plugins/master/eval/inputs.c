/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "eval/inputs.h"

#include "rules/play.h"
#include "rules/score.h"

enum {
  SUPPLY_UNIT = 40,
  MAX_COUNT = MASTER_N_COUNTS - 1,
};

static inline int
at_most (int value, int limit)
{
  return value < limit ? value : limit;
}

/* The sum of the lanes, which must be below 64. */
static inline int
sum_lanes (RulesTiles tiles)
{
  return rules_tiles_count (tiles * RULES_EACH_LANE, RULES_N_COLOURS - 1);
}

/* What may be in the lid by the next deal. Unlike the lid itself, no take changes it. */
static RulesTiles
tiles_in_play (const RulesPosition *position)
{
  RulesTiles tiles = RULES_TILES_PER_COLOUR * RULES_EACH_LANE - position->bag;

  for (int seat = 0; seat < position->n_seats; seat++) {
    for (int row = 0; row < RULES_WALL_SIZE; row++)
      tiles -= ~position->boards[seat].lacks >> row & RULES_EACH_LANE;
  }

  return tiles;
}

MasterContext
master_context_of (const RulesPosition *position)
{
  MasterContext context = {
    .round = (uint8_t) (at_most (position->round, MASTER_N_ROUNDS) - 1),
    .n_seats = position->n_seats,
    .rule_set = position->rule_set,
  };
  int deal_size = RULES_FACTORY_SIZE * rules_position_n_factories (position);
  int in_bag = rules_tiles_total (position->bag);
  bool needs_lid = in_bag < deal_size;
  RulesTiles sure = needs_lid ? position->bag : 0;
  RulesTiles pool = needs_lid ? tiles_in_play (position) : position->bag;
  int n_drawn = needs_lid ? deal_size - in_bag : deal_size;
  int pool_size = rules_tiles_total (pool) + (pool == 0);
  int whole = deal_size * pool_size;

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    int part =
      rules_tiles_count (sure, colour) * pool_size + rules_tiles_count (pool, colour) * n_drawn;

    context.supply[colour] =
      (uint8_t) at_most ((SUPPLY_UNIT * part + whole / 2) / whole, MASTER_N_SUPPLIES - 1);
  }

  return context;
}

RulesBoard
master_summarise (const RulesBoard *board, RulesSet rule_set, MasterSummary *summary)
{
  /* Enough that a line which falls cannot reach 0. */
  const int credit = 100;
  RulesPosition alone;
  RulesBoard tiled;

  alone.rule_set = (uint8_t) rule_set;
  alone.boards[0] = *board;
  alone.boards[0].score = (int16_t) credit;
  alone.boards[0].floor = 0;
  tiled = rules_project_board (&alone, 0);

  summary->gain = (int8_t) (tiled.score - credit);
  summary->bonus = (uint8_t) rules_board_bonus (rule_set, &tiled);
  summary->full_rows = (uint8_t) (rules_full_rows (tiled.wall) * RULES_FIRST_COLUMN >> 20 & 7);

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    unsigned open = rules_board_destinations (board, colour);
    int most = 0;

    for (int line = 0; line < RULES_N_LINES; line++) {
      int room = (line + 1 - rules_board_line_count (board, line)) * (int) (open >> line & 1);

      most = room > most ? room : most;
    }
    summary->room[colour] = (uint8_t) most;
  }

  return tiled;
}

static uint16_t *
list_wall (const RulesBoard *tiled, uint16_t *next)
{
  for (unsigned i = 0; i < RULES_WALL_SIZE; i++) {
    unsigned base = i * MASTER_N_PATTERNS;

    *next++ = (uint16_t) (MASTER_IN_ROW + base + rules_wall_row (tiled->wall, (int) i));
    *next++ = (uint16_t) (MASTER_IN_COLUMN + base + rules_wall_column (tiled->wall, (int) i));
    *next++ = (uint16_t) (MASTER_IN_COLOUR_ROWS + base
                          + (tiled->lacks >> (RULES_LANE_BITS * i) & RULES_FIRST_ROW));
  }

  return next;
}

static uint16_t *
list_chosen_columns (const RulesBoard *tiled, uint16_t *next)
{
  unsigned columns[RULES_N_COLOURS] = { 0 };

  for (uint32_t cells = tiled->wall; cells != 0; cells &= cells - 1) {
    int row = __builtin_ctz (cells) / RULES_WALL_SIZE;
    int column = __builtin_ctz (cells) % RULES_WALL_SIZE;

    columns[rules_board_wall_colour (tiled, row, column)] |= 1U << column;
  }

  for (unsigned colour = 0; colour < RULES_N_COLOURS; colour++)
    *next++ = (uint16_t) (MASTER_IN_COLOUR_COLUMNS + colour * MASTER_N_PATTERNS + columns[colour]);

  return next;
}

/* What the tile of a line would earn at best; 0 if the wall has no place for it. */
static int
line_prospect (const RulesBoard *tiled, RulesSet rule_set, int line, int colour)
{
  int best = 0;

  if (!rules_chooses_column (rule_set))
    return rules_tile_points (rule_set, tiled->wall, line,
                              rules_printed_column (rule_set, line, colour));

  for (unsigned left = rules_free_columns (rule_set, tiled, line, colour); left != 0;
       left &= left - 1) {
    int points = rules_tile_points (rule_set, tiled->wall, line, __builtin_ctz (left));

    best = points > best ? points : best;
  }

  return best;
}

int
master_list_board_inputs (const MasterContext *context,
                          const RulesBoard *board,
                          const RulesBoard *tiled,
                          bool takes_are_done,
                          uint16_t inputs[MASTER_MAX_BOARD_INPUTS])
{
  uint16_t *next = list_wall (tiled, inputs);
  int stage = 2 * (context->n_seats == RULES_MAX_SEATS) + takes_are_done;

  if (rules_chooses_column (context->rule_set))
    next = list_chosen_columns (tiled, next);

  for (uint32_t full = takes_are_done ? 0 : rules_board_full_lines (board); full != 0;
       full &= full - 1)
    *next++ = (uint16_t) (MASTER_IN_FULL_LINE + __builtin_ctz (full) / RULES_LANE_BITS);

  for (uint32_t begun = rules_tiles_colours (tiled->lines >> 3 & 7U * RULES_EACH_LANE); begun != 0;
       begun &= begun - 1) {
    int line = __builtin_ctz (begun) / RULES_LANE_BITS;
    int colour = rules_board_line_colour (tiled, line);
    int partial = line * (line - 1) / 2 + rules_board_line_count (tiled, line) - 1;

    *next++ = (uint16_t) (MASTER_IN_LINE_COLOUR + partial * RULES_N_COLOURS + colour);
    *next++ = (uint16_t) (MASTER_IN_LINE_PROSPECT + partial * MASTER_N_PROSPECTS
                          + at_most (line_prospect (tiled, context->rule_set, line, colour),
                                     MASTER_N_PROSPECTS - 1));
    *next++ = (uint16_t) (MASTER_IN_LINE_SUPPLY + partial * MASTER_N_COUNTS
                          + at_most (context->supply[colour] / 2, MAX_COUNT));
  }

  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    *next++ = (uint16_t) (MASTER_IN_SUPPLY + colour * MASTER_N_SUPPLIES + context->supply[colour]);
  *next++ = (uint16_t) (MASTER_IN_STAGE + stage * MASTER_N_ROUNDS + context->round);

  return (int) (next - inputs);
}

static uint16_t *
list_sources (const RulesPosition *position, const MasterSummary *const summaries[], uint16_t *next)
{
  RulesTiles centre = position->sources[RULES_CENTRE];
  RulesTiles dealt = 0;
  RulesTiles holders = 0;
  int n_factories = 0;

  for (int source = 1; source <= rules_position_n_factories (position); source++) {
    dealt += position->sources[source];
    holders += rules_tiles_colours (position->sources[source]);
    n_factories += position->sources[source] != 0;
  }
  holders -= rules_tiles_colours (holders);

#pragma GCC unroll 5
  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    int in_centre = rules_tiles_count (centre, colour);
    int in_factories = rules_tiles_count (dealt, colour);
    int spread = at_most (rules_tiles_count (holders, colour), MASTER_N_SPREADS - 1);
    int rooms = summaries[0]->room[colour] * MASTER_N_ROOMS + summaries[1]->room[colour];
    int base = colour * MASTER_N_COUNTS;

    *next++ = (uint16_t) (MASTER_IN_CENTRE + base + at_most (in_centre, MAX_COUNT));
    *next++ = (uint16_t) (MASTER_IN_FACTORIES
                          + (base + at_most (in_factories, MAX_COUNT)) * MASTER_N_SPREADS + spread);
    *next++ = (uint16_t) (MASTER_IN_ROOM + rooms * MASTER_N_COUNTS
                          + at_most (in_centre + in_factories, MAX_COUNT));
  }
  *next++ = (uint16_t) (MASTER_IN_TURNS + n_factories * (RULES_N_COLOURS + 1)
                        + sum_lanes (rules_tiles_colours (centre)));

  return next;
}

int
master_list_table_inputs (const RulesPosition *position,
                          const MasterSummary *const summaries[RULES_MAX_SEATS],
                          uint16_t inputs[MASTER_MAX_TABLE_INPUTS])
{
  bool takes_are_done = master_takes_are_done (position);
  uint16_t *next = inputs;
  int seat = master_next_taker (position);
  int marker = 0;

  /* A low score matters, because a floor cannot cost more than a seat has. */
  for (int role = 0; role < position->n_seats; role++) {
    const RulesBoard *board = &position->boards[seat];
    int base = role * MASTER_N_COUNTS;

    if (takes_are_done) {
      *next++ =
        (uint16_t) (MASTER_IN_SCORE + base
                    + at_most (master_projected_score (position->rule_set, board, summaries[role]),
                               MAX_COUNT));
    } else {
      int score = at_most (board->score + summaries[role]->gain, MAX_COUNT);

      *next++ =
        (uint16_t) (MASTER_IN_FLOOR + (base + rules_board_floor_count (board)) * MASTER_N_COUNTS
                    + (score > 0 ? score : 0));
    }
    marker = position->marker == seat ? role + 1 : marker;
    seat = rules_position_next_seat (position, seat);
  }

  if (!takes_are_done) {
    *next++ = (uint16_t) (MASTER_IN_MARKER + marker);
    next = list_sources (position, summaries, next);
  }

  return (int) (next - inputs);
}
