/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "ajul/ajul-private.h"
#include "rules/notation.h"
#include "store/record/record-reader-private.h"

static gboolean
fail_game_over (RecordReader *self)
{
  return record_reader_fail (self, _("The game is already over"));
}

/* Each colour has its own sentence, as the word for it inflects in most languages. */
static gboolean
fail_too_many (RecordReader *self, int factory, int colour)
{
  switch (colour) {
  case AJUL_TILE_BLUE:
    return record_reader_fail (
      self, _("There are not enough blue tiles left to fill factory %d in this way"), factory);
  case AJUL_TILE_YELLOW:
    return record_reader_fail (
      self, _("There are not enough yellow tiles left to fill factory %d in this way"), factory);
  case AJUL_TILE_RED:
    return record_reader_fail (
      self, _("There are not enough red tiles left to fill factory %d in this way"), factory);
  case AJUL_TILE_BLACK:
    return record_reader_fail (
      self, _("There are not enough black tiles left to fill factory %d in this way"), factory);
  default:
    return record_reader_fail (
      self, _("There are not enough white tiles left to fill factory %d in this way"), factory);
  }
}

static gboolean
fail_deal (RecordReader *self, RulesDealCheck check)
{
  switch (check.fault) {
  case RULES_DEAL_WRONG_SIZE:
    return record_reader_fail (self,
                               ngettext ("Factory %d must get %d tile",
                                         "Factory %d must get %d tiles", (gulong) check.available),
                               check.factory, check.available);
  case RULES_DEAL_NO_TILE:
    return fail_too_many (self, check.factory, check.colour);
  case RULES_DEAL_EARLY_LID:
    return record_reader_fail (
      self, _("Factory %d cannot get these tiles: the bag must be emptied before the lid is used"),
               check.factory);
  default:
    g_return_val_if_reached (FALSE);
  }
}

static gboolean
parse_factory (RecordReader *self, RecordWord word, RulesTiles *tiles)
{
  g_autofree char *quoted = NULL;

  /* Word processors turn the hyphen of an empty factory into a dash. */
  if (word.length == strlen ("–")
      && g_unichar_type (g_utf8_get_char (word.start)) == G_UNICODE_DASH_PUNCTUATION)
    word = record_word_of ("-");

  if (rules_tiles_read (word.start, word.length, tiles))
    return TRUE;

  quoted = record_word_dup_quotable (word);

  return record_reader_fail (
    self, _("“%s” is not a factory: write its tiles as letters from A to E, or “-” for none"),
             quoted);
}

gboolean
record_reader_parse_deal (RecordReader *self,
                          const AjulNode *node,
                          const char *text,
                          AjulEvent *event)
{
  const RulesPosition *position = &node->snapshot->position;
  int n_factories = rules_position_n_factories (position);
  int n_given = 0;
  RulesDealCheck check;
  RecordWord word;

  if (ajul_snapshot_is_finished (node->snapshot))
    return fail_game_over (self);
  if (position->phase != RULES_PHASE_DEAL)
    return record_reader_fail (self, _("This deal comes too early: moves of round %d are missing"),
                                        position->round);

  *event = (AjulEvent){ .kind = AJUL_EVENT_DEAL, .seat = RULES_NO_SEAT };

  for (; record_text_next_word (&text, &word); n_given++) {
    RulesTiles tiles = 0;

    if (!parse_factory (self, word, &tiles))
      return FALSE;
    if (n_given < n_factories)
      event->deal.factories[n_given] = tiles;
  }

  if (n_given != n_factories)
    /* Translators: the first number is 5, 7 or 9. */
    return record_reader_fail (self, _("A deal must list all %d factories, not %d"), n_factories,
                                        n_given);

  check = rules_deal_check (position, &event->deal);

  return check.fault == RULES_DEAL_POSSIBLE || fail_deal (self, check);
}

gboolean
record_reader_parse_move (RecordReader *self,
                          const AjulNode *node,
                          RecordWord word,
                          AjulEvent *event)
{
  const RulesPosition *position = &node->snapshot->position;
  RulesMove move = rules_move_read (word.start, word.length);
  g_autoptr (GError) cause = NULL;

  if (move == RULES_NO_MOVE) {
    g_autofree char *quoted = record_word_dup_quotable (word);

    return record_reader_fail (
      self, _("“%s” is not a move: write a source, a colour and a line, as in “3A2”"), quoted);
  }

  if (ajul_snapshot_is_finished (node->snapshot))
    return fail_game_over (self);

  if (!ajul_position_check_move (ajul_position_from_rules (position), move, &cause)) {
    char text[RULES_MOVE_TEXT_SIZE];

    /* Translators: a seat's number, a move such as "3A2", and a sentence that says why. */
    return record_reader_fail (self, _("Seat %1$d cannot play %2$s. %3$s"), position->seat + 1,
                                        rules_move_write (move, text), cause->message);
  }

  *event = (AjulEvent){ .kind = AJUL_EVENT_MOVE, .seat = position->seat, .move = move };

  return TRUE;
}

gboolean
record_reader_parse_resignation (RecordReader *self,
                                 const AjulNode *node,
                                 const char *text,
                                 AjulEvent *event)
{
  g_autofree char *value = record_text_dup_trimmed (text);
  guint64 number = 0;

  if (ajul_snapshot_is_finished (node->snapshot))
    return fail_game_over (self);

  record_word_to_number (record_word_of (value), node->snapshot->position.n_seats, &number);
  *event = (AjulEvent){ .kind = AJUL_EVENT_RESIGN, .seat = (int) number - 1 };

  return (number != 0 && ajul_snapshot_allows (node->snapshot, event))
         || record_reader_fail (
           self, _("Only a seat that is still playing can resign; give its number"));
}
