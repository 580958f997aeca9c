/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <ajul/ajul.h>

G_DECLARE_FINAL_TYPE (RandomPlayer, random_player, RANDOM, PLAYER, GObject)

struct _RandomPlayer {
  GObject parent_instance;
};

static AjulMove
random_player_choose_move (AjulPlayer *player,
                           const AjulPosition *position,
                           AjulSearch *search,
                           GError **error)
{
  g_autoptr (AjulRandom) random = ajul_search_dup_random (search);
  gsize n_moves;
  g_autofree AjulMove *moves = ajul_position_list_moves (position, &n_moves);

  return moves[ajul_random_below (random, n_moves)];
}

static void
player_iface_init (AjulPlayerInterface *iface)
{
  iface->choose_move = random_player_choose_move;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RandomPlayer,
                               random_player,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (AJUL_TYPE_PLAYER, player_iface_init))

static void
random_player_class_init (RandomPlayerClass *klass)
{
}

static void
random_player_init (RandomPlayer *self)
{
}

AJUL_DEFINE_PLUGIN (random_player_get_type ())
