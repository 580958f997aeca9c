/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/ajul-reasons.h"

#include <glib/gi18n.h>

#include "game/ajul-narrator.h"

enum { MAX_SENTENCES = 3 };

static char *
tell_pass (const AjulMoveFacts *facts, RulesMove move)
{
  if (facts->group > 0)
    /* Translators: the reason for a hint. "It" is the move. */
    return g_strdup_printf (ngettext ("It gathers %1$d tile of one colour on factory %2$d.",
                                      "It gathers %1$d tiles of one colour on factory %2$d.",
                                      facts->group),
                            facts->group, rules_move_factory (move));
  if (facts->avoided_factory != 0)
    /* Translators: the reason for a hint. "It" is the move. */
    return g_strdup_printf (_("It keeps this colour apart from its like on factory %d."),
                               facts->avoided_factory);

  /* Translators: the reason for a hint. "It" is the move. */
  return g_strdup_printf (_("It offers this colour on factory %d; neither neighbour has any yet."),
                             rules_move_factory (move));
}

static char *
tell_gain (const AjulMoveFacts *facts, RulesMove move)
{
  int line = rules_move_destination (move) + 1;

  if (rules_move_is_pass (move))
    return tell_pass (facts, move);

  if (facts->doubles)
    /* Translators: the reason for a hint. */
    return g_strdup_printf (ngettext ("The tile scores double on its printed place, for %d point.",
                                      "The tile scores double on its printed place, for %d points.",
                                      facts->wall_points),
                            facts->wall_points);

  if (rules_move_is_placement (move))
    /* Translators: the reason for a hint, about a column of the wall. */
    return g_strdup_printf (ngettext ("The tile scores %d point there.",
                                      "The tile scores %d points there.", facts->wall_points),
                            facts->wall_points);

  if (facts->wall_points > 0)
    /* Translators: the reason for a hint. "It" is the move. */
    return g_strdup_printf (ngettext ("It completes line %1$d, for %2$d point on the wall.",
                                      "It completes line %1$d, for %2$d points on the wall.",
                                      facts->wall_points),
                            line, facts->wall_points);

  if (facts->lacking > 0)
    /* Translators: the reason for a hint. "It" is the move. */
    return g_strdup_printf (ngettext ("It builds up line %1$d, which then needs %2$d more tile.",
                                      "It builds up line %1$d, which then needs %2$d more tiles.",
                                      facts->lacking),
                            line, facts->lacking);

  return NULL;
}

static char *
tell_bonus (const AjulMoveFacts *facts, const RulesWallInfo *info)
{
  if (facts->fills_colour)
    /* Translators: the reason for a hint. */
    return g_strdup_printf (
      ngettext ("That puts all five tiles of a colour on your wall, for a bonus of %d point.",
                "That puts all five tiles of a colour on your wall, for a bonus of %d points.",
                info->colour_bonus),
      info->colour_bonus);
  if (facts->fills_column)
    /* Translators: the reason for a hint. */
    return g_strdup_printf (ngettext ("That fills a column of your wall, for a bonus of %d point.",
                                      "That fills a column of your wall, for a bonus of %d points.",
                                      info->column_bonus),
                            info->column_bonus);
  if (facts->fills_row)
    /* Translators: the reason for a hint. */
    return g_strdup (_("That fills a row of your wall, so the game ends with this round."));

  return NULL;
}

static char *
tell_denial (const AjulMoveFacts *facts, const AjulRecord *record)
{
  g_autofree char *name = NULL;

  if (facts->denied_seat == RULES_NO_SEAT)
    return NULL;

  if (ajul_record_is_you (record, facts->denied_seat))
    /* Translators: the reason for another player's move, which is "It". */
    return g_strdup_printf (_("It takes tiles that you need to complete line %d."),
                               facts->denied_line + 1);

  name = ajul_record_dup_display_name (record, facts->denied_seat);

  /* Translators: the reason for a hint. "It" is the move, and %1$s is a player. */
  return g_strdup_printf (_("It takes tiles that %1$s needs to complete line %2$d."), name,
                             facts->denied_line + 1);
}

