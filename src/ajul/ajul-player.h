/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <ajul/ajul-position.h>
#include <ajul/ajul-search.h>

G_BEGIN_DECLS

#define AJUL_TYPE_PLAYER (ajul_player_get_type ())

AJUL_API
G_DECLARE_INTERFACE (AjulPlayer, ajul_player, AJUL, PLAYER, GObject)

/**
 * AjulPlayerInterface:
 * @parent_iface: the parent interface
 * @choose_move: returns a legal move, the best so far if the search is stopped
 *
 * What a player implements. Later releases may add optional functions at the end.
 */
struct _AjulPlayerInterface {
  GTypeInterface parent_iface;

  AjulMove (*choose_move) (AjulPlayer *self,
                           const AjulPosition *position,
                           AjulSearch *search,
                           GError **error);
};

AJUL_API AjulMove ajul_player_choose_move (AjulPlayer *self,
                                           const AjulPosition *position,
                                           AjulSearch *search,
                                           GError **error);

G_END_DECLS
