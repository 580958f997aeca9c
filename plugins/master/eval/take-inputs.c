/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "eval/take-inputs.h"

enum {
  FROM_FACTORY,
  FROM_CENTRE,
  WITH_MARKER,
  FROM_DISC, /* keep, pass and shield */
  MAX_COUNT = MASTER_N_COUNTS - 1,
  LOW_SCORE = 2,
};

/* What the inputs of all takes are made from. */
typedef struct {
  const RulesPosition *position;
  const MasterSummary *own;
  const MasterSummary *next;
  MasterSpread spread;
  int threats[RULES_N_COLOURS]; /* once that colour is taken */
  int phase;
} Table;

/* For each colour, the most that a seat could have to drop of any other. */
static inline void
find_spills (RulesTiles offered, RulesTiles room, int spills[RULES_N_COLOURS])
{
  int each[RULES_N_COLOURS];
  int most = 0;
  int second = 0;

  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    int spill = master_at_most (
      rules_tiles_count (offered, colour) - rules_tiles_count (room, colour), MASTER_N_SPILLS - 1);
    int lesser = master_at_most (spill, most);

    each[colour] = spill;
    second = lesser > second ? lesser : second;
    most = spill > most ? spill : most;
  }

  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    spills[colour] = each[colour] == most ? second : most;
}

static inline void
find_threats (Table *table)
{
  RulesTiles offered = table->spread.centre + table->spread.dealt;
  int own[RULES_N_COLOURS];
  int next[RULES_N_COLOURS];

  find_spills (offered, table->own->room, own);
  find_spills (offered, table->next->room, next);
  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    table->threats[colour] = MASTER_IN_THREAT
                             + (own[colour] * MASTER_N_SPILLS + next[colour]) * MASTER_N_PHASES
                             + table->phase;
}

static inline int
kind_of_source (const RulesPosition *position, int source)
{
  RulesDisc disc = rules_disc_at (position->discs, source);

  if (disc >= RULES_DISC_KEEP && disc <= RULES_DISC_SHIELD)
    return FROM_DISC + (int) disc - RULES_DISC_KEEP;

  return source != RULES_CENTRE ? FROM_FACTORY : FROM_CENTRE + (position->marker == RULES_NO_SEAT);
}

static inline uint8_t
wish_for (int colour, int count)
{
  return (uint8_t) (MASTER_TASTE_WISH
                    + (master_at_most (count, MASTER_N_PILES) - 1) * RULES_N_COLOURS + colour);
}

/* The heaps that @left makes in the centre, and who has room for them. */
static inline void
list_leftovers (const Table *table, RulesTiles left, MasterOffer *offer)
{
  for (RulesTiles colours = rules_tiles_colours (left); colours != 0; colours &= colours - 1) {
    int colour = __builtin_ctz (colours) / RULES_LANE_BITS;
    int heap = rules_tiles_count (table->spread.centre + left, colour);
    int fit = master_at_most (heap, MAX_COUNT) * MASTER_N_ROOMS
              + rules_tiles_count (table->next->room, colour);

    offer->given[offer->n_given++] = wish_for (colour, heap);
    offer->rows[offer->n_rows++] =
      (uint16_t) (MASTER_IN_LEFTOVER
                  + (fit * 3 + rules_tiles_count (table->own->demand, colour)) * 2
                  + (table->phase < 2));
  }
}

