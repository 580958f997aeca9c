/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game/ajul-narrator-you.h"

#include <glib/gi18n-lib.h>

#include "game/ajul-narrator-colours.h"

/* msgfmt checks the translations of these formats. */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

static const AjulPlural factory_to_line[RULES_N_COLOURS] = {
  { NN_ ("You take %d blue tile from factory %d to line %d.",
         "You take %d blue tiles from factory %d to line %d.") },
  { NN_ ("You take %d yellow tile from factory %d to line %d.",
         "You take %d yellow tiles from factory %d to line %d.") },
  { NN_ ("You take %d red tile from factory %d to line %d.",
         "You take %d red tiles from factory %d to line %d.") },
  { NN_ ("You take %d black tile from factory %d to line %d.",
         "You take %d black tiles from factory %d to line %d.") },
  { NN_ ("You take %d white tile from factory %d to line %d.",
         "You take %d white tiles from factory %d to line %d.") },
};

static const AjulPlural factory_to_floor[RULES_N_COLOURS] = {
  { NN_ ("You take %d blue tile from factory %d to the floor.",
         "You take %d blue tiles from factory %d to the floor.") },
  { NN_ ("You take %d yellow tile from factory %d to the floor.",
         "You take %d yellow tiles from factory %d to the floor.") },
  { NN_ ("You take %d red tile from factory %d to the floor.",
         "You take %d red tiles from factory %d to the floor.") },
  { NN_ ("You take %d black tile from factory %d to the floor.",
         "You take %d black tiles from factory %d to the floor.") },
  { NN_ ("You take %d white tile from factory %d to the floor.",
         "You take %d white tiles from factory %d to the floor.") },
};

static const AjulPlural centre_to_line[RULES_N_COLOURS] = {
  { NN_ ("You take %d blue tile from the centre to line %d.",
         "You take %d blue tiles from the centre to line %d.") },
  { NN_ ("You take %d yellow tile from the centre to line %d.",
         "You take %d yellow tiles from the centre to line %d.") },
  { NN_ ("You take %d red tile from the centre to line %d.",
         "You take %d red tiles from the centre to line %d.") },
  { NN_ ("You take %d black tile from the centre to line %d.",
         "You take %d black tiles from the centre to line %d.") },
  { NN_ ("You take %d white tile from the centre to line %d.",
         "You take %d white tiles from the centre to line %d.") },
};

static const AjulPlural centre_to_floor[RULES_N_COLOURS] = {
  { NN_ ("You take %d blue tile from the centre to the floor.",
         "You take %d blue tiles from the centre to the floor.") },
  { NN_ ("You take %d yellow tile from the centre to the floor.",
         "You take %d yellow tiles from the centre to the floor.") },
  { NN_ ("You take %d red tile from the centre to the floor.",
         "You take %d red tiles from the centre to the floor.") },
  { NN_ ("You take %d black tile from the centre to the floor.",
         "You take %d black tiles from the centre to the floor.") },
  { NN_ ("You take %d white tile from the centre to the floor.",
         "You take %d white tiles from the centre to the floor.") },
};

static const AjulPlural to_wall[RULES_N_COLOURS] = {
  { NN_ ("You place a blue tile in row %d, column %d, for %d point.",
         "You place a blue tile in row %d, column %d, for %d points.") },
  { NN_ ("You place a yellow tile in row %d, column %d, for %d point.",
         "You place a yellow tile in row %d, column %d, for %d points.") },
  { NN_ ("You place a red tile in row %d, column %d, for %d point.",
         "You place a red tile in row %d, column %d, for %d points.") },
  { NN_ ("You place a black tile in row %d, column %d, for %d point.",
         "You place a black tile in row %d, column %d, for %d points.") },
  { NN_ ("You place a white tile in row %d, column %d, for %d point.",
         "You place a white tile in row %d, column %d, for %d points.") },
};

static const AjulPlural colour_bonus[RULES_N_COLOURS] = {
  { NN_ ("You get %d point for five blue tiles.", "You get %d points for five blue tiles.") },
  { NN_ ("You get %d point for five yellow tiles.", "You get %d points for five yellow tiles.") },
  { NN_ ("You get %d point for five red tiles.", "You get %d points for five red tiles.") },
  { NN_ ("You get %d point for five black tiles.", "You get %d points for five black tiles.") },
  { NN_ ("You get %d point for five white tiles.", "You get %d points for five white tiles.") },
};

static char *
narrate_take (const AjulAction *action)
{
  int source = rules_move_source (action->move);
  int line = rules_move_destination (action->move);
  int colour = action->colour;
  int n = action->n_taken;

  if (source == RULES_CENTRE && line == RULES_FLOOR)
    return g_strdup_printf (ajul_plural_translate (centre_to_floor[colour], n), n);
  if (source == RULES_CENTRE)
    return g_strdup_printf (ajul_plural_translate (centre_to_line[colour], n), n, line + 1);
  if (line == RULES_FLOOR)
    return g_strdup_printf (ajul_plural_translate (factory_to_floor[colour], n), n, source);

  return g_strdup_printf (ajul_plural_translate (factory_to_line[colour], n), n, source, line + 1);
}

char *
ajul_narrate_to_you (const AjulAction *action)
{
  int n = ABS (action->points);
  int row = action->row + 1;
  int column = action->column + 1;

  switch (action->kind) {
  case AJUL_ACTION_TAKE:
    return narrate_take (action);
  case AJUL_ACTION_WALL:
    return g_strdup_printf (ajul_plural_translate (to_wall[action->colour], n), row, column, n);
  case AJUL_ACTION_FALL:
    return g_strdup_printf (
      _("You have no place for line %d on the wall, so it falls to the floor."), row);
  case AJUL_ACTION_FLOOR:
    if (n == 0)
      return g_strdup (_("You have no points to lose for the floor."));
    return g_strdup_printf (
      ngettext ("You lose %d point for the floor.", "You lose %d points for the floor.", n), n);
  case AJUL_ACTION_ROW_BONUS:
    return g_strdup_printf (
      ngettext ("You get %d point for filling row %d.", "You get %d points for filling row %d.", n),
      n, row);
  case AJUL_ACTION_COLUMN_BONUS:
    return g_strdup_printf (ngettext ("You get %d point for filling column %d.",
                                      "You get %d points for filling column %d.", n),
                            n, column);
  case AJUL_ACTION_COLOUR_BONUS:
    return g_strdup_printf (ajul_plural_translate (colour_bonus[action->colour], n), n);
  case AJUL_ACTION_RESIGN:
    return g_strdup (action->timed_out ? _("You run out of time.") : _("You resign."));
  default:
    return NULL;
  }
}
