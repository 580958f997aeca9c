/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "store/record/record-lookalike.h"
#include "store/record/record-reader-private.h"

G_DEFINE_QUARK (ajul - record - error - quark, ajul_record_error)

gboolean
record_reader_fail (RecordReader *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  self->error =
    g_error_new_valist (AJUL_RECORD_ERROR, AJUL_RECORD_ERROR_INVALID, format, arguments);
  va_end (arguments);

  return FALSE;
}

static char *
dup_key (const RecordLine *line)
{
  const char *name = record_key_get_name (line->key);

  if (record_key_is_numbered (line->key))
    return g_strdup_printf ("%s %u", name, MAX (line->number, 1));

  return g_strdup (name);
}

gboolean
record_reader_fail_repeated (RecordReader *self, const RecordLine *line, int earlier)
{
  g_autofree char *key = dup_key (line);

  /* Translators: %s is a key of a game record, such as "Players". */
  return record_reader_fail (self, _("“%s” was already given on line %d"), key, earlier);
}

static gboolean
fail_near_miss (RecordReader *self, const RecordLine *line)
{
  g_autofree char *written = record_word_dup_quotable (line->written);
  g_autofree char *key = dup_key (line);

  /* Translators: both are keys of a game record, such as "Mvoes" and "Moves". */
  return record_reader_fail (self, _("“%s” looks like a mistake for “%s”"), g_strchomp (written),
                                      key);
}

static gboolean
next_line (RecordReader *self, RecordText *text, RecordLine *line)
{
  if (!record_text_next_line (text))
    return FALSE;

  self->line = text->number;
  if (!text->sound)
    return record_reader_fail (
      self, _("This is not text: the file is damaged, or is not a game record"));

  *line = record_line_classify (text->line->str);

  return TRUE;
}

/* For a line that is only kept as text. It cannot be refused, as any key is allowed. */
static void
warn_of_lookalike (RecordReader *self, const char *text, const RecordLine *line)
{
  gboolean in_title = self->given_at[RECORD_KEY_AJUL][0] == 0;
  gboolean in_play = self->branches != NULL || self->given_at[RECORD_KEY_POSITION][0] != 0;
  RecordKey key =
    self->warnings != NULL ? record_lookalike_find (text, line, in_play) : RECORD_N_KEYS;
  AjulRecordWarning warning = { .line = self->line };
  g_autofree char *quoted = NULL;

  if (key == RECORD_N_KEYS)
    return;

  quoted = record_word_dup_quotable (record_word_of (record_text_skip_spaces (text)));

  if (in_title)
    warning.message = g_strdup_printf (
      /* Translators: %s is the start of a line in a game record. Do not translate "Ajul: 1". */
      _("“%s” looks like part of the game, but was skipped because it stands above “Ajul: 1”"),
         quoted);
  else
    warning.message = g_strdup_printf (
      /* Translators: the start of a line in a game record, and a key such as "Moves". */
      _("“%1$s” looks like part of the game, but was skipped because it does not start with “%2$s:”"),
        quoted, record_key_get_name (key));

  g_array_append_val (self->warnings, warning);
}

/* Reads the title and the version. */
static gboolean
read_opening (RecordReader *self, RecordText *text)
{
  g_autoptr (GString) title = g_string_new (NULL);
  int suspect = 0; /* a line that was perhaps meant for the version */
  RecordLine line = { 0 };

  while (next_line (self, text, &line)) {
    if (record_line_starts_header (&line)) {
      self->record->title = record_text_dup_trimmed (title->str);
      if (*self->record->title == '\0')
        g_clear_pointer (&self->record->title, g_free);

      return record_reader_read_header (self, &line);
    }

    if (record_line_is_misplaced_header (&line)) {
      suspect = suspect != 0 ? suspect : self->line;
      break;
    }

    if (line.key == RECORD_KEY_AJUL)
      suspect = self->line;
    warn_of_lookalike (self, text->line->str, &line);
    g_string_append (title, text->line->str);
    g_string_append_c (title, '\n');
  }

  if (self->error != NULL)
    return FALSE;

  self->line = MAX (suspect, 1);

  /* Translators: do not translate "Ajul: 1". */
  return record_reader_fail (self, _("A game record must begin with the line “Ajul: 1”"));
}

static void
keep_line (GPtrArray **lines, const char *text)
{
  if (*lines == NULL)
    *lines = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (*lines, record_text_dup_trimmed (text));
}

static gboolean
fail_no_key (RecordReader *self, const RecordLine *line)
{
  g_autofree char *quoted = record_word_dup_quotable (record_word_of (line->value));

  /* Translators: %s is the start of a line in a game record. Do not translate "Moves:". */
  return record_reader_fail (
    self,
    _("“%s” must start with a key and a colon, such as “Moves:”, or with “#” if it is a comment"),
       quoted);
}