static char *
tell_floor (const AjulMoveFacts *facts, const AjulRecord *record)
{
  g_autofree char *name = NULL;

  if (facts->floored_seat == RULES_NO_SEAT)
    return NULL;

  if (ajul_record_is_you (record, facts->floored_seat))
    /* Translators: the reason for another player's move. */
    return g_strdup_printf (
      ngettext ("With the best play, you then have to drop %d tile on the floor.",
                "With the best play, you then have to drop %d tiles on the floor.", facts->floored),
      facts->floored);

  name = ajul_record_dup_display_name (record, facts->floored_seat);

  if (facts->floor_is_sure)
    /* Translators: the reason for a hint. %1$s is a player. */
    return g_strdup_printf (
      ngettext ("Whatever %1$s takes next, at least %2$d tile falls on the floor.",
                "Whatever %1$s takes next, at least %2$d tiles fall on the floor.", facts->floored),
      name, facts->floored);

  /* Translators: the reason for a hint. %1$s is a player. */
  return g_strdup_printf (
    ngettext ("With the best play, %1$s then has to drop %2$d tile on the floor.",
              "With the best play, %1$s then has to drop %2$d tiles on the floor.", facts->floored),
    name, facts->floored);
}

/* For a move that gains nothing. */
static char *
tell_loss (const AjulMoveFacts *facts, const RulesPosition *position, RulesMove move)
{
  unsigned destinations =
    rules_board_destinations (&position->boards[position->seat], rules_move_colour (move));

  if (facts->fitted > 0)
    /* Translators: the reason for a hint. "It" is the move. */
    return g_strdup_printf (_("It frees line %d, whose colour has no place left on your wall."),
                               rules_move_destination (move) + 1);

  if (facts->dropped == 0)
    /* Translators: the reason for a hint. */
    return g_strdup (_("The shield catches the tile, so it costs nothing."));

  if (destinations != 1U << RULES_FLOOR)
    /* Translators: the reason for a hint. "It" is the move. */
    return g_strdup_printf (
      ngettext ("It drops %d tile on the floor to keep your lines free for other tiles.",
                "It drops %d tiles on the floor to keep your lines free for other tiles.",
                facts->dropped),
      facts->dropped);

  /* Translators: the reason for a hint. "It" is the move. */
  return g_strdup_printf (
    ngettext ("It drops %d tile on the floor, which is the least harm that you can do yourself.",
              "It drops %d tiles on the floor, which is the least harm that you can do yourself.",
              facts->dropped),
    facts->dropped);
}

/* Takes @sentence, which may be NULL. */
static void
add_sentence (GPtrArray *sentences, char *sentence)
{
  if (sentence != NULL && sentences->len < MAX_SENTENCES)
    g_ptr_array_add (sentences, sentence);
  else
    g_free (sentence);
}

char *
ajul_explain_move (const RulesPosition *position,
                   const RulesMove *line,
                   int length,
                   const AjulRecord *record)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (MAX_SENTENCES, g_free, TRUE);
  AjulMoveFacts facts = ajul_move_facts (position, line, length);

  if (facts.is_forced)
    /* Translators: the reason for a hint. */
    return g_strdup (_("It is the only move."));

  add_sentence (sentences, tell_gain (&facts, line[0]));
  add_sentence (sentences, tell_bonus (&facts, rules_wall_info (position->rule_set)));
  add_sentence (sentences, tell_denial (&facts, record));
  add_sentence (sentences, tell_floor (&facts, record));
  if (facts.takes_marker)
    add_sentence (sentences,
                  /* Translators: the reason for a hint. "It" is the move. */
                  g_strdup (_("It takes the first-player marker, so you start the next round.")));
  if (facts.takes_shield)
    /* Translators: the reason for a hint. "It" is the move. */
    add_sentence (sentences,
                  g_strdup (_("It wins the shield, which keeps one tile off the floor.")));
  if (sentences->len == 0)
    add_sentence (sentences, tell_loss (&facts, position, line[0]));

  return g_strjoinv (" ", (char **) sentences->pdata);
}

char *
ajul_describe_move (const RulesPosition *position, RulesMove move, const AjulRecord *record)
{
  AjulAction action = ajul_action_of_move (position, move);

  return ajul_narrate_action (&action, record);
}
