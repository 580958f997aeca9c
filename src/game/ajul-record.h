/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-node.h"

G_BEGIN_DECLS

#define AJUL_HUMAN "human"

typedef enum {
  AJUL_CLOCK_NONE,
  AJUL_CLOCK_PER_MOVE, /* `seconds` for each move */
  AJUL_CLOCK_TOTAL,    /* `seconds` for the game, and `increment` more after each move */
} AjulClockKind;

typedef struct {
  AjulClockKind kind;
  guint seconds;
  guint increment;
  gboolean loses; /* a seat whose time is up is out; otherwise a move is made for it */
} AjulTimeControl;

/* All that is saved of a game. Plain data: whoever holds it may change its fields. The strings are
 * valid UTF-8 and belong to it, but come from outside: they may hold any character.
 */
typedef struct {
  AjulNode *root; /* its snapshot tells the seats, the wall and who starts */
  /* Where the game stands: the end of the main line, unless it was left elsewhere. */
  AjulNode *current;
  char *names[RULES_MAX_SEATS];   /* NULL for a seat with no name */
  char *players[RULES_MAX_SEATS]; /* a plugin as NAME[:key=value,...], never a command; NULL for a
                                     human */
  gboolean has_seed;
  guint64 seed;
  AjulTimeControl time_control;
  gboolean rated;
  guint remote;       /* a bit for each seat that was played on another computer */
  GDateTime *date;    /* when the game began; may be NULL */
  char *title;        /* the lines above the header; may be NULL */
  GPtrArray *unknown; /* header lines that are kept as text: unknown keys and comments */
  guint you;          /* not saved: the bit of the seat that sentences address, or 0 */
} AjulRecord;

/* A record of a game that starts from @position, with no headers set. */
AjulRecord *ajul_record_new (const RulesPosition *position);

/* A copy that shares only snapshots, so that it can go to another thread. */
AjulRecord *ajul_record_copy (const AjulRecord *self);
void ajul_record_free (AjulRecord *self);

int ajul_record_get_n_seats (const AjulRecord *self);

/* Whether its main line is. */
gboolean ajul_record_is_finished (const AjulRecord *self);
gboolean ajul_record_starts_as_usual (const AjulRecord *self);

/* A bit for each seat that has won the game proper, which is a main line from the usual start. */
guint ajul_record_get_winners (const AjulRecord *self);

/* Whether a clock would run at its current position. */
gboolean ajul_record_is_on_the_clock (const AjulRecord *self);

/* What is saved of the time of the turn there: 0 in a game that is untimed or finished. */
guint32 ajul_record_get_open_turn_ms (const AjulRecord *self);

/* The name of @seat made safe to show on one line, or a translated "Seat 2" if it has none. */
char *ajul_record_dup_display_name (const AjulRecord *self, int seat);

/* The same for a heading or a list, never for a sentence: it may be "You". */
char *ajul_record_dup_label (const AjulRecord *self, int seat);

/* A name for the player at @seat: @wanted, numbered if another seat has that already. */
char *ajul_record_dup_distinct_name (const AjulRecord *self, int seat, const char *wanted);

/* For a game that is not running: "you" are the only seat that a person played here, if any. */
void ajul_record_find_you (AjulRecord *self);
gboolean ajul_record_is_you (const AjulRecord *self, int seat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulRecord, ajul_record_free)

G_END_DECLS
