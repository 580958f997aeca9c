/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game/ajul-narrator-colours.h"

#include <glib/gi18n-lib.h>

#include "game/ajul-narrator.h"

enum { BLUE, YELLOW, RED, BLACK, WHITE };

static char *
factory_to_line (int colour, const char *name, int n, int factory, int line)
{
  switch (colour) {
  case BLUE:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d blue tile from factory %d to line %d.",
                                      "%s takes %d blue tiles from factory %d to line %d.", n),
                            name, n, factory, line);
  case YELLOW:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d yellow tile from factory %d to line %d.",
                                      "%s takes %d yellow tiles from factory %d to line %d.", n),
                            name, n, factory, line);
  case RED:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d red tile from factory %d to line %d.",
                                      "%s takes %d red tiles from factory %d to line %d.", n),
                            name, n, factory, line);
  case BLACK:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d black tile from factory %d to line %d.",
                                      "%s takes %d black tiles from factory %d to line %d.", n),
                            name, n, factory, line);
  case WHITE:
  default:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d white tile from factory %d to line %d.",
                                      "%s takes %d white tiles from factory %d to line %d.", n),
                            name, n, factory, line);
  }
}

static char *
factory_to_floor (int colour, const char *name, int n, int factory)
{
  switch (colour) {
  case BLUE:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d blue tile from factory %d to the floor.",
                                      "%s takes %d blue tiles from factory %d to the floor.", n),
                            name, n, factory);
  case YELLOW:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d yellow tile from factory %d to the floor.",
                                      "%s takes %d yellow tiles from factory %d to the floor.", n),
                            name, n, factory);
  case RED:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d red tile from factory %d to the floor.",
                                      "%s takes %d red tiles from factory %d to the floor.", n),
                            name, n, factory);
  case BLACK:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d black tile from factory %d to the floor.",
                                      "%s takes %d black tiles from factory %d to the floor.", n),
                            name, n, factory);
  case WHITE:
  default:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d white tile from factory %d to the floor.",
                                      "%s takes %d white tiles from factory %d to the floor.", n),
                            name, n, factory);
  }
}

static char *
centre_to_line (int colour, const char *name, int n, int line)
{
  switch (colour) {
  case BLUE:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d blue tile from the centre to line %d.",
                                      "%s takes %d blue tiles from the centre to line %d.", n),
                            name, n, line);
  case YELLOW:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d yellow tile from the centre to line %d.",
                                      "%s takes %d yellow tiles from the centre to line %d.", n),
                            name, n, line);
  case RED:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d red tile from the centre to line %d.",
                                      "%s takes %d red tiles from the centre to line %d.", n),
                            name, n, line);
  case BLACK:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d black tile from the centre to line %d.",
                                      "%s takes %d black tiles from the centre to line %d.", n),
                            name, n, line);
  case WHITE:
  default:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d white tile from the centre to line %d.",
                                      "%s takes %d white tiles from the centre to line %d.", n),
                            name, n, line);
  }
}

static char *
centre_to_floor (int colour, const char *name, int n)
{
  switch (colour) {
  case BLUE:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d blue tile from the centre to the floor.",
                                      "%s takes %d blue tiles from the centre to the floor.", n),
                            name, n);
  case YELLOW:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d yellow tile from the centre to the floor.",
                                      "%s takes %d yellow tiles from the centre to the floor.", n),
                            name, n);
  case RED:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d red tile from the centre to the floor.",
                                      "%s takes %d red tiles from the centre to the floor.", n),
                            name, n);
  case BLACK:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d black tile from the centre to the floor.",
                                      "%s takes %d black tiles from the centre to the floor.", n),
                            name, n);
  case WHITE:
  default:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s takes %d white tile from the centre to the floor.",
                                      "%s takes %d white tiles from the centre to the floor.", n),
                            name, n);
  }
}

char *
ajul_narrate_take (const AjulAction *action, const char *name)
{
  int source = rules_move_source (action->move);
  int line = rules_move_destination (action->move);

  if (source == RULES_CENTRE && line == RULES_FLOOR)
    return centre_to_floor (action->colour, name, action->n_taken);
  if (source == RULES_CENTRE)
    return centre_to_line (action->colour, name, action->n_taken, line + 1);
  if (line == RULES_FLOOR)
    return factory_to_floor (action->colour, name, action->n_taken, source);

  return factory_to_line (action->colour, name, action->n_taken, source, line + 1);
}

