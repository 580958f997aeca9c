/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "store/record/ajul-record-reader.h"

#include <glib/gi18n.h>

#include "rules/ending.h"
#include "rules/notation.h"
#include "store/record/ajul-record-pasted.h"
#include "store/record/ajul-time-control.h"
#include "store/record/record-additions.h"
#include "store/record/record-game.h"
#include "store/record/record-lookalike.h"

typedef struct {
  AjulRecord *record; /* its root is a placeholder until the header is over */
  GError *error;
  GArray *warnings; /* NULL if nobody wants them */
  int line;         /* the line being read, and after a failure the one to blame */
  int version;      /* raised by a rule set that needs a later one */
  RecordGame *game; /* NULL until the header is over */

  /* The header */
  int given_at[RECORD_N_HEADER_KEYS][RULES_MAX_SEATS]; /* the line of each key, or 0 */
  int n_seats;
  int first;
  RulesSet rule_set;
  RulesPosition position;
} RecordReader;

static gboolean
read_version (RecordReader *self, const char *value)
{
  guint64 version = 0;

  /* The value is all digits, so only its size can be wrong. */
  if (!record_word_to_number (record_word_of (value), AJUL_RECORD_VERSION, &version)) {
    g_autofree char *quoted = record_word_dup_quotable (record_word_of (value));

    g_set_error (&self->error, AJUL_RECORD_ERROR, AJUL_RECORD_ERROR_NEWER,
                 /* Translators: %s is a number. */
                 _("This record has the newer format %s; update Ajul to open it"), quoted);
    return FALSE;
  }

  self->version = (int) version;

  return version != 0
         || record_fail (&self->error, _("A game record must begin with the line “Ajul: 1”"));
}

static gboolean
fail_no_seat (RecordReader *self, int n_seats)
{
  /* Translators: %d is the number of seats, from 2 to 4. */
  return record_fail (&self->error, _("The seats of this game are numbered from 1 to %d"),
                                       n_seats);
}

static gboolean
read_player (RecordReader *self, int seat, const char *value)
{
  if (*value == '\0' || g_ascii_strcasecmp (value, AJUL_HUMAN) == 0)
    return TRUE;

  if (!record_player_is_plugin (value))
    return record_fail (
      &self->error,
      /* Translators: do not translate "human". */
      _("A seat must be “human” or the name of a plugin; a record cannot run a command"));

  self->record->players[seat] = g_strdup (value);

  return TRUE;
}