static inline void
describe_offer (const Table *table, int source, int colour, MasterOffer *offer)
{
  const MasterSpread *spread = &table->spread;
  RulesTiles tiles = table->position->sources[source];
  int count = rules_tiles_count (tiles, colour);
  int rest = rules_tiles_count (spread->centre + spread->dealt, colour) - count;
  int kind = kind_of_source (table->position, source);
  int wanted = rules_tiles_count (2 * table->next->room + table->next->begun, colour);
  bool sweeps = kind == FROM_FACTORY || kind == FROM_DISC + RULES_DISC_SHIELD - RULES_DISC_KEEP;
  RulesTiles others = tiles - rules_tiles_of (colour, count);
  RulesTiles left = sweeps ? others : 0;
  RulesTiles centre = source == RULES_CENTRE ? others : spread->centre + left;

  *offer = (MasterOffer){
    .rows = {
      (uint16_t) (MASTER_IN_OFFER
                  + (kind * MASTER_N_COUNTS + master_at_most (count, MAX_COUNT)) * MASTER_N_PHASES
                  + table->phase),
      (uint16_t) (MASTER_IN_DENIAL
                  + (wanted * RULES_N_LINES + master_at_most (count, RULES_N_LINES) - 1) * 4
                  + master_at_most (rest, 3)),
      (uint16_t) (MASTER_IN_TURNS_AFTER + master_turns_input (spread->n_factories - sweeps, centre)),
      (uint16_t) table->threats[colour],
    },
    .n_rows = 4,
    .denied = wish_for (colour, count),
    .takes_marker = kind == WITH_MARKER,
  };
  list_leftovers (table, left, offer);
}

static inline MasterTake *
list_destinations (const Table *table, int source, int colour, bool takes_marker, MasterTake *take)
{
  const RulesBoard *board = &table->position->boards[table->position->seat];
  int count = rules_tiles_count (table->position->sources[source], colour);
  int rest = rules_tiles_count (table->spread.centre + table->spread.dealt, colour) - count;
  int floor = master_at_most (rules_board_floor_count (board) + takes_marker, MAX_COUNT);
  int fits = MASTER_IN_FIT + master_at_most (count, MAX_COUNT);
  int spills = MASTER_IN_SPILL
               + (2 * floor + (board->score + table->own->gain <= LOW_SCORE)) * MASTER_N_COUNTS;
  int rests =
    MASTER_IN_REST
    + (master_at_most (rest, MASTER_N_RESTS - 1) * MASTER_N_PHASES + table->phase) * RULES_N_LINES;
  int empties = MASTER_IN_EMPTY_LINES + table->phase * MASTER_N_PATTERNS;

  for (unsigned open = rules_board_destinations (board, colour); open != 0; open &= open - 1) {
    int line = __builtin_ctz (open);
    int held = rules_board_line_count (board, line);
    int room = line == RULES_FLOOR ? 0 : line + 1 - held;
    int placed = master_at_most (count, room);
    int place = (placed < room ? MASTER_TASTE_START : MASTER_TASTE_FILL) + line * RULES_N_COLOURS;

    *take++ = (MasterTake){
      .rows = {
        (uint16_t) (fits + (line * (line + 1) / 2 + held) * MASTER_N_COUNTS),
        (uint16_t) (spills + master_at_most (count - placed, MAX_COUNT)),
        (uint16_t) (rests + room - placed),
        (uint16_t) (empties + (table->own->empty_lines & ~(1 << line))),
      },
      .move = rules_move_take (source, colour, line),
      .taste = (uint16_t) (line == RULES_FLOOR ? MASTER_TASTE_FLOOR : place + colour),
    };
  }

  return take;
}

void
master_list_takes (const RulesPosition *position,
                   const MasterSummary *own,
                   const MasterSummary *next,
                   MasterMenu *menu)
{
  static const uint8_t phases[RULES_MAX_SOURCES] = { 0, 1, 2, 2, 3, 3, 3, 3, 3, 3 };
  Table table = { position, own, next, master_spread_of (position) };
  MasterOffer *offer = menu->offers;
  MasterTake *take = menu->takes;

  table.phase = phases[table.spread.n_factories];
  find_threats (&table);

  for (uint64_t offers = master_distinct_offers (position); offers != 0; offers &= offers - 1) {
    int colour = __builtin_ctzll (offers) / RULES_OFFER_BITS;
    int source = __builtin_ctzll (offers) % RULES_OFFER_BITS;
    MasterTake *first = take;

    describe_offer (&table, source, colour, offer);
    take = list_destinations (&table, source, colour, offer->takes_marker, take);
    offer++->n_takes = (uint8_t) (take - first);
  }

  menu->n_offers = (int) (offer - menu->offers);
  menu->n_takes = (int) (take - menu->takes);
}
