/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/deal.h"

#include <string.h>

/* The bag, laid out for drawing. Lane c of `sums`, as wide as one of `offers`, counts the tiles of
 * colours 0 to c, so that tile number n has the first colour whose sum exceeds n. Sums are at most
 * 100, and are kept 127 higher: less n, they then have their eighth bit set just if they exceed it.
 */
typedef struct {
  uint64_t sums;
  uint64_t total;
} Bag;

/* One random number is read as a fraction of so many bits, which yields a whole factory. */
#define FRACTION_BITS 56

static inline Bag
bag_open (RulesTiles tiles)
{
  uint64_t counts = 0;

#pragma GCC unroll 5
  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    counts |= (uint64_t) rules_tiles_count (tiles, colour) << (RULES_OFFER_BITS * colour);

  uint64_t sums = counts * RULES_EACH_OFFER;

  return (Bag){ sums + 127 * RULES_EACH_OFFER,
                sums >> (RULES_OFFER_BITS * (RULES_N_COLOURS - 1)) & 127 };
}

/* Draws a tile, and returns what that takes off the sums. */
static inline uint64_t
bag_draw (Bag *bag, uint64_t *fraction)
{
  uint64_t scaled = *fraction * bag->total;
  uint64_t exceeding =
    (bag->sums - (scaled >> FRACTION_BITS) * RULES_EACH_OFFER) >> 7 & RULES_EACH_OFFER;

  *fraction = scaled & ((UINT64_C (1) << FRACTION_BITS) - 1);
  bag->sums -= exceeding;
  bag->total--;

  return exceeding;
}

/* The count of each colour in its lane, from the sums of up to seven tiles. */
static inline uint64_t
counts_of (uint64_t sums)
{
  return (sums - (sums << RULES_OFFER_BITS)) & 7 * RULES_EACH_OFFER;
}

/* Halves the width of the lanes. */
static inline RulesTiles
heap_of (uint64_t counts)
{
  uint64_t pairs = (counts | counts >> 6) & UINT64_C (0xfff000fff000fff);

  return (RulesTiles) ((pairs | pairs >> 12) & 0xffffff) | (RulesTiles) (pairs >> 48) << 24;
}

/* Draws up to @n_tiles, and returns their sums. The lid is poured when the bag has run out. */
static inline __attribute__ ((always_inline)) uint64_t
draw_tiles (RulesPosition *position, Bag *bag, int n_tiles, RulesRandom *random)
{
  uint64_t fraction = rules_random_next (random) >> (64 - FRACTION_BITS);
  uint64_t sums = bag->sums;

  if (__builtin_expect (bag->total >= (uint64_t) n_tiles, 1)) {
#pragma GCC unroll 4
    for (int i = 0; i < n_tiles; i++)
      bag_draw (bag, &fraction);
    return sums - bag->sums;
  }

  for (sums = 0; n_tiles > 0; n_tiles--) {
    if (bag->total == 0) {
      *bag = bag_open (position->lid);
      position->bag += position->lid;
      position->lid = 0;
      if (bag->total == 0)
        break;
    }
    sums += bag_draw (bag, &fraction);
  }

  return sums;
}

/* Gives each factory its four tiles. */
static void
fill_factories (RulesPosition *restrict position, RulesRandom *restrict random)
{
  int n_factories = rules_position_n_factories (position);
  Bag bag = bag_open (position->bag);
  uint64_t offers = 0;

  for (int source = 1; source <= n_factories; source++) {
    uint64_t counts = counts_of (draw_tiles (position, &bag, RULES_FACTORY_SIZE, random));

    offers |= ((counts + 7 * RULES_EACH_OFFER) >> 3 & RULES_EACH_OFFER) << source;
    position->sources[source] = heap_of (counts);
    position->bag -= position->sources[source];
  }

  position->offers = offers;
  position->phase = RULES_PHASE_TAKE;
}

/* Lays @discs on the factories that have just been filled, and draws the fifth tile. */
static void
lay_discs (RulesPosition *position, RulesDiscs discs, RulesRandom *random)
{
  int factory = rules_discs_find (discs, RULES_DISC_EXTRA);

  position->discs = discs;
  if (factory == 0)
    return;

  Bag bag = bag_open (position->bag);
  RulesTiles tile = heap_of (counts_of (draw_tiles (position, &bag, 1, random)));

  position->bag -= tile;
  rules_position_set_source (position, factory, position->sources[factory] + tile);
}

int
rules_deal_attract (RulesPosition *position, int factory)
{
  int colour = rules_magnet_colour (rules_disc_at (position->discs, factory));
  int count = 0;

  for (int step = -1; step <= 1 && colour != RULES_NO_TILE; step += 2) {
    int neighbour = rules_position_neighbour (position, factory, step);

    if (rules_tiles_count (position->sources[neighbour], colour) > 0) {
      rules_position_shift (position, neighbour, factory, colour, 1);
      count++;
    }
  }

  return count;
}

/* Each magnet has a colour of its own, so their order is no matter. */
static void
attract_all (RulesPosition *position)
{
  for (RulesDiscs left = position->discs; left != 0;) {
    int factory = __builtin_ctzll (left) / RULES_DISC_BITS;

    rules_deal_attract (position, factory);
    left = rules_discs_with (left, factory, RULES_DISC_NONE);
  }
}

