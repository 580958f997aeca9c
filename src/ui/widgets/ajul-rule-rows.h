/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/sets.h"

G_BEGIN_DECLS

/* Two combo rows that choose a rule set between them. Each choice has a picture and a line on what
 * it means, and they come in the order of the settings.
 */
void ajul_rule_rows_set_up (AdwComboRow *wall, AdwComboRow *factories);

RulesSet ajul_rule_rows_get (AdwComboRow *wall, AdwComboRow *factories);
void ajul_rule_rows_set (AdwComboRow *wall, AdwComboRow *factories, RulesSet rule_set);

G_END_DECLS
