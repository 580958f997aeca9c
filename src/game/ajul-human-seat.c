/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-human-seat.h"

struct _AjulHumanSeat {
  AjulActor parent_instance;
};

G_DEFINE_FINAL_TYPE (AjulHumanSeat, ajul_human_seat, AJUL_TYPE_ACTOR)

/* The person reads the views, which follow the runtime's input seat, and not the mail. */
static void
ajul_human_seat_receive (AjulActor *actor, AjulRuntime *runtime, const AjulMessage *message)
{
}

static void
ajul_human_seat_class_init (AjulHumanSeatClass *klass)
{
  AJUL_ACTOR_CLASS (klass)->receive = ajul_human_seat_receive;
}

static void
ajul_human_seat_init (AjulHumanSeat *self)
{
}

AjulActor *
ajul_human_seat_new (void)
{
  return g_object_new (AJUL_TYPE_HUMAN_SEAT, NULL);
}
