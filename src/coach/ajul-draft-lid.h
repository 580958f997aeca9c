/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-draft.h"

G_BEGIN_DECLS

/* What the round of a draft says of its bag, and so of its lid, which people seldom count. */

/* A translated warning if no game has that many tiles in the bag, or else NULL. */
char *ajul_draft_doubt_bag (const AjulDraft *self);

/* Fills the lid so that the bag is right. The walls tell the colours of most of its tiles; those
 * that fell on a floor are a guess.
 */
void ajul_draft_work_out_lid (AjulDraft *self);

G_END_DECLS
