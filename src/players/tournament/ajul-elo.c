/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/tournament/ajul-elo.h"

#include <math.h>

/* The model of Bradley and Terry: one entrant finishes ahead of another with the odds e^d, where d
 * is the difference of their strengths. Those are in natural units until the very end.
 */

#define ELO_PER_UNIT (AJUL_ELO_SCALE / G_LN10)

/* A normal prior, so wide that it matters only to an entrant that wins or loses everything. */
#define PRIOR_DEVIATION (1000 / ELO_PER_UNIT)
#define PRIOR_PRECISION (1 / (PRIOR_DEVIATION * PRIOR_DEVIATION))

#define LONGEST_STEP 1.0
#define SHORTEST_STEP 1e-9

enum { MAX_STEPS = 200 };

/* What one entrant has had of its meetings with another. */
typedef struct {
  double games; /* in which neither had a fault */
  double points;
  double forfeits; /* its own */
} Meetings;

typedef struct {
  const AjulTournament *tournament;
  gsize n;
  Meetings *meetings; /* n by n */
  double weight;      /* what a comparison counts for, as those of one deal are not independent */
  double *strengths;
  double *covariance; /* n by n */
} Fit;

double
ajul_game_compare (const AjulMatchGame *game, int player, int other)
{
  int order = (game->faults[other] != AJUL_FAULT_NONE) - (game->faults[player] != AJUL_FAULT_NONE);

  if (order == 0)
    order = (int) (game->winners >> player & 1) - (int) (game->winners >> other & 1);
  if (order == 0 && game->faults[player] == AJUL_FAULT_NONE)
    order = game->scores[player] - game->scores[other];

  return order == 0 ? 0.5 : order > 0;
}

static gboolean
is_played_out (const AjulMatchGame *game, int player, int other)
{
  return game->faults[player] == AJUL_FAULT_NONE && game->faults[other] == AJUL_FAULT_NONE;
}

static double
get_chance (double lead)
{
  return 1 / (1 + exp (-lead));
}

static void
tally_game (Fit *self, guint pairing, const AjulMatchGame *game)
{
  const AjulTournament *tournament = self->tournament;

  for (int player = 0; player < tournament->n_seats; player++) {
    Meetings *row =
      &self->meetings[self->n * ajul_tournament_get_number (tournament, pairing, player)];

    for (int other = 0; other < tournament->n_seats; other++) {
      Meetings *meetings = &row[ajul_tournament_get_number (tournament, pairing, other)];

      if (other != player && is_played_out (game, player, other)) {
        meetings->games++;
        meetings->points += ajul_game_compare (game, player, other);
      } else if (other != player && game->faults[other] == AJUL_FAULT_NONE) {
        meetings->forfeits++;
      }
    }
  }
}

/* By Gauss and Jordan, in place. The matrix is positive definite, so no row need be swapped. */
static void
invert (double *matrix, gsize n)
{
  for (gsize k = 0; k < n; k++) {
    double *pivot_row = matrix + k * n;
    double pivot = pivot_row[k];

    pivot_row[k] = 1;
    for (gsize j = 0; j < n; j++)
      pivot_row[j] /= pivot;

    for (gsize i = 0; i < n; i++) {
      double *row = matrix + i * n;
      double factor = row[k];

      if (i == k)
        continue;

      row[k] = 0;
      for (gsize j = 0; j < n; j++)
        row[j] -= factor * pivot_row[j];
    }
  }
}

/* The slope of the log-posterior for entrant @i, and less its curvature. */
typedef struct {
  double slope;
  double precision;
} Bend;

/* Takes entrant @i to have @strength. @row, unless NULL, gets its row of the precision matrix. */
static Bend
measure (const Fit *self, gsize i, double strength, gboolean with_forfeits, double *row)
{
  Bend bend = { -strength * PRIOR_PRECISION, PRIOR_PRECISION };

  for (gsize j = 0; j < self->n; j++) {
    const Meetings *meetings = &self->meetings[i * self->n + j];
    double games = meetings->games + (with_forfeits ? meetings->forfeits : 0);
    double chance = get_chance (strength - self->strengths[j]);
    double precision = self->weight * games * chance * (1 - chance);

    bend.slope += self->weight * (meetings->points - games * chance);
    bend.precision += precision;
    if (row != NULL)
      row[j] = -precision;
  }

  if (row != NULL)
    row[i] = bend.precision;

  return bend;
}

/* Newton's method on the games that were played out. It leaves their covariance too. */
static void
fit_jointly (Fit *self)
{
  g_autofree double *slopes = g_new (double, self->n);
  g_autofree double *steps = g_new (double, self->n);
  double longest = INFINITY;

  for (int round = 0; round < MAX_STEPS && longest > SHORTEST_STEP; round++) {
    for (gsize i = 0; i < self->n; i++)
      slopes[i] =
        measure (self, i, self->strengths[i], FALSE, self->covariance + i * self->n).slope;
    invert (self->covariance, self->n);

    longest = 0;
    for (gsize i = 0; i < self->n; i++) {
      steps[i] = 0;
      for (gsize j = 0; j < self->n; j++)
        steps[i] += self->covariance[i * self->n + j] * slopes[j];
      longest = MAX (longest, fabs (steps[i]));
    }

    for (gsize i = 0; i < self->n; i++)
      self->strengths[i] += steps[i] * LONGEST_STEP / MAX (longest, LONGEST_STEP);
  }
}

