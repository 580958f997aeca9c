/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-actions.h"

G_BEGIN_DECLS

/* The sentences that name a colour. Its word agrees with the noun in most languages, so each is
 * written out once for every colour.
 */

char *ajul_narrate_take (const AjulAction *action, const char *name);
char *ajul_narrate_wall (const AjulAction *action, const char *name);
char *ajul_narrate_colour_bonus (const AjulAction *action, const char *name);

G_END_DECLS
