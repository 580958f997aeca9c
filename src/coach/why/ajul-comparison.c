/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/why/ajul-comparison.h"

#include <glib/gi18n.h>

static const struct {
  const char *name;
  const char *label;
} terms[AJUL_N_PARTS] = {
  [AJUL_PART_WALL] = { "wall", NC_ ("where points are lost", "Wall") },
  [AJUL_PART_FLOOR] = { "floor", NC_ ("where points are lost", "Floor") },
  [AJUL_PART_BONUS] = { "bonuses", NC_ ("where points are lost", "Bonuses") },
  [AJUL_PART_OTHERS] = { "others", NC_ ("where points are lost", "What others gain") },
  [AJUL_PART_LATER] = { "later", NC_ ("where points are lost", "Later rounds") },
  [AJUL_PART_REPLIES] = { "replies", NC_ ("where points are lost", "Other replies") },
};

static int
get_rival_total (const AjulUpshot *upshot, int seat)
{
  return upshot->seats[ajul_upshot_find_rival (upshot, seat)].total;
}

AjulPart
ajul_comparison_split (const AjulComparison *self,
                       const RulesPosition *position,
                       double parts[AJUL_N_PARTS])
{
  AjulUpshot better = ajul_line_follow (&self->better, position);
  AjulUpshot worse = ajul_line_follow (&self->worse, position);
  gboolean is_last = better.end.phase == RULES_PHASE_OVER && worse.end.phase == RULES_PHASE_OVER;
  AjulPart largest = AJUL_PART_WALL;
  int seat = position->seat;
  double rest = self->loss;

  parts[AJUL_PART_WALL] = better.seats[seat].wall - worse.seats[seat].wall;
  parts[AJUL_PART_FLOOR] = worse.seats[seat].floor - better.seats[seat].floor;
  parts[AJUL_PART_BONUS] = better.seats[seat].bonus - worse.seats[seat].bonus;
  parts[AJUL_PART_OTHERS] = get_rival_total (&worse, seat) - get_rival_total (&better, seat);
  for (AjulPart part = 0; part < AJUL_PART_LATER; part++)
    rest -= parts[part];
  parts[AJUL_PART_LATER] = is_last ? 0 : rest;
  parts[AJUL_PART_REPLIES] = is_last ? rest : 0;

  for (AjulPart part = 0; part < AJUL_PART_REPLIES; part++)
    largest = parts[part] > parts[largest] ? part : largest;

  /* What the lines show teaches more than what they do not. */
  return parts[largest] > 0 ? largest : AJUL_PART_REPLIES;
}

const char *
ajul_part_get_name (AjulPart part)
{
  return terms[part].name;
}

const char *
ajul_part_get_label (AjulPart part)
{
  return g_dpgettext2 (NULL, "where points are lost", terms[part].label);
}
