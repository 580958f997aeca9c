/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/sets.h"
#include "store/record/record-text.h"

G_BEGIN_DECLS

/* The second version has the rule sets that are not classic, and their keys. */
enum {
  AJUL_RECORD_CLASSIC = 1,
  AJUL_RECORD_VERSION = 2,
};

/* Additions to the format, which its first readers keep as unknown keys. */
#define RECORD_OPEN_TURN "Open Turn"
#define RECORD_REMOTE_SEATS "Remote Seats"
#define RECORD_OUT_OF_TIME_LOSES "Out Of Time: loss"
#define RECORD_LOST_ON_TIME "Lost On Time"
#define RECORD_END "End: no row can be completed"
#define RECORD_VARIATION_END "Variation " RECORD_END

typedef enum {
  /* The header */
  RECORD_KEY_AJUL,
  RECORD_KEY_PLAYERS,
  RECORD_KEY_FIRST,
  RECORD_KEY_WALL,
  RECORD_KEY_FACTORIES,
  RECORD_KEY_NAME,
  RECORD_KEY_SEED,
  RECORD_KEY_POSITION,
  RECORD_KEY_SEAT,
  RECORD_KEY_DATE,
  RECORD_KEY_CLOCK,
  RECORD_KEY_RATED,

  /* The main line */
  RECORD_KEY_DISCS,
  RECORD_KEY_DEAL,
  RECORD_KEY_MOVES,
  RECORD_KEY_SPENT,
  RECORD_KEY_RESIGN,
  RECORD_KEY_SCORES,
  RECORD_KEY_FINAL,

  /* Variations */
  RECORD_KEY_VARIATION,
  RECORD_KEY_VARIATION_DISCS,
  RECORD_KEY_VARIATION_DEAL,
  RECORD_KEY_VARIATION_MOVES,
  RECORD_KEY_VARIATION_SPENT,
  RECORD_KEY_VARIATION_RESIGN,
  RECORD_KEY_CURRENT,

  RECORD_N_KEYS,
  RECORD_N_HEADER_KEYS = RECORD_KEY_DISCS,
} RecordKey;

typedef enum {
  RECORD_LINE_BLANK,
  RECORD_LINE_KNOWN,
  RECORD_LINE_KEPT,      /* a comment, or a key that is not ours */
  RECORD_LINE_NEAR_MISS, /* of `key` */
  RECORD_LINE_NO_KEY,    /* a title, or more moves */
} RecordLineKind;

/* It points into the text that it describes. */
typedef struct {
  RecordLineKind kind;
  RecordKey key;
  guint number;       /* the 2 of "Name 2" */
  RecordWord written; /* the key as it was typed */
  const char *value;  /* from the first character after the colon that is not a space */
} RecordLine;

/* In a record of the first @version, later keys and their near misses may be anyone's, and are
 * kept. Only "Factories: special" is known even there.
 */
RecordLine record_line_classify (const char *text, int version);

static inline int
record_version_for (RulesSet rule_set)
{
  return rules_is_classic (rule_set) ? AJUL_RECORD_CLASSIC : AJUL_RECORD_VERSION;
}

/* Whether a line above the version is a header out of place, and so cannot be part of the title. */
gboolean record_line_is_misplaced_header (const RecordLine *line);

/* Whether it is the version line, with which the header starts. */
gboolean record_line_starts_header (const RecordLine *line);

const char *record_key_get_name (RecordKey key);
gboolean record_key_is_numbered (RecordKey key);
char *record_line_dup_key (const RecordLine *line);
gboolean record_fail_repeated (GError **error, const RecordLine *line, int earlier);

/* NULL unless @value is a date and time with its zone, in ISO 8601. */
GDateTime *record_parse_date (const char *value);

/* Whether @player has the form of a plugin with options, and so cannot be taken for a command. */
gboolean record_player_is_plugin (const char *player);

G_END_DECLS
