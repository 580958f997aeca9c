/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-draft-lid.h"

#include <glib/gi18n.h>

enum { N_TILES = RULES_N_COLOURS * RULES_TILES_PER_COLOUR };

typedef struct {
  int least;
  int most;
} Range;

static int
count_bag (const AjulDraft *self)
{
  int count = 0;

  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    count += ajul_draft_count_bag (self, colour);

  return count;
}

static gboolean
awaits_deal (const AjulDraft *self)
{
  RulesPosition position = { .phase = RULES_PHASE_TAKE };
  g_autoptr (GPtrArray) problems = ajul_draft_check (self, &position);

  return position.phase == RULES_PHASE_DEAL;
}

/* Until the bag is first refilled, each deal takes a known number from it, or with discs one more.
 * From then on it depends on the play.
 */
static Range
expect_bag (const AjulDraft *self)
{
  int n_deals = self->round - awaits_deal (self);
  int most = N_TILES - n_deals * RULES_FACTORY_SIZE * rules_n_factories (self->n_seats);
  int least = most - (rules_has_discs (self->rule_set) ? n_deals : 0);

  return least >= 0 ? (Range){ least, most } : (Range){ 0, N_TILES };
}

char *
ajul_draft_doubt_bag (const AjulDraft *self)
{
  Range range = expect_bag (self);
  int count = count_bag (self);

  if (count > range.most)
    return g_strdup_printf (
      ngettext (
        "The bag would hold %1$d tile, but by this round it has only %2$d: the rest are in the lid",
        "The bag would hold %1$d tiles, but by this round it has only %2$d: the rest are in the lid",
        count),
      count, range.most);
  if (count < range.least)
    return g_strdup_printf (
      ngettext ("The bag would hold %1$d tile, but in this round it still has %2$d",
                "The bag would hold %1$d tiles, but in this round it still has %2$d", count),
      count, range.least);

  return NULL;
}

void
ajul_draft_work_out_lid (AjulDraft *self)
{
  int discarded[RULES_N_COLOURS] = { 0 };

  memset (self->lid, 0, sizeof self->lid);
  for (int seat = 0; seat < self->n_seats; seat++) {
    for (int cell = 0; cell < RULES_N_CELLS; cell++) {
      int row = cell / RULES_WALL_SIZE;
      int colour = self->boards[seat].wall[row][cell % RULES_WALL_SIZE];

      if (colour != RULES_NO_TILE)
        discarded[colour] += row;
    }
  }

  /* Each comes from a colour that the walls still ask for, or else from the commonest. */
  for (int n = count_bag (self) - expect_bag (self).most; n > 0; n--) {
    int best = 0;
    int best_claim = 0;

    for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
      int left = ajul_draft_count_bag (self, colour);
      int claim = left + (left > 0 && self->lid[colour] < discarded[colour] ? N_TILES : 0);

      best = claim > best_claim ? colour : best;
      best_claim = MAX (claim, best_claim);
    }
    self->lid[best]++;
  }
}
