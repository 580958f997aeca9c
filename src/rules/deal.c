/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/deal.h"

/* The bag, laid out for drawing. Byte c of `sums` counts the tiles of colours 0 to c, so that tile
 * number n has the first colour whose sum exceeds n.
 */
typedef struct {
  uint64_t sums;
  unsigned total;
} Bag;

#define EACH_BYTE UINT64_C (0x0101010101)

/* One random number is read as a fraction of so many bits, which yields a whole factory. */
#define FRACTION_BITS 56

static Bag
bag_open (RulesTiles tiles)
{
  Bag bag = { 0 };

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    bag.total += (unsigned) rules_tiles_count (tiles, colour);
    bag.sums |= (uint64_t) bag.total << (8 * colour);
  }

  return bag;
}

static inline int
bag_draw (Bag *bag, uint64_t *fraction)
{
  uint64_t scaled = *fraction * bag->total;
  uint64_t number = scaled >> FRACTION_BITS;
  /* Sums are at most 100, so adding 127 - n sets a byte's top bit just when it exceeds n. */
  uint64_t exceeding = (bag->sums + (127 - number) * EACH_BYTE) >> 7 & EACH_BYTE;

  *fraction = scaled & ((UINT64_C (1) << FRACTION_BITS) - 1);
  bag->sums -= exceeding;
  bag->total--;

  return __builtin_ctzll (exceeding) / 8;
}

void
rules_deal_random (RulesPosition *position, RulesRandom *random)
{
  static const uint64_t one_offer[RULES_N_COLOURS] = { 0x1, 0x1000, 0x1000000, 0x1000000000,
                                                       0x1000000000000 };
  int n_factories = rules_position_n_factories (position);
  RulesTiles to_draw = position->bag;
  Bag bag = bag_open (to_draw);
  uint64_t offers = 0;

  for (int source = 1; source <= n_factories; source++) {
    uint64_t fraction = rules_random_next (random) >> (64 - FRACTION_BITS);
    RulesTiles tiles = 0;
    uint64_t held = 0;

#pragma GCC unroll 4
    for (int i = 0; i < RULES_FACTORY_SIZE; i++) {
      if (__builtin_expect (bag.total == 0, 0)) {
        to_draw += position->lid;
        bag = bag_open (position->lid);
        position->lid = 0;
        if (bag.total == 0)
          break;
      }

      int colour = bag_draw (&bag, &fraction);

      tiles += rules_lane_unit (colour);
      held |= one_offer[colour];
    }

    offers |= held << source;
    position->sources[source] = tiles;
    to_draw -= tiles;
  }

  position->bag = to_draw;
  position->offers = offers;
  position->phase = RULES_PHASE_TAKE;
}

RulesDeal
rules_deal_from_seed (const RulesPosition *position, uint64_t seed)
{
  RulesPosition dealt = *position;
  RulesRandom random = { seed };
  RulesDeal deal;

  random.state = rules_random_next (&random) ^ position->round;
  random.state = rules_random_next (&random) ^ ((uint64_t) position->bag << 32 | position->lid);
  rules_deal_random (&dealt, &random);

  for (int i = 0; i < RULES_MAX_FACTORIES; i++)
    deal.factories[i] = dealt.sources[i + 1];

  return deal;
}

/* The first colour of which @part has more than @whole, or RULES_NO_TILE. */
static int
find_excess (RulesTiles part, RulesTiles whole)
{
  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    if (rules_tiles_count (part, colour) > rules_tiles_count (whole, colour))
      return colour;
  }

  return RULES_NO_TILE;
}

/* Takes @deal out of the bag and the lid, as far as it is possible. */
static RulesDealCheck
take_out (RulesPosition *position, const RulesDeal *deal)
{
  for (int factory = 1; factory <= RULES_MAX_FACTORIES; factory++) {
    RulesTiles tiles = deal->factories[factory - 1];
    int in_bag = rules_tiles_total (position->bag);
    int left = in_bag + rules_tiles_total (position->lid);
    int room = factory <= rules_position_n_factories (position) ? RULES_FACTORY_SIZE : 0;
    int size = left < room ? left : room;
    int colour;

    if (rules_tiles_total (tiles) != size || tiles >> (RULES_LANE_BITS * RULES_N_COLOURS) != 0)
      return (RulesDealCheck){ RULES_DEAL_WRONG_SIZE, factory, RULES_NO_TILE, size };

    if (in_bag < size) {
      colour = find_excess (position->bag, tiles);
      if (colour != RULES_NO_TILE)
        return (RulesDealCheck){ RULES_DEAL_EARLY_LID, factory, colour };

      position->bag += position->lid;
      position->lid = 0;
    }

    colour = find_excess (tiles, position->bag);
    if (colour != RULES_NO_TILE)
      return (RulesDealCheck){ RULES_DEAL_NO_TILE, factory, colour,
                               rules_tiles_count (position->bag, colour) };

    position->bag -= tiles;
  }

  return (RulesDealCheck){ RULES_DEAL_POSSIBLE };
}

RulesDealCheck
rules_deal_check (const RulesPosition *position, const RulesDeal *deal)
{
  RulesPosition copy = *position;

  if (position->phase != RULES_PHASE_DEAL)
    return (RulesDealCheck){ RULES_DEAL_NOT_DUE };

  return take_out (&copy, deal);
}

void
rules_deal_apply (RulesPosition *position, const RulesDeal *deal)
{
  take_out (position, deal);

  for (int source = 1; source <= rules_position_n_factories (position); source++)
    rules_position_set_source (position, source, deal->factories[source - 1]);

  position->phase = RULES_PHASE_TAKE;
}
