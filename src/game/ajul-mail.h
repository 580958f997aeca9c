/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-actor.h"
#include "game/ajul-game.h"

G_BEGIN_DECLS

/* A runtime's letters to its actors, its orders to itself, and the tick that hands them out. */
typedef struct _AjulMail AjulMail;

typedef struct _AjulOrder AjulOrder;

struct _AjulOrder {
  void (*carry_out) (AjulRuntime *runtime, const AjulOrder *order);
  int seat;
  gint64 number;
  AjulNode *node;
  AjulSnapshot *snapshot; /* belongs to the order */
  AjulRecord *record;     /* belongs to the order */
};

typedef void (*AjulTickFunc) (AjulRuntime *runtime);

/* A tick calls @settle, carries out orders until @game has moved, calls @offer if none is left, and
 * delivers the letters. @runtime and @game must outlive the mail.
 */
AjulMail *
ajul_mail_new (AjulRuntime *runtime, AjulGame *game, AjulTickFunc settle, AjulTickFunc offer);

/* Tells every actor at once that it has left. Other mail is dropped, now and from now on. */
void ajul_mail_close (AjulMail *self);
void ajul_mail_free (AjulMail *self);

void ajul_mail_wake (AjulMail *self);
void ajul_mail_order (AjulMail *self, AjulOrder order);

/* One actor may be added for several seats, and to watch as well; it still gets each letter once.
 * NULL is nobody.
 */
void ajul_mail_add_actor (AjulMail *self, AjulActor *actor);
void ajul_mail_remove_actor (AjulMail *self, AjulActor *actor);
void ajul_mail_post (AjulMail *self, AjulActor *to, AjulMessageKind kind, const AjulEvent *event);
void ajul_mail_post_to_all (AjulMail *self, AjulMessageKind kind);

/* Posts a turn, and returns its ticket. It is not delivered once the turn has been closed. */
guint ajul_mail_open_turn (AjulMail *self, AjulActor *actor);
void ajul_mail_close_turn (AjulMail *self);

G_END_DECLS
