/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"

G_BEGIN_DECLS

/* Who won a finished game, and why. */
char *ajul_narrate_result (const AjulSnapshot *snapshot, const AjulRecord *record);

/* What ended it. */
char *ajul_narrate_ending (const AjulSnapshot *snapshot, const AjulRecord *record);

G_END_DECLS
