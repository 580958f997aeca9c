/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/why/ajul-reasons.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "coach/why/ajul-cause-words.h"
#include "coach/why/ajul-facts.h"
#include "game/ajul-narrator.h"

enum { MAX_SENTENCES = 3 };

/* In points. A smaller loss is within the noise of the lines, and has no cause worth telling. */
#define LEAST_TELLING_LOSS 1.0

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

  if (facts->lacking > 0 && !facts->line_is_idle)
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
    return g_strdup_printf (
      /* Translators: the reason for a hint. */
      ngettext ("That puts all five tiles of a colour on the wall, for a bonus of %d point.",
                "That puts all five tiles of a colour on the wall, for a bonus of %d points.",
                info->colour_bonus),
      info->colour_bonus);
  if (facts->fills_column)
    /* Translators: the reason for a hint. */
    return g_strdup_printf (ngettext ("That fills a column of the wall, for a bonus of %d point.",
                                      "That fills a column of the wall, for a bonus of %d points.",
                                      info->column_bonus),
                            info->column_bonus);
  if (facts->fills_row)
    /* Translators: the reason for a hint. */
    return g_strdup (_("That fills a row of the wall, so the game ends with this round."));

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
    return g_strdup_printf (
      /* Translators: the reason for another player's move. */
      ngettext ("With the best play, you then have to drop %d tile on the floor.",
                "With the best play, you then have to drop %d tiles on the floor.", facts->floored),
      facts->floored);

  name = ajul_record_dup_display_name (record, facts->floored_seat);

  if (facts->floor_is_sure)
    return g_strdup_printf (
      /* Translators: the reason for a hint. %1$s is a player. */
      ngettext ("Whatever %1$s takes next, at least %2$d tile falls on the floor.",
                "Whatever %1$s takes next, at least %2$d tiles fall on the floor.", facts->floored),
      name, facts->floored);

  return g_strdup_printf (
    /* Translators: the reason for a hint. %1$s is a player. */
    ngettext ("With the best play, %1$s then has to drop %2$d tile on the floor.",
              "With the best play, %1$s then has to drop %2$d tiles on the floor.", facts->floored),
    name, facts->floored);
}

/* Whether a line that could take the tiles of the first move has another use after @line. */
static gboolean
keeps_line_free (const RulesPosition *position, const AjulLine *line)
{
  AjulUpshot upshot = ajul_line_follow (line, position);
  unsigned lines = rules_board_destinations (&position->boards[position->seat],
                                             rules_move_colour (line->moves[0]));

  for (int i = 0; i < RULES_N_LINES; i++) {
    if ((lines >> i & 1) != 0 && rules_board_line_count (&position->boards[position->seat], i) == 0
        && (upshot.end.phase != RULES_PHASE_OVER || upshot.seats[position->seat].tiles[i] > 0))
      return TRUE;
  }

  return FALSE;
}

/* For a move that gains nothing. */
static char *
tell_loss (const AjulMoveFacts *facts, const RulesPosition *position, const AjulLine *line)
{
  RulesMove move = line->moves[0];
  unsigned destinations =
    rules_board_destinations (&position->boards[position->seat], rules_move_colour (move));

  if (facts->fitted > 0 && facts->lacking == 0)
    /* Translators: the reason for a hint. "It" is the move. */
    return g_strdup_printf (_("It fills line %d, whose colour finds no place on the wall."),
                               rules_move_destination (move) + 1);

  if (facts->fitted > 0)
    return g_strdup_printf (
      /* Translators: the reason for a hint. "It" is the move. */
      ngettext ("It keeps %1$d tile off the floor by parking it on line %2$d.",
                "It keeps %1$d tiles off the floor by parking them on line %2$d.", facts->fitted),
      facts->fitted, rules_move_destination (move) + 1);

  if (facts->dropped == 0)
    /* Translators: the reason for a hint. */
    return g_strdup (_("The shield catches the tile, so it costs nothing."));

  if (destinations == 1U << RULES_FLOOR)
    return g_strdup_printf (
      /* Translators: the reason for a hint. "It" is the move. */
      ngettext ("It drops %d tile on the floor, as no line takes that colour.",
                "It drops %d tiles on the floor, as no line takes that colour.", facts->dropped),
      facts->dropped);

  if (keeps_line_free (position, line))
    return g_strdup_printf (
      /* Translators: the reason for a hint. "It" is the move. */
      ngettext ("It drops %d tile on the floor, which keeps a line free for other tiles.",
                "It drops %d tiles on the floor, which keeps a line free for other tiles.",
                facts->dropped),
      facts->dropped);

  return g_strdup_printf (
    /* Translators: "It" is a move. */
    ngettext ("It drops %d tile on the floor.", "It drops %d tiles on the floor.", facts->dropped),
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
ajul_explain_move (const RulesPosition *position, const AjulLine *line, const AjulRecord *record)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (MAX_SENTENCES, g_free, TRUE);
  AjulMoveFacts facts = ajul_line_facts (position, line);

  if (facts.is_forced)
    /* Translators: the reason for a hint. */
    return g_strdup (_("It is the only move."));

  add_sentence (sentences, tell_gain (&facts, line->moves[0]));
  add_sentence (sentences, tell_bonus (&facts, rules_wall_info (position->rule_set)));
  add_sentence (sentences, tell_denial (&facts, record));
  add_sentence (sentences, tell_floor (&facts, record));
  if (facts.takes_marker)
    add_sentence (
      sentences,
      /* Translators: the reason for a hint. "It" is the move. */
      g_strdup (_("It takes the first-player marker, and so the first move of the next round.")));
  if (facts.takes_shield)
    add_sentence (sentences,
                  /* Translators: the reason for a hint. "It" is the move. */
                  g_strdup (_("It wins the shield, which keeps one tile off the floor.")));
  if (sentences->len == 0)
    add_sentence (sentences, tell_loss (&facts, position, line));

  return g_strjoinv (" ", (char **) sentences->pdata);
}

static gboolean
is_telling (const AjulComparison *comparison)
{
  return comparison->worse.length > 0 && comparison->loss >= LEAST_TELLING_LOSS;
}

char *
ajul_explain_better (const RulesPosition *position,
                     const AjulComparison *comparison,
                     const AjulRecord *record)
{
  AjulCause cause;

  if (!is_telling (comparison))
    return ajul_explain_move (position, &comparison->better, record);

  cause = ajul_cause_find (comparison, position);

  return ajul_cause_praise (&cause, record);
}

char *
ajul_explain_find (const RulesPosition *position,
                   const AjulComparison *comparison,
                   const AjulRecord *record)
{
  GString *text = g_string_new (NULL);

  ajul_text_append (text, " ", ajul_explain_better (position, comparison, record));
  if (is_telling (comparison))
    ajul_text_append (
      text, " ",
      /* Translators: follows the reason for a hint. The number has one decimal. */
      g_strdup_printf (_("The move that scores most at once is %.1f points worse."),
                          comparison->loss));

  return g_string_free (text, FALSE);
}

char *
ajul_explain_worse (const RulesPosition *position,
                    const AjulComparison *comparison,
                    const AjulRecord *record)
{
  AjulCause cause;

  if (!is_telling (comparison))
    return ajul_explain_move (position, &comparison->worse, record);

  cause = ajul_cause_find (comparison, position);

  return ajul_cause_blame (&cause, record);
}

char *
ajul_describe_move (const RulesPosition *position, RulesMove move, const AjulRecord *record)
{
  AjulAction action = ajul_action_of_move (position, move);

  return ajul_narrate_action (&action, record);
}
