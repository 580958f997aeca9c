/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A record's bytes as lines of UTF-8, whatever their encoding and line ends. */
typedef struct {
  char *converted; /* the bytes as UTF-8, if they were in a wider encoding */
  const char *at;
  const char *end;
  gboolean cut_short; /* the wider encoding broke off at `end` */

  int number;     /* of the latest line, from 1 */
  GString *line;  /* the latest line */
  gboolean sound; /* FALSE if it holds something that is not text */
} RecordText;

void record_text_init (RecordText *self, const char *data, gsize length);
void record_text_clear (RecordText *self);

/* FALSE after the last line. */
gboolean record_text_next_line (RecordText *self);

/* The rest work on valid UTF-8, and take any kind of space for a space. */

gboolean record_text_is_space (gunichar c);
const char *record_text_skip_spaces (const char *text);
char *record_text_dup_trimmed (const char *text);

/* The words of @text joined by single plain spaces. */
char *record_text_dup_words (const char *text);

typedef struct {
  const char *start;
  gsize length;
} RecordWord;

/* Steps @text past its next word. Spaces, commas and semicolons set words apart. */
gboolean record_text_next_word (const char **text, RecordWord *word);

/* Whether @text is @words, whatever their case and the spaces around them. */
gboolean record_text_has_words (const char *text, const char *words);

/* Reads decimal digits and nothing else. FALSE if the number is over @max. */
gboolean record_word_to_number (RecordWord word, guint64 max, guint64 *number);

/* Safe and short enough to quote in a message. */
char *record_word_dup_quotable (RecordWord word);

static inline RecordWord
record_word_of (const char *text)
{
  return (RecordWord){ text, strlen (text) };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RecordText, record_text_clear)

G_END_DECLS
