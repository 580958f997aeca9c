/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "store/record/record-keys.h"

#include <glib/gi18n.h>

#include "rules/notation.h"
#include "store/record/ajul-record-faults.h"

#define ENGINE_PREFIX "engine"

enum {
  MAX_KEY_LETTERS = 24, /* longer keys are nowhere near ours */
  MAX_KEY_NUMBER = 1000000,
};

/* Which slips of the finger count as a near miss. Short keys lie a letter away from many words that
 * make good keys of other people (Data, Game), so the less a lost line costs, the less is refused.
 */
typedef enum {
  SLIPS_NONE,
  SLIPS_AFTER_INITIAL,
  SLIPS_ANY,
} Slips;

static const struct {
  const char *name;
  Slips slips;
  gboolean numbered;
  gboolean is_late; /* the first version lacks it */
} keys[RECORD_N_KEYS] = {
  [RECORD_KEY_AJUL] = { "Ajul", SLIPS_ANY },
  [RECORD_KEY_PLAYERS] = { "Players", SLIPS_ANY },
  [RECORD_KEY_FIRST] = { "First", SLIPS_ANY },
  [RECORD_KEY_WALL] = { "Wall", SLIPS_ANY },
  [RECORD_KEY_FACTORIES] = { "Factories", SLIPS_ANY, .is_late = TRUE },
  [RECORD_KEY_NAME] = { "Name", SLIPS_AFTER_INITIAL, TRUE },
  [RECORD_KEY_SEED] = { "Seed", SLIPS_ANY },
  [RECORD_KEY_POSITION] = { "Position", SLIPS_ANY },
  [RECORD_KEY_SEAT] = { "Seat", SLIPS_AFTER_INITIAL, TRUE },
  [RECORD_KEY_DATE] = { "Date", SLIPS_NONE },
  [RECORD_KEY_CLOCK] = { "Clock", SLIPS_AFTER_INITIAL },
  [RECORD_KEY_RATED] = { "Rated", SLIPS_NONE },
  [RECORD_KEY_DISCS] = { "Discs", SLIPS_ANY, .is_late = TRUE },
  [RECORD_KEY_DEAL] = { "Deal", SLIPS_ANY },
  [RECORD_KEY_MOVES] = { "Moves", SLIPS_ANY },
  [RECORD_KEY_SPENT] = { "Spent", SLIPS_NONE },
  [RECORD_KEY_RESIGN] = { "Resign", SLIPS_AFTER_INITIAL },
  [RECORD_KEY_SCORES] = { "Scores", SLIPS_ANY },
  [RECORD_KEY_FINAL] = { "Final", SLIPS_ANY },
  [RECORD_KEY_VARIATION] = { "Variation", SLIPS_ANY, TRUE },
  [RECORD_KEY_VARIATION_DISCS] = { "Variation Discs", SLIPS_ANY, .is_late = TRUE },
  [RECORD_KEY_VARIATION_DEAL] = { "Variation Deal", SLIPS_ANY },
  [RECORD_KEY_VARIATION_MOVES] = { "Variation Moves", SLIPS_ANY },
  [RECORD_KEY_VARIATION_SPENT] = { "Variation Spent", SLIPS_ANY },
  [RECORD_KEY_VARIATION_RESIGN] = { "Variation Resign", SLIPS_ANY },
  [RECORD_KEY_CURRENT] = { "Current", SLIPS_AFTER_INITIAL },
};

/* A key in lower case, without its spaces and without the number at its end. */
typedef struct {
  gunichar letters[MAX_KEY_LETTERS];
  int length;
  gboolean numbered;
  guint number;
} Spelling;

const char *
record_key_get_name (RecordKey key)
{
  return keys[key].name;
}

gboolean
record_key_is_numbered (RecordKey key)
{
  return keys[key].numbered;
}

char *
record_line_dup_key (const RecordLine *line)
{
  const char *name = record_key_get_name (line->key);

  if (record_key_is_numbered (line->key))
    return g_strdup_printf ("%s %u", name, MAX (line->number, 1));

  return g_strdup (name);
}

