/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game/ajul-narrator-colours.h"

#include <glib/gi18n-lib.h>

/* msgfmt checks the translations of these formats. */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

static const AjulPlural factory_to_line[RULES_N_COLOURS] = {
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d blue tile from factory %d to line %d.",
         "%s takes %d blue tiles from factory %d to line %d.") },
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d yellow tile from factory %d to line %d.",
         "%s takes %d yellow tiles from factory %d to line %d.") },
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d red tile from factory %d to line %d.",
         "%s takes %d red tiles from factory %d to line %d.") },
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d black tile from factory %d to line %d.",
         "%s takes %d black tiles from factory %d to line %d.") },
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d white tile from factory %d to line %d.",
         "%s takes %d white tiles from factory %d to line %d.") },
};

static const AjulPlural factory_to_floor[RULES_N_COLOURS] = {
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d blue tile from factory %d to the floor.",
         "%s takes %d blue tiles from factory %d to the floor.") },
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d yellow tile from factory %d to the floor.",
         "%s takes %d yellow tiles from factory %d to the floor.") },
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d red tile from factory %d to the floor.",
         "%s takes %d red tiles from factory %d to the floor.") },
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d black tile from factory %d to the floor.",
         "%s takes %d black tiles from factory %d to the floor.") },
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d white tile from factory %d to the floor.",
         "%s takes %d white tiles from factory %d to the floor.") },
};

static const AjulPlural centre_to_line[RULES_N_COLOURS] = {
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d blue tile from the centre to line %d.",
         "%s takes %d blue tiles from the centre to line %d.") },
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d yellow tile from the centre to line %d.",
         "%s takes %d yellow tiles from the centre to line %d.") },
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d red tile from the centre to line %d.",
         "%s takes %d red tiles from the centre to line %d.") },
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d black tile from the centre to line %d.",
         "%s takes %d black tiles from the centre to line %d.") },
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d white tile from the centre to line %d.",
         "%s takes %d white tiles from the centre to line %d.") },
};

static const AjulPlural centre_to_floor[RULES_N_COLOURS] = {
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d blue tile from the centre to the floor.",
         "%s takes %d blue tiles from the centre to the floor.") },
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d yellow tile from the centre to the floor.",
         "%s takes %d yellow tiles from the centre to the floor.") },
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d red tile from the centre to the floor.",
         "%s takes %d red tiles from the centre to the floor.") },
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d black tile from the centre to the floor.",
         "%s takes %d black tiles from the centre to the floor.") },
  /* Translators: %s is a player. */
  { NN_ ("%s takes %d white tile from the centre to the floor.",
         "%s takes %d white tiles from the centre to the floor.") },
};

static const AjulPlural to_wall[RULES_N_COLOURS] = {
  /* Translators: %s is a player, who tiles the wall. */
  { NN_ ("%s places a blue tile in row %d, column %d, for %d point.",
         "%s places a blue tile in row %d, column %d, for %d points.") },
  /* Translators: %s is a player, who tiles the wall. */
  { NN_ ("%s places a yellow tile in row %d, column %d, for %d point.",
         "%s places a yellow tile in row %d, column %d, for %d points.") },
  /* Translators: %s is a player, who tiles the wall. */
  { NN_ ("%s places a red tile in row %d, column %d, for %d point.",
         "%s places a red tile in row %d, column %d, for %d points.") },
  /* Translators: %s is a player, who tiles the wall. */
  { NN_ ("%s places a black tile in row %d, column %d, for %d point.",
         "%s places a black tile in row %d, column %d, for %d points.") },
  /* Translators: %s is a player, who tiles the wall. */
  { NN_ ("%s places a white tile in row %d, column %d, for %d point.",
         "%s places a white tile in row %d, column %d, for %d points.") },
};

static const AjulPlural colour_bonus[RULES_N_COLOURS] = {
  /* Translators: %s is a player. */
  { NN_ ("%s gets %d point for five blue tiles.", "%s gets %d points for five blue tiles.") },
  /* Translators: %s is a player. */
  { NN_ ("%s gets %d point for five yellow tiles.", "%s gets %d points for five yellow tiles.") },
  /* Translators: %s is a player. */
  { NN_ ("%s gets %d point for five red tiles.", "%s gets %d points for five red tiles.") },
  /* Translators: %s is a player. */
  { NN_ ("%s gets %d point for five black tiles.", "%s gets %d points for five black tiles.") },
  /* Translators: %s is a player. */
  { NN_ ("%s gets %d point for five white tiles.", "%s gets %d points for five white tiles.") },
};

static const AjulPlural tiles[RULES_N_COLOURS] = {
  { NN_ ("%d blue tile", "%d blue tiles") },   { NN_ ("%d yellow tile", "%d yellow tiles") },
  { NN_ ("%d red tile", "%d red tiles") },     { NN_ ("%d black tile", "%d black tiles") },
  { NN_ ("%d white tile", "%d white tiles") },
};

static const char *const labels[RULES_N_COLOURS] = {
  NC_ ("tile colour", "Blue"),  NC_ ("tile colour", "Yellow"), NC_ ("tile colour", "Red"),
  NC_ ("tile colour", "Black"), NC_ ("tile colour", "White"),
};

const char *
ajul_plural_translate (AjulPlural forms, int n)
{
  return ngettext (forms.one, forms.many, n);
}

char *
ajul_narrate_take (const AjulAction *action, const char *name)
{
  int source = rules_move_source (action->move);
  int line = rules_move_destination (action->move);
  int colour = action->colour;
  int n = action->n_taken;

  if (source == RULES_CENTRE && line == RULES_FLOOR)
    return g_strdup_printf (ajul_plural_translate (centre_to_floor[colour], n), name, n);
  if (source == RULES_CENTRE)
    return g_strdup_printf (ajul_plural_translate (centre_to_line[colour], n), name, n, line + 1);
  if (line == RULES_FLOOR)
    return g_strdup_printf (ajul_plural_translate (factory_to_floor[colour], n), name, n, source);

  return g_strdup_printf (ajul_plural_translate (factory_to_line[colour], n), name, n, source,
                          line + 1);
}

char *
ajul_narrate_wall (const AjulAction *action, const char *name)
{
  return g_strdup_printf (ajul_plural_translate (to_wall[action->colour], action->points), name,
                          action->row + 1, action->column + 1, action->points);
}

char *
ajul_narrate_colour_bonus (const AjulAction *action, const char *name)
{
  return g_strdup_printf (ajul_plural_translate (colour_bonus[action->colour], action->points),
                          name, action->points);
}

char *
ajul_narrate_tiles (int kind, int count)
{
  if (kind == RULES_MARKER)
    /* Translators: an item in a list of tiles. */
    return g_strdup (_("the first-player marker"));

  return g_strdup_printf (ajul_plural_translate (tiles[kind], count), count);
}

const char *
ajul_kind_label (int kind)
{
  if (kind == RULES_MARKER)
    return _("First-player marker");

  return g_dpgettext2 (GETTEXT_PACKAGE, "tile colour", labels[kind]);
}
