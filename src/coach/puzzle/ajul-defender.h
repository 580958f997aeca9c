/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-actor.h"

G_BEGIN_DECLS

#define AJUL_TYPE_DEFENDER (ajul_defender_get_type ())

/* A seat that plays the end of a last round perfectly against one other, on a worker thread. */
G_DECLARE_FINAL_TYPE (AjulDefender, ajul_defender, AJUL, DEFENDER, AjulActor)

AjulActor *ajul_defender_new (int against);

G_END_DECLS