char *
ajul_narrate_wall (const AjulAction *action, const char *name)
{
  int row = action->row + 1;
  int column = action->column + 1;
  int n = action->points;

  switch (action->colour) {
  case BLUE:
    /* Translators: %s is a player, who tiles the wall. */
    return g_strdup_printf (ngettext ("%s places a blue tile in row %d, column %d, for %d point.",
                                      "%s places a blue tile in row %d, column %d, for %d points.",
                                      n),
                            name, row, column, n);
  case YELLOW:
    /* Translators: %s is a player, who tiles the wall. */
    return g_strdup_printf (
      ngettext ("%s places a yellow tile in row %d, column %d, for %d point.",
                "%s places a yellow tile in row %d, column %d, for %d points.", n),
      name, row, column, n);
  case RED:
    /* Translators: %s is a player, who tiles the wall. */
    return g_strdup_printf (ngettext ("%s places a red tile in row %d, column %d, for %d point.",
                                      "%s places a red tile in row %d, column %d, for %d points.",
                                      n),
                            name, row, column, n);
  case BLACK:
    /* Translators: %s is a player, who tiles the wall. */
    return g_strdup_printf (ngettext ("%s places a black tile in row %d, column %d, for %d point.",
                                      "%s places a black tile in row %d, column %d, for %d points.",
                                      n),
                            name, row, column, n);
  case WHITE:
  default:
    /* Translators: %s is a player, who tiles the wall. */
    return g_strdup_printf (ngettext ("%s places a white tile in row %d, column %d, for %d point.",
                                      "%s places a white tile in row %d, column %d, for %d points.",
                                      n),
                            name, row, column, n);
  }
}

char *
ajul_narrate_colour_bonus (const AjulAction *action, const char *name)
{
  int n = action->points;

  switch (action->colour) {
  case BLUE:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s gets %d point for five blue tiles.",
                                      "%s gets %d points for five blue tiles.", n),
                            name, n);
  case YELLOW:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s gets %d point for five yellow tiles.",
                                      "%s gets %d points for five yellow tiles.", n),
                            name, n);
  case RED:
    /* Translators: %s is a player. */
    return g_strdup_printf (
      ngettext ("%s gets %d point for five red tiles.", "%s gets %d points for five red tiles.", n),
      name, n);
  case BLACK:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s gets %d point for five black tiles.",
                                      "%s gets %d points for five black tiles.", n),
                            name, n);
  case WHITE:
  default:
    /* Translators: %s is a player. */
    return g_strdup_printf (ngettext ("%s gets %d point for five white tiles.",
                                      "%s gets %d points for five white tiles.", n),
                            name, n);
  }
}

char *
ajul_narrate_tiles (int kind, int count)
{
  if (kind == RULES_MARKER)
    /* Translators: an item in a list of tiles. */
    return g_strdup (_("the first-player marker"));

  switch (kind) {
  case BLUE:
    return g_strdup_printf (ngettext ("%d blue tile", "%d blue tiles", count), count);
  case YELLOW:
    return g_strdup_printf (ngettext ("%d yellow tile", "%d yellow tiles", count), count);
  case RED:
    return g_strdup_printf (ngettext ("%d red tile", "%d red tiles", count), count);
  case BLACK:
    return g_strdup_printf (ngettext ("%d black tile", "%d black tiles", count), count);
  case WHITE:
  default:
    return g_strdup_printf (ngettext ("%d white tile", "%d white tiles", count), count);
  }
}

const char *
ajul_kind_label (int kind)
{
  if (kind == RULES_MARKER)
    return _("First-player marker");

  switch (kind) {
  case BLUE:
    return C_("tile colour", "Blue");
  case YELLOW:
    return C_("tile colour", "Yellow");
  case RED:
    return C_("tile colour", "Red");
  case BLACK:
    return C_("tile colour", "Black");
  case WHITE:
  default:
    return C_("tile colour", "White");
  }
}
