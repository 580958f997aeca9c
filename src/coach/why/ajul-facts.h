/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/why/ajul-line.h"

G_BEGIN_DECLS

/* What a move does, read from the position alone. Lines count from 0. The themes of
 * numbered puzzles depend on these facts, so add new ones rather than redefine them.
 */
typedef struct {
  gboolean is_forced; /* there is no other move */
  int fitted;         /* tiles that go to the pattern line */
  int spilled;        /* tiles that do not */
  int dropped;        /* those of them that no shield catches */
  int lacking;        /* tiles that the line still needs afterwards */
  int wall_points;    /* what the line that it completes, or the tile that it places, scores */
  gboolean fills_row; /* on the wall, once the round is scored */
  gboolean fills_column;
  gboolean fills_colour;
  gboolean doubles; /* `wall_points` are those of a printed place that scores twice */
  gboolean takes_shield;
  int group; /* the tiles of its colour that a pass leaves on the neighbour, if it adds to some */
  int avoided_factory;   /* the other neighbour, if only that one has the colour; or 0 */
  gboolean takes_marker; /* and a next round may follow */
  int denied_seat;       /* needs these tiles to complete `denied_line`; or RULES_NO_SEAT */
  int denied_line;
  int floored_seat; /* gets `floored` tiles on its floor; or RULES_NO_SEAT */
  int floored;
  gboolean line_is_idle;  /* from ajul_line_facts(): what it puts on its line never scores */
  gboolean floor_is_sure; /* with its next move, whatever it takes; else in the line given */
} AjulMoveFacts;

/* @line is a legal move and, if known, the best play after it. */
AjulMoveFacts ajul_move_facts (const RulesPosition *position, const RulesMove *line, int length);

/* Those of them that are borne out by @line, and matter there. */
AjulMoveFacts ajul_line_facts (const RulesPosition *position, const AjulLine *line);

G_END_DECLS
