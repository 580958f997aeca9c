/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-runtime.h"
#include "net/link/ajul-link.h"

G_BEGIN_DECLS

/* What a host tells its visitors, and when, until all who could be expected have the record. A
 * spectator's seat is RULES_NO_SEAT.
 */
typedef struct _AjulFeed AjulFeed;

/* Sets the state in a seat's report, and the name where it is not the record's. */
typedef void (*AjulFeedSeatFunc) (gpointer owner, int seat, AjulSeatReport *report);

/* @changed is called when the record has gone out, and when the wait for visitors ends. */
AjulFeed *ajul_feed_new (AjulFeedSeatFunc describe, GSourceOnceFunc changed, gpointer owner);
void ajul_feed_free (AjulFeed *self);

/* Follows @runtime, or stops for NULL. */
void ajul_feed_set_runtime (AjulFeed *self, AjulRuntime *runtime);
void ajul_feed_follow (AjulFeed *self);

/* Stops, and forgets a game that has ended, once its record is out. The visitors stay. */
void ajul_feed_reset (AjulFeed *self);

/* Reports the seats soon, or at once. */
void ajul_feed_queue_seats (AjulFeed *self);
void ajul_feed_send_seats (AjulFeed *self);

/* A new visitor is told the game so far. The links stay the owner's. */
void ajul_feed_add (AjulFeed *self, AjulLink *link, int seat);
void ajul_feed_remove (AjulFeed *self, AjulLink *link);
const GPtrArray *ajul_feed_get_links (AjulFeed *self);
int ajul_feed_get_seat (AjulFeed *self, AjulLink *link);

/* NULL unless the guest of @seat is connected. */
AjulLink *ajul_feed_get_guest (AjulFeed *self, int seat);

/* Whether somebody who dropped out of @seat may be coming back for the record. */
void ajul_feed_expect (AjulFeed *self, int seat, gboolean expected);

/* While a route is out, those who are expected may have no way back: their time starts anew after.
 */
void ajul_feed_set_blocked (AjulFeed *self, gboolean blocked);
void ajul_feed_check_delivered (AjulFeed *self);
gboolean ajul_feed_is_delivered (AjulFeed *self);

/* While the host stays, it waits for every visitor to leave, however long that takes. */
void ajul_feed_set_stays (AjulFeed *self, gboolean stays);
gboolean ajul_feed_get_stays (AjulFeed *self);

/* The last that was sent. */
const AjulNode *ajul_feed_get_node (AjulFeed *self);
gboolean ajul_feed_has_record (AjulFeed *self);

G_END_DECLS
