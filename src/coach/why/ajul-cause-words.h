/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/why/ajul-cause.h"
#include "game/ajul-record.h"

G_BEGIN_DECLS

/* A cause in one or two translated sentences of plain text, whose subject is a move. @record gives
 * the names.
 */

/* Of the worse move: "It leaves 3 blue tiles, with which Ada fills line 3 for 6 points." */
char *ajul_cause_blame (const AjulCause *self, const AjulRecord *record);

/* Of the better one: "It keeps Ada from filling line 3 for 6 points." */
char *ajul_cause_praise (const AjulCause *self, const AjulRecord *record);

G_END_DECLS