/* Adds the square of how far @player's points in the deal of @games are from those expected, and
 * what independent comparisons would make of that.
 */
static void
add_surprise (const Fit *self,
              guint pairing,
              const AjulMatchGame *games,
              int player,
              double *seen,
              double *expected)
{
  const AjulTournament *tournament = self->tournament;
  double own = self->strengths[ajul_tournament_get_number (tournament, pairing, player)];
  double surprise = 0;

  for (int other = 0; other < tournament->n_seats; other++) {
    double chance =
      get_chance (own - self->strengths[ajul_tournament_get_number (tournament, pairing, other)]);

    for (int i = 0; i < tournament->n_seats; i++) {
      if (other != player && is_played_out (&games[i], player, other)) {
        surprise += ajul_game_compare (&games[i], player, other) - chance;
        *expected += chance * (1 - chance);
      }
    }
  }

  *seen += surprise * surprise;
}

/* How many times more the deals vary than independent comparisons would. */
static double
measure_dispersion (const Fit *self)
{
  const AjulTournament *tournament = self->tournament;
  double expected = 0;
  double seen = 0;

  for (guint pairing = 0; pairing < tournament->matches->len; pairing++) {
    const GArray *games = ((const AjulMatch *) tournament->matches->pdata[pairing])->games;

    for (guint first = 0; first < games->len; first += (guint) tournament->n_seats) {
      for (int player = 0; player < tournament->n_seats; player++)
        add_surprise (self, pairing, &g_array_index (games, AjulMatchGame, first), player, &seen,
                      &expected);
    }
  }

  return expected > 0 ? seen / expected : 0;
}

static gboolean
has_played_out (const Fit *self, gsize i)
{
  for (gsize j = 0; j < self->n; j++) {
    if (self->meetings[i * self->n + j].games > 0)
      return TRUE;
  }

  return FALSE;
}

/* Games tell only differences, so each variance is that of the distance from the mean. */
static double *
centre_variances (const Fit *self)
{
  double *variances = g_new0 (double, self->n);
  double n_rated = 0;
  double total = 0;

  for (gsize i = 0; i < self->n; i++)
    n_rated += has_played_out (self, i);

  /* No covariance links an entrant with games to one without. */
  for (gsize i = 0; i < self->n; i++) {
    const double *row = self->covariance + i * self->n;
    double sum = 0;

    if (!has_played_out (self, i))
      continue;

    for (gsize j = 0; j < self->n; j++)
      sum += row[j];
    variances[i] = row[i] - 2 * sum / n_rated;
    total += sum;
  }

  for (gsize i = 0; i < self->n; i++)
    variances[i] =
      has_played_out (self, i) ? variances[i] + total / (n_rated * n_rated) : 1 / PRIOR_PRECISION;

  return variances;
}

/* Counts the forfeits of entrant @i as its losses, while all others keep their strengths. */
static AjulEstimate
charge_forfeits (const Fit *self, gsize i, double variance)
{
  double strength = self->strengths[i];
  double before = measure (self, i, strength, FALSE, NULL).precision;
  Bend bend = measure (self, i, strength, TRUE, NULL);
  double reach;

  for (int round = 0; round < MAX_STEPS && fabs (bend.slope) > SHORTEST_STEP * bend.precision;
       round++) {
    strength += CLAMP (bend.slope / bend.precision, -LONGEST_STEP, LONGEST_STEP);
    bend = measure (self, i, strength, TRUE, NULL);
  }

  reach = AJUL_NORMAL_QUANTILE * sqrt (variance * before / bend.precision);

  return (AjulEstimate){ strength * ELO_PER_UNIT, (strength - reach) * ELO_PER_UNIT,
                         (strength + reach) * ELO_PER_UNIT };
}

AjulEstimate *
ajul_elo_fit (const AjulTournament *tournament)
{
  gsize n = tournament->entrants->len;
  g_autofree Meetings *meetings = g_new0 (Meetings, n * n);
  g_autofree double *strengths = g_new0 (double, n);
  g_autofree double *covariance = g_new0 (double, n *n);
  g_autofree gboolean *has_played = g_new0 (gboolean, n);
  g_autofree double *variances = NULL;
  /* The dispersion of equal players in independent games: 1 at two seats, 5/3 at four. */
  double least_dispersion = (tournament->n_seats + 1) / 3.0;
  Fit self = { tournament, n, meetings, 1 / least_dispersion, strengths, covariance };
  AjulEstimate *estimates = g_new (AjulEstimate, n);

  for (guint pairing = 0; pairing < tournament->matches->len; pairing++) {
    const GArray *games = ((const AjulMatch *) tournament->matches->pdata[pairing])->games;

    for (guint i = 0; i < games->len; i++)
      tally_game (&self, pairing, &g_array_index (games, AjulMatchGame, i));
    for (int player = 0; player < tournament->n_seats; player++)
      has_played[ajul_tournament_get_number (tournament, pairing, player)] |= games->len > 0;
  }

  fit_jointly (&self);
  self.weight = 1 / fmax (measure_dispersion (&self), least_dispersion);
  fit_jointly (&self);

  variances = centre_variances (&self);
  for (gsize i = 0; i < n; i++)
    estimates[i] =
      has_played[i] ? charge_forfeits (&self, i, variances[i]) : (AjulEstimate){ NAN, NAN, NAN };

  return estimates;
}
