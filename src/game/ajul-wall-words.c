/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game/ajul-wall-words.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *label;
  const char *unsupported;
  const char *check_title;
} words[] = {
  { NC_ ("wall", "Coloured"), N_ ("The player does not play on the coloured wall"),
    N_ ("Legal moves on the coloured wall (seats: %d)") },
  { NC_ ("wall", "Grey"), N_ ("The player does not play on the grey wall"),
    N_ ("Legal moves on the grey wall (seats: %d)") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (words) == RULES_N_SETS);

GStrv
ajul_wall_dup_labels (void)
{
  GStrv labels = g_new0 (char *, RULES_N_SETS + 1);

  for (int i = 0; i < RULES_N_SETS; i++)
    labels[i] = g_strdup (g_dpgettext2 (GETTEXT_PACKAGE, "wall", words[i].label));

  return labels;
}

const char *
ajul_wall_describe_unsupported (RulesSet rule_set)
{
  return _(words[rule_set].unsupported);
}

/* msgfmt checks the translations of these formats. */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

char *
ajul_wall_dup_check_title (RulesSet rule_set, int n_seats)
{
  return g_strdup_printf (_(words[rule_set].check_title), n_seats);
}
