/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-actions.h"

G_BEGIN_DECLS

/* The sentences that name a colour. Its word agrees with the noun in most languages, so each is
 * written out once for every colour.
 */

typedef struct {
  const char *one;
  const char *many;
} AjulPlural;

/* Marks the two forms of an AjulPlural for translation, as N_() marks one. */
#define NN_(one, many) one, many

const char *ajul_plural_translate (AjulPlural forms, int n);

char *ajul_narrate_take (const AjulAction *action, const char *name);
char *ajul_narrate_wall (const AjulAction *action, const char *name);
char *ajul_narrate_colour_bonus (const AjulAction *action, const char *name);

/* "3 red tiles", or "the first-player marker" for RULES_MARKER: an item for a list. */
char *ajul_narrate_tiles (int kind, int count);

/* "Red", or "First-player marker": a label that stands alone, never part of a sentence. */
const char *ajul_kind_label (int kind);

G_END_DECLS
