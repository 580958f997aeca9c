/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-node.h"
#include "net/wire/ajul-wire-company.h"

G_BEGIN_DECLS

enum {
  AJUL_ANSWER_SECONDS = 60, /* for a request in a game; a rematch can wait */
  AJUL_FIRST_BAR_SECONDS = 20,
  AJUL_MAX_BAR_SECONDS = 600,
  AJUL_PAUSE_MINUTES = 5, /* for so long, a pause is its asker's to end */
};

/* Who is at a table, and how it stands. The numbers are sets of seats. */
typedef struct {
  const AjulNode *node;
  gboolean is_running; /* it is open, and the game is neither paused nor over */
  gboolean can_go_on;  /* the game has ended, and all who are needed for another stay */
  guint people;        /* those who have a say */
  guint away;          /* of them, those who are not connected, */
  guint deaf;          /* and those whose program cannot ask them */
} AjulRoll;

/* The rules of asking. Plain data, which knows the time only as it is told. */
typedef struct {
  AjulRequest request;
  guint agreed;
  const AjulNode *target; /* of a takeback: where the game goes back to */
  gint64 deadline;        /* or 0 */

  int pauser;
  gint64 paused_at;

  /* Against nagging: each request that fails doubles the time until the next of its kind. */
  gint64 bars[RULES_MAX_SEATS][AJUL_N_WISHES];
  gint64 barred_until[RULES_MAX_SEATS][AJUL_N_WISHES];
} AjulPoll;

/* For a new game. Requests go on being numbered, so that no late answer fits a new one. */
void ajul_poll_reset (AjulPoll *self);

/* The wishes that the people at one computer, who have @seats, may have. */
guint ajul_poll_list_offers (const AjulPoll *self, const AjulRoll *roll, guint seats);

/* Opens a request, or agrees to the same one of another. Otherwise it says why not. */
AjulRuling
ajul_poll_ask (AjulPoll *self, const AjulRoll *roll, guint seats, AjulWish wish, gint64 now);

/* These two give a ruling for the open request, if it has come to one. Then close it. */
AjulRuling ajul_poll_answer (AjulPoll *self, guint seats, guint number, gboolean agrees);
AjulRuling ajul_poll_review (AjulPoll *self, const AjulRoll *roll, gint64 now);
void ajul_poll_close (AjulPoll *self, AjulRuling ruling, gint64 now);

G_END_DECLS
