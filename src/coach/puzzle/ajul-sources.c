/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-moves.h"
#include "coach/puzzle/ajul-generator.h"
#include "rules/score.h"

/* How the simple players weigh a move. They are not the installed ones, which may improve. */
enum {
  POINT_WEIGHT = 4,
  FITTED_WEIGHT = 3,
  SPILLED_WEIGHT = 1,
  NEW_LINE_WEIGHT = 1, /* for each tile that a line still lacks when the move has started it */
  NOISE = 4,
};

typedef struct {
  RulesRandom random;
  RulesPosition position;
} SelfPlay;

typedef struct {
  GArray *all;
  guint n_taken;
} Mistakes;

static int
weigh_move (const RulesPosition *position, RulesMove move)
{
  const RulesBoard *board = &position->boards[position->seat];
  int line = rules_move_destination (move);
  RulesPosition next = *position;
  RulesBoard projected;
  int weight = 0;

  if (!rules_move_is_take (move)) {
    rules_play (&next, move);
  } else {
    int spilled = ajul_move_count_spilled (position, move);
    int fitted = ajul_move_count_taken (position, move) - spilled;

    weight = FITTED_WEIGHT * fitted - SPILLED_WEIGHT * spilled;
    if (line != RULES_FLOOR && rules_board_line_count (board, line) == 0)
      weight -= NEW_LINE_WEIGHT * (line + 1 - fitted);
    rules_take (&next, move);
  }

  projected = rules_project_board (&next, position->seat);
  if (next.phase != RULES_PHASE_OVER)
    weight += POINT_WEIGHT * rules_board_bonus (position->rule_set, &projected);

  return weight + POINT_WEIGHT * projected.score;
}

static RulesMove
choose_move (SelfPlay *self)
{
  RulesMove moves[RULES_MAX_MOVES];
  int n_moves = rules_list_moves (&self->position, moves);
  RulesMove best = RULES_NO_MOVE;
  int best_weight = G_MININT;

  for (int i = 0; i < n_moves; i++) {
    int weight =
      weigh_move (&self->position, moves[i]) + (int) rules_random_below (&self->random, NOISE);

    if (weight > best_weight) {
      best = moves[i];
      best_weight = weight;
    }
  }

  return best;
}

static gboolean
next_self_play (AjulPuzzle *puzzle, gpointer data, GError **error)
{
  SelfPlay *self = data;
  RulesPosition *position = &self->position;

  if (position->phase == RULES_PHASE_OVER)
    rules_position_init (position, position->n_seats, position->rule_set, 0);

  if (position->phase == RULES_PHASE_DEAL) {
    RulesDeal deal = rules_deal_from_seed (position, rules_random_next (&self->random));

    rules_deal_apply (position, &deal);
  }

  puzzle->position = *position;
  rules_play (position, choose_move (self));

  return TRUE;
}

AjulGenerator *
ajul_generator_self_play (guint64 seed, int n_seats, RulesSet rule_set)
{
  SelfPlay *self = g_new0 (SelfPlay, 1);

  self->random.state = rules_random_mix (seed);
  rules_position_init (&self->position, n_seats, rule_set, 0);

  return ajul_generator_new (NULL, next_self_play, self, g_free);
}

static gboolean
next_mistake (AjulPuzzle *puzzle, gpointer data, GError **error)
{
  Mistakes *self = data;
  const AjulMistake *mistake;

  if (self->n_taken == self->all->len)
    return FALSE;

  mistake = &g_array_index (self->all, AjulMistake, self->n_taken++);
  puzzle->position = mistake->position;
  puzzle->mistake = mistake->move;

  return TRUE;
}

static void
mistakes_free (gpointer data)
{
  g_array_unref (((Mistakes *) data)->all);
  g_free (data);
}

AjulGenerator *
ajul_generator_mistakes (GArray *mistakes)
{
  Mistakes self = { g_array_ref (mistakes) };

  return ajul_generator_new (NULL, next_mistake, g_memdup2 (&self, sizeof self), mistakes_free);
}
