/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/tournament/ajul-schedule.h"

typedef struct {
  GArray *pairings;
  guint n_entrants;
  guint n_seats;
} Schedule;

static void
add (Schedule *self, AjulPairing pairing)
{
  guint *entrants = pairing.entrants;

  for (guint i = 1; i < self->n_seats; i++) {
    for (guint j = i; j > 0 && entrants[j] < entrants[j - 1]; j--) {
      guint lower = entrants[j];

      entrants[j] = entrants[j - 1];
      entrants[j - 1] = lower;
    }
  }

  g_array_append_val (self->pairings, pairing);
}

/* Every way to fill the seats from @seat on with entrants from @first on. */
static void
add_all (Schedule *self, AjulPairing pairing, guint seat, guint first)
{
  if (seat == self->n_seats) {
    add (self, pairing);
    return;
  }

  for (guint entrant = first; entrant < self->n_entrants; entrant++) {
    pairing.entrants[seat] = entrant;
    add_all (self, pairing, seat + 1, entrant + 1);
  }
}

/* The others stand in a ring, and each run of neighbours meets the first. */
static void
add_gauntlet (Schedule *self)
{
  guint n_others = self->n_entrants - 1;

  for (guint start = 0; start < (self->n_entrants > self->n_seats ? n_others : 1); start++) {
    AjulPairing pairing = { { 0 } };

    for (guint seat = 1; seat < self->n_seats; seat++)
      pairing.entrants[seat] = 1 + (start + seat - 1) % n_others;
    add (self, pairing);
  }
}

/* A cyclic design. The entrants stand in a ring, and a pattern of places is turned once round it.
 * That seats everyone equally often, and brings together all who stand as far apart as two places
 * of the pattern. So patterns are added until every distance has been met.
 */

/* Adds @change to the count in @met of each distance in @pattern, and returns the sum of the counts
 * that it found.
 */
static int
count_distances (const Schedule *self, const AjulPairing *pattern, int *met, int change)
{
  int found = 0;

  for (guint i = 0; i < self->n_seats; i++) {
    for (guint j = 0; j < self->n_seats; j++) {
      guint from = pattern->entrants[j];
      guint to = pattern->entrants[i];
      guint distance = to >= from ? to - from : to + self->n_entrants - from;

      if (i != j) {
        found += met[distance];
        met[distance] += change;
      }
    }
  }

  return found;
}

/* Fills the places from @seat on so that the fewest distances are repeated, and returns how many.
 */
static int
complete_pattern (const Schedule *self, AjulPairing *pattern, guint seat, int *met)
{
  AjulPairing trial = *pattern;
  int least = G_MAXINT;

  if (seat == self->n_seats) {
    least = count_distances (self, pattern, met, 1);
    count_distances (self, pattern, met, -1);
    return least;
  }

  for (guint place = seat > 2 ? pattern->entrants[seat - 1] + 1 : 1;
       place < self->n_entrants && least > 0; place++) {
    int repeats;

    if (place == trial.entrants[1])
      continue;

    trial.entrants[seat] = place;
    repeats = complete_pattern (self, &trial, seat + 1, met);
    if (repeats < least) {
      least = repeats;
      *pattern = trial;
    }
  }

  return least;
}

static void
add_cycles (Schedule *self)
{
  g_autofree int *met = g_new0 (int, self->n_entrants);

  for (guint distance = self->n_entrants / 2; distance > 0; distance--) {
    AjulPairing pattern = { { 0, distance } };

    if (met[distance] > 0)
      continue;

    complete_pattern (self, &pattern, 2, met);
    count_distances (self, &pattern, met, 1);

    for (guint turn = 0; turn < self->n_entrants; turn++) {
      AjulPairing pairing = { { 0 } };

      for (guint seat = 0; seat < self->n_seats; seat++)
        pairing.entrants[seat] = (pattern.entrants[seat] + turn) % self->n_entrants;
      add (self, pairing);
    }
  }
}

GArray *
ajul_schedule_new (AjulScheduleKind kind, guint n_entrants, int n_seats)
{
  Schedule self = { g_array_new (FALSE, FALSE, sizeof (AjulPairing)), n_entrants, (guint) n_seats };

  g_assert (n_entrants >= self.n_seats);

  if (kind == AJUL_GAUNTLET)
    add_gauntlet (&self);
  /* While a table leaves out two at most, there are no more tables than pairs. */
  else if (n_seats == 2 || n_entrants <= self.n_seats + 2)
    add_all (&self, (AjulPairing){ { 0 } }, 0, 0);
  else
    add_cycles (&self);

  return self.pairings;
}
