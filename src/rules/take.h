/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/move.h"
#include "rules/position.h"

/* What a take needs to know of its colour and destination. The floor is a line with no room, which
 * spares a branch that cannot be predicted.
 */
typedef struct {
  uint32_t line_unit;     /* one tile more in `lines` */
  uint32_t line_code;     /* the colour in `lines` */
  uint32_t still_open[2]; /* a mask for `open`, by whether the line has room left */
  uint32_t line_shift;
  int32_t line_size;
  int32_t colour;
  RulesTiles tile;
} RulesAim;

/* By the low bits of a take. */
extern const RulesAim rules_aims[64];

/* A take, unpacked. */
typedef struct {
  unsigned source;
  unsigned shift; /* of its colour in a heap */
  const RulesAim *aim;
} RulesTake;

static inline RulesTake
rules_take_of (RulesMove move)
{
  return (RulesTake){ (unsigned) rules_move_source (move),
                      (unsigned) (RULES_LANE_BITS * rules_move_colour (move)),
                      &rules_aims[move % 64] };
}

/* What is on offer once the colour has left its source, and the rest has gone to the centre. */
static inline uint64_t
rules_offers_after (uint64_t offers, RulesTake take)
{
  uint64_t rest = offers >> take.source & (RULES_EACH_OFFER ^ UINT64_C (1) << 2 * take.shift);

  return (offers & ~(RULES_EACH_OFFER << take.source)) | rest;
}

/* Does the same to the heaps, and counts the take. */
static inline int
rules_sweep (RulesPosition *position, RulesTake take)
{
  RulesTiles tiles = position->sources[take.source];

  position->sources[take.source] = 0;
  position->sources[RULES_CENTRE] += tiles & ~((RulesTiles) RULES_LANE_MASK << take.shift);

  return (int) (tiles >> take.shift & RULES_LANE_MASK);
}

/* Puts as many of @count tiles on their line as fit, and returns how many are left. */
static inline __attribute__ ((always_inline)) int
rules_fill_line (RulesBoard *board, const RulesAim *aim, int count)
{
  int room = aim->line_size - (int) (board->lines >> aim->line_shift & 7);
  int fit = count < room ? count : room;

  board->lines = (board->lines | aim->line_code) + (uint32_t) fit * aim->line_unit;
  board->open &= aim->still_open[count < room];

  return count - fit;
}

/* Moves the tiles of a take by @seat at a table without discs. It changes neither `offers` nor the
 * seat to move.
 */
static inline __attribute__ ((always_inline)) void
rules_carry (RulesPosition *position, int seat, RulesTake take)
{
  RulesBoard *board = &position->boards[seat];
  int spilt = rules_fill_line (board, take.aim, rules_sweep (position, take));

  /* Both are negative only for the first take from the centre. */
  if ((((int) take.source - 1) & position->marker) < 0) {
    position->marker = (int8_t) seat;
    position->lid += rules_board_drop_marker (board);
  }

  position->lid += rules_board_drop (board, take.aim->colour, spilt);
}

/* rules_take() at a table with discs. */
void rules_take_special (RulesPosition *position, RulesMove move);

/* The first half of rules_play() for a legal take, for searches that judge the end of a round by
 * themselves. When it leaves `offers` empty, only rules_finish_round() may follow.
 */
static inline __attribute__ ((always_inline)) void
rules_take (RulesPosition *position, RulesMove move)
{
  RulesTake take = rules_take_of (move);
  int seat = position->seat;

  if (__builtin_expect (position->discs != 0, 0)) {
    rules_take_special (position, move);
    return;
  }

  position->offers = rules_offers_after (position->offers, take);
  position->seat = (int8_t) rules_position_next_seat (position, seat);
  rules_carry (position, seat, take);
}
