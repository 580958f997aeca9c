/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/record/ajul-record-reader.h"
#include "store/record/record-keys.h"

G_BEGIN_DECLS

/* The main line or a variation. */
typedef struct {
  GPtrArray *nodes;  /* from the one that it starts at, so that any step is found at once */
  guint moves_start; /* the nodes of its latest moves line run from this index to the end */
} RecordBranch;

typedef struct {
  AjulRecord *record; /* its root is a placeholder until the header is over */
  GError *error;
  GArray *warnings; /* NULL if nobody wants them */
  int line;         /* the line being read, and after a failure the one to blame */

  /* The header */
  int given_at[RECORD_N_HEADER_KEYS][RULES_MAX_SEATS]; /* the line of each key, or 0 */
  int n_seats;
  int first;
  RulesSet rule_set;
  RulesPosition position;

  /* The game */
  GArray *branches; /* of RecordBranch; the main line comes first */
  AjulNode *latest; /* the node that notes attach to */
  int current_at;   /* the line of "Current", or 0 */
  char *current;    /* its value, which waits until all variations are known */
} RecordReader;

/* Sets the error and returns FALSE. */
gboolean record_reader_fail (RecordReader *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean record_reader_fail_repeated (RecordReader *self, const RecordLine *line, int earlier);

/* Sets the error and the line, and returns NULL. */
AjulRecord *record_refuse_too_large (int *line, GError **error);

/* ajul-record-writer.c: whether the game needs no "Position". */
gboolean record_starts_as_usual (const AjulRecord *record);

/* record-header.c */
gboolean record_reader_read_header (RecordReader *self, const RecordLine *line);
gboolean record_reader_end_header (RecordReader *self);

/* Whether @player has the form of a plugin with options, and so cannot be taken for a command. */
gboolean record_player_is_plugin (const char *player);

/* record-game.c */
void record_reader_begin_game (RecordReader *self);
gboolean record_reader_read_game (RecordReader *self, const RecordLine *line);
gboolean record_reader_read_more_moves (RecordReader *self, const char *text);
gboolean record_reader_end_game (RecordReader *self);

/* record-events.c: each reads an event that may follow @node. */
gboolean record_reader_parse_deal (RecordReader *self,
                                   const AjulNode *node,
                                   const char *text,
                                   AjulEvent *event);
gboolean record_reader_parse_move (RecordReader *self,
                                   const AjulNode *node,
                                   RecordWord word,
                                   AjulEvent *event);
gboolean record_reader_parse_resignation (RecordReader *self,
                                          const AjulNode *node,
                                          const char *text,
                                          AjulEvent *event);

G_END_DECLS
