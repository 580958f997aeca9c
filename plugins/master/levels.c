/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "levels.h"

#include <glib.h>

#include "eval/net.h"
#include "search/moves.h"

typedef struct {
  uint64_t nodes;
  int blur;     /* the most that a move is overrated by, in MASTER_POINT */
  int lapses;   /* the percentage of moves that are played at the lowest level */
  bool is_tidy; /* drops tiles only for a reason that a beginner can see */
} Level;

static const Level levels[MASTER_MAX_LEVEL] = {
  { 1, 44 * MASTER_POINT, 0, true },
  { 1, 4 * MASTER_POINT, 64, true },
  { 1, 2 * MASTER_POINT, 37, true },
  { 300, 2 * MASTER_POINT, 25, true },
  { 800, MASTER_POINT, 21, false },
  { 3000, MASTER_POINT / 2, 12, false },
  { 20000, 0, 5, false },
  { 3000000, 0, 0, false },
};

static int
count_spilt (const RulesPosition *position, RulesMove take)
{
  return MAX (master_count_taken (position, take) - master_count_room (position, take), 0);
}

/* A take may spill no more than the tidiest one does, or one tile more if it fills a line. Tiles go
 * straight to the floor only if no line can take them.
 */
static void
keep_tidy_takes (const RulesPosition *position, MasterShortlist *shortlist)
{
  const RulesBoard *board = &position->boards[position->seat];
  int least = G_MAXINT;
  int n = 0;

  for (int i = 0; i < shortlist->n_moves; i++)
    least = MIN (least, count_spilt (position, shortlist->moves[i]));

  for (int i = 0; i < shortlist->n_moves; i++) {
    RulesMove take = shortlist->moves[i];
    bool has_line = rules_board_destinations (board, rules_move_colour (take)) != 1U << RULES_FLOOR;
    bool to_line = rules_move_destination (take) != RULES_FLOOR;

    if (to_line == has_line && count_spilt (position, take) <= least + to_line)
      shortlist->moves[n++] = take;
  }
  shortlist->n_moves = n;
}

void
master_level_shortlist (int level,
                        const RulesPosition *position,
                        RulesRandom *random,
                        MasterShortlist *shortlist)
{
  const Level *self = &levels[level - MASTER_MIN_LEVEL];
  bool are_takes = position->phase == RULES_PHASE_TAKE;

  if ((int) rules_random_below (random, 100) < self->lapses)
    self = &levels[0];

  shortlist->nodes = self->nodes;
  shortlist->n_moves = master_list_moves (position, shortlist->moves);
  if (self->is_tidy && are_takes)
    keep_tidy_takes (position, shortlist);

  /* People overlook good moves, but they do not overrate one that spills tiles. */
  for (int i = 0; i < shortlist->n_moves; i++) {
    int bias = (int) rules_random_below (random, (uint32_t) (self->blur + 1));
    int spilt = are_takes ? count_spilt (position, shortlist->moves[i]) : 0;
    bool is_dump = are_takes && rules_move_destination (shortlist->moves[i]) == RULES_FLOOR;

    shortlist->biases[i] = is_dump ? 0 : bias / (1 + spilt);
  }
}
