/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-actor.h"

G_DEFINE_ABSTRACT_TYPE (AjulActor, ajul_actor, G_TYPE_OBJECT)

static AjulEnding
ajul_actor_get_ending (AjulActor *self)
{
  return AJUL_ENDING_AT_ONCE;
}

static void
ajul_actor_class_init (AjulActorClass *klass)
{
  klass->get_ending = ajul_actor_get_ending;
}

static void
ajul_actor_init (AjulActor *self)
{
}
