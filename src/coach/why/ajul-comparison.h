/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/why/ajul-line.h"

G_BEGIN_DECLS

/* Where the points of a loss go. The numbers are stored, so new ones go last. */
typedef enum {
  AJUL_PART_WALL,
  AJUL_PART_FLOOR,
  AJUL_PART_BONUS,
  AJUL_PART_OTHERS,  /* what the best other seat gains in this round */
  AJUL_PART_LATER,   /* the rest, if either line has a next round */
  AJUL_PART_REPLIES, /* the rest, if neither has: the analyst also weighs other ways to play on */
  AJUL_N_PARTS,
} AjulPart;

/* Two moves in one position, each with the play expected after it to the end of the round. Plain
 * data.
 */
typedef struct {
  AjulLine better;
  AjulLine worse; /* empty if there is nothing to compare with */
  double loss;    /* of the worse move, in points */
} AjulComparison;

/* Fills in @parts, which add up to the loss, and returns the largest. */
AjulPart ajul_comparison_split (const AjulComparison *self,
                                const RulesPosition *position,
                                double parts[AJUL_N_PARTS]);

/* "wall": the same in every locale. */
const char *ajul_part_get_name (AjulPart part);

/* Translated, to stand alone. */
const char *ajul_part_get_label (AjulPart part);

G_END_DECLS
