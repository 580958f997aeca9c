/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/record/record-lookalike.h"

#include "game/ajul-remark.h"
#include "rules/notation.h"

/* What the words of a text spell. Plain numbers are not words: they may be counting the moves. */
typedef struct {
  guint n_words;
  guint n_moves;
  guint n_factories;
  guint n_discs;
  gboolean starts_with_move;
} Census;

static gboolean
is_in_word (const char *at)
{
  return g_unichar_isalnum (g_utf8_get_char (at));
}

/* Any punctuation sets words apart here, as in "4D3-5C5" or "(4D3!)". */
static Census
take_census (RecordWord text)
{
  const char *end = text.start + text.length;
  Census census = { 0 };

  for (const char *at = text.start; at < end;) {
    const char *start = at;
    RulesTiles tiles;
    RulesDisc disc;
    gsize length;

    while (at < end && is_in_word (at))
      at = g_utf8_next_char (at);

    length = (gsize) (at - start);
    if (length == 0)
      at = g_utf8_next_char (at);
    if (strspn (start, G_CSET_DIGITS) >= length)
      continue;

    if (rules_move_read (start, length) != RULES_NO_MOVE) {
      census.starts_with_move |= census.n_words == 0;
      census.n_moves++;
    } else if (length == RULES_FACTORY_SIZE && rules_tiles_read (start, length, &tiles)) {
      census.n_factories++;
    } else if (rules_disc_read (start, length, &disc)
               || (length == strlen ("magnet")
                   && g_ascii_strncasecmp (start, "magnet", length) == 0)) {
      census.n_discs++;
    }
    census.n_words++;
  }

  return census;
}

/* A remark may quote a move or two, but is mostly other words. */
static RecordKey
find_by_words (const RecordLine *line, gboolean in_play)
{
  Census value = take_census (record_word_of (line->value));
  guint n_in_key = line->written.length > 0 ? take_census (line->written).n_moves : 0;
  guint n_moves = value.n_moves + n_in_key;

  if (n_moves * 2 >= value.n_words + n_in_key
      && (n_moves > 1 || (in_play && value.starts_with_move)))
    return RECORD_KEY_MOVES;

  /* One alone may well be a word or a name: "dead", "Edda". */
  if (value.n_factories > 1 && value.n_factories * 2 >= value.n_words)
    return RECORD_KEY_DEAL;

  /* Likewise "keep" or "pass". */
  if (value.n_discs > 1 && value.n_discs * 2 >= value.n_words)
    return RECORD_KEY_DISCS;

  return RECORD_N_KEYS;
}

static gboolean
key_starts_with (const RecordLine *line, RecordKey key)
{
  const char *name = record_key_get_name (key);

  return line->written.length >= strlen (name)
         && g_ascii_strncasecmp (line->written.start, name, strlen (name)) == 0;
}

/* One word says too little by itself, so the key must hint too: "First player: 2", "Resigned: 1".
 */
static RecordKey
find_by_key (const RecordLine *line)
{
  const char *rest = line->value;
  RecordWord word;
  RecordWord more;
  RulesSet rule_set = RULES_DEFAULT_SET;
  guint64 seat;

  if (!record_text_next_word (&rest, &word) || record_text_next_word (&rest, &more))
    return RECORD_N_KEYS;

  if (rules_wall_read (word.start, word.length, &rule_set)
      && key_starts_with (line, RECORD_KEY_WALL))
    return RECORD_KEY_WALL;
  if (rules_factories_read (word.start, word.length, &rule_set) && rules_has_discs (rule_set)
      && g_ascii_strncasecmp (line->written.start != NULL ? line->written.start : "", "Fa", 2) == 0)
    return RECORD_KEY_FACTORIES;
  if (!record_word_to_number (word, RULES_MAX_SEATS, &seat))
    return RECORD_N_KEYS;
  if (key_starts_with (line, RECORD_KEY_FIRST))
    return RECORD_KEY_FIRST;

  return key_starts_with (line, RECORD_KEY_RESIGN) ? RECORD_KEY_RESIGN : RECORD_N_KEYS;
}

static gboolean
is_position (const char *text)
{
  RulesPosition position;

  return rules_position_read (text, strlen (text), &position).fault == RULES_POSITION_VALID;
}

RecordKey
record_lookalike_find (const char *text, const RecordLine *line, gboolean in_play)
{
  RecordKey key;

  text = record_text_skip_spaces (text);
  if (*text == '#' || ajul_remark_owns_line (text))
    return RECORD_N_KEYS;
  if (is_position (line->value) || is_position (text))
    return RECORD_KEY_POSITION;

  key = find_by_words (line, in_play);

  return key != RECORD_N_KEYS ? key : find_by_key (line);
}
