/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "eval/board-inputs.h"

#include "rules/ending.h"
#include "rules/play.h"
#include "rules/score.h"

enum {
  SUPPLY_UNIT = 40,
  LARGE_ROOM = 3,
  MAX_COUNT = MASTER_N_COUNTS - 1,
};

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
    .round = (uint8_t) (master_at_most (position->round, MASTER_N_ROUNDS) - 1),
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
      (uint8_t) master_at_most ((SUPPLY_UNIT * part + whole / 2) / whole, MASTER_N_SUPPLIES - 1);
  }

  return context;
}

static void
summarise_lines (const RulesBoard *board, MasterSummary *summary)
{
  for (int line = 0; line < RULES_N_LINES; line++) {
    int count = rules_board_line_count (board, line);
    int missing = line + 1 - count;
    RulesTiles open = board->open >> line & RULES_EACH_LANE;
    RulesTiles roomier = open & ~master_colours_with (summary->room, missing);

    summary->room = (summary->room & ~(roomier * RULES_LANE_MASK)) | roomier * (unsigned) missing;
    summary->empty_lines |= (uint8_t) ((count == 0) << line);
    if (count > 0 && missing > 0) {
      int colour = rules_board_line_colour (board, line);

      summary->begun |= rules_lane_unit (colour);
      summary->partials[summary->n_partials++] =
        (MasterPartial){ (uint8_t) (line * (line - 1) / 2 + count - 1), (uint8_t) line,
                         (uint8_t) colour, (uint8_t) missing };
    }
  }

  summary->demand =
    master_colours_with (summary->room, 1) + master_colours_with (summary->room, LARGE_ROOM);
}

void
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

  *summary = (MasterSummary){
    .tiled = tiled,
    .gain = (int8_t) (tiled.score - credit),
    .bonus = (uint8_t) rules_board_bonus (rule_set, &tiled),
    .full_rows = (uint8_t) (rules_full_rows (tiled.wall) * RULES_FIRST_COLUMN >> 20 & 7),
    .is_blocked = rules_board_is_blocked (rule_set, &tiled),
  };
  summarise_lines (board, summary);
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
                          const MasterSummary *summary,
                          bool takes_are_done,
                          uint16_t inputs[MASTER_MAX_BOARD_INPUTS])
{
  const RulesBoard *tiled = &summary->tiled;
  uint16_t *next = list_wall (tiled, inputs);

  if (rules_chooses_column (context->rule_set))
    next = list_chosen_columns (tiled, next);

  for (uint32_t full = takes_are_done ? 0 : rules_board_full_lines (board); full != 0;
       full &= full - 1)
    *next++ = (uint16_t) (MASTER_IN_FULL_LINE + __builtin_ctz (full) / RULES_LANE_BITS);

  for (int i = 0; i < summary->n_partials; i++) {
    int partial = summary->partials[i].kind;
    int colour = summary->partials[i].colour;
    int line = summary->partials[i].line;

    *next++ = (uint16_t) (MASTER_IN_LINE_COLOUR + partial * RULES_N_COLOURS + colour);
    *next++ = (uint16_t) (MASTER_IN_LINE_PROSPECT + partial * MASTER_N_PROSPECTS
                          + master_at_most (line_prospect (tiled, context->rule_set, line, colour),
                                            MASTER_N_PROSPECTS - 1));
    *next++ = (uint16_t) (MASTER_IN_LINE_SUPPLY + partial * MASTER_N_COUNTS
                          + master_at_most (context->supply[colour] / 2, MAX_COUNT));
  }

  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    *next++ = (uint16_t) (MASTER_IN_SUPPLY + colour * MASTER_N_SUPPLIES + context->supply[colour]);
  *next++ = (uint16_t) (MASTER_IN_STAGE + takes_are_done * MASTER_N_ROUNDS + context->round);
  *next++ = (uint16_t) (MASTER_IN_RULES + 2 * (context->n_seats - RULES_MIN_SEATS)
                        + rules_has_discs (context->rule_set));

  return (int) (next - inputs);
}
