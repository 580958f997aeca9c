/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#include "rules/sets.h"

G_BEGIN_DECLS

/* The translated text that names and explains a rule set. A wall's word agrees with the noun in
 * most languages, so each sentence with it is written out once for every wall.
 */

/* "Coloured" and the others, in the order of the walls; "Plain" and "Special". */
GStrv ajul_wall_dup_labels (void);
GStrv ajul_factories_dup_labels (void);

/* One line on that part of @rule_set. */
const char *ajul_wall_summarise (RulesSet rule_set);
const char *ajul_factories_summarise (RulesSet rule_set);

const char *ajul_wall_describe_unsupported (RulesSet rule_set);

/* Sentences with the numbers of the wall of @rule_set. */
char *ajul_wall_describe_floor (RulesSet rule_set);
char *ajul_wall_describe_bonuses (RulesSet rule_set);

/* The wall of @rule_set for someone who knows the game, as short paragraphs. The last has its
 * numbers. */
GStrv ajul_wall_explain (RulesSet rule_set);

G_END_DECLS
