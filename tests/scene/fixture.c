/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"

#include "rules/legal.h"
#include "rules/playout.h"

RulesPosition
fixture_position (const char *wall, const char *sources, const char *boards)
{
  g_autofree char *tiles = g_strconcat (sources, boards, NULL);
  g_autofree char *text = NULL;
  int bag[RULES_N_COLOURS] = { 20, 20, 20, 20, 20 };
  RulesPosition position;

  for (const char *letter = tiles; *letter != '\0'; letter++) {
    if (*letter >= 'A' && *letter <= 'E')
      bag[*letter - 'A']--;
  }

  text = g_strdup_printf ("%s 2 1 1 %s %d,%d,%d,%d,%d 0,0,0,0,0 %s", wall, sources, bag[0], bag[1],
                          bag[2], bag[3], bag[4], boards);
  g_assert_cmpint (rules_position_read (text, strlen (text), &position).fault, ==,
                   RULES_POSITION_VALID);

  return position;
}

AjulSnapshot *
fixture_play_on (const AjulSnapshot *snapshot, RulesRandom *random)
{
  const RulesPosition *position = &snapshot->position;
  AjulEvent event = { AJUL_EVENT_DEAL, RULES_NO_SEAT };

  if (position->phase == RULES_PHASE_DEAL)
    event.deal = rules_deal_from_seed (position, rules_random_next (random));
  else
    event = (AjulEvent){ AJUL_EVENT_MOVE, position->seat, rules_random_move (position, random) };

  return ajul_snapshot_new_next (snapshot, &event);
}

void
fixture_lay_out (Scene *scene, int width, int height)
{
  SceneLayoutRequest request = {
    .width = width,
    .height = height,
    .n_seats = scene->position.n_seats,
    .has_sources = true,
    .n_boards = scene->position.n_seats,
  };

  scene_describe_table (scene, &request);
  scene_layout_compute (&scene->anchors, &request);
  scene_update (scene);
}

Scene *
fixture_scene_new (const RulesPosition *position)
{
  Scene *scene = g_new (Scene, 1);

  scene_init (scene);
  scene_reset (scene, position);
  fixture_lay_out (scene, 1280, 800);
  scene_offer (scene, position->seat);

  return scene;
}

SceneOutcome
fixture_type (Scene *scene, const char *keys)
{
  SceneOutcome outcome = { SCENE_OUTCOME_NONE };

  for (; *keys != '\0'; keys++)
    outcome = scene_handle (scene, &(SceneEvent){ SCENE_EVENT_TYPE, .character = *keys });

  return outcome;
}
