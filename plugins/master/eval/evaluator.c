/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "eval/evaluator.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "rules/ending.h"
#include "rules/legal.h"
#include "rules/score.h"

enum {
  CACHE_BITS = 10,
  CACHE_SIZE = 1 << CACHE_BITS,
};

typedef struct {
  _Alignas(64) uint64_t key;
  MasterSummary summary;
  bool has_portrait; /* the last round seldom needs one */
  MasterPortrait portrait;
} CachedBoard;

/* Each seat has a cache of its own, so the boards of one position never push each other out. */
struct MasterEvaluator {
  CachedBoard boards[RULES_MAX_SEATS][CACHE_SIZE];
  const MasterKernel *kernel;
  const MasterNet *net;
  MasterContext context;
  uint64_t salt;
};

MasterEvaluator *
master_evaluator_new (void)
{
  MasterEvaluator *self = aligned_alloc (_Alignof(MasterEvaluator), sizeof *self);
  const MasterKernel *kernels[MASTER_MAX_KERNELS];

  if (self == NULL)
    abort ();

  memset (self->boards, 0, sizeof self->boards);
  master_list_kernels (kernels);
  self->kernel = kernels[0];

  return self;
}

void
master_evaluator_free (MasterEvaluator *self)
{
  free (self);
}

size_t
master_evaluator_size (void)
{
  return sizeof (MasterEvaluator);
}

void
master_evaluator_set_kernel (MasterEvaluator *self, const MasterKernel *kernel)
{
  memset (self->boards, 0, sizeof self->boards);
  self->kernel = kernel;
}

void
master_evaluator_prepare (MasterEvaluator *self,
                          const MasterNet *net,
                          const RulesPosition *position)
{
  uint64_t context;

  _Static_assert(sizeof context == sizeof self->context, "a context is its own key");

  self->net = net;
  self->context = master_context_of (position);
  memcpy (&context, &self->context, sizeof context);
  self->salt = rules_random_mix (rules_random_mix (context) + (uintptr_t) net);
}

/* The score and the floor are no part of the key: the tower sees neither. */
static inline CachedBoard *
find_board (MasterEvaluator *self, const RulesPosition *position, int seat)
{
  const RulesBoard *board = &position->boards[seat];
  uint64_t lines = (uint64_t) board->rows[RULES_WALL_SIZE - 1] << 32 | board->lines << 1
                   | master_takes_are_done (position);
  uint64_t rows;

  memcpy (&rows, board->rows, sizeof rows);
  rows *= UINT64_C (0xbf58476d1ce4e5b9);

  uint64_t key = (lines ^ rows ^ rows >> 32 ^ self->salt) * UINT64_C (0x9e3779b97f4a7c15);
  CachedBoard *cached = &self->boards[seat][key >> (64 - CACHE_BITS)];

  if (cached->key != key) {
    cached->key = key;
    cached->has_portrait = false;
    master_summarise (board, self->context.rule_set, &cached->summary);
  }

  return cached;
}

static void
run_tower (MasterEvaluator *self, const RulesPosition *position, int seat, CachedBoard *cached)
{
  const RulesBoard *board = &position->boards[seat];
  uint16_t inputs[MASTER_MAX_BOARD_INPUTS];
  int n_inputs = master_list_board_inputs (&self->context, board, &cached->summary,
                                           master_takes_are_done (position), inputs);

  self->kernel->tower (self->net, inputs, n_inputs, &cached->portrait);
  cached->has_portrait = true;
}

static inline const MasterPortrait *
ensure_portrait (MasterEvaluator *self,
                 const RulesPosition *position,
                 int seat,
                 CachedBoard *cached)
{
  if (!cached->has_portrait)
    run_tower (self, position, seat, cached);

  return &cached->portrait;
}

static void
read_result (const RulesPosition *position, MasterOutlook *outlook)
{
  for (int seat = 0; seat < position->n_seats; seat++)
    outlook->scores[seat] = position->boards[seat].score * MASTER_POINT;
  outlook->winners = (uint8_t) rules_winners (position);
}

/* The house rules can end a game with no full row, but only in its last round, once a colour has
 * run out, or when all boards are blocked. That is rare enough to ask the rules themselves.
 */
static inline bool
ends_by_house_rule (const RulesPosition *position, bool are_all_blocked)
{
  bool has_every_colour = rules_tiles_colours (position->bag + position->lid) == RULES_EACH_LANE;

  return (are_all_blocked || !has_every_colour || position->round >= RULES_LAST_ROUND)
         && position->phase != RULES_PHASE_DEAL && rules_may_end_without_row (position);
}

static inline uint8_t
find_winners (const int ranks[], int n_seats)
{
  int best = 0;
  unsigned winners = 0;

  for (int seat = 0; seat < n_seats; seat++)
    best = ranks[seat] > best ? ranks[seat] : best;
  for (int seat = 0; seat < n_seats; seat++)
    winners |= (unsigned) (ranks[seat] == best) << seat;

  return (uint8_t) winners;
}

