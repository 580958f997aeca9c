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

static AjulEnding
ajul_human_seat_get_ending (AjulActor *actor)
{
  return AJUL_ENDING_ON_REQUEST;
}

static void
ajul_human_seat_class_init (AjulHumanSeatClass *klass)
{
  AJUL_ACTOR_CLASS (klass)->get_ending = ajul_human_seat_get_ending;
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