gboolean
record_fail_repeated (GError **error, const RecordLine *line, int earlier)
{
  g_autofree char *key = record_line_dup_key (line);

  /* Translators: %s is a key of a game record, such as "Players". */
  return record_fail (error, _("“%s” was already given on line %d"), key, earlier);
}

GDateTime *
record_parse_date (const char *value)
{
  g_autofree char *trimmed = record_text_dup_trimmed (value);
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (trimmed, NULL);

  /* The first and last years have moments that other time zones cannot show. */
  if (date == NULL || g_date_time_get_year (date) < 1000 || g_date_time_get_year (date) > 9000)
    return NULL;

  return g_steal_pointer (&date);
}

static gboolean
spell (RecordWord word, Spelling *spelling)
{
  int length = 0;

  *spelling = (Spelling){ 0 };

  for (const char *at = word.start; at < word.start + word.length; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    if (record_text_is_space (c))
      continue;
    if (length == MAX_KEY_LETTERS)
      return FALSE;

    spelling->letters[length++] = g_unichar_tolower (c);
    spelling->numbered = g_ascii_isdigit (*at);
    if (spelling->numbered) {
      spelling->number = MIN (spelling->number * 10 + (guint) (*at - '0'), MAX_KEY_NUMBER);
    } else {
      spelling->number = 0;
      spelling->length = length;
    }
  }

  return TRUE;
}

static const Spelling *
get_spelling (RecordKey key)
{
  static Spelling spellings[RECORD_N_KEYS];
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    for (int i = 0; i < RECORD_N_KEYS; i++)
      spell (record_word_of (keys[i].name), &spellings[i]);
    g_once_init_leave (&ready, 1);
  }

  return &spellings[key];
}

/* Whether at most @n_slips letters are added, dropped, changed or swapped with a neighbour. */
static gboolean
is_within (const Spelling *a, const Spelling *b, int n_slips)
{
  int cost[MAX_KEY_LETTERS + 1][MAX_KEY_LETTERS + 1];

  if (ABS (a->length - b->length) > n_slips)
    return FALSE;

  for (int i = 0; i <= a->length; i++) {
    for (int j = 0; j <= b->length; j++) {
      int best = i + j;

      if (i > 0 && j > 0) {
        best = cost[i - 1][j - 1] + (a->letters[i - 1] != b->letters[j - 1]);
        best = MIN (best, MIN (cost[i - 1][j], cost[i][j - 1]) + 1);
      }
      if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2]
          && a->letters[i - 2] == b->letters[j - 1])
        best = MIN (best, cost[i - 2][j - 2] + 1);

      cost[i][j] = best;
    }
  }

  return cost[a->length][b->length] <= n_slips;
}

/* Whether @value starts as the value of @key would, for the keys whose loss changes the game. */
static gboolean
looks_like_value (RecordKey key, const char *value, int version)
{
  RulesSet rule_set = RULES_DEFAULT_SET;
  RecordWord word;
  RulesTiles tiles;
  RulesMove move;

  if (!record_text_next_word (&value, &word))
    return FALSE;

  switch (key) {
  case RECORD_KEY_DEAL:
    return word.length == RULES_FACTORY_SIZE && rules_tiles_read (word.start, word.length, &tiles);
  case RECORD_KEY_MOVES:
    move = rules_move_read (word.start, word.length);
    return move != RULES_NO_MOVE && (!rules_move_is_pass (move) || version > AJUL_RECORD_CLASSIC);
  case RECORD_KEY_WALL:
  case RECORD_KEY_POSITION:
    return rules_set_read (word.start, word.length, &rule_set)
           && record_version_for (rule_set) <= version;
  case RECORD_KEY_FACTORIES:
    return rules_factories_read (word.start, word.length, &rule_set) && rules_has_discs (rule_set)
           && !record_text_next_word (&value, &word);
  default:
    return FALSE;
  }
}

static gboolean
is_near_miss (const Spelling *typed, RecordKey key, const char *value, int version)
{
  const Spelling *known = get_spelling (key);
  gboolean same_initial = typed->letters[0] == known->letters[0];

  if (keys[key].slips == SLIPS_NONE || (keys[key].is_late && version == AJUL_RECORD_CLASSIC))
    return FALSE;
  if (keys[key].slips == SLIPS_AFTER_INITIAL && !same_initial)
    return FALSE;

  /* "Notes" is two slips from "Moves", and may well begin with a move. */
  return is_within (typed, known, same_initial && looks_like_value (key, value, version) ? 2 : 1);
}

