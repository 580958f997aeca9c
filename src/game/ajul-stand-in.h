/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "rules/legal.h"

G_BEGIN_DECLS

/* A sensible move, found at once and always the same, for a seat that resigned or ran out of time.
 */
RulesMove ajul_stand_in_move (const RulesPosition *position);

G_END_DECLS
