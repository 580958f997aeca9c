/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/legal.h"

/* Baseline x86-64 has no instruction to count or select bits, so tables do both. */

#define COUNT_2(n) (n), (n) + 1, (n) + 1, (n) + 2
#define COUNT_4(n) COUNT_2 (n), COUNT_2 ((n) + 1), COUNT_2 ((n) + 1), COUNT_2 ((n) + 2)
#define COUNT_6(n) COUNT_4 (n), COUNT_4 ((n) + 1), COUNT_4 ((n) + 1), COUNT_4 ((n) + 2)
#define COUNT_8(n) COUNT_6 (n), COUNT_6 ((n) + 1), COUNT_6 ((n) + 1), COUNT_6 ((n) + 2)

static const uint8_t bit_counts[1 << RULES_MAX_SOURCES] = {
  COUNT_8 (0),
  COUNT_8 (1),
  COUNT_8 (1),
  COUNT_8 (2),
};

/* The indexes of the set bits of a mask, four bits each, the lowest first. */
#define LIST_1(l) (l), (l) << 4
#define LIST_2(l) LIST_1 (l), LIST_1 ((l) << 4 | 1)
#define LIST_3(l) LIST_2 (l), LIST_2 ((l) << 4 | 2)
#define LIST_4(l) LIST_3 (l), LIST_3 ((l) << 4 | 3)
#define LIST_5(l) LIST_4 (l), LIST_4 ((l) << 4 | 4)
#define LIST_6(l) LIST_5 (l), LIST_5 ((l) << 4 | 5)
#define LIST_7(l) LIST_6 (l), LIST_6 ((l) << 4 | 6)
#define LIST_8(l) LIST_7 (l), LIST_7 ((l) << 4 | 7)
#define LIST_9(l) LIST_8 (l), LIST_8 ((l) << 4 | 8)

static const uint64_t bit_lists[1 << RULES_MAX_SOURCES] = {
  LIST_9 (UINT64_C (0)),
  LIST_9 (UINT64_C (9)),
};

/* The index of one set bit of @mask, chosen by a 16-bit @fraction. */
static inline int
pick_bit (unsigned mask, uint32_t fraction)
{
  return (int) (bit_lists[mask] >> (4 * (fraction * bit_counts[mask] >> 16)) & 15);
}

static unsigned
tiling_columns (const RulesPosition *position)
{
  const RulesBoard *board = &position->boards[position->seat];
  int row = rules_tiling_row (position);

  return rules_board_free_columns (board, row, rules_board_line_colour (board, row));
}

static inline unsigned
count_takes (const RulesPosition *position, int colour)
{
  const RulesBoard *board = &position->boards[position->seat];

  return (unsigned) bit_counts[rules_position_sources_of (position, colour)]
         * bit_counts[rules_board_destinations (board, colour)];
}

static RulesMoveFault
check_placement (const RulesPosition *position, int row, int column)
{
  const RulesBoard *board = &position->boards[position->seat];

  if (position->phase != RULES_PHASE_TILING)
    return RULES_MOVE_TAKE_DUE;
  if (row != rules_tiling_row (position))
    return RULES_MOVE_WRONG_ROW;
  if (board->wall & rules_cell_bit (row, column))
    return RULES_MOVE_PLACE_TAKEN;
  if ((tiling_columns (position) >> column & 1) == 0)
    return RULES_MOVE_COLUMN_HAS_COLOUR;

  return RULES_MOVE_LEGAL;
}

static RulesMoveFault
check_take (const RulesPosition *position, int source, int colour, int line)
{
  const RulesBoard *board = &position->boards[position->seat];

  if (position->phase != RULES_PHASE_TAKE)
    return RULES_MOVE_PLACEMENT_DUE;
  if (source > rules_position_n_factories (position))
    return RULES_MOVE_NO_FACTORY;
  if (position->sources[source] == 0)
    return RULES_MOVE_SOURCE_EMPTY;
  if (rules_tiles_count (position->sources[source], colour) == 0)
    return RULES_MOVE_NO_COLOUR;
  if (rules_board_destinations (board, colour) >> line & 1)
    return RULES_MOVE_LEGAL;
  if (rules_board_row_has (board, line, colour))
    return RULES_MOVE_ROW_HAS_COLOUR;
  if (rules_board_line_count (board, line) > line)
    return RULES_MOVE_LINE_FULL;

  return RULES_MOVE_LINE_OTHER;
}

