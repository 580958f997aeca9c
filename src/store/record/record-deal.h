/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/deal.h"
#include "store/record/record-text.h"

G_BEGIN_DECLS

/* Read the values of "Discs" and of "Deal", for a @position that waits for its deal. The second
 * checks all of @deal, so that must have its discs already.
 */
gboolean record_read_discs (const RulesPosition *position,
                            const char *text,
                            RulesDiscs *discs,
                            GError **error);
gboolean
record_read_deal (const RulesPosition *position, const char *text, RulesDeal *deal, GError **error);

G_END_DECLS
