/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-actor.h"

G_BEGIN_DECLS

#define AJUL_TYPE_DEALER (ajul_dealer_get_type ())

/* Takes the turns that are nobody's: it deals, and moves for the seats that have resigned. */
G_DECLARE_FINAL_TYPE (AjulDealer, ajul_dealer, AJUL, DEALER, AjulActor)

AjulActor *ajul_dealer_new (void);

G_END_DECLS
