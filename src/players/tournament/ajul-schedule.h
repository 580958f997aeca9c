/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "rules/position.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_ROUND_ROBIN, /* each meets all others */
  AJUL_GAUNTLET,    /* the first meets all others */
} AjulScheduleKind;

/* The entrants of a pairing, by rising number. */
typedef struct {
  guint entrants[RULES_MAX_SEATS];
} AjulPairing;

/* An array of AjulPairing, no two alike, in which all entrants but a gauntlet's first play equally
 * often. It is never longer than the list of all pairs. There must be an entrant for each seat.
 */
GArray *ajul_schedule_new (AjulScheduleKind kind, guint n_entrants, int n_seats);

G_END_DECLS
