/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "eval/table-inputs.h"

enum { MAX_COUNT = MASTER_N_COUNTS - 1 };

/* What all seats' inputs are made from. */
typedef struct {
  MasterSpread spread;
  RulesTiles demand;
  RulesTiles begun;
  int supplies[RULES_N_COLOURS]; /* the part of MASTER_IN_ROOM that is the same for all */
  int turns;
} Table;

static inline void
add (MasterInputs *inputs, int row)
{
  inputs->rows[inputs->n_rows++] = (uint16_t) row;
}

static void
list_discs (const RulesPosition *position, MasterInputs *inputs)
{
  for (int disc = RULES_DISC_KEEP; disc <= RULES_DISC_SHIELD; disc++) {
    int factory = rules_discs_find (position->discs, (RulesDisc) disc);

    if (factory != 0)
      add (inputs, MASTER_IN_DISC + (disc - RULES_DISC_KEEP) * (RULES_N_COLOURS + 1)
                     + master_count_colours (position->sources[factory]));
  }
}

static inline void
list_sources (Table *table, MasterInputs *inputs)
{
  const MasterSpread *spread = &table->spread;
  RulesTiles piles = rules_tiles_colours (spread->centre) + master_colours_with (spread->centre, 3);
  RulesTiles largest = spread->largest - rules_tiles_colours (spread->largest);

#pragma GCC unroll 5
  for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
    int in_centre = rules_tiles_count (spread->centre, colour);
    int dealt = rules_tiles_count (spread->dealt, colour);

    inputs->rows[2 * colour] = (uint16_t) (MASTER_IN_CENTRE + colour * MASTER_N_COUNTS
                                           + master_at_most (in_centre, MAX_COUNT));
    inputs->rows[2 * colour + 1] =
      (uint16_t) (MASTER_IN_DEALT
                  + (colour * MASTER_N_DEALT + master_at_most (dealt, MASTER_N_DEALT - 1))
                      * MASTER_N_PILES
                  + rules_tiles_count (largest, colour));
    table->supplies[colour] = MASTER_IN_ROOM
                              + (master_at_most (in_centre + dealt, MAX_COUNT) * MASTER_N_PILES
                                 + rules_tiles_count (piles, colour))
                                  * MASTER_N_ROOMS * MASTER_N_DEMANDS;
  }
  inputs->n_rows = 2 * RULES_N_COLOURS;
}

/* Each colour: how much is on offer, the seat's room for it, and that of the others. */
static inline void
list_rooms (const Table *table, const MasterSummary *summary, MasterInputs *inputs)
{
  RulesTiles others = table->demand - summary->demand;
  RulesTiles needs = summary->room * MASTER_N_DEMANDS + master_colours_with (others, 1)
                     + master_colours_with (others, 2) + master_colours_with (others, 4);

#pragma GCC unroll 5
  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    inputs->rows[colour] = (uint16_t) (table->supplies[colour] + rules_tiles_count (needs, colour));
  inputs->n_rows = RULES_N_COLOURS;
}

/* Each unfinished line: whether its tiles are on offer, in one heap, and wanted by another. */
static inline void
list_partials (const Table *table, const MasterSummary *summary, MasterInputs *inputs)
{
  const MasterSpread *spread = &table->spread;
  RulesTiles contested = rules_tiles_colours (table->begun - summary->begun);

  for (int i = 0; i < summary->n_partials; i++) {
    MasterPartial line = summary->partials[i];
    int offered = rules_tiles_count (spread->centre + spread->dealt, line.colour);
    int spare = master_at_most (offered - line.missing + 2, MASTER_N_SURPLUSES - 1);
    int surplus = spare > 1 ? spare : offered > 0;
    int heap = rules_tiles_count (spread->centre, line.colour) >= line.missing
                 ? 2
                 : rules_tiles_count (spread->largest, line.colour) >= line.missing;

    add (inputs, MASTER_IN_PARTIAL + ((line.kind * MASTER_N_SURPLUSES + surplus) * 3 + heap) * 2
                   + rules_tiles_count (contested, line.colour));
  }
}

/* A low score matters, because a floor cannot cost more than a seat has. */
static inline int
floor_input (const RulesBoard *board, const MasterSummary *summary)
{
  int score = master_at_most (board->score + summary->gain, MAX_COUNT);

  return MASTER_IN_FLOOR + rules_board_floor_count (board) * MASTER_N_COUNTS
         + (score > 0 ? score : 0);
}

static inline int
marker_input (const RulesPosition *position, int seat)
{
  int turns_after = seat - position->marker + (seat < position->marker ? position->n_seats : 0);

  return MASTER_IN_MARKER + 2 * (position->marker == RULES_NO_SEAT ? 0 : 1 + turns_after)
         + rules_board_shield_is_bare (&position->boards[seat]);
}

static void
list_after_takes (const RulesPosition *position,
                  const MasterSummary *const summaries[],
                  MasterTableInputs *inputs)
{
  int seat = master_next_taker (position);

  inputs->common.n_rows = 0;
  for (int role = 0; role < position->n_seats; role++) {
    int score =
      master_projected_score (position->rule_set, &position->boards[seat], summaries[role]);

    inputs->roles[role].n_rows = 0;
    add (&inputs->roles[role],
         MASTER_IN_SCORE + role * MASTER_N_COUNTS + master_at_most (score, MAX_COUNT));
    seat = rules_position_next_seat (position, seat);
  }
}

void
master_list_table_inputs (const RulesPosition *position,
                          const MasterSummary *const summaries[RULES_MAX_SEATS],
                          MasterTableInputs *inputs)
{
  int seat = master_next_taker (position);
  Table table;

  if (master_takes_are_done (position)) {
    list_after_takes (position, summaries, inputs);
    return;
  }

  table.spread = master_spread_of (position);
  table.turns =
    MASTER_IN_TURNS + master_turns_input (table.spread.n_factories, table.spread.centre);
  table.demand = table.begun = 0;
  for (int role = 0; role < position->n_seats; role++) {
    table.demand += summaries[role]->demand;
    table.begun += summaries[role]->begun;
  }

  list_sources (&table, &inputs->common);
  if (position->discs != 0)
    list_discs (position, &inputs->common);

  for (int role = 0; role < position->n_seats; role++) {
    MasterInputs *own = &inputs->roles[role];

    list_rooms (&table, summaries[role], own);
    add (own, table.turns + role * MASTER_N_TURNS);
    add (own, floor_input (&position->boards[seat], summaries[role]));
    add (own, marker_input (position, seat));
    list_partials (&table, summaries[role], own);
    seat = rules_position_next_seat (position, seat);
  }
}