/* Reads up to the first line of the game, which it leaves in @line; that is blank if there is none.
 */
static gboolean
read_header (RecordReader *self, RecordText *text, RecordLine *line)
{
  /* Kept lines after a gap introduce the game, unless more of the header follows. */
  g_autoptr (GPtrArray) introduction = NULL;
  gboolean after_gap = FALSE;
  gboolean in_game = FALSE;

  while (!in_game && next_line (self, text, line)) {
    switch (line->kind) {
    case RECORD_LINE_BLANK:
      after_gap = TRUE;
      break;
    case RECORD_LINE_KEPT:
      warn_of_lookalike (self, text->line->str, line);
      keep_line (after_gap ? &introduction : &self->record->unknown, text->line->str);
      break;
    case RECORD_LINE_NEAR_MISS:
      return fail_near_miss (self, line);
    case RECORD_LINE_NO_KEY:
      return fail_no_key (self, line);
    case RECORD_LINE_KNOWN:
      in_game = line->key >= RECORD_N_HEADER_KEYS;
      if (in_game)
        break;
      if (!record_reader_read_header (self, line))
        return FALSE;
      if (introduction != NULL)
        g_ptr_array_extend_and_steal (self->record->unknown, g_steal_pointer (&introduction));
      after_gap = FALSE;
      break;
    }
  }

  if (self->error != NULL || !record_reader_end_header (self))
    return FALSE;

  self->record->root->notes = g_steal_pointer (&introduction);
  if (!in_game)
    line->kind = RECORD_LINE_BLANK;

  return TRUE;
}

static gboolean
read_game (RecordReader *self, RecordText *text, RecordLine *line)
{
  gboolean in_moves = FALSE;

  record_reader_begin_game (self);

  do {
    switch (line->kind) {
    case RECORD_LINE_BLANK:
      break;
    case RECORD_LINE_KEPT:
      warn_of_lookalike (self, text->line->str, line);
      keep_line (&self->latest->notes, text->line->str);
      break;
    case RECORD_LINE_NEAR_MISS:
      return fail_near_miss (self, line);
    case RECORD_LINE_NO_KEY:
      if (!in_moves)
        return fail_no_key (self, line);
      if (!record_reader_read_more_moves (self, line->value))
        return FALSE;
      break;
    case RECORD_LINE_KNOWN:
      if (line->key < RECORD_N_HEADER_KEYS) {
        g_autofree char *key = dup_key (line);

        /* Translators: %s is a key of a game record, such as "Players". */
        return record_reader_fail (
          self, _("“%s” belongs in the header, above the first deal and move"), key);
      }
      if (!record_reader_read_game (self, line))
        return FALSE;
      in_moves = line->key == RECORD_KEY_MOVES;
      break;
    }
  } while (next_line (self, text, line));

  return self->error == NULL && record_reader_end_game (self);
}

static AjulRecord *
refuse (GError *cause, int blamed, int *line, GError **error)
{
  if (line != NULL)
    *line = blamed;
  g_propagate_error (error, cause);

  return NULL;
}

AjulRecord *
record_refuse_too_large (int *line, GError **error)
{
  GError *cause = g_error_new_literal (AJUL_RECORD_ERROR, AJUL_RECORD_ERROR_TOO_LARGE,
                                       _("A game record cannot be larger than 4 MiB"));

  return refuse (cause, 1, line, error);
}

AjulRecord *
ajul_record_read (const char *data, gsize length, int *line, GError **error)
{
  return ajul_record_read_full (data, length, NULL, line, error);
}

AjulRecord *
ajul_record_read_full (const char *data, gsize length, GArray *warnings, int *line, GError **error)
{
  RecordReader reader = { .warnings = warnings };
  RulesPosition placeholder;
  RecordLine latest = { 0 };
  RecordText text;

  if (length > AJUL_RECORD_MAX_SIZE)
    return record_refuse_too_large (line, error);

  rules_position_init (&placeholder, RULES_MIN_SEATS, RULES_DEFAULT_SET, 0);
  reader.record = ajul_record_new (&placeholder);
  record_text_init (&text, data, length);

  if (!read_opening (&reader, &text) || !read_header (&reader, &text, &latest)
      || !read_game (&reader, &text, &latest))
    g_clear_pointer (&reader.record, ajul_record_free);

  record_text_clear (&text);
  g_clear_pointer (&reader.branches, g_array_unref);
  g_free (reader.current);

  return reader.record != NULL ? reader.record : refuse (reader.error, reader.line, line, error);
}

char *
ajul_record_describe_error (const char *name, int line, const GError *error)
{
  g_autofree char *text = line > 0 ? g_strdup_printf ("%s:%d: %s", name, line, error->message)
                                   : g_strdup_printf ("%s: %s", name, error->message);

  return ajul_text_sanitize (text, 0);
}
