/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "eval/outlook.h"

float
master_sharpness_slope (int sharpness)
{
  const float usual_slope = 0.2F;
  const int steepest = 4 * MASTER_ACTIVATION_ONE;

  return usual_slope
         * master_exp ((float) master_at_most (sharpness, steepest) / MASTER_ACTIVATION_ONE);
}

static void
find_chances (const MasterOutlook *outlook, int n_seats, MasterForecast *forecast)
{
  float slope = master_sharpness_slope (outlook->sharpness);
  float logits[RULES_MAX_SEATS];
  float top;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    logits[seat] =
      slope * forecast->leads[seat] + (float) outlook->tilts[seat] / MASTER_ACTIVATION_ONE;

  top = logits[0];
  for (int seat = 1; seat < n_seats; seat++)
    top = logits[seat] > top ? logits[seat] : top;
  for (int seat = 0; seat < n_seats; seat++)
    forecast->chances[seat] = master_exp (logits[seat] - top);
}

MasterForecast
master_forecast_of (const MasterOutlook *outlook, int n_seats)
{
  MasterForecast forecast = { 0 };
  float unit = 1.0F / (float) (n_seats * MASTER_POINT);
  int points = 0;
  float total = 0;

  for (int seat = 0; seat < n_seats; seat++)
    points += outlook->scores[seat];
  for (int seat = 0; seat < n_seats; seat++) {
    forecast.leads[seat] = (float) (outlook->scores[seat] * n_seats - points) * unit;
    forecast.chances[seat] = (float) (outlook->winners >> seat & 1);
  }

  if (outlook->winners == 0)
    find_chances (outlook, n_seats, &forecast);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    total += forecast.chances[seat];
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    forecast.chances[seat] /= total;

  return forecast;
}
