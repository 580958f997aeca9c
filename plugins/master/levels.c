/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "levels.h"

#include <glib.h>

#include "beginner.h"
#include "eval/net.h"
#include "search/moves.h"

enum {
  WHOLE = 100,
  BEGINNER = 2, /* the level */
  /* Enough to rule a move out, and little enough that values stay within the table's 16 bits. */
  MAX_HANDICAP = 40 * MASTER_POINT,
};

typedef struct {
  uint64_t nodes;
  int foresight; /* the percentage that it sees of what a beginner misses */
  int blur;      /* the most that it overrates some tiles by, in tenths of a point at two seats */
  int lapses;    /* the percentage of its moves that it plays as a beginner */
  bool is_tidy;  /* drops tiles only for a reason that a beginner can see */
} Level;

static const Level levels[MASTER_MAX_LEVEL] = {
  { 1, 1, 170, 0, true },      { 1, 3, 34, 0, true },           { 1, 18, 20, 17, true },
  { 300, 36, 17, 25, true },   { 800, 55, 15, 24, false },      { 3000, 75, 10, 18, false },
  { 10000, 90, 5, 10, false }, { 3000000, WHOLE, 0, 0, false },
};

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
    least = MIN (least, master_count_spilt (position, shortlist->moves[i]));

  for (int i = 0; i < shortlist->n_moves; i++) {
    RulesMove take = shortlist->moves[i];
    bool has_line = rules_board_destinations (board, rules_move_colour (take)) != 1U << RULES_FLOOR;
    bool to_line = rules_move_destination (take) != RULES_FLOOR;

    if (to_line == has_line && master_count_spilt (position, take) <= least + to_line)
      shortlist->moves[n++] = take;
  }
  shortlist->n_moves = n;
}

/* Chance decides which tiles catch the eye, but not where they go. People shun a move that looks
 * wrong, and do not overrate one that spills tiles.
 */
static int
whim_for (const Level *self, const RulesPosition *position, RulesMove move, uint64_t mood)
{
  bool is_take = rules_move_is_take (move);
  RulesRandom random = { mood + (is_take ? move - rules_move_destination (move) : move) };
  int blur = self->blur * position->n_seats * MASTER_POINT / 20;
  int whim = (int) rules_random_below (&random, (uint32_t) blur + 1);
  RulesMove obvious[RULES_MAX_MOVES];

  if (!is_take)
    return whim;
  if (master_list_obvious_moves (position, move, obvious) > 0)
    return -blur / 2;
  if (rules_move_destination (move) == RULES_FLOOR)
    return 0;

  return whim / (1 + master_count_spilt (position, move));
}

/* The level wants the best mean of the search's value and a beginner's, weighted by its foresight,
 * with a whim added. The biases make the search find that move.
 */
static void
set_biases (const Level *self,
            const RulesPosition *position,
            uint64_t mood,
            MasterShortlist *shortlist)
{
  int top = G_MININT;

  for (int i = 0; i < shortlist->n_moves; i++) {
    RulesMove move = shortlist->moves[i];

    shortlist->biases[i] = ((WHOLE - self->foresight) * master_beginner_worth (position, move)
                            + WHOLE * whim_for (self, position, move, mood))
                           / self->foresight;
    top = MAX (top, shortlist->biases[i]);
  }

  for (int i = 0; i < shortlist->n_moves; i++)
    shortlist->biases[i] = MAX (shortlist->biases[i] - top, -MAX_HANDICAP);
}

void
master_level_shortlist (int level,
                        const RulesPosition *position,
                        RulesRandom *random,
                        MasterShortlist *shortlist)
{
  const Level *self = &levels[level - MASTER_MIN_LEVEL];

  if ((int) rules_random_below (random, WHOLE) < self->lapses)
    self = &levels[BEGINNER - MASTER_MIN_LEVEL];

  shortlist->nodes = self->nodes;
  shortlist->n_moves = master_list_moves (position, shortlist->moves);
  if (self->is_tidy && position->phase == RULES_PHASE_TAKE)
    keep_tidy_takes (position, shortlist);

  if (self->foresight < WHOLE || self->blur > 0)
    set_biases (self, position, rules_random_next (random), shortlist);
  else
    memset (shortlist->biases, 0, sizeof shortlist->biases);
}
