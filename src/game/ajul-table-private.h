/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-clock.h"
#include "game/ajul-table.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_TURN_NONE,
  AJUL_TURN_OPEN,
  AJUL_TURN_ANSWERED, /* `answer` waits for a tick in which the table is not held */
  AJUL_TURN_FAILED,   /* `error` waits for a tick */
  AJUL_TURN_STALLED,  /* the fault was told, or the answer has gone to the host */
} AjulTurnState;

typedef struct {
  AjulTurnState state;
  guint ticket; /* the latest one handed out */
  AjulActor *actor;
  AjulEvent answer;
  GError *error;
} AjulTurn;

/* Mail for the table itself. Orders are carried out in sequence, at most one new snapshot a tick.
 */
typedef struct _AjulOrder AjulOrder;

struct _AjulOrder {
  void (*carry_out) (AjulTable *table, const AjulOrder *order);
  int seat;
  gint64 number;
  AjulNode *node;
  AjulSnapshot *snapshot; /* belongs to the order */
  AjulRecord *record;     /* belongs to the order */
};

struct _AjulTable {
  GObject parent_instance;

  AjulGame *game;
  AjulActor *seats[RULES_MAX_SEATS];
  GPtrArray *spectators;
  AjulActor *dealer; /* NULL at a guest's table */
  AjulActor *host;   /* NULL at any other */
  AjulClock *clock;

  GQueue orders;
  GQueue letters;
  GSource *tick; /* NULL once the table is disposed */
  AjulTurn turn;
  AjulNode *destination; /* of the last order to travel, until it is reached */

  int input_seat;
  guint n_holds;
  gboolean paused;
  gboolean browsing;
};

/* ajul-table.c */
void ajul_table_set_input_seat (AjulTable *self, int seat);
void ajul_table_set_browsing (AjulTable *self, gboolean browsing);
void ajul_table_emit_fault (AjulTable *self, int seat, const GError *error);
void ajul_table_emit_seat_changed (AjulTable *self, int seat);

/* ajul-table-tick.c */
void ajul_table_start (AjulTable *self);
void ajul_table_stop (AjulTable *self);
void ajul_table_wake (AjulTable *self);
void ajul_table_order (AjulTable *self, AjulOrder order);
void
ajul_table_post (AjulTable *self, AjulActor *actor, AjulMessageKind kind, const AjulEvent *event);
void ajul_table_stand_at (AjulTable *self, AjulNode *node);
void ajul_table_commit (AjulTable *self, const AjulEvent *event);

/* ajul-table-turn.c */
void ajul_table_settle_turn (AjulTable *self);
void ajul_table_offer_turn (AjulTable *self);
void ajul_table_withdraw_turn (AjulTable *self);

/* Stops the clock and the input at once if they may not go on. Only a tick starts them. */
void ajul_table_interrupt (AjulTable *self);

G_END_DECLS
