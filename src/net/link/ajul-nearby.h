/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/wire/ajul-wire.h"

G_BEGIN_DECLS

enum { AJUL_MAX_NEARBY = 32 };

#define AJUL_TYPE_NEARBY_GAME (ajul_nearby_game_get_type ())

/* What someone on the local network claims to host. Plain data, for a list model. */
G_DECLARE_FINAL_TYPE (AjulNearbyGame, ajul_nearby_game, AJUL, NEARBY_GAME, GObject)

struct _AjulNearbyGame {
  GObject parent_instance;

  AjulName name;
  GPtrArray *hosts; /* of strings, and ended by NULL */
  guint16 port;
  guint n_sightings; /* Avahi reports a game once for each interface and protocol */
};

#define AJUL_TYPE_NEARBY (ajul_nearby_get_type ())

/* Looks for hosted games on the local network through Avahi, until it is dropped.
 *
 * Signals:
 *   changed ()  the search has started or stopped
 */
G_DECLARE_FINAL_TYPE (AjulNearby, ajul_nearby, AJUL, NEARBY, GObject)

AjulNearby *ajul_nearby_new (void);

/* Of AjulNearbyGame. */
GListModel *ajul_nearby_get_games (AjulNearby *self);
gboolean ajul_nearby_is_searching (AjulNearby *self);

G_END_DECLS
