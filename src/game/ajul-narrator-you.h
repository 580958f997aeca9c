/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-actions.h"

G_BEGIN_DECLS

/* The sentence that tells the seat of @action what it does, in the second person; NULL if it is not
 * the seat that acts.
 */
char *ajul_narrate_to_you (const AjulAction *action);

G_END_DECLS
