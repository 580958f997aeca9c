/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "coach/ajul-moves.h"
#include "coach/puzzle/ajul-generator.h"
#include "coach/why/ajul-cause.h"
#include "rules/ending.h"

enum {
  /* Pairs of a source and a colour: few enough to see to the end of the round. */
  MIN_OFFERS = 4,
  MAX_OFFERS = 10,
  FIRST_ROUND = 2,
  GLANCE_DIVISOR = 50,
  MAX_GLANCES = 20000,
};

typedef struct {
  AjulJudge judge;
  AjulMotif motif;
  int n_glances;
} Search;

static gboolean
takes_marker (const RulesPosition *position, RulesMove move)
{
  return position->marker == RULES_NO_SEAT && rules_move_source (move) == RULES_CENTRE;
}

static gboolean
has_motif (const AjulPuzzle *puzzle, AjulMotif motif)
{
  const RulesPosition *position = &puzzle->position;
  const AjulComparison *comparison = &puzzle->comparison;
  RulesPosition end = ajul_line_play (&comparison->better, position, comparison->better.length);
  RulesMove move = comparison->better.moves[0];
  AjulCause cause;

  if (comparison->worse.length == 0 || end.phase != RULES_PHASE_DEAL)
    return FALSE;

  cause = ajul_cause_find (comparison, position);
  switch (motif) {
  case AJUL_MOTIF_DENIAL:
    return cause.kind == AJUL_CAUSE_RIVAL_FILLS && cause.take.colour == rules_move_colour (move);
  case AJUL_MOTIF_FLOOR:
    return cause.kind == AJUL_CAUSE_RIVAL_SPARED;
  default:
    return cause.kind == AJUL_CAUSE_MARKER && takes_marker (position, move);
  }
}

static gboolean
glance (AjulPuzzle *puzzle, gpointer data, GError **error)
{
  const RulesPosition *position = &puzzle->position;
  int n_offers = __builtin_popcountll (position->offers);
  g_autoptr (AjulAnalysis) analysis = NULL;
  AjulPuzzle trial = *puzzle;
  Search *self = data;

  if (position->phase != RULES_PHASE_TAKE || position->round < FIRST_ROUND || n_offers < MIN_OFFERS
      || n_offers > MAX_OFFERS || rules_foresee_end (position) != RULES_END_NOT_IN_SIGHT
      || (self->motif == AJUL_MOTIF_MARKER && position->marker != RULES_NO_SEAT))
    return FALSE;

  if (++self->n_glances > MAX_GLANCES) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _("The coach has found no such puzzle. Try another difficulty."));
    return FALSE;
  }

  analysis = ajul_judge_ask (&self->judge, position, NULL, 0, 1, error);
  if (analysis == NULL)
    return FALSE;

  trial.comparison.better = ajul_line_of_analysis (analysis, 0);
  if (ajul_move_project_score (position, trial.comparison.better.moves[0])
        >= ajul_move_project_score (position, ajul_find_obvious_move (position))
      || (self->motif == AJUL_MOTIF_MARKER
          && !takes_marker (position, trial.comparison.better.moves[0])))
    return FALSE;

  return ajul_judge_set_off (&self->judge, position, &trial.comparison, error)
         && has_motif (&trial, self->motif);
}

AjulGenerator *
ajul_generator_mid_game (AjulGenerator *upstream, const AjulJudge *judge, AjulMotif motif)
{
  Search self = { ajul_judge_hurry (judge, GLANCE_DIVISOR), motif };

  return ajul_generator_new (upstream, glance, g_memdup2 (&self, sizeof self), g_free);
}

static gboolean
confirm (AjulPuzzle *puzzle, gpointer data, GError **error)
{
  puzzle->motif = GPOINTER_TO_INT (data);

  return has_motif (puzzle, puzzle->motif);
}

AjulGenerator *
ajul_generator_with_motif (AjulGenerator *upstream, AjulMotif motif)
{
  return ajul_generator_new (upstream, confirm, GINT_TO_POINTER (motif), NULL);
}
