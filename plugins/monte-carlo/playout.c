/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "playout.h"

#include "rules/legal.h"
#include "rules/play.h"
#include "rules/score.h"

enum {
  FITTING_TILE = 2,
  FILLED_LINE = 10,
  SPILLED_TILE = -6,
  ROOM_LEFT = -1,
  STARTED_LINE = 3,
  NOISE_BITS = 3,
};

static int
rate_take (const RulesBoard *board, int line, int count)
{
  int held;
  int room;

  if (line == RULES_FLOOR)
    return SPILLED_TILE * count;

  held = rules_board_line_count (board, line);
  room = line + 1 - held;

  return (held > 0 ? STARTED_LINE : 0)
         + (count < room ? FITTING_TILE * count + ROOM_LEFT * (room - count)
                         : FITTING_TILE * room + FILLED_LINE + SPILLED_TILE * (count - room));
}

int
playout_rate_move (const RulesPosition *position, RulesMove move)
{
  const RulesBoard *board = &position->boards[position->seat];

  if (rules_move_is_pass (move))
    return 0;
  if (rules_move_is_placement (move))
    return rules_tile_points (position->rule_set, board->wall, rules_move_row (move),
                              rules_move_column (move));

  return rate_take (
    board, rules_move_destination (move),
    rules_tiles_count (position->sources[rules_move_source (move)], rules_move_colour (move)));
}

/* A chosen move, or the best so far, as one number: the rating, then noise, then the move. */
static int32_t
bid (int rating, RulesMove move, uint64_t *noise)
{
  enum { MOVE_BITS = 16, ZERO = 256 };

  /* One step of a linear congruential generator, whose top bits are good enough for this. */
  *noise = *noise * UINT64_C (6364136223846793005) + 1;

  return (rating + ZERO + (int) (*noise >> (64 - NOISE_BITS))) << MOVE_BITS | move;
}

static RulesMove
choose_take (const RulesPosition *position, uint64_t noise)
{
  const RulesBoard *board = &position->boards[position->seat];
  int32_t best = 0;

  for (uint64_t offers = position->offers; offers != 0; offers &= offers - 1) {
    int colour = __builtin_ctzll (offers) / RULES_OFFER_BITS;
    int source = __builtin_ctzll (offers) % RULES_OFFER_BITS;
    int count = rules_tiles_count (position->sources[source], colour);

    for (unsigned lines = rules_board_destinations (board, colour); lines != 0;
         lines &= lines - 1) {
      int line = __builtin_ctz (lines);
      int32_t offer =
        bid (rate_take (board, line, count), rules_move_take (source, colour, line), &noise);

      best = offer > best ? offer : best;
    }
  }

  return (RulesMove) best;
}

static RulesMove
choose_other (const RulesPosition *position, uint64_t noise)
{
  enum { POINT = 1 << NOISE_BITS };
  RulesMove moves[RULES_MAX_MOVES];
  int32_t best = 0;

  for (int i = rules_list_moves (position, moves); i-- > 0;) {
    int32_t offer = bid (POINT * playout_rate_move (position, moves[i]), moves[i], &noise);

    best = offer > best ? offer : best;
  }

  return (RulesMove) best;
}

void
playout_finish_game (RulesPosition *position, RulesRandom *random)
{
  while (position->phase != RULES_PHASE_OVER) {
    if (position->phase == RULES_PHASE_DEAL)
      rules_deal_random (position, random);
    else if (position->phase == RULES_PHASE_TAKE)
      rules_play (position, choose_take (position, rules_random_next (random)));
    else
      rules_play (position, choose_other (position, rules_random_next (random)));
  }
}