static void
look_up (RecordLine *line, int version)
{
  Spelling typed;

  line->kind = RECORD_LINE_KEPT;
  if (!spell (line->written, &typed))
    return;

  line->number = typed.number;

  for (line->key = 0; line->key < RECORD_N_KEYS; line->key++) {
    const Spelling *known = get_spelling (line->key);

    if (keys[line->key].is_late && version == AJUL_RECORD_CLASSIC
        && (typed.numbered || !looks_like_value (line->key, line->value, version)))
      continue;

    if (typed.length == known->length
        && memcmp (typed.letters, known->letters, sizeof (gunichar) * (gsize) known->length) == 0) {
      line->kind =
        typed.numbered == keys[line->key].numbered ? RECORD_LINE_KNOWN : RECORD_LINE_NEAR_MISS;
      return;
    }
  }

  for (line->key = 0; line->key < RECORD_N_KEYS; line->key++) {
    if (is_near_miss (&typed, line->key, line->value, version)) {
      line->kind = RECORD_LINE_NEAR_MISS;
      /* Whoever types "Player 1" wants to name that player. */
      if (line->key == RECORD_KEY_PLAYERS && typed.numbered)
        line->key = RECORD_KEY_NAME;
      return;
    }
  }
}

RecordLine
record_line_classify (const char *text, int version)
{
  const char *start = record_text_skip_spaces (text);
  const char *colon = strchr (start, ':');
  RecordLine line = { .kind = RECORD_LINE_NO_KEY, .key = RECORD_N_KEYS, .value = start };

  if (*start == '\0' || *start == '#') {
    line.kind = *start == '#' ? RECORD_LINE_KEPT : RECORD_LINE_BLANK;
    return line;
  }

  /* Moves that run on are never a key, whatever follows them: they would be lost. */
  if (colon == NULL || !g_unichar_isalpha (g_utf8_get_char (start))
      || looks_like_value (RECORD_KEY_MOVES, start, version))
    return line;

  line.written = (RecordWord){ start, (gsize) (colon - start) };
  line.value = record_text_skip_spaces (colon + 1);
  look_up (&line, version);

  /* People write dates in many ways, which are kept as they are. */
  if (line.kind == RECORD_LINE_KNOWN && line.key == RECORD_KEY_DATE) {
    g_autoptr (GDateTime) date = record_parse_date (line.value);

    if (date == NULL)
      line.kind = RECORD_LINE_KEPT;
  }

  return line;
}

static gboolean
is_one_number (const char *value)
{
  gsize n_digits = strspn (value, "0123456789");

  return n_digits > 0 && *record_text_skip_spaces (value + n_digits) == '\0';
}

gboolean
record_line_starts_header (const RecordLine *line)
{
  return line->kind == RECORD_LINE_KNOWN && line->key == RECORD_KEY_AJUL
         && is_one_number (line->value);
}

gboolean
record_line_is_misplaced_header (const RecordLine *line)
{
  if (line->kind != RECORD_LINE_KNOWN)
    return FALSE;

  switch (line->key) {
  case RECORD_KEY_PLAYERS:
  case RECORD_KEY_FIRST:
  case RECORD_KEY_SEED:
    return is_one_number (line->value);
  case RECORD_KEY_NAME:
  case RECORD_KEY_SEAT:
    return TRUE;
  case RECORD_KEY_FACTORIES: /* the first version allows it in a title */
    return FALSE;
  default:
    return looks_like_value (line->key, line->value, AJUL_RECORD_CLASSIC);
  }
}

gboolean
record_player_is_plugin (const char *player)
{
  gsize length = strspn (player, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-.");

  if (length == strlen (ENGINE_PREFIX) && g_ascii_strncasecmp (player, ENGINE_PREFIX, length) == 0)
    return FALSE;

  return length > 0 && strchr ("-.", player[0]) == NULL
         && (player[length] == '\0' || player[length] == ':');
}
