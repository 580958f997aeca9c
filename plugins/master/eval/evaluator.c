/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "eval/evaluator.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "rules/play.h"
#include "rules/score.h"

enum {
  CACHE_BITS = 11,
  CACHE_SIZE = 1 << CACHE_BITS,
  UNKNOWN_WORTH = INT32_MIN,
};

typedef struct {
  uint64_t key;
  MasterSummary summary;
  int32_t worth; /* UNKNOWN_WORTH until the tower has run, which the last round seldom needs */
} CachedBoard;

/* Each role has a cache of its own, so the boards of one position never push each other out. */
struct MasterEvaluator {
  _Alignas(64) int16_t shares[RULES_MAX_SEATS][CACHE_SIZE][MASTER_HEAD_WIDTH];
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
static inline size_t
find_board (MasterEvaluator *self, const RulesBoard *board, int role, bool takes_are_done)
{
  uint64_t lines =
    (uint64_t) board->rows[RULES_WALL_SIZE - 1] << 32 | board->lines << 1 | takes_are_done;
  uint64_t rows;

  memcpy (&rows, board->rows, sizeof rows);
  rows *= UINT64_C (0xbf58476d1ce4e5b9);

  uint64_t key = (lines ^ rows ^ rows >> 32 ^ self->salt) * UINT64_C (0x9e3779b97f4a7c15);
  size_t slot = key >> (64 - CACHE_BITS);
  CachedBoard *cached = &self->boards[role][slot];

  if (cached->key != key) {
    cached->key = key;
    cached->worth = UNKNOWN_WORTH;
    master_summarise (board, self->context.rule_set, &cached->summary);
  }

  return slot;
}

static void
run_tower (MasterEvaluator *self,
           const RulesBoard *board,
           int role,
           bool takes_are_done,
           size_t slot)
{
  CachedBoard *cached = &self->boards[role][slot];
  RulesBoard tiled = master_summarise (board, self->context.rule_set, &cached->summary);
  uint16_t inputs[MASTER_MAX_BOARD_INPUTS];
  int n_inputs = master_list_board_inputs (&self->context, board, &tiled, takes_are_done, inputs);

  cached->worth = self->kernel->tower (self->net, role, inputs, n_inputs, self->shares[role][slot]);
}

static void
read_result (const RulesPosition *position, MasterOutlook *outlook)
{
  for (int seat = 0; seat < position->n_seats; seat++)
    outlook->scores[seat] = position->boards[seat].score * MASTER_POINT;
  outlook->winners = (uint8_t) rules_winners (position);
}

/* The house rules can end a game with no full row, but only in its last round or once a colour
 * has run out. That is rare enough to ask the rules themselves.
 */
static inline bool
ends_by_house_rule (const RulesPosition *position, MasterOutlook *outlook)
{
  RulesTiles to_come = position->bag + position->lid;
  bool has_every_colour = rules_tiles_colours (to_come) == RULES_EACH_LANE;

  if (position->phase != RULES_PHASE_TAKE
      || (has_every_colour && position->round < RULES_LAST_ROUND))
    return false;

  RulesPosition finished = *position;

  rules_finish_round (&finished);
  if (finished.phase != RULES_PHASE_OVER)
    return false;

  read_result (&finished, outlook);
  return true;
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
  size_t slots[RULES_MAX_SEATS];
  int seats[RULES_MAX_SEATS];
  int ranks[RULES_MAX_SEATS];
  int full_rows = 0;

  for (int role = 0; role < n_seats; role++) {
    int seat = taker + role < n_seats ? taker + role : taker + role - n_seats;
    const RulesBoard *board = &position->boards[seat];

    seats[role] = seat;
    slots[role] = find_board (self, board, role, takes_are_done);
    summaries[role] = &self->boards[role][slots[role]].summary;
    outlook->scores[seat] =
      (master_projected_score (position->rule_set, board, summaries[role]) + summaries[role]->bonus)
      * MASTER_POINT;
    ranks[seat] = outlook->scores[seat] + summaries[role]->full_rows;
    full_rows += summaries[role]->full_rows;
  }

  if (takes_are_done && full_rows > 0) {
    outlook->winners = find_winners (ranks, n_seats);
    return;
  }
  if (takes_are_done && ends_by_house_rule (position, outlook))
    return;

  _Alignas(64) int16_t outputs[MASTER_OUTPUT_WIDTH];
  const int16_t *shares[RULES_MAX_SEATS];
  uint16_t inputs[MASTER_MAX_TABLE_INPUTS];
  int n_inputs = master_list_table_inputs (position, summaries, inputs);

  for (int role = 0; role < n_seats; role++) {
    if (self->boards[role][slots[role]].worth == UNKNOWN_WORTH)
      run_tower (self, &position->boards[seats[role]], role, takes_are_done, slots[role]);
    shares[role] = self->shares[role][slots[role]];
  }

  self->kernel->head (self->net, takes_are_done, shares, n_seats, inputs, n_inputs, outputs);
  for (int role = 0; role < n_seats; role++)
    outlook->scores[seats[role]] += self->boards[role][slots[role]].worth + outputs[role];
  outlook->sharpness = outputs[MASTER_OUTPUT_SHARPNESS];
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

float
master_sharpness_slope (int sharpness)
{
  const float usual_slope = 0.2F;

  return usual_slope * expf (fminf ((float) sharpness / MASTER_ACTIVATION_ONE, 4));
}

void
master_outlook_chances (const MasterOutlook *outlook, int n_seats, float chances[RULES_MAX_SEATS])
{
  float slope = master_sharpness_slope (outlook->sharpness) / MASTER_POINT;
  float total = 0;

  for (int seat = 0; seat < n_seats; seat++) {
    int margin = master_outlook_margin (outlook, n_seats, seat);

    if (outlook->winners != 0)
      chances[seat] = (float) (outlook->winners >> seat & 1);
    else
      chances[seat] = margin < 0 ? expf (slope * (float) margin) : 1;
    total += chances[seat];
  }

  for (int seat = 0; seat < n_seats; seat++)
    chances[seat] /= total;
}
