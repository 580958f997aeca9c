/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* For code in this tree, which works on RulesPosition values. It is not installed. */

#include <ajul/ajul.h>

#include "rules/move.h"
#include "rules/position.h"
#include "rules/random.h"

G_BEGIN_DECLS

struct _AjulPosition {
  RulesPosition rules;
};

struct _AjulRandom {
  RulesRandom rules;
};

static inline const RulesPosition *
ajul_position_as_rules (const AjulPosition *position)
{
  return &position->rules;
}

/* A view of @rules, not a copy: do not free it. */
static inline const AjulPosition *
ajul_position_from_rules (const RulesPosition *rules)
{
  return (const AjulPosition *) rules;
}

G_END_DECLS
