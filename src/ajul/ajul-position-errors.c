/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "ajul/ajul-private.h"
#include "rules/legal.h"
#include "rules/notation.h"

/* Each colour has its own sentences, as the word for it inflects in most languages. */

static const char *const factory_lacks[RULES_N_COLOURS] = {
  N_ ("Factory %d holds no blue tile"),  N_ ("Factory %d holds no yellow tile"),
  N_ ("Factory %d holds no red tile"),   N_ ("Factory %d holds no black tile"),
  N_ ("Factory %d holds no white tile"),
};

static const char *const centre_lacks[RULES_N_COLOURS] = {
  N_ ("The centre holds no blue tile"),  N_ ("The centre holds no yellow tile"),
  N_ ("The centre holds no red tile"),   N_ ("The centre holds no black tile"),
  N_ ("The centre holds no white tile"),
};

static const char *const row_has[RULES_N_COLOURS] = {
  N_ ("Row %d of your wall already has blue"),  N_ ("Row %d of your wall already has yellow"),
  N_ ("Row %d of your wall already has red"),   N_ ("Row %d of your wall already has black"),
  N_ ("Row %d of your wall already has white"),
};

static const char *const line_holds[RULES_N_COLOURS] = {
  N_ ("Line %d already holds blue"),  N_ ("Line %d already holds yellow"),
  N_ ("Line %d already holds red"),   N_ ("Line %d already holds black"),
  N_ ("Line %d already holds white"),
};

static const char *const tile_count[RULES_N_COLOURS] = {
  N_ ("There must be 20 blue tiles in all, not %d"),
  N_ ("There must be 20 yellow tiles in all, not %d"),
  N_ ("There must be 20 red tiles in all, not %d"),
  N_ ("There must be 20 black tiles in all, not %d"),
  N_ ("There must be 20 white tiles in all, not %d"),
};

/* msgfmt checks the translations of these formats. */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

static char *
describe_move_fault (const RulesPosition *position, RulesMove move, RulesMoveFault fault)
{
  int passing = rules_position_passing (position);
  int source = rules_move_is_pass (move) ? passing : rules_move_source (move);
  int colour = rules_move_colour (move);
  int line = rules_move_destination (move);

  switch (fault) {
  case RULES_MOVE_GAME_OVER:
    return g_strdup (_("The game is over"));
  case RULES_MOVE_DEAL_DUE:
    return g_strdup (_("The round is over, so a deal must come first"));
  case RULES_MOVE_PLACEMENT_DUE:
  case RULES_MOVE_WRONG_ROW:
    return g_strdup_printf (_("The tile of line %d must go to the wall first"),
                               rules_tiling_row (position) + 1);
  case RULES_MOVE_TAKE_DUE:
    return g_strdup (rules_chooses_column (position->rule_set)
                     ? _("Tiles go to the wall only when none are left to take")
                     : _("No column is chosen on this wall"));
  case RULES_MOVE_PASS_DUE:
    return g_strdup_printf (_("The other colours of factory %d must be passed on first"), passing);
  case RULES_MOVE_NOTHING_TO_PASS:
    return g_strdup (_("No colours are waiting to be passed on"));
  case RULES_MOVE_NO_NEIGHBOUR:
    return g_strdup_printf (_("Tiles can be passed only to factory %1$d or %2$d"),
                               rules_position_neighbour (position, passing, -1),
                               rules_position_neighbour (position, passing, 1));
  case RULES_MOVE_PRINTED_OTHER:
    return g_strdup_printf (_("Row %1$d has another colour printed in column %2$d"),
                               rules_move_row (move) + 1, rules_move_column (move) + 1);
  case RULES_MOVE_NO_FACTORY:
    return g_strdup_printf (_("This table has no factory %d"), source);
  case RULES_MOVE_SOURCE_EMPTY:
    return source == RULES_CENTRE ? g_strdup (_("The centre holds no tiles to take"))
                                  : g_strdup_printf (_("Factory %d is empty"), source);
  case RULES_MOVE_NO_COLOUR:
    return source == RULES_CENTRE ? g_strdup (_(centre_lacks[colour]))
                                  : g_strdup_printf (_(factory_lacks[colour]), source);
  case RULES_MOVE_LINE_FULL:
    return g_strdup_printf (_("Line %d is full"), line + 1);
  case RULES_MOVE_LINE_OTHER:
    colour = rules_board_line_colour (&position->boards[position->seat], line);
    return g_strdup_printf (_(line_holds[colour]), line + 1);
  case RULES_MOVE_ROW_HAS_COLOUR:
    return g_strdup_printf (_(row_has[colour]), line + 1);
  case RULES_MOVE_PLACE_TAKEN:
    return g_strdup_printf (_("Row %1$d already has a tile in column %2$d"),
                               rules_move_row (move) + 1, rules_move_column (move) + 1);
  case RULES_MOVE_COLUMN_HAS_COLOUR:
    return g_strdup_printf (_("Column %d of your wall already has this colour"),
                               rules_move_column (move) + 1);
  case RULES_MOVE_LEGAL:
  case RULES_MOVE_MALFORMED:
    break;
  }

  return g_strdup (_("That is not a move"));
}

