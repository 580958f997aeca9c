/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board.h"

void
rules_board_init (RulesBoard *board)
{
  *board = (RulesBoard){
    .lacks = ((1U << RULES_N_LINES) - 1) * RULES_EACH_LANE,
    .open = ((1U << RULES_N_DESTINATIONS) - 1) * RULES_EACH_LANE,
  };
}

void
rules_board_set_line (RulesBoard *board, int line, int colour, int count)
{
  board->lines |= (uint32_t) ((colour + 1) << 3 | count) << (RULES_LANE_BITS * line);
  board->open &= ~((uint32_t) RULES_EACH_LANE << line);

  if (count <= line)
    board->open |= 1U << (RULES_LANE_BITS * colour + line);
}

unsigned
rules_board_free_columns (const RulesBoard *board, int row, int colour)
{
  const unsigned each_column = 011111;
  unsigned lacking = each_column;

  /* After the exclusive or, a column's three bits are all clear just where it has the colour. */
  for (int other = 0; other < RULES_WALL_SIZE; other++) {
    unsigned differs = board->rows[other] ^ (unsigned) (colour + 1) * each_column;

    lacking &= differs | differs >> 1 | differs >> 2;
  }

  unsigned columns = 0;

  for (int column = 0; column < RULES_WALL_SIZE; column++)
    columns |= (lacking >> (3 * column) & 1) << column;

  return columns & ~(board->wall >> (RULES_WALL_SIZE * row));
}
