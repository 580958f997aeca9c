/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-ledger.h"

#include <math.h>

enum {
  ELO_SCALE = 400,
  LOWEST_RATING = 100,
  /* A game can move the rating by FIRST_STEP at first, so that a strong newcomer soon meets a fit
   * opponent. That has halved after HALVING_GAMES, and ends at SETTLED_STEP.
   */
  FIRST_STEP = 240,
  HALVING_GAMES = 5,
  SETTLED_STEP = 32,
};

GArray *
ajul_ledger_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (AjulRatedGame));
}

static AjulRatedGame *
get_last (const GArray *games)
{
  return games->len > 0 ? &g_array_index (games, AjulRatedGame, games->len - 1) : NULL;
}

int
ajul_ledger_get_rating (const GArray *games)
{
  return games->len > 0 ? get_last (games)->after : AJUL_FIRST_RATING;
}

AjulRatedGame *
ajul_ledger_get_open_game (const GArray *games)
{
  AjulRatedGame *last = get_last (games);

  return last != NULL && last->outcome == AJUL_OUTCOME_OPEN ? last : NULL;
}

static void
close_last (GArray *games, AjulOutcome outcome, double score)
{
  AjulRatedGame *game = get_last (games);
  double gap = ajul_level_get_elo (game->level) - game->before;
  double expected = 1 / (1 + pow (10, gap / ELO_SCALE));
  double step =
    fmax ((double) FIRST_STEP * HALVING_GAMES / (HALVING_GAMES + games->len - 1), SETTLED_STEP);

  game->outcome = outcome;
  game->score = score;
  game->after = MAX (game->before + (int) lround (step * (score - expected)), LOWEST_RATING);
}

static gboolean
has_game (const GArray *games, guint64 seed)
{
  for (guint i = 0; i < games->len; i++) {
    if (g_array_index (games, AjulRatedGame, i).seed == seed)
      return TRUE;
  }

  return FALSE;
}

gboolean
ajul_ledger_enter (GArray *games, const AjulLedgerEntry *entry)
{
  gboolean begins = entry->may_begin && !has_game (games, entry->game.seed);
  const AjulRatedGame *open;

  if (begins) {
    AjulRatedGame game = entry->game;

    if (ajul_ledger_get_open_game (games) != NULL)
      close_last (games, AJUL_OUTCOME_ABANDONED, 0);

    game.outcome = AJUL_OUTCOME_OPEN;
    game.before = game.after = ajul_ledger_get_rating (games);
    g_array_append_val (games, game);
  }

  open = ajul_ledger_get_open_game (games);
  if (open == NULL || open->seed != entry->game.seed || entry->game.outcome == AJUL_OUTCOME_OPEN)
    return begins;

  close_last (games, entry->game.outcome, entry->game.score);

  return TRUE;
}