static char *
describe_position_fault (RulesPositionCheck check)
{
  int seat = check.seat + 1;
  int index = check.index + 1;
  char walls[RULES_WALLS_TEXT_SIZE];

  switch (check.fault) {
  case RULES_POSITION_BAD_WALL_NAME:
    return g_strdup_printf (
      /* Translators: %s lists the names of the walls. They and "+special" are typed in English. */
      _("A position must begin with a wall (%s), with “+special” added for special factories"),
         rules_walls_write (", ", walls));
  case RULES_POSITION_BAD_ROUND:
    return g_strdup_printf (_("The round must be a number from 1 to %d"), RULES_LAST_ROUND);
  case RULES_POSITION_BAD_FIRST:
    /* Translators: "seat" is whoever plays there, not the place. */
    return g_strdup (_("The seat that started the round is not at this table"));
  case RULES_POSITION_BAD_SEAT:
    /* Translators: "seat" is whoever plays there, not the place. */
    return g_strdup (_("The seat to move is not at this table"));
  case RULES_POSITION_BAD_SOURCES:
    /* Translators: %d is 5, 7 or 9. */
    return g_strdup_printf (_("The sources must be the centre and factories 1 to %d, each as letters from A to E or “-”, with “/” between them"),
      check.count - 1);
  case RULES_POSITION_BAD_BAG:
    return g_strdup (_("The bag must be five counts from 0 to 20, with commas between them"));
  case RULES_POSITION_BAD_LID:
    return g_strdup (_("The lid must be five counts from 0 to 20, with commas between them"));
  case RULES_POSITION_BAD_BOARD:
    return g_strdup_printf (_("The board of seat %d must be a score, five lines, a wall and a floor, with colons between them"),
      seat);
  case RULES_POSITION_BAD_SCORE:
    return g_strdup_printf (_("The score of seat %1$d must be a number from 0 to %2$d"), seat,
                               RULES_MAX_SCORE);
  case RULES_POSITION_BAD_LINE:
    return g_strdup_printf (_("Line %1$d of seat %2$d must hold tiles of one colour, and no more than fit"), index, seat);
  case RULES_POSITION_BAD_WALL:
    return g_strdup_printf (_("The wall of seat %d must be five rows of five letters or dots"),
                               seat);
  case RULES_POSITION_BAD_FLOOR:
    return g_strdup_printf (_("The floor of seat %d must be at most seven tiles, or “-”"), seat);
  case RULES_POSITION_BAD_DISC:
    /* Translators: do not translate "pass=ABCD". */
    return g_strdup_printf (_("Factory %d must begin with the name of a disc, as in “pass=ABCD”"),
                               check.index);
  case RULES_POSITION_BAD_SHIELD:
    return g_strdup_printf (_("The shield of seat %d must be one tile, or “-”"), seat);
  case RULES_POSITION_STRAY_DISCS:
    return g_strdup (_("Discs lie only on special factories, and only during a round"));
  case RULES_POSITION_DISC_COUNT:
    /* Translators: %d is 2, 3 or 4. */
    return g_strdup_printf (_("There must be %d different discs, one for each seat"), check.count);
  case RULES_POSITION_SHIELD_COUNT:
    return g_strdup (
      _("One seat must have the shield if its factory is gone, and none if it is not"));
  case RULES_POSITION_NOTHING_TO_PASS:
    return g_strdup_printf (_("Factory %d has no tiles to pass on"), check.index);
  case RULES_POSITION_FACTORY_OVERFULL:
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Factory %1$d holds more than %2$d tile",
                                         "Factory %1$d holds more than %2$d tiles", check.count),
                            check.index, check.count);
  case RULES_POSITION_WRONG_PLACE:
    return g_strdup_printf (
      _("A tile in wall row %1$d of seat %2$d is on a place that is printed with another colour"),
         index, seat);
  case RULES_POSITION_TWICE_IN_ROW:
    return g_strdup_printf (_("Wall row %1$d of seat %2$d has a colour twice"), index, seat);
  case RULES_POSITION_TWICE_IN_COLUMN:
    return g_strdup_printf (_("Wall column %1$d of seat %2$d has a colour twice"), index, seat);
  case RULES_POSITION_LINE_ON_WALL:
    return g_strdup_printf (
      _("Line %1$d of seat %2$d holds a colour that its wall row already has"), index, seat);
  case RULES_POSITION_TILE_COUNT:
    return g_strdup_printf (_(tile_count[check.colour]), check.count);
  case RULES_POSITION_MARKER_COUNT:
    return g_strdup_printf (_("There must be one first-player marker, not %d"), check.count);
  case RULES_POSITION_UNSCORED:
    return g_strdup (_("No tiles are left to take, but the round has not been scored"));
  case RULES_POSITION_WRONG_SEAT:
    /* Translators: "seat" is whoever plays there, not the place. */
    return g_strdup_printf (_("It must be the turn of seat %d"), seat);
  case RULES_POSITION_SHOULD_BE_OVER:
    /* Translators: "seat" is whoever plays there, not the place. */
    return g_strdup (_("The game has already ended, so no seat can be to move"));
  case RULES_POSITION_NOT_OVER:
    /* Translators: "seat" is whoever plays there, not the place. */
    return g_strdup (_("No seat is to move, but the game has not ended"));
  case RULES_POSITION_VALID:
  case RULES_POSITION_FIELD_COUNT:
    break;
  }

  /* Translators: "seat" is whoever plays there, not the place. */
  return g_strdup (_("A position must have the wall, the round, the first seat, the seat to move, the sources, the bag, the lid and two to four boards"));
}

