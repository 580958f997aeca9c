/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-runtime.h"
#include "net/host/ajul-routes.h"
#include "net/host/ajul-visitors.h"
#include "net/link/ajul-advert.h"
#include "net/link/ajul-caller.h"

G_BEGIN_DECLS

enum { AJUL_MAX_SPECTATORS = 100 };

#define AJUL_TYPE_HOST (ajul_host_get_type ())

/* Shares a game over the network: a spectator that passes on all it sees, and seats the guests.
 * Pause the runtime for a lobby. Seat anyone else in an absent guest's place to have a stand-in.
 *
 * Signals:
 *   changed ()  in a seat's state, in the number of spectators, or in what the getters below say
 *   heard (AjulVisitor *visitor, AjulCompanyMessage *message)  from one that attends
 */
G_DECLARE_FINAL_TYPE (AjulHost, ajul_host, AJUL, HOST, AjulActor)

/* Takes @keys, and the seats that they give to guests. Nothing listens yet. */
AjulHost *ajul_host_new (AjulRuntime *runtime, AjulHostKeys *keys);

/* Listens, and stores the keys. A listed game is announced as @title. */
gboolean ajul_host_open (AjulHost *self, const char *title, GError **error);
gboolean ajul_host_is_open (AjulHost *self);

/* How its announcement on the local network stands. With none, it is pending for good. */
AjulListing ajul_host_get_listing (AjulHost *self);

/* Once the game has ended: counts it in the series, and goes on with @runtime for the visitors who
 * stay. The invitation and the seats stay too. It is for the caller to store the keys.
 */
void ajul_host_begin_next (AjulHost *self, AjulRuntime *runtime);

/* Whether it stays open after the game, as it does not at first. */
void ajul_host_set_stays (AjulHost *self, gboolean stays);
gboolean ajul_host_get_stays (AjulHost *self);

/* Each AjulVisitor who is connected. */
const GPtrArray *ajul_host_get_visitors (AjulHost *self);

/* With this game, once it has ended. */
AjulSeries ajul_host_get_series (AjulHost *self);

/* Stops listening and keeps the keys, so that guests wait for the game to open again. */
void ajul_host_suspend (AjulHost *self);

/* Sends everyone away, but keeps the keys, and with them the invitation and the guests' seats. */
void ajul_host_adjourn (AjulHost *self);

/* Sends everyone away for good, and deletes the keys. */
void ajul_host_close (AjulHost *self);

/* Change them only while the game is not open. */
AjulHostKeys *ajul_host_get_keys (AjulHost *self);

/* NULL unless it is open. */
AjulRoutes *ajul_host_get_routes (AjulHost *self);

/* While it is open. */
char *ajul_host_dup_invitation (AjulHost *self);

/* Each AjulCaller who waits for approval. */
GListModel *ajul_host_get_knocks (AjulHost *self);

AjulSeatState ajul_host_get_seat_state (AjulHost *self, int seat);
guint ajul_host_get_n_spectators (AjulHost *self);

/* Whether no seat waits for its first guest. */
gboolean ajul_host_is_full (AjulHost *self);

/* Takes a seat from its guest, for the next one who comes with the invitation. */
void ajul_host_free_seat (AjulHost *self, int seat);

gboolean ajul_host_has_ended (AjulHost *self);

/* Whether the game has ended, and all who could be expected have left with its record. */
gboolean ajul_host_is_finished (AjulHost *self);

G_END_DECLS
