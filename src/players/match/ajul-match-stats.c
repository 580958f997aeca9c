/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/match/ajul-match-stats.h"

#include <math.h>

#define SPRT_ERROR_RATE 0.05

typedef struct {
  double count;
  double mean;
  double squares; /* of the distances from the mean */
} Samples;

/* Welford's update, which loses no precision to large sums. */
static void
add_sample (Samples *samples, double value)
{
  double distance = value - samples->mean;

  samples->count++;
  samples->mean += distance / samples->count;
  samples->squares += distance * (value - samples->mean);
}

/* Student's t for 95%: exact for few degrees of freedom, then by the Cornish-Fisher expansion. */
static double
student_quantile (double degrees)
{
  static const double exact[] = {
    AJUL_NORMAL_QUANTILE, 12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365
  };
  const double z = AJUL_NORMAL_QUANTILE;

  if ((gsize) degrees < G_N_ELEMENTS (exact))
    return exact[(int) degrees];

  return z + (pow (z, 3) + z) / (4 * degrees)
         + (5 * pow (z, 5) + 16 * pow (z, 3) + 3 * z) / (96 * degrees * degrees);
}

static double
variance_of_mean (const Samples *samples)
{
  return samples->squares / (samples->count - 1) / samples->count;
}

static AjulEstimate
estimate_mean (const Samples *samples)
{
  double reach = samples->count > 1
                   ? student_quantile (samples->count - 1) * sqrt (variance_of_mean (samples))
                   : NAN;
  double mean = samples->count > 0 ? samples->mean : NAN;

  return (AjulEstimate){ mean, mean - reach, mean + reach };
}

/* Wilson's interval, for as many independent games as would give the variance seen among the deals
 * (Korn and Graubard, 1998). It stays within 0 and 1, and does not shrink to nothing after a clean
 * sweep: without any variance, each deal counts as one game.
 */
static AjulEstimate
estimate_share (const Samples *samples)
{
  gboolean varies = samples->squares > 1e-9;
  double p = samples->mean;
  double n = varies ? p * (1 - p) / variance_of_mean (samples) : samples->count;
  double z = varies ? student_quantile (samples->count - 1) : AJUL_NORMAL_QUANTILE;
  double centre;
  double reach;

  if (samples->count == 0)
    return (AjulEstimate){ NAN, NAN, NAN };

  centre = (p + z * z / (2 * n)) / (1 + z * z / n);
  reach = z * sqrt (p * (1 - p) / n + z * z / (4 * n * n)) / (1 + z * z / n);

  return (AjulEstimate){ p, p > 0 ? centre - reach : 0, p < 1 ? centre + reach : 1 };
}

/* A player wins in proportion to 10^(Elo / 400), and the others are taken to be equal. */
static double
share_to_elo (double share, int n_players)
{
  return AJUL_ELO_SCALE * (log10 (share * (n_players - 1)) - log10 (1 - share));
}

static double
elo_to_share (double elo, int n_players)
{
  double weight = pow (10, elo / AJUL_ELO_SCALE);

  return weight / (weight + n_players - 1);
}

static const AjulMatchGame *
get_deal (const AjulMatch *self, guint index)
{
  return &g_array_index (self->games, AjulMatchGame, (gsize) index * (gsize) self->n_players);
}

static Samples
sample_shares (const AjulMatch *self, int player)
{
  Samples shares = { 0 };

  for (guint deal = 0; deal < ajul_match_count_deals (self); deal++) {
    const AjulMatchGame *games = get_deal (self, deal);
    double wins = 0;

    for (int i = 0; i < self->n_players; i++) {
      if (games[i].winners >> player & 1)
        wins += 1.0 / __builtin_popcount (games[i].winners);
    }
    add_sample (&shares, wins / self->n_players);
  }

  return shares;
}

/* NaN for a game with a fault. */
static double
get_margin (const AjulMatchGame *game, int n_players, int player)
{
  int best_other = 0;

  for (int other = 0; other < n_players; other++) {
    if (game->faults[other] != AJUL_FAULT_NONE)
      return NAN;
    if (other != player)
      best_other = MAX (best_other, game->scores[other]);
  }

  return game->scores[player] - best_other;
}

static Samples
sample_margins (const AjulMatch *self, int player)
{
  Samples margins = { 0 };

  for (guint deal = 0; deal < ajul_match_count_deals (self); deal++) {
    double sum = 0;

    for (int i = 0; i < self->n_players; i++)
      sum += get_margin (get_deal (self, deal) + i, self->n_players, player);
    if (!isnan (sum))
      add_sample (&margins, sum / self->n_players);
  }

  return margins;
}

AjulStanding
ajul_match_get_standing (const AjulMatch *self, int player)
{
  Samples shares = sample_shares (self, player);
  Samples margins = sample_margins (self, player);
  AjulStanding standing = { .share = estimate_share (&shares), .margin = estimate_mean (&margins) };

  standing.elo.value = share_to_elo (standing.share.value, self->n_players);
  standing.elo.low = share_to_elo (standing.share.low, self->n_players);
  standing.elo.high = share_to_elo (standing.share.high, self->n_players);

  for (guint i = 0; i < self->games->len; i++) {
    const AjulMatchGame *game = &g_array_index (self->games, AjulMatchGame, i);

    if (game->winners == 1U << player)
      standing.wins++;
    else if (game->winners >> player & 1)
      standing.draws++;
    else
      standing.losses++;
    standing.faults += game->faults[player] != AJUL_FAULT_NONE;
  }

  return standing;
}

/* The generalised SPRT in its normal approximation, with a deal as one sample. */
AjulSprt
ajul_match_get_sprt (const AjulMatch *self)
{
  Samples shares = sample_shares (self, 0);
  Samples padded = shares;
  double share0 = elo_to_share (self->elo0, self->n_players);
  double share1 = elo_to_share (self->elo1, self->n_players);
  AjulSprt sprt = { .bound = log ((1 - SPRT_ERROR_RATE) / SPRT_ERROR_RATE) };

  /* One won and one lost deal more keep a few equal results from passing for certainty. */
  add_sample (&padded, 0);
  add_sample (&padded, 1);
  sprt.llr = shares.count * (share1 - share0) * (2 * shares.mean - share0 - share1)
             / (2 * padded.squares / padded.count);

  if (fabs (sprt.llr) >= sprt.bound)
    sprt.verdict = sprt.llr > 0 ? AJUL_SPRT_ELO1 : AJUL_SPRT_ELO0;

  return sprt;
}
