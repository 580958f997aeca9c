/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the two halves of training on one thread, with the shipped nets. */

#include "train/model.h"
#include "train/self-play.h"
#include "train/stage.h"
#include "weights.h"

static TrainModel model;

static void
time_table (int n_seats, int nodes, int n_games)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (TrainSample));
  g_autoptr (TrainPlayer) player = NULL;
  g_autoptr (GTimer) timer = NULL;
  RulesRandom random = { 1 };
  RulesPosition start;
  double playing;

  rules_position_init (&start, n_seats, RULES_WALL_COLOURED, 0);
  train_model_init_from_net (&model, master_net_for (&start));
  player = train_player_new (master_net_for (&start), nodes);

  timer = g_timer_new ();
  for (int game = 0; game < n_games; game++)
    train_player_play (player, &start, (uint64_t) game, samples);
  playing = g_timer_elapsed (timer, NULL);

  g_timer_start (timer);
  train_learn (&model, samples, 0.0001F, &random);

  g_print ("%d seats, %d nodes: plays %.0f games a second, and learns %.0f\n", n_seats, nodes,
           n_games / playing, n_games / g_timer_elapsed (timer, NULL));
}

int
main (void)
{
  time_table (2, 30, 4000);
  time_table (4, 120, 1000);

  return 0;
}