void
rules_deal_random (RulesPosition *position, RulesRandom *random)
{
  fill_factories (position, random);
  if (rules_has_discs (position->rule_set)) {
    lay_discs (position, rules_discs_draw (position->n_seats, random), random);
    attract_all (position);
  }
}

RulesDeal
rules_deal_from_seed (const RulesPosition *position, uint64_t seed)
{
  RulesPosition dealt = *position;
  RulesRandom random = { seed };
  RulesDeal deal;

  random.state = rules_random_next (&random) ^ position->round;
  random.state = rules_random_next (&random);

  RulesRandom for_discs = { rules_random_mix (random.state) };

  random.state ^= (uint64_t) position->bag << 32 | position->lid;
  fill_factories (&dealt, &random);
  if (rules_has_discs (position->rule_set))
    lay_discs (&dealt, rules_discs_draw (position->n_seats, &for_discs), &random);

  deal.discs = dealt.discs;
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

/* Takes the @tiles of @factory, which has so much @room, out of the bag and the lid. */
static RulesDealCheck
take_out (RulesPosition *position, int factory, RulesTiles tiles, int room)
{
  int in_bag = rules_tiles_total (position->bag);
  int left = in_bag + rules_tiles_total (position->lid);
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

  return (RulesDealCheck){ RULES_DEAL_POSSIBLE };
}

/* Takes all of @deal out. Factory @extra, if it is not 0, gets the tile @fifth after all the others
 * or, if that is 0, five tiles in its turn.
 */
static RulesDealCheck
take_all_out (RulesPosition *position, const RulesDeal *deal, int extra, RulesTiles fifth)
{
  for (int factory = 1; factory <= RULES_MAX_FACTORIES; factory++) {
    int room = factory <= rules_position_n_factories (position) ? RULES_FACTORY_SIZE : 0;
    RulesDealCheck check =
      take_out (position, factory, deal->factories[factory - 1] - (factory == extra ? fifth : 0),
                room + (factory == extra && fifth == 0));

    if (check.fault != RULES_DEAL_POSSIBLE)
      return check;
  }

  return fifth != 0 ? take_out (position, extra, fifth, 1)
                    : (RulesDealCheck){ RULES_DEAL_POSSIBLE };
}

/* Takes @deal out of @position, if it is possible. A deal does not say which tile came fifth, so
 * any that could have will do: the bag and the lid end up the same.
 */
static RulesDealCheck
draw (RulesPosition *position, const RulesDeal *deal)
{
  int extra = rules_discs_find (deal->discs, RULES_DISC_EXTRA);
  int n_usual = RULES_FACTORY_SIZE * rules_position_n_factories (position);
  RulesTiles tiles = extra != 0 ? deal->factories[extra - 1] : 0;
  RulesPosition start = *position;
  RulesDealCheck check;

  if (rules_tiles_total (tiles) <= RULES_FACTORY_SIZE)
    return take_all_out (position, deal,
                         rules_tiles_total (start.bag + start.lid) > n_usual ? extra : 0, 0);

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    if (rules_tiles_count (tiles, colour) > 0
        && take_all_out (position, deal, extra, rules_lane_unit (colour)).fault
             == RULES_DEAL_POSSIBLE)
      return (RulesDealCheck){ RULES_DEAL_POSSIBLE, .fifth = rules_lane_unit (colour) };
    *position = start;
  }

  check = take_all_out (position, deal, extra, 0);
  check.fifth = rules_tiles_colours (tiles) & -rules_tiles_colours (tiles);
  check.fifth_came_early = true;

  return check;
}

bool
rules_deal_equal (const RulesDeal *a, const RulesDeal *b)
{
  return a->discs == b->discs && memcmp (a->factories, b->factories, sizeof a->factories) == 0;
}

bool
rules_deal_allows_discs (const RulesPosition *position, RulesDiscs discs)
{
  if (!rules_has_discs (position->rule_set))
    return discs == 0;

  return rules_discs_are_whole (discs, position->n_seats)
         && rules_discs_find (discs, RULES_DISC_PASSING) == 0
         && rules_discs_find (discs, RULES_DISC_GONE) == 0;
}

RulesDealCheck
rules_deal_check (const RulesPosition *position, const RulesDeal *deal)
{
  RulesPosition copy = *position;

  if (position->phase != RULES_PHASE_DEAL)
    return (RulesDealCheck){ RULES_DEAL_NOT_DUE };
  if (!rules_deal_allows_discs (position, deal->discs))
    return (RulesDealCheck){ RULES_DEAL_WRONG_DISCS };

  return draw (&copy, deal);
}

int
rules_deal_lay (RulesPosition *position, const RulesDeal *deal)
{
  RulesTiles fifth = draw (position, deal).fifth;

  for (int source = 1; source <= rules_position_n_factories (position); source++)
    rules_position_set_source (position, source, deal->factories[source - 1]);

  position->discs = deal->discs;
  position->phase = RULES_PHASE_TAKE;

  return fifth != 0 ? __builtin_ctz (fifth) / RULES_LANE_BITS : RULES_NO_TILE;
}

void
rules_deal_apply (RulesPosition *position, const RulesDeal *deal)
{
  rules_deal_lay (position, deal);
  attract_all (position);
}