static inline __attribute__ ((always_inline)) void
evaluate (MasterEvaluator *self, const RulesPosition *position, int n_seats, MasterOutlook *outlook)
{
  bool takes_are_done = master_takes_are_done (position);
  int taker = master_next_taker (position);
  const MasterSummary *summaries[RULES_MAX_SEATS];
  CachedBoard *boards[RULES_MAX_SEATS];
  int seats[RULES_MAX_SEATS];
  int ranks[RULES_MAX_SEATS];
  int full_rows = 0;
  bool are_all_blocked = true;

  for (int role = 0; role < n_seats; role++) {
    int seat = taker + role < n_seats ? taker + role : taker + role - n_seats;

    seats[role] = seat;
    boards[role] = find_board (self, position, seat);
    summaries[role] = &boards[role]->summary;
    outlook->scores[seat] =
      (master_projected_score (position->rule_set, &position->boards[seat], summaries[role])
       + summaries[role]->bonus)
      * MASTER_POINT;
    ranks[seat] = outlook->scores[seat] + summaries[role]->full_rows;
    full_rows += summaries[role]->full_rows;
    are_all_blocked &= summaries[role]->is_blocked;
  }

  if (takes_are_done && (full_rows > 0 || ends_by_house_rule (position, are_all_blocked))) {
    outlook->winners = find_winners (ranks, n_seats);
    return;
  }

  const MasterPortrait *portraits[RULES_MAX_SEATS];
  int outputs[RULES_MAX_SEATS][MASTER_N_OUTPUTS];
  MasterTableInputs inputs;
  int sharpness = 0;

  master_list_table_inputs (position, summaries, &inputs);
  for (int role = 0; role < n_seats; role++)
    portraits[role] = ensure_portrait (self, position, seats[role], boards[role]);

  self->kernel->heads (self->net, master_head_for (&self->context, takes_are_done), portraits,
                       n_seats, &inputs, outputs);
  for (int role = 0; role < n_seats; role++) {
    outlook->scores[seats[role]] += portraits[role]->parts[MASTER_PART_TASTES][MASTER_TASTE_WORTH]
                                    + outputs[role][MASTER_OUTPUT_POINTS];
    outlook->tilts[seats[role]] = (int16_t) outputs[role][MASTER_OUTPUT_TILT];
    sharpness += outputs[role][MASTER_OUTPUT_SHARPNESS];
  }
  outlook->sharpness = (int16_t) (sharpness / n_seats);
}

void
master_evaluate (MasterEvaluator *self, const RulesPosition *position, MasterOutlook *outlook)
{
  *outlook = (MasterOutlook){ 0 };

  /* Two seats get a copy of their own, with its loops unrolled. */
  if (position->phase == RULES_PHASE_OVER)
    read_result (position, outlook);
  else if (position->n_seats == 2)
    evaluate (self, position, 2, outlook);
  else
    evaluate (self, position, position->n_seats == 3 ? 3 : RULES_MAX_SEATS, outlook);
}

/* What the boards' tastes, by role, add to the rating of each take of @offer. */
static inline int
taste_for (const MasterOffer *offer, const int16_t *const tastes[], int n_seats)
{
  int taste = offer->takes_marker * tastes[0][MASTER_TASTE_MARKER];

  for (int role = 1; role < n_seats; role++)
    taste += tastes[role][offer->denied];
  for (int i = 0; i < offer->n_given; i++)
    taste -= tastes[1][offer->given[i]];

  return taste;
}

int
master_rate_moves (MasterEvaluator *self,
                   const RulesPosition *position,
                   RulesMove moves[RULES_MAX_MOVES],
                   int ratings[RULES_MAX_MOVES])
{
  const MasterSummary *summaries[RULES_MAX_SEATS];
  const int16_t *tastes[RULES_MAX_SEATS];
  MasterMenu menu;
  int n = 0;

  if (position->phase != RULES_PHASE_TAKE) {
    n = rules_list_moves (position, moves);
    memset (ratings, 0, (size_t) n * sizeof *ratings);
    return n;
  }

  assert (position->n_seats >= RULES_MIN_SEATS);
  for (int role = 0, seat = position->seat; role < position->n_seats; role++) {
    CachedBoard *cached = find_board (self, position, seat);

    summaries[role] = &cached->summary;
    tastes[role] = ensure_portrait (self, position, seat, cached)->parts[MASTER_PART_TASTES];
    seat = rules_position_next_seat (position, seat);
  }

  master_list_takes (position, summaries[0], summaries[1], &menu);
  self->kernel->policy (self->net, &menu, ratings);

  for (const MasterOffer *offer = menu.offers; offer < menu.offers + menu.n_offers; offer++) {
    int taste = taste_for (offer, tastes, position->n_seats);

    for (int end = n + offer->n_takes; n < end; n++) {
      moves[n] = menu.takes[n].move;
      ratings[n] += taste + tastes[0][menu.takes[n].taste];
    }
  }

  return n;
}
