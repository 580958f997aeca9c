/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-actions.h"

G_BEGIN_DECLS

/* The translated text of the special factories. */

/* "Shield": a label that stands alone, never part of a sentence. */
const char *ajul_disc_label (RulesDisc disc);

/* A sentence or two on what it does. */
const char *ajul_disc_explain (RulesDisc disc);

/* How discs and neighbours come about, for someone who knows only plain factories. */
const char *ajul_discs_introduce (void);

/* What the discs have to do with @action, which is of any kind; NULL if nothing. */
char *ajul_narrate_discs (const AjulAction *action, const char *name, gboolean is_you);

G_END_DECLS
