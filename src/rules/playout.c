/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/playout.h"

#include "rules/legal.h"
#include "rules/play.h"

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

/* For a colour and its destinations: their number, in its lane of `offers` and in all above. */
#define WEIGHT_2(n, u) (n) * (u), ((n) + 1) * (u), ((n) + 1) * (u), ((n) + 2) * (u)
#define WEIGHT_4(n, u)                                                                             \
  WEIGHT_2 (n, u), WEIGHT_2 ((n) + 1, u), WEIGHT_2 ((n) + 1, u), WEIGHT_2 ((n) + 2, u)
#define WEIGHT_6(u)                                                                                \
  {                                                                                                \
    WEIGHT_4 (0, u), WEIGHT_4 (1, u), WEIGHT_4 (1, u), WEIGHT_4 (2, u)                             \
  }
#define WEIGHTS(colour)                                                                            \
  WEIGHT_6 (RULES_EACH_OFFER >> RULES_OFFER_BITS * (colour) << RULES_OFFER_BITS * (colour))

static const uint64_t weights[RULES_N_COLOURS][1 << RULES_N_DESTINATIONS] = {
  WEIGHTS (0), WEIGHTS (1), WEIGHTS (2), WEIGHTS (3), WEIGHTS (4),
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
static inline unsigned
pick_bit (unsigned mask, uint32_t fraction)
{
  return bit_lists[mask] >> (4 * (fraction * bit_counts[mask] >> 16)) & 15;
}

/* The moves of a colour are its sources times its destinations. So a colour is chosen by that
 * weight, and then a source and a destination each on its own, with no list of moves.
 */
static inline __attribute__ ((always_inline)) RulesTake
pick_take (uint64_t offers, const RulesBoard *board, uint64_t bits)
{
  const int top = RULES_OFFER_BITS - 1;
  const unsigned any_source = (1U << RULES_MAX_SOURCES) - 1;
  uint64_t sums = 0; /* lane c has the weights of colours 0 to c */

#pragma GCC unroll 5
  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    sums += bit_counts[offers >> (RULES_OFFER_BITS * colour) & any_source]
            * weights[colour][rules_board_destinations (board, colour)];

  uint64_t number = (bits >> 32) * (sums >> (RULES_OFFER_BITS * (RULES_N_COLOURS - 1))) >> 32;
  /* The top bit of a lane is set just when its sum exceeds the number. */
  uint64_t raised = sums + ((1 << top) - 1) * RULES_EACH_OFFER - number * RULES_EACH_OFFER;
  unsigned lane = (unsigned) (__builtin_ctzll (raised & RULES_EACH_OFFER << top) - top);
  unsigned sources = (unsigned) (offers >> lane) & any_source;
  unsigned destinations = board->open >> lane / 2 & RULES_LANE_MASK;
  unsigned aim =
    (lane * 43 >> 6) + pick_bit (destinations, bits >> 16 & 0xffff); /* 12 × 43 ≈ 8 × 64 */

  return (RulesTake){ pick_bit (sources, bits & 0xffff), lane / 2, &rules_aims[aim] };
}

RulesMove
rules_random_move (const RulesPosition *position, RulesRandom *random)
{
  uint64_t bits = rules_random_next (random);
  RulesMove moves[RULES_MAX_MOVES];

  if (position->phase != RULES_PHASE_TAKE)
    return moves[(bits & 0xffff) * (unsigned) rules_list_moves (position, moves) >> 16];

  RulesTake take = pick_take (position->offers, &position->boards[position->seat], bits);

  return (RulesMove) (rules_move_take ((int) take.source, 0, 0) | (take.aim - rules_aims));
}

/* Each take waits for the offers that the one before has left, but not for its tiles. So the next
 * is picked first, and the processor carries those tiles while it waits.
 */
static __attribute__ ((noinline)) int
play_plain_takes (RulesPosition *restrict position, RulesRandom *restrict random)
{
  uint64_t offers = position->offers;
  int seat = position->seat;
  RulesTake take = pick_take (offers, &position->boards[seat], rules_random_next (random));
  int n_moves = 1;

  for (; (offers = rules_offers_after (offers, take)) != 0; n_moves++) {
    int next_seat = rules_position_next_seat (position, seat);
    RulesTake next = pick_take (offers, &position->boards[next_seat], rules_random_next (random));

    rules_carry (position, seat, take);
    seat = next_seat;
    take = next;
  }

  rules_carry (position, seat, take);
  position->offers = 0;

  return n_moves;
}

int
rules_play_out (RulesPosition *position, RulesRandom *random)
{
  int n_moves = 0;

  while (position->phase != RULES_PHASE_OVER) {
    if (position->phase == RULES_PHASE_DEAL) {
      rules_deal_random (position, random);
    } else if (position->phase == RULES_PHASE_TAKE && position->discs == 0) {
      n_moves += play_plain_takes (position, random);
      rules_finish_round (position);
    } else {
      rules_play (position, rules_random_move (position, random));
      n_moves++;
    }
  }

  return n_moves;
}
