/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/record/ajul-record-pasted.h"

#include "ajul/ajul-private.h"
#include "rules/notation.h"
#include "store/record/record-keys.h"

/* None of these can begin or end a position, so they need not come in pairs. */
#define QUOTES "\"'`“”„‘’‚«»‹›"
#define OPENERS QUOTES ">"
#define CLOSERS QUOTES ".,;"

#define LINE_ENDS "\r\n"
#define MIN_FENCE_LENGTH 3

static gboolean
is_wrapping (const char *at, const char *marks)
{
  gunichar c = g_utf8_get_char (at);

  return c != 0 && (record_text_is_space (c) || g_utf8_strchr (marks, -1, c) != NULL);
}

static const char *
skip_openers (const char *text)
{
  while (is_wrapping (text, OPENERS))
    text = g_utf8_next_char (text);

  return text;
}

/* Whether the line at @text is a fence of Markdown: three marks or more, and perhaps a language. */
static gboolean
is_fence (const char *text)
{
  gsize n_marks = strspn (text, "`~");
  const char *end = text + n_marks + strspn (text + n_marks, G_CSET_a_2_z G_CSET_A_2_Z " \t");

  return n_marks >= MIN_FENCE_LENGTH && (*end == '\0' || strchr (LINE_ENDS, *end) != NULL);
}

char *
record_pasted_dup_unfenced (const char *text)
{
  char *copy = g_strchomp (g_strdup (text));
  char *first = copy + (record_text_skip_spaces (copy) - copy);
  char *last = copy + strlen (copy);

  while (last > first && strchr (LINE_ENDS, last[-1]) == NULL)
    last--;
  last += strspn (last, " \t");

  if (is_fence (first)) {
    memset (first, ' ', strcspn (first, LINE_ENDS));
    if (is_fence (last))
      *last = '\0';
  }

  return copy;
}

/* Where the position would begin. The key may be in quotes too, as in JSON, or lack its colon, as
 * in the engine protocol.
 */
static const char *
skip_to_position (const char *text, gboolean *has_key)
{
  const char *key = record_key_get_name (RECORD_KEY_POSITION);

  text = skip_openers (text);
  *has_key = FALSE;
  if (g_ascii_strncasecmp (text, key, strlen (key)) != 0)
    return text;

  text = skip_openers (text + strlen (key));
  *has_key = *text == ':';

  return *has_key ? skip_openers (text + 1) : text;
}

gboolean
ajul_record_read_position (const char *text, RulesPosition *position, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *unfenced = record_pasted_dup_unfenced (valid);
  gboolean has_key;
  g_autofree char *words = record_text_dup_words (skip_to_position (unfenced, &has_key));
  char *end = words + strlen (words);
  g_autoptr (GError) cause = NULL;
  g_autoptr (AjulPosition) parsed = NULL;

  while (end > words && is_wrapping (g_utf8_prev_char (end), CLOSERS))
    end = g_utf8_prev_char (end);
  *end = '\0';

  parsed = ajul_position_new_from_string (words, &cause);
  if (parsed == NULL)
    return record_fail (error, "%s", cause->message);

  *position = *ajul_position_as_rules (parsed);

  return TRUE;
}

static gboolean
starts_as_position (const char *text)
{
  gboolean has_key;
  RecordWord word;
  RulesSet rule_set;

  text = skip_to_position (text, &has_key);

  /* A title may well be "Grey wall", but hardly goes on with a number. */
  return has_key
         || (record_text_next_word (&text, &word)
             && rules_set_read (word.start, word.length, &rule_set)
             && record_text_next_word (&text, &word) && g_ascii_isdigit (*word.start));
}

/* Then it is a record, or a piece of one, whatever its first line is. */
static gboolean
has_other_key (const char *text)
{
  g_auto (RecordText) lines;

  record_text_init (&lines, text, strlen (text));

  while (record_text_next_line (&lines)) {
    RecordLine line = record_line_classify (lines.line->str, AJUL_RECORD_CLASSIC);

    if (line.kind == RECORD_LINE_KNOWN && line.key != RECORD_KEY_POSITION)
      return TRUE;
  }

  return FALSE;
}

gboolean
record_pasted_is_position (const char *text)
{
  return starts_as_position (text) && !has_other_key (text);
}
