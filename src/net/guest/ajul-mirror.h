/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-runtime.h"
#include "net/link/ajul-link.h"
#include "net/wire/ajul-transcript.h"

G_BEGIN_DECLS

#define AJUL_TYPE_MIRROR (ajul_mirror_get_type ())

/* One game at a guest, over any number of connections. It makes a runtime follow the host's, and
 * passes on what the seat here wants.
 *
 * Signals:
 *   left ()  the runtime has been disposed
 */
G_DECLARE_FINAL_TYPE (AjulMirror, ajul_mirror, AJUL, MIRROR, AjulActor)

/* For a @transcript that has caught up. @player may be NULL. The caller gets the @runtime. */
AjulMirror *
ajul_mirror_new (const AjulTranscript *transcript, AjulActor *player, AjulRuntime **runtime);

/* Speaks over @link, for which @transcript has caught up. FALSE if that tells of another game or
 * seat.
 */
gboolean ajul_mirror_connect (AjulMirror *self, const AjulTranscript *transcript, AjulLink *link);
void ajul_mirror_disconnect (AjulMirror *self);
gboolean ajul_mirror_is_connected (AjulMirror *self);

/* Brings the runtime up to @transcript. */
void ajul_mirror_follow (AjulMirror *self, const AjulTranscript *transcript);
void ajul_mirror_set_ending (AjulMirror *self, AjulEnding ending);

/* A spectator has RULES_NO_SEAT. */
int ajul_mirror_get_seat (AjulMirror *self);
AjulSeatState ajul_mirror_get_seat_state (AjulMirror *self, int seat);

/* The host's own record, with its seed; NULL until the game has ended. */
const AjulRecord *ajul_mirror_get_record (AjulMirror *self);

G_END_DECLS
