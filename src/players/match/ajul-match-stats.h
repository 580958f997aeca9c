/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/match/ajul-match.h"

G_BEGIN_DECLS

#define AJUL_ELO_SCALE 400.0
#define AJUL_NORMAL_QUANTILE 1.959964 /* leaves 2.5% on each side */

/* A value with its 95% interval. NaN stands for unknown; an Elo may be infinite. */
typedef struct {
  double value;
  double low;
  double high;
} AjulEstimate;

typedef struct {
  guint wins;
  guint draws; /* shared wins */
  guint losses;
  guint faults;
  AjulEstimate share;  /* of the wins, where a shared one counts for its part */
  AjulEstimate elo;    /* against the other players */
  AjulEstimate margin; /* over the best other seat, in deals without a fault */
} AjulStanding;

/* The games of one deal are not independent, so every interval takes a deal as one sample. */
AjulStanding ajul_match_get_standing (const AjulMatch *self, int player);

typedef enum {
  AJUL_SPRT_UNDECIDED,
  AJUL_SPRT_ELO0,
  AJUL_SPRT_ELO1,
} AjulSprtVerdict;

typedef struct {
  double llr;   /* the log-likelihood ratio of elo1 over elo0 */
  double bound; /* the test ends beyond this, or beyond its negative */
  AjulSprtVerdict verdict;
} AjulSprt;

AjulSprt ajul_match_get_sprt (const AjulMatch *self);

G_END_DECLS