RulesMoveFault
rules_check_move (const RulesPosition *position, unsigned move)
{
  RulesMove packed = (RulesMove) move;

  if (!rules_move_is_well_formed (move))
    return RULES_MOVE_MALFORMED;
  if (position->phase == RULES_PHASE_OVER)
    return RULES_MOVE_GAME_OVER;
  if (position->phase == RULES_PHASE_DEAL)
    return RULES_MOVE_DEAL_DUE;
  if (rules_move_is_placement (packed))
    return check_placement (position, rules_move_row (packed), rules_move_column (packed));

  return check_take (position, rules_move_source (packed), rules_move_colour (packed),
                     rules_move_destination (packed));
}

int
rules_list_moves (const RulesPosition *position, RulesMove moves[RULES_MAX_MOVES])
{
  int n = 0;

  if (position->phase == RULES_PHASE_TILING) {
    for (unsigned columns = tiling_columns (position); columns != 0; columns &= columns - 1)
      moves[n++] = rules_move_place (rules_tiling_row (position), __builtin_ctz (columns));
  } else if (position->phase == RULES_PHASE_TAKE) {
    const RulesBoard *board = &position->boards[position->seat];

    for (int source = 0; source <= rules_position_n_factories (position); source++) {
      for (uint64_t held = position->offers >> source & RULES_EACH_OFFER; held != 0;
           held &= held - 1) {
        int colour = __builtin_ctzll (held) / RULES_OFFER_BITS;

        for (unsigned open = rules_board_destinations (board, colour); open != 0; open &= open - 1)
          moves[n++] = rules_move_take (source, colour, __builtin_ctz (open));
      }
    }
  }

  return n;
}

int
rules_count_moves (const RulesPosition *position)
{
  unsigned n = 0;

  if (position->phase == RULES_PHASE_TILING)
    return bit_counts[tiling_columns (position)];

  for (int colour = 0; position->phase == RULES_PHASE_TAKE && colour < RULES_N_COLOURS; colour++)
    n += count_takes (position, colour);

  return (int) n;
}

/* A call keeps the frequent path, a take, from saving registers for this one. */
static __attribute__ ((noinline)) RulesMove
pick_placement (const RulesPosition *position, uint32_t fraction)
{
  return rules_move_place (rules_tiling_row (position),
                           pick_bit (tiling_columns (position), fraction));
}

RulesMove
rules_random_move (const RulesPosition *position, RulesRandom *random)
{
  uint64_t bits = rules_random_next (random);
  uint32_t first_fraction = bits & 0xffff;
  uint32_t second_fraction = bits >> 16 & 0xffff;

  if (position->phase == RULES_PHASE_TILING)
    return pick_placement (position, first_fraction);

  /* The moves of a colour are its sources times its destinations. So a colour is chosen by that
   * weight, and then a source and a destination each on its own.
   */
  unsigned to_a = count_takes (position, 0);
  unsigned to_b = to_a + count_takes (position, 1);
  unsigned to_c = to_b + count_takes (position, 2);
  unsigned to_d = to_c + count_takes (position, 3);
  unsigned number = (unsigned) ((bits >> 32) * (to_d + count_takes (position, 4)) >> 32);
  int colour = (number >= to_a) + (number >= to_b) + (number >= to_c) + (number >= to_d);
  unsigned destinations = rules_board_destinations (&position->boards[position->seat], colour);

  return rules_move_take (pick_bit (rules_position_sources_of (position, colour), first_fraction),
                          colour, pick_bit (destinations, second_fraction));
}
