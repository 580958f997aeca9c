/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <ajul/ajul.h>

G_DECLARE_FINAL_TYPE (GreedyPlayer, greedy_player, GREEDY, PLAYER, GObject)

struct _GreedyPlayer {
  GObject parent_instance;
};

/* Scores stop at 0 and a floor at seven tiles, so among equal scores the tiles that miss their line
 * decide.
 */
static int
count_spilled (const AjulPosition *position, AjulMove move)
{
  int line = ajul_move_get_destination (move);
  int count;

  if (ajul_move_is_placement (move) || ajul_move_is_pass (move))
    return 0;

  count =
    ajul_position_count_source (position, ajul_move_get_source (move), ajul_move_get_colour (move));
  if (line != AJUL_FLOOR)
    count -=
      line + 1 - ajul_position_count_line (position, ajul_position_get_seat (position), line);

  return MAX (count, 0);
}

static AjulMove
greedy_player_choose_move (AjulPlayer *player,
                           const AjulPosition *position,
                           AjulSearch *search,
                           GError **error)
{
  enum { POINT = 32 }; /* more than the tiles that a move can spill */
  g_autoptr (AjulRandom) random = ajul_search_dup_random (search);
  gsize n_moves;
  g_autofree AjulMove *moves = ajul_position_list_moves (position, &n_moves);
  int seat = ajul_position_get_seat (position);
  AjulMove best = AJUL_NO_MOVE;
  int best_value = G_MININT;
  guint n_best = 0;

  for (gsize i = 0; i < n_moves; i++) {
    g_autoptr (AjulPosition) after = ajul_position_after (position, moves[i]);
    int value =
      POINT * ajul_position_project_score (after, seat) - count_spilled (position, moves[i]);

    if (value > best_value) {
      best_value = value;
      n_best = 0;
    }
    if (value == best_value && ajul_random_below (random, ++n_best) == 0)
      best = moves[i];
  }

  return best;
}

static void
player_iface_init (AjulPlayerInterface *iface)
{
  iface->choose_move = greedy_player_choose_move;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GreedyPlayer,
                               greedy_player,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (AJUL_TYPE_PLAYER, player_iface_init))

static void
greedy_player_class_init (GreedyPlayerClass *klass)
{
}

static void
greedy_player_init (GreedyPlayer *self)
{
}

AJUL_DEFINE_PLUGIN (greedy_player_get_type ())
