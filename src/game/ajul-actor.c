/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game/ajul-actor.h"

G_DEFINE_ABSTRACT_TYPE (AjulActor, ajul_actor, G_TYPE_OBJECT)

static void
ajul_actor_class_init (AjulActorClass *klass)
{
}

static void
ajul_actor_init (AjulActor *self)
{
}