/**
 * ajul_position_new_from_string:
 * @text: a position on one line
 * @error: return location for an `AJUL_ERROR_INVALID_POSITION`
 *
 * Reads a position, and checks it against the rules.
 *
 * Returns: (transfer full): the position, or `NULL` with an error that tells a player what is wrong
 */
AjulPosition *
ajul_position_new_from_string (const char *text, GError **error)
{
  g_autofree char *message = NULL;
  AjulPosition position;
  RulesPositionCheck check;

  g_return_val_if_fail (text != NULL, NULL);

  check = rules_position_read (text, strlen (text), &position.rules);
  if (check.fault == RULES_POSITION_VALID)
    return ajul_position_copy (&position);

  message = describe_position_fault (check);
  g_set_error_literal (error, AJUL_ERROR, AJUL_ERROR_INVALID_POSITION, message);

  return NULL;
}

/**
 * ajul_position_check_move:
 * @self: a position
 * @move: any number
 * @error: return location for an `AJUL_ERROR_ILLEGAL_MOVE`
 *
 * Checks whether a move is legal.
 *
 * Returns: `TRUE` if it is, or `FALSE` with an error that tells a player why not
 */
gboolean
ajul_position_check_move (const AjulPosition *self, AjulMove move, GError **error)
{
  RulesMoveFault fault;

  g_return_val_if_fail (self != NULL, FALSE);

  fault = rules_check_move (&self->rules, move);
  if (fault != RULES_MOVE_LEGAL && error != NULL) {
    g_autofree char *message = describe_move_fault (&self->rules, move, fault);

    g_set_error_literal (error, AJUL_ERROR, AJUL_ERROR_ILLEGAL_MOVE, message);
  }

  return fault == RULES_MOVE_LEGAL;
}
