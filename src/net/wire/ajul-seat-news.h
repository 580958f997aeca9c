/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/wire/ajul-wire.h"

G_BEGIN_DECLS

/* A sentence of plain text on what has become of @seat, or NULL if there is nothing to tell.
 * *@told is the state that was last told, at first AJUL_SEAT_AT_HOST; it becomes @state.
 */
char *ajul_seat_news (const AjulRecord *record, int seat, AjulSeatState state, AjulSeatState *told);

G_END_DECLS
