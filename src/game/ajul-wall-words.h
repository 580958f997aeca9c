/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "rules/sets.h"

G_BEGIN_DECLS

/* The translated text that names a wall. Its word agrees with the noun in most languages, so each
 * sentence is written out once for every wall.
 */

/* "Coloured" and the others, in the order of the rule sets: the choices of a list. */
GStrv ajul_wall_dup_labels (void);

const char *ajul_wall_describe_unsupported (RulesSet rule_set);
char *ajul_wall_dup_check_title (RulesSet rule_set, int n_seats);

G_END_DECLS
