/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-clock.h"
#include "game/ajul-runtime.h"

G_BEGIN_DECLS

typedef enum {
  AJUL_TURN_NONE,
  AJUL_TURN_OPEN,
  AJUL_TURN_ANSWERED, /* `answer` waits for a tick in which the runtime is not held */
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

/* Mail for the runtime itself. Orders are carried out in sequence, at most one new snapshot a tick.
 */
typedef struct _AjulOrder AjulOrder;

struct _AjulOrder {
  void (*carry_out) (AjulRuntime *runtime, const AjulOrder *order);
  int seat;
  gint64 number;
  AjulNode *node;
  AjulSnapshot *snapshot; /* belongs to the order */
  AjulRecord *record;     /* belongs to the order */
};

struct _AjulRuntime {
  GObject parent_instance;

  AjulGame *game;
  AjulActor *seats[RULES_MAX_SEATS];
  GPtrArray *spectators;
  AjulActor *dealer; /* NULL at a guest's runtime */
  AjulActor *host;   /* NULL at any other */
  AjulClock *clock;

  GQueue orders;
  GQueue letters;
  GSource *tick; /* NULL once the runtime is disposed */
  AjulTurn turn;
  AjulNode *destination; /* of the last order to travel, until it is reached */

  int input_seat;
  guint n_holds;
  gboolean paused;
  gboolean browsing;
};

/* ajul-runtime.c */
void ajul_runtime_set_input_seat (AjulRuntime *self, int seat);
void ajul_runtime_set_browsing (AjulRuntime *self, gboolean browsing);
void ajul_runtime_emit_fault (AjulRuntime *self, int seat, const GError *error);
void ajul_runtime_emit_seat_changed (AjulRuntime *self, int seat);

/* ajul-runtime-tick.c */
void ajul_runtime_start (AjulRuntime *self);
void ajul_runtime_stop (AjulRuntime *self);
void ajul_runtime_wake (AjulRuntime *self);
void ajul_runtime_order (AjulRuntime *self, AjulOrder order);
void ajul_runtime_post (AjulRuntime *self,
                        AjulActor *actor,
                        AjulMessageKind kind,
                        const AjulEvent *event);
void ajul_runtime_stand_at (AjulRuntime *self, AjulNode *node);
void ajul_runtime_commit (AjulRuntime *self, const AjulEvent *event);

/* ajul-runtime-turn.c */
void ajul_runtime_settle_turn (AjulRuntime *self);
void ajul_runtime_offer_turn (AjulRuntime *self);
void ajul_runtime_withdraw_turn (AjulRuntime *self);

/* Stops the clock and the input at once if they may not go on. Only a tick starts them. */
void ajul_runtime_interrupt (AjulRuntime *self);

G_END_DECLS
