/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "rules/notation.h"
#include "store/record/ajul-record-pasted.h"
#include "store/record/ajul-time-control.h"
#include "store/record/record-reader-private.h"

#define ENGINE_PREFIX "engine"

gboolean
record_player_is_plugin (const char *player)
{
  gsize length = strspn (player, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-.");

  if (length == strlen (ENGINE_PREFIX) && g_ascii_strncasecmp (player, ENGINE_PREFIX, length) == 0)
    return FALSE;

  return length > 0 && strchr ("-.", player[0]) == NULL
         && (player[length] == '\0' || player[length] == ':');
}

static gboolean
read_version (RecordReader *self, const char *value)
{
  guint64 version = 0;

  /* The value is all digits, so only its size can be wrong. */
  if (!record_word_to_number (record_word_of (value), AJUL_RECORD_VERSION, &version)) {
    g_autofree char *quoted = record_word_dup_quotable (record_word_of (value));

    self->error =
      g_error_new (AJUL_RECORD_ERROR, AJUL_RECORD_ERROR_NEWER,
                   /* Translators: %s is a number. */
                   _("This record has the newer format %s; update Ajul to open it"), quoted);
    return FALSE;
  }

  return version != 0
         || record_reader_fail (self, _("A game record must begin with the line “Ajul: 1”"));
}

static gboolean
fail_no_seat (RecordReader *self, int n_seats)
{
  /* Translators: %d is the number of seats, from 2 to 4. */
  return record_reader_fail (self, _("The seats of this game are numbered from 1 to %d"), n_seats);
}

static gboolean
read_player (RecordReader *self, int seat, const char *value)
{
  if (*value == '\0' || g_ascii_strcasecmp (value, AJUL_HUMAN) == 0)
    return TRUE;

  if (!record_player_is_plugin (value))
    /* Translators: do not translate "human". */
    return record_reader_fail (
      self, _("A seat must be “human” or the name of a plugin; a record cannot run a command"));

  self->record->players[seat] = g_strdup (value);

  return TRUE;
}

static gboolean
read_value (RecordReader *self, RecordKey key, int seat, const char *value)
{
  AjulRecord *record = self->record;
  RecordWord word = record_word_of (value);
  guint64 number = 0;

  switch (key) {
  case RECORD_KEY_AJUL:
    return read_version (self, value);

  case RECORD_KEY_PLAYERS:
    if (!record_word_to_number (word, RULES_MAX_SEATS, &number) || number < RULES_MIN_SEATS)
      return record_reader_fail (self, _("The number of players must be 2, 3 or 4"));
    self->n_seats = (int) number;
    return TRUE;

  case RECORD_KEY_FIRST:
    if (!record_word_to_number (word, RULES_MAX_SEATS, &number) || number == 0)
      return fail_no_seat (self, self->n_seats != 0 ? self->n_seats : RULES_MAX_SEATS);
    self->first = (int) number - 1;
    return TRUE;

  case RECORD_KEY_WALL:
    return rules_wall_read (word.start, word.length, &self->rule_set)
           /* Translators: do not translate "coloured" and "grey". */
           || record_reader_fail (self, _("The wall must be “coloured” or “grey”"));

  case RECORD_KEY_NAME:
    record->names[seat] = *value != '\0' ? g_strdup (value) : NULL;
    return TRUE;

  case RECORD_KEY_SEED:
    record->has_seed = record_word_to_number (word, G_MAXUINT64, &record->seed);
    return record->has_seed
           || record_reader_fail (
             self, _("The seed must be a whole number from 0 to 18446744073709551615"));

  case RECORD_KEY_POSITION:
    return ajul_record_read_position (value, &self->position, &self->error);

  case RECORD_KEY_SEAT:
    return read_player (self, seat, value);

  case RECORD_KEY_DATE:
    g_clear_pointer (&record->date, g_date_time_unref);
    record->date = record_parse_date (value);
    return TRUE;

  case RECORD_KEY_CLOCK:
    return ajul_time_control_parse (value, &record->time_control, &self->error);

  case RECORD_KEY_RATED:
    record->rated = g_ascii_strcasecmp (value, "yes") == 0;
    return record->rated
           || g_ascii_strcasecmp (value, "no") == 0
           /* Translators: do not translate the quoted words. */
           || record_reader_fail (self, _("“Rated” must be “yes” or “no”"));

  default:
    g_return_val_if_reached (FALSE);
  }
}

static int
line_of (const RecordReader *self, RecordKey key)
{
  return self->given_at[key][0];
}

/* Headers come in any order, so after each one all are checked against each other. */
static gboolean
check_agreement (RecordReader *self)
{
  gboolean has_position = line_of (self, RECORD_KEY_POSITION) != 0;
  int n_seats = has_position ? self->position.n_seats : self->n_seats;
  const gboolean differs[RECORD_N_HEADER_KEYS] = {
    [RECORD_KEY_PLAYERS] = self->n_seats != self->position.n_seats,
    [RECORD_KEY_FIRST] = self->first != self->position.first,
    [RECORD_KEY_WALL] = self->rule_set != self->position.rule_set,
  };

  for (RecordKey key = 0; has_position && key < RECORD_N_HEADER_KEYS; key++) {
    if (differs[key] && line_of (self, key) != 0)
      /* Translators: %s is a key of a game record, such as "Players". */
      return record_reader_fail (self, _("The position does not agree with “%s” on line %d"),
                                          record_key_get_name (key), line_of (self, key));
  }

  for (int seat = n_seats; n_seats != 0 && seat < RULES_MAX_SEATS; seat++) {
    int blamed = MAX (self->given_at[RECORD_KEY_NAME][seat], self->given_at[RECORD_KEY_SEAT][seat]);

    if (seat == self->first)
      blamed = line_of (self, RECORD_KEY_FIRST);

    if (blamed != 0) {
      self->line = blamed;
      return fail_no_seat (self, n_seats);
    }
  }

  return TRUE;
}

gboolean
record_reader_read_header (RecordReader *self, const RecordLine *line)
{
  g_autofree char *value = record_text_dup_trimmed (line->value);
  int seat = record_key_is_numbered (line->key) ? (int) line->number - 1 : 0;

  if (seat < 0 || seat >= RULES_MAX_SEATS)
    return fail_no_seat (self, self->n_seats != 0 ? self->n_seats : RULES_MAX_SEATS);
  if (self->given_at[line->key][seat] != 0)
    return record_reader_fail_repeated (self, line, self->given_at[line->key][seat]);

  self->given_at[line->key][seat] = self->line;

  return read_value (self, line->key, seat, value) && check_agreement (self);
}

gboolean
record_reader_end_header (RecordReader *self)
{
  g_autoptr (AjulSnapshot) start = NULL;

  if (line_of (self, RECORD_KEY_POSITION) == 0) {
    if (self->n_seats == 0)
      /* Translators: do not translate "Players: 2". */
      return record_reader_fail (
        self, _("The header must give the number of players, as in “Players: 2”"));

    rules_position_init (&self->position, self->n_seats, self->rule_set, self->first);
  }

  start = ajul_snapshot_new_start (&self->position);
  ajul_node_free (self->record->root);
  self->record->root = ajul_node_new_root (start);
  self->record->current = self->record->root;

  return TRUE;
}
