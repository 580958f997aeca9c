/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/why/ajul-comparison.h"
#include "game/ajul-record.h"

G_BEGIN_DECLS

/* All of these give translated sentences of plain text. @record gives the names. */

/* What the first move of @line does, in one to three sentences that the line bears out: "It
 * completes line 3, for 5 points on the wall."
 */
char *
ajul_explain_move (const RulesPosition *position, const AjulLine *line, const AjulRecord *record);

/* The point of the better move; what it does, if it is hardly better or stands alone. */
char *ajul_explain_better (const RulesPosition *position,
                           const AjulComparison *comparison,
                           const AjulRecord *record);

/* The same, and by how much it beats the worse move, which is the one that scores most at once. */
char *ajul_explain_find (const RulesPosition *position,
                         const AjulComparison *comparison,
                         const AjulRecord *record);

/* What is wrong with the worse move; what it does, if it is hardly worse. */
char *ajul_explain_worse (const RulesPosition *position,
                          const AjulComparison *comparison,
                          const AjulRecord *record);

/* A legal move in words: "Ada takes 2 red tiles from factory 1 to line 3." */
char *ajul_describe_move (const RulesPosition *position, RulesMove move, const AjulRecord *record);

G_END_DECLS
