/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/wire/ajul-secret.h"

G_BEGIN_DECLS

/* The secret by which a host knows a guest again. It is kept on disk, so that it outlives a crash,
 * and locked, so that two guests on one account have one each.
 */
typedef struct _AjulSeatToken AjulSeatToken;

/* Takes a token that @name has for the game with @pin and is not using, or else makes one. If it
 * cannot be stored it lasts as long as the process, so ajul_work_finish() gives NULL only after
 * cancelling.
 */
void ajul_seat_token_claim_async (const AjulDigest *pin,
                                  const char *name,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);

AjulSecret ajul_seat_token_get_secret (const AjulSeatToken *self);

/* It opens no seat any more. */
void ajul_seat_token_delete (const AjulSeatToken *self);
void ajul_seat_token_free (AjulSeatToken *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulSeatToken, ajul_seat_token_free)

G_END_DECLS