static gboolean
read_value (RecordReader *self, RecordKey key, int seat, const char *value)
{
  AjulRecord *record = self->record;
  RecordWord word = record_word_of (value);
  char walls[RULES_WALLS_TEXT_SIZE];
  guint64 number = 0;

  switch (key) {
  case RECORD_KEY_AJUL:
    return read_version (self, value);

  case RECORD_KEY_PLAYERS:
    if (!record_word_to_number (word, RULES_MAX_SEATS, &number) || number < RULES_MIN_SEATS)
      return record_fail (&self->error, _("The number of players must be 2, 3 or 4"));
    self->n_seats = (int) number;
    return TRUE;

  case RECORD_KEY_FIRST:
    if (!record_word_to_number (word, RULES_MAX_SEATS, &number) || number == 0)
      return fail_no_seat (self, self->n_seats != 0 ? self->n_seats : RULES_MAX_SEATS);
    self->first = (int) number - 1;
    return TRUE;

  case RECORD_KEY_WALL:
    return rules_wall_read (word.start, word.length, &self->rule_set)
           || record_fail (&self->error, _("The wall must be one of these: %s"),
                                            rules_walls_write (", ", walls));

  case RECORD_KEY_FACTORIES:
    return rules_factories_read (word.start, word.length, &self->rule_set)
           || record_fail (&self->error, _("The factories must be “plain” or “special”"));

  case RECORD_KEY_NAME:
    record->names[seat] = *value != '\0' ? g_strdup (value) : NULL;
    return TRUE;

  case RECORD_KEY_SEED:
    record->has_seed = record_word_to_number (word, G_MAXUINT64, &record->seed);
    return record->has_seed
           || record_fail (&self->error,
                           _("The seed must be a whole number from 0 to 18446744073709551615"));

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
           || record_fail (&self->error, _("“Rated” must be “yes” or “no”"));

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
    [RECORD_KEY_WALL] = rules_wall_of (self->rule_set) != rules_wall_of (self->position.rule_set),
    [RECORD_KEY_FACTORIES] =
      rules_has_discs (self->rule_set) != rules_has_discs (self->position.rule_set),
  };

  for (RecordKey key = 0; has_position && key < RECORD_N_HEADER_KEYS; key++) {
    if (differs[key] && line_of (self, key) != 0)
      /* Translators: %s is a key of a game record, such as "Players". */
      return record_fail (&self->error, _("The position does not agree with “%s” on line %d"),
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

static gboolean
read_header_line (RecordReader *self, const RecordLine *line)
{
  g_autofree char *value = record_text_dup_trimmed (line->value);
  int seat = record_key_is_numbered (line->key) ? (int) line->number - 1 : 0;

  if (seat < 0 || seat >= RULES_MAX_SEATS)
    return fail_no_seat (self, self->n_seats != 0 ? self->n_seats : RULES_MAX_SEATS);
  if (self->given_at[line->key][seat] != 0)
    return record_fail_repeated (&self->error, line, self->given_at[line->key][seat]);

  self->given_at[line->key][seat] = self->line;

  if (!read_value (self, line->key, seat, value))
    return FALSE;

  self->version = MAX (self->version, MAX (record_version_for (self->rule_set),
                                           record_version_for (self->position.rule_set)));

  return check_agreement (self);
}

static gboolean
end_header (RecordReader *self)
{
  g_autoptr (AjulSnapshot) start = NULL;

  if (line_of (self, RECORD_KEY_POSITION) == 0) {
    if (self->n_seats == 0)
      return record_fail (&self->error,
                          /* Translators: do not translate "Players: 2". */
                          _("The header must give the number of players, as in “Players: 2”"));

    rules_position_init (&self->position, self->n_seats, self->rule_set, self->first);
  }

  start = ajul_snapshot_new_start (&self->position);
  ajul_node_free (self->record->root);
  self->record->root = ajul_node_new_root (start);
  self->record->current = self->record->root;

  return TRUE;
}

static gboolean
fail_near_miss (RecordReader *self, const RecordLine *line)
{
  g_autofree char *written = record_word_dup_quotable (line->written);
  g_autofree char *key = record_line_dup_key (line);

  /* Translators: both are keys of a game record, such as "Mvoes" and "Moves". */
  return record_fail (&self->error, _("“%s” looks like a mistake for “%s”"), g_strchomp (written),
                                       key);
}

static gboolean
next_line (RecordReader *self, RecordText *text, RecordLine *line)
{
  if (!record_text_next_line (text))
    return FALSE;

  self->line = text->number;
  if (!text->sound)
    return record_fail (&self->error,
                        _("This is not text: the file is damaged, or is not a game record"));

  *line = record_line_classify (text->line->str, self->version);

  return TRUE;
}

/* For a line that is only kept as text. It cannot be refused, as any key is allowed. */
static void
warn_of_lookalike (RecordReader *self, const char *text, const RecordLine *line)
{
  gboolean in_title = line_of (self, RECORD_KEY_AJUL) == 0;
  gboolean in_play = self->game != NULL || line_of (self, RECORD_KEY_POSITION) != 0;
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
  else if (key == RECORD_KEY_DISCS && self->version == AJUL_RECORD_CLASSIC)
    warning.message = g_strdup_printf (
      /* Translators: %s is the start of a line in a game record. Do not translate "Factories:
         special". */
      _("“%s” looks like part of the game, but was skipped because the header lacks “Factories: special”"),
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

      return read_header_line (self, &line);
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
  return record_fail (&self->error, _("A game record must begin with the line “Ajul: 1”"));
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

  return record_fail (
    &self->error,
    /* Translators: %s is the start of a line in a game record. Do not translate "Moves:". */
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
      in_game = line_of (self, RECORD_KEY_POSITION) != 0 && rules_is_stuck (&self->position)
                && record_text_has_words (text->line->str, RECORD_END);
      if (in_game)
        break;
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
      if (!read_header_line (self, line))
        return FALSE;
      if (introduction != NULL)
        g_ptr_array_extend_and_steal (self->record->unknown, g_steal_pointer (&introduction));
      after_gap = FALSE;
      break;
    }
  }

  if (self->error != NULL || !end_header (self))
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

  self->game = record_game_new (self->record, self->warnings, &self->line, &self->error);

  do {
    switch (line->kind) {
    case RECORD_LINE_BLANK:
      break;
    case RECORD_LINE_KEPT:
      if (record_game_read_ending (self->game, text->line->str))
        break;
      warn_of_lookalike (self, text->line->str, line);
      keep_line (&record_game_get_latest (self->game)->notes, text->line->str);
      break;
    case RECORD_LINE_NEAR_MISS:
      return fail_near_miss (self, line);
    case RECORD_LINE_NO_KEY:
      if (!in_moves)
        return fail_no_key (self, line);
      if (!record_game_read_more_moves (self->game, line->value))
        return FALSE;
      break;
    case RECORD_LINE_KNOWN:
      if (line->key < RECORD_N_HEADER_KEYS) {
        g_autofree char *key = record_line_dup_key (line);

        return record_fail (&self->error,
                            /* Translators: %s is a key of a game record, such as "Players". */
                            _("“%s” belongs in the header, above the first deal and move"), key);
      }
      if (!record_game_read (self->game, line))
        return FALSE;
      in_moves = line->key == RECORD_KEY_MOVES;
      break;
    }
  } while (next_line (self, text, line));

  return self->error == NULL && record_game_end (self->game);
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
  RecordReader reader = { .warnings = warnings, .version = AJUL_RECORD_CLASSIC };
  RulesPosition placeholder;
  RecordLine latest = { 0 };
  RecordText text;

  if (length > AJUL_RECORD_MAX_SIZE)
    return record_refuse_too_large (line, error);

  rules_position_init (&placeholder, RULES_MIN_SEATS, RULES_DEFAULT_SET, 0);
  reader.record = ajul_record_new (&placeholder);
  record_text_init (&text, data, length);

  if (read_opening (&reader, &text) && read_header (&reader, &text, &latest)
      && read_game (&reader, &text, &latest))
    record_read_additions (reader.record);
  else
    g_clear_pointer (&reader.record, ajul_record_free);

  record_text_clear (&text);
  g_clear_pointer (&reader.game, record_game_free);

  return reader.record != NULL ? reader.record : refuse (reader.error, reader.line, line, error);
}

AjulRecord *
ajul_record_read_pasted (const char *text, GArray *warnings, int *line, GError **error)
{
  gsize length = strlen (text);
  g_autofree char *unfenced = NULL;
  RulesPosition position;

  if (length > AJUL_RECORD_MAX_SIZE || !g_utf8_validate (text, -1, NULL))
    return ajul_record_read_full (text, length, warnings, line, error);

  unfenced = record_pasted_dup_unfenced (text);
  if (!record_pasted_is_position (unfenced))
    return ajul_record_read_full (unfenced, strlen (unfenced), warnings, line, error);

  if (ajul_record_read_position (unfenced, &position, error))
    return ajul_record_new (&position);

  if (line != NULL)
    *line = 0;

  return NULL;
}
