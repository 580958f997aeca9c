/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "eval/net.h"

/* How a game is expected to end, as the net tells it. */
typedef struct {
  int32_t scores[RULES_MAX_SEATS]; /* in MASTER_POINT; only their differences mean anything */
  int16_t tilts[RULES_MAX_SEATS];  /* what each seat's chance has beyond that of its score */
  int16_t sharpness;               /* how surely a lead wins */
  uint8_t winners;                 /* a bit for each, if the game ends with this round; else 0 */
} MasterOutlook;

/* The same in a form of which means can be taken. */
typedef struct {
  float leads[RULES_MAX_SEATS];   /* in points, over the mean of all seats */
  float chances[RULES_MAX_SEATS]; /* of winning */
} MasterForecast;

/* The score of @seat less that of the best other seat. */
static inline int
master_outlook_margin (const MasterOutlook *outlook, int n_seats, int seat)
{
  int best = INT32_MIN;

  for (int other = 0; other < n_seats; other++) {
    if (other != seat && outlook->scores[other] > best)
      best = outlook->scores[other];
  }

  return outlook->scores[seat] - best;
}

static inline void
master_forecast_add (MasterForecast *sum, const MasterForecast *term, float factor)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    sum->leads[seat] += factor * term->leads[seat];
    sum->chances[seat] += factor * term->chances[seat];
  }
}

/* Within 0.01% of the exponential function, for @x up to 80. Unlike that of the C library, it is
 * the same on every system.
 */
static inline float
master_exp (float x)
{
  const float lowest = -80;
  const int bias = 127;
  float power = (x > lowest ? x : lowest) * 1.442695F + (float) bias;
  int whole = (int) power;
  float part = power - (float) whole;
  union {
    int32_t bits;
    float value;
  } scale = { whole << 23 };

  return scale.value * (1 + part * (0.6951165F + part * (0.2276444F + part * 0.0770681F)));
}

/* The slope, for each point, of the softmax that turns scores into chances. */
float master_sharpness_slope (int sharpness);

MasterForecast master_forecast_of (const MasterOutlook *outlook, int n_seats);
