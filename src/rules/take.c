/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/take.h"

/* clang-format off */
#define LINE_BIT(d) ((d) < RULES_N_LINES ? 1U << (d) : 0)
#define AIM(c, d) \
  [(c) << 3 | (d)] = { \
    .tile = RULES_LANE_UNIT (c), \
    .line_unit = RULES_LANE_UNIT (d), \
    .line_code = RULES_LANE_UNIT (d) * ((c) + 1) << 3, \
    .still_open = { ~(RULES_EACH_LANE * LINE_BIT (d)), \
                    ~((RULES_EACH_LANE - RULES_LANE_UNIT (c)) * LINE_BIT (d)) }, \
    .colour = (c), \
    .line_shift = RULES_LANE_BITS * (d), \
    .line_size = (d) < RULES_N_LINES ? (d) + 1 : 0, \
  }
#define AIMS(c) AIM (c, 0), AIM (c, 1), AIM (c, 2), AIM (c, 3), AIM (c, 4), AIM (c, RULES_FLOOR)
/* clang-format on */

const RulesAim rules_aims[64] = { AIMS (0), AIMS (1), AIMS (2), AIMS (3), AIMS (4) };

/* Takes the colour of @aim off @source, leaves the rest, and counts the take. */
static int
pick_out (RulesPosition *position, int source, const RulesAim *aim)
{
  int count = rules_tiles_count (position->sources[source], aim->colour);

  position->sources[source] -= (uint32_t) count * aim->tile;
  position->offers ^= UINT64_C (1) << (RULES_OFFER_BITS * aim->colour + source);

  return count;
}

void
rules_take_special (RulesPosition *position, RulesMove move)
{
  const RulesAim *aim = &rules_aims[move % 64];
  int seat = position->seat;
  int source = rules_move_source (move);
  RulesBoard *board = &position->boards[seat];
  RulesDisc disc = rules_disc_at (position->discs, source);
  int count;

  if (disc == RULES_DISC_KEEP || disc == RULES_DISC_PASS) {
    count = pick_out (position, source, aim);
  } else {
    position->offers = rules_offers_after (position->offers, rules_take_of (move));
    count = rules_sweep (position, rules_take_of (move));
  }

  if (disc == RULES_DISC_SHIELD) {
    position->discs = rules_discs_with (position->discs, source, RULES_DISC_GONE);
    rules_board_set_shield (board, RULES_NO_TILE);
  }

  if (source == RULES_CENTRE && position->marker == RULES_NO_SEAT) {
    position->marker = (int8_t) seat;
    if (rules_board_catch (board, RULES_MARKER, 1) > 0)
      position->lid += rules_board_drop_marker (board);
  }

  count = rules_board_catch (board, aim->colour, rules_fill_line (board, aim, count));
  position->lid += rules_board_drop (board, aim->colour, count);

  if (disc == RULES_DISC_PASS && position->sources[source] != 0) {
    position->discs = rules_discs_with (position->discs, source, RULES_DISC_PASSING);
    position->phase = RULES_PHASE_PASS;
  } else {
    position->seat = (int8_t) rules_position_next_seat (position, seat);
  }
}
