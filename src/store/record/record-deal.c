/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "store/record/record-deal.h"

#include <ajul/ajul.h>
#include <glib/gi18n.h>

#include "rules/notation.h"
#include "store/record/ajul-record-faults.h"

/* Each colour has its own sentence, as the word for it inflects in most languages. */
static gboolean
fail_too_many (GError **error, int factory, int colour)
{
  switch (colour) {
  case AJUL_TILE_BLUE:
    return record_fail (
      error, _("There are not enough blue tiles left to fill factory %d in this way"), factory);
  case AJUL_TILE_YELLOW:
    return record_fail (
      error, _("There are not enough yellow tiles left to fill factory %d in this way"), factory);
  case AJUL_TILE_RED:
    return record_fail (
      error, _("There are not enough red tiles left to fill factory %d in this way"), factory);
  case AJUL_TILE_BLACK:
    return record_fail (
      error, _("There are not enough black tiles left to fill factory %d in this way"), factory);
  default:
    return record_fail (
      error, _("There are not enough white tiles left to fill factory %d in this way"), factory);
  }
}

static gboolean
fail_deal (GError **error, RulesDealCheck check)
{
  switch (check.fault) {
  case RULES_DEAL_WRONG_SIZE:
    return record_fail (error,
                        ngettext ("Factory %d must get %d tile", "Factory %d must get %d tiles",
                                  (gulong) check.available),
                        check.factory, check.available);
  case RULES_DEAL_WRONG_DISCS:
    return record_fail (error,
                        /* Translators: do not translate "Discs" and "Deal". */
                        _("With special factories, each “Deal” needs a “Discs” line before it"));
  case RULES_DEAL_NO_TILE:
    return fail_too_many (error, check.factory, check.colour);
  case RULES_DEAL_EARLY_LID:
    return record_fail (
      error,
      _("Factory %d cannot get these tiles: the bag must be emptied before the lid is used"),
         check.factory);
  default:
    g_return_val_if_reached (FALSE);
  }
}

/* Word processors turn a hyphen that stands alone into a dash. */
static gboolean
next_item (const char **text, RecordWord *word)
{
  if (!record_text_next_word (text, word))
    return FALSE;

  if (word->length == strlen ("–")
      && g_unichar_type (g_utf8_get_char (word->start)) == G_UNICODE_DASH_PUNCTUATION)
    *word = record_word_of ("-");

  return TRUE;
}

static gboolean
parse_factory (GError **error, RecordWord word, RulesTiles *tiles)
{
  g_autofree char *quoted = NULL;

  if (rules_tiles_read (word.start, word.length, tiles))
    return TRUE;

  quoted = record_word_dup_quotable (word);

  return record_fail (
    error, _("“%s” is not a factory: write its tiles as letters from A to E, or “-” for none"),
              quoted);
}

static gboolean
parse_disc (GError **error, RecordWord word, RulesDisc *disc)
{
  g_autofree char *quoted = NULL;

  if (rules_disc_read (word.start, word.length, disc) && *disc == rules_disc_as_dealt (*disc))
    return TRUE;

  quoted = record_word_dup_quotable (word);

  return record_fail (
    error,
    /* Translators: do not translate the names of the discs. */
    _("“%s” is not a disc: write extra, magnet-A to magnet-E, keep, pass, shield, or “-” for none"),
      quoted);
}

gboolean
record_read_discs (const RulesPosition *position,
                   const char *text,
                   RulesDiscs *discs,
                   GError **error)
{
  int n_factories = rules_position_n_factories (position);
  int n_given = 0;
  RecordWord word;

  if (!rules_has_discs (position->rule_set))
    /* Translators: do not translate "Factories: special". */
    return record_fail (error, _("Discs need the line “Factories: special” in the header"));

  for (*discs = 0; next_item (&text, &word); n_given++) {
    RulesDisc disc = RULES_DISC_NONE;

    if (!parse_disc (error, word, &disc))
      return FALSE;
    if (n_given < n_factories)
      *discs = rules_discs_with (*discs, n_given + 1, disc);
  }

  if (n_given != n_factories)
    return record_fail (
      /* Translators: the first number is 5, 7 or 9. */
      error, _("The discs must be listed for all %d factories, not %d, with “-” for none"),
                n_factories, n_given);

  return rules_deal_allows_discs (position, *discs)
         || record_fail (error, _("There must be %d different discs, one for each seat"),
                                   position->n_seats);
}

gboolean
record_read_deal (const RulesPosition *position, const char *text, RulesDeal *deal, GError **error)
{
  int n_factories = rules_position_n_factories (position);
  int n_given = 0;
  RulesDealCheck check;
  RecordWord word;

  for (; next_item (&text, &word); n_given++) {
    RulesTiles tiles = 0;

    if (!parse_factory (error, word, &tiles))
      return FALSE;
    if (n_given < n_factories)
      deal->factories[n_given] = tiles;
  }

  if (n_given != n_factories)
    /* Translators: the first number is 5, 7 or 9. */
    return record_fail (error, _("A deal must list all %d factories, not %d"), n_factories,
                                  n_given);

  check = rules_deal_check (position, deal);
  if (check.fault == RULES_DEAL_WRONG_SIZE && deal->discs != 0)
    return record_fail (
      error,
      ngettext (
        "Factory %d must get %d tile; list the tiles as they came from the bag, before any magnet acts",
        "Factory %d must get %d tiles; list the tiles as they came from the bag, before any magnet acts",
        (gulong) check.available),
      check.factory, check.available);

  return check.fault == RULES_DEAL_POSSIBLE || fail_deal (error, check);
}
