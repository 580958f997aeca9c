/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/why/ajul-comparison.h"

G_BEGIN_DECLS

/* Each says what happens after the worse move and not after the better one. `seat` is another
 * seat, and `take` is from the worse line, unless told otherwise.
 */
typedef enum {
  AJUL_CAUSE_NONE, /* the part is all that there is to say */

  /* The wall */
  AJUL_CAUSE_LINE_MISSED, /* line `index` is not filled, for `points` */
  AJUL_CAUSE_LINE_TAKEN,  /* the same, after `seat` has made `take` in its colour */

  /* The floor */
  AJUL_CAUSE_DROP, /* `take`, the mover's own, drops more than any in the better line */

  /* Bonuses: one of `points` is missed */
  AJUL_CAUSE_ROW_MISSED,
  AJUL_CAUSE_COLUMN_MISSED,
  AJUL_CAUSE_COLOUR_MISSED,

  /* The others */
  AJUL_CAUSE_RIVAL_FILLS,  /* `seat` fills line `index` by `take`, for `points` */
  AJUL_CAUSE_RIVAL_SPARED, /* `seat` pays `points` less, and drops `take` in the better line */
  AJUL_CAUSE_RIVAL_GAINS,  /* `seat` gains `points` more */

  /* Later rounds, for which a line that is filled or missed may be the cause too */
  AJUL_CAUSE_GAME_ENDS,
  AJUL_CAUSE_GAME_GOES_ON,
  AJUL_CAUSE_COLUMN_BEHIND, /* column `index` falls short of `count` tiles */
  AJUL_CAUSE_COLOUR_BEHIND, /* the wall falls short of `count` tiles of colour `index` */
  AJUL_CAUSE_RIVAL_COLUMN,  /* `seat` brings column `index` to `count` tiles */
  AJUL_CAUSE_LINE_BLOCKED,  /* line `index` is not empty, but holds `count` tiles */
  AJUL_CAUSE_START_MISSED,  /* line `index` falls short of `count` tiles */
  AJUL_CAUSE_RIVAL_START,   /* `seat` gets line `index` up to `count` tiles */
  AJUL_CAUSE_MARKER,        /* the marker is missed */
} AjulCauseKind;

/* The largest part of a loss, and what in the two lines brings it about. */
typedef struct {
  AjulCauseKind kind;
  int seat;
  int index;
  int count;
  int points;
  AjulTake take;
  gboolean is_left; /* the tiles of `take` lie there right after the move */
  int bonus;        /* that `seat` earns besides, and only in the worse line */

  AjulPart part;
  double size; /* of the part */
  int offset;  /* by how much that exceeds the loss */
} AjulCause;

/* The loss must be above 0. */
AjulCause ajul_cause_find (const AjulComparison *comparison, const RulesPosition *position);

G_END_DECLS
