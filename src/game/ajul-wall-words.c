/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game/ajul-wall-words.h"

#include <glib/gi18n-lib.h>

#include "base/ajul-text.h"

static const struct {
  const char *label;
  const char *summary;
  const char *unsupported;
} words[] = {
  { NC_ ("wall", "Coloured"), N_ ("Each colour has its place in each row"),
    N_ ("The player does not play on the coloured wall") },
  { NC_ ("wall", "Grey"), N_ ("You choose the column of each tile"),
    N_ ("The player does not play on the grey wall") },
  { NC_ ("wall", "Crystal 1"), N_ ("You choose columns, and five printed places score double"),
    N_ ("The player does not play on the first crystal wall") },
  { NC_ ("wall", "Crystal 2"),
    N_ ("You choose columns around five printed places, for higher bonuses"),
    N_ ("The player does not play on the second crystal wall") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (words) == RULES_N_WALLS);

GStrv
ajul_wall_dup_labels (void)
{
  GStrv labels = g_new0 (char *, RULES_N_WALLS + 1);

  for (int i = 0; i < RULES_N_WALLS; i++)
    labels[i] = g_strdup (g_dpgettext2 (GETTEXT_PACKAGE, "wall", words[i].label));

  return labels;
}

GStrv
ajul_factories_dup_labels (void)
{
  const char *labels[] = { C_("factories", "Plain"), C_("factories", "Special"), NULL };

  return g_strdupv ((GStrv) labels);
}

const char *
ajul_wall_summarise (RulesSet rule_set)
{
  return _(words[rules_wall_of (rule_set)].summary);
}

const char *
ajul_factories_summarise (RulesSet rule_set)
{
  return rules_has_discs (rule_set)
    ? _("Each round, discs give some factories a rule of their own")
    : _("All factories are alike");
}

const char *
ajul_wall_describe_unsupported (RulesSet rule_set)
{
  return _(words[rules_wall_of (rule_set)].unsupported);
}

char *
ajul_wall_describe_floor (RulesSet rule_set)
{
  g_autoptr (GString) prices = g_string_new (NULL);

  for (int i = 0; i < RULES_FLOOR_SIZE; i++)
    ajul_text_append (prices, C_("list separator", ", "),
                                  g_strdup_printf ("%d", rules_floor_cost (rule_set, i + 1)
                                                           - rules_floor_cost (rule_set, i)));

  /* Translators: %s is seven numbers, such as "1, 1, 2, 2, 2, 3, 3". */
  return g_strdup_printf (_("The places of the floor cost %s."), prices->str);
}

char *
ajul_wall_describe_bonuses (RulesSet rule_set)
{
  const RulesWallInfo *info = rules_wall_info (rule_set);

  return g_strdup_printf (
    /* Translators: the numbers are points, from 2 to 12. */
    _("At the end, a full row earns %1$d, a full column %2$d, and five tiles of a colour %3$d."),
       info->row_bonus, info->column_bonus, info->colour_bonus);
}

GStrv
ajul_wall_explain (RulesSet rule_set)
{
  const RulesWallInfo *info = rules_wall_info (rule_set);
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  g_autofree char *floor = ajul_wall_describe_floor (rule_set);
  g_autofree char *bonuses = ajul_wall_describe_bonuses (rule_set);
  g_autofree char *numbers = g_strjoin (" ", floor, bonuses, NULL);

  if (info->chooses_column)
    g_strv_builder_add (
      lines,
      _("You choose the column of each tile that goes to your wall. No column may hold a colour twice."));
  if (info->chooses_column && rules_wall_has_prints (rule_set))
    g_strv_builder_add (
      lines,
      _("A printed place takes only its colour. If you put that colour elsewhere in its row or column, the place is spoilt and stays empty."));
  if (info->doubles)
    g_strv_builder_add (lines, _("A tile on a printed place scores double."));
  g_strv_builder_add (lines, numbers);

  return g_strv_builder_end (lines);
}
