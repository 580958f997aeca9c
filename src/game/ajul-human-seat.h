/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-actor.h"

G_BEGIN_DECLS

#define AJUL_TYPE_HUMAN_SEAT (ajul_human_seat_get_type ())

/* A person at this window or terminal, who moves through ajul_runtime_play(). */
G_DECLARE_FINAL_TYPE (AjulHumanSeat, ajul_human_seat, AJUL, HUMAN_SEAT, AjulActor)

AjulActor *ajul_human_seat_new (void);

G_END_DECLS
