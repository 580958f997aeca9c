/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"
#include "scene/navigation.h"

static Scene *
new_scene (void)
{
  RulesPosition position = fixture_position (
    "coloured", "DD*/ACCC/-/BBEE/-/-", "4:A/-/-/B/-:...../...../....C/...../.....:- " EMPTY_BOARD);

  return fixture_scene_new (&position);
}

static void
test_colours_in_order (void)
{
  g_autofree Scene *scene = new_scene ();

  g_assert_cmpint (scene_find_start (scene, SCENE_NOWHERE, 0), ==, fixture_tile (1, 0));
  g_assert_cmpint (scene_find_neighbour (scene, fixture_tile (1, 0), SCENE_RIGHT), ==,
                   fixture_tile (1, 1));
  g_assert_cmpint (scene_find_neighbour (scene, fixture_tile (3, 2), SCENE_LEFT), ==,
                   fixture_tile (3, 0));
  g_assert_cmpint (scene_find_neighbour (scene, fixture_tile (1, 1), SCENE_DOWN), ==,
                   fixture_tile (0, 0));
}

static void
test_blocked_lines_are_passed (void)
{
  g_autofree Scene *scene = new_scene ();
  ScenePlace second = scene_destination (0, 1);
  ScenePlace fifth = scene_destination (0, 4);

  fixture_type (scene, "1c");
  g_assert_cmpint (scene_find_start (scene, SCENE_NOWHERE, 0), ==, second);
  g_assert_cmpint (scene_find_neighbour (scene, second, SCENE_DOWN), ==, fifth);
  g_assert_cmpint (scene_find_neighbour (scene, fifth, SCENE_UP), ==, second);
  g_assert_cmpint (scene_find_neighbour (scene, fifth, SCENE_DOWN), ==,
                   scene_destination (0, RULES_FLOOR));
}

static void
test_groups (void)
{
  g_autofree Scene *scene = new_scene ();
  const ScenePlace order[] = {
    SCENE_NOWHERE,
    fixture_tile (1, 0),
    fixture_tile (3, 0),
    fixture_tile (0, 0),
    scene_part (SCENE_AREA_SCORE, 1),
    scene_part (SCENE_AREA_SCORE, 0),
    scene_part (SCENE_AREA_BAG, 0),
    SCENE_NOWHERE,
  };

  for (gsize i = 1; i < G_N_ELEMENTS (order); i++) {
    g_assert_cmpint (scene_find_group (scene, order[i - 1], false, 1), ==, order[i]);
    g_assert_cmpint (scene_find_group (scene, order[i], true, 1), ==, order[i - 1]);
  }
}

static void
visit (const Scene *scene, ScenePlace place, bool *visited)
{
  if (place == SCENE_NOWHERE || visited[place])
    return;

  g_assert_true (scene_is_stop (scene, place));
  visited[place] = true;
  for (SceneDirection direction = SCENE_LEFT; direction <= SCENE_DOWN; direction++)
    visit (scene, scene_find_neighbour (scene, place, direction), visited);
}

static void
assert_arrows_reach_all (const Scene *scene)
{
  bool visited[SCENE_N_PLACES] = { false };

  visit (scene, scene_find_start (scene, SCENE_NOWHERE, 0), visited);
  for (ScenePlace place = SCENE_NOWHERE; place < SCENE_N_PLACES; place++) {
    if (visited[place] != scene_is_stop (scene, place))
      g_error ("No arrow key leads to place %d, in area %d", place, scene_place_area (place));
  }
}

static void
test_everything_is_reached (void)
{
  static const int sizes[][2] = {
    { 360, 500 }, { 640, 280 }, { 800, 1200 }, { 1280, 680 }, { 3440, 900 }
  };
  RulesRandom random = { 4 };

  for (int game = 0; game < (g_test_thorough () ? 300 : 40); game++) {
    g_autoptr (AjulSnapshot) snapshot = NULL;
    RulesPosition position;

    rules_position_init (&position, RULES_MIN_SEATS + game % 3, game % RULES_N_SETS, 0);
    snapshot = ajul_snapshot_new_start (&position);
    for (int step = 0; step < 24; step++) {
      g_autoptr (AjulSnapshot) before = snapshot;
      g_autofree Scene *scene = NULL;

      snapshot = fixture_play_on (before, &random);
      if (step % 3 != 0)
        continue;

      scene = fixture_scene_new (&snapshot->position);
      fixture_lay_out (scene, sizes[game % 5][0], sizes[game % 5][1]);
      if (step % 2 != 0)
        scene_handle (scene, &(SceneEvent){ SCENE_EVENT_ACTIVATE,
                                            .place = scene_find_start (scene, SCENE_NOWHERE, 0) });
      assert_arrows_reach_all (scene);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/navigation/colours-in-order", test_colours_in_order);
  g_test_add_func ("/navigation/blocked-lines-are-passed", test_blocked_lines_are_passed);
  g_test_add_func ("/navigation/groups", test_groups);
  g_test_add_func ("/navigation/everything-is-reached", test_everything_is_reached);

  return g_test_run ();
}
