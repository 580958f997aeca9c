/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/record/record-text.h"

#include "base/ajul-text.h"

#define UTF8_MARK "\xef\xbb\xbf"

enum {
  BYTE_ORDER_MARK = 0xfeff,
  ZERO_WIDTH_SPACE = 0x200b,
  DOS_END_OF_FILE = 0x1a,
  MAX_QUOTED_CHARS = 24,
};

static gboolean
starts_with (const char *data, gsize length, const char *prefix, gsize prefix_length)
{
  return length >= prefix_length && memcmp (data, prefix, prefix_length) == 0;
}

/* NULL for UTF-8 and Latin-1. Without a mark, the zero halves of ASCII letters betray UTF-16. */
static const char *
guess_wide_encoding (const char *data, gsize length)
{
  if (starts_with (data, length, "\xff\xfe\0\0", 4))
    return "UTF-32LE";
  if (starts_with (data, length, "\0\0\xfe\xff", 4))
    return "UTF-32BE";
  if (starts_with (data, length, "\xff\xfe", 2))
    return "UTF-16LE";
  if (starts_with (data, length, "\xfe\xff", 2))
    return "UTF-16BE";
  if (length >= 2 && (data[0] == '\0') != (data[1] == '\0'))
    return data[0] == '\0' ? "UTF-16BE" : "UTF-16LE";

  return NULL;
}

void
record_text_init (RecordText *self, const char *data, gsize length)
{
  const char *encoding = guess_wide_encoding (data, length);

  *self = (RecordText){ .line = g_string_new (NULL) };

  if (encoding != NULL) {
    gsize n_read = 0;
    gsize n_written = 0;

    self->converted =
      g_convert (data, (gssize) length, "UTF-8", encoding, &n_read, &n_written, NULL);
    /* The sound beginning still tells on which line the damage lies. */
    if (self->converted == NULL)
      self->converted =
        g_convert (data, (gssize) n_read, "UTF-8", encoding, NULL, &n_written, NULL);

    self->cut_short = n_read < length;
    data = self->converted != NULL ? self->converted : "";
    length = self->converted != NULL ? n_written : 0;
  }

  self->at = length > 0 ? data : "";
  self->end = self->at + length;

  if (starts_with (self->at, length, UTF8_MARK, strlen (UTF8_MARK)))
    self->at += strlen (UTF8_MARK);
  if (self->end > self->at && self->end[-1] == DOS_END_OF_FILE)
    self->end--;
}

void
record_text_clear (RecordText *self)
{
  g_free (self->converted);
  g_string_free (self->line, TRUE);
}

/* Editors that say Latin-1 mean Windows-1252, which has letters in place of 32 control codes. */
static void
append_latin1 (GString *line, guchar byte)
{
  static const char replacements[] = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
  enum { FIRST_REPLACED = 0x80, LAST_REPLACED = 0x9f };
  gunichar c = byte;

  if (byte >= FIRST_REPLACED && byte <= LAST_REPLACED)
    c = g_utf8_get_char (g_utf8_offset_to_pointer (replacements, byte - FIRST_REPLACED));

  g_string_append_unichar (line, c);
}

gboolean
record_text_next_line (RecordText *self)
{
  const char *start = self->at;
  const char *stop = start;

  if (start == self->end && !self->cut_short)
    return FALSE;

  while (stop < self->end && *stop != '\n' && *stop != '\r')
    stop++;

  self->number++;
  self->sound = memchr (start, '\0', (gsize) (stop - start)) == NULL;
  self->at = stop;

  if (stop < self->end) {
    self->at += starts_with (stop, (gsize) (self->end - stop), "\r\n", 2) ? 2 : 1;
  } else if (self->cut_short) {
    self->cut_short = FALSE;
    self->sound = FALSE;
  }

  /* Each line is judged alone, as a file may have passed through editors that disagree. */
  g_string_truncate (self->line, 0);
  if (g_utf8_validate (start, stop - start, NULL)) {
    g_string_append_len (self->line, start, stop - start);
  } else {
    for (const char *at = start; at < stop; at++)
      append_latin1 (self->line, (guchar) *at);
  }

  return TRUE;
}

gboolean
record_text_is_space (gunichar c)
{
  return g_unichar_isspace (c) || c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE;
}

const char *
record_text_skip_spaces (const char *text)
{
  while (record_text_is_space (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);

  return text;
}

char *
record_text_dup_trimmed (const char *text)
{
  const char *start = record_text_skip_spaces (text);
  const char *stop = start + strlen (start);

  while (stop > start && record_text_is_space (g_utf8_get_char (g_utf8_prev_char (stop))))
    stop = g_utf8_prev_char (stop);

  return g_strndup (start, (gsize) (stop - start));
}

char *
record_text_dup_words (const char *text)
{
  GString *words = g_string_new (NULL);

  for (const char *at = record_text_skip_spaces (text); *at != '\0';) {
    const char *next = g_utf8_next_char (at);

    g_string_append_len (words, at, next - at);
    at = record_text_skip_spaces (next);
    if (at != next && *at != '\0')
      g_string_append_c (words, ' ');
  }

  return g_string_free (words, FALSE);
}

static gboolean
is_separator (const char *at)
{
  return *at == ',' || *at == ';' || record_text_is_space (g_utf8_get_char (at));
}

gboolean
record_text_next_word (const char **text, RecordWord *word)
{
  const char *at = *text;

  while (is_separator (at))
    at = g_utf8_next_char (at);

  word->start = at;
  while (*at != '\0' && !is_separator (at))
    at = g_utf8_next_char (at);

  word->length = (gsize) (at - word->start);
  *text = at;

  return word->length > 0;
}

gboolean
record_word_to_number (RecordWord word, guint64 max, guint64 *number)
{
  guint64 value = 0;

  for (gsize i = 0; i < word.length; i++) {
    if (!g_ascii_isdigit (word.start[i]) || !g_uint64_checked_mul (&value, value, 10)
        || !g_uint64_checked_add (&value, value, (guint64) (word.start[i] - '0')))
      return FALSE;
  }

  if (word.length == 0 || value > max)
    return FALSE;

  *number = value;

  return TRUE;
}

char *
record_word_dup_quotable (RecordWord word)
{
  g_autofree char *text = g_strndup (word.start, word.length);

  return ajul_text_isolate (text, MAX_QUOTED_CHARS);
}

gboolean
record_text_has_words (const char *text, const char *words)
{
  RecordWord typed, wanted;

  while (record_text_next_word (&words, &wanted)) {
    if (!record_text_next_word (&text, &typed) || typed.length != wanted.length
        || g_ascii_strncasecmp (typed.start, wanted.start, wanted.length) != 0)
      return FALSE;
  }

  return !record_text_next_word (&text, &typed);
}
