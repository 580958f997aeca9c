/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"
#include "rules/legal.h"
#include "scene/preview.h"

/* Line 1 is full, line 2 holds yellow, and row 3 of the wall has red. */
#define BOARDS "4:A/B/-/-/-:...../...../....C/...../.....:- " EMPTY_BOARD
#define SOURCES "DD*/ACCC/BBEE/-/-/-"

static Scene *
new_scene (void)
{
  RulesPosition position = fixture_position ("coloured", SOURCES, BOARDS);

  return fixture_scene_new (&position);
}

static Scene *
new_tiling_scene (const char *wall)
{
  g_autofree char *boards = g_strdup_printf ("0:-/AA/-/-/-:%s:* " EMPTY_BOARD, wall);
  RulesPosition position = fixture_position ("grey", "-/-/-/-/-/-", boards);

  return fixture_scene_new (&position);
}

static SceneOutcome
send_at (Scene *scene, SceneEventKind kind, ScenePoint point)
{
  SceneOutcome outcome = scene_handle (scene, &(SceneEvent){ kind, point });

  scene_update (scene);

  return outcome;
}

static SceneOutcome
send (Scene *scene, SceneEventKind kind, ScenePlace place)
{
  return send_at (scene, kind, scene_rect_centre (scene->anchors.rects[place]));
}

static SceneOutcome
drag (Scene *scene, ScenePlace from, ScenePlace to)
{
  SceneOutcome outcome = send (scene, SCENE_EVENT_PRESS, from);
  SceneOutcome last;

  send (scene, SCENE_EVENT_MOTION, to);
  last = send (scene, SCENE_EVENT_RELEASE, to);

  return last.kind != SCENE_OUTCOME_NONE ? last : outcome;
}

static SceneOutcome
click (Scene *scene, ScenePlace place)
{
  return drag (scene, place, place);
}

static SceneOutcome
enter (Scene *scene, ScenePlace place)
{
  return scene_handle (scene, &(SceneEvent){ SCENE_EVENT_ACTIVATE, .place = place });
}

static void
assert_outcome (SceneOutcome outcome, SceneOutcomeKind kind, const char *move)
{
  g_assert_cmpint (outcome.kind, ==, kind);
  g_assert_cmpint (outcome.move, ==, fixture_move (move));
}

static int
count_moving (const Scene *scene)
{
  int count = 0;

  for (int i = 0; i < RULES_N_TILES; i++)
    count += scene->sprites[i].layer == SCENE_LAYER_MOVING;

  return count;
}

static const SceneSprite *
find_sprite (const Scene *scene, ScenePlace location)
{
  for (int i = 0; i < RULES_N_TILES; i++) {
    if (scene->sprites[i].location == location)
      return &scene->sprites[i];
  }

  g_assert_not_reached ();
}

static void
assert_all_put_back (Scene *scene)
{
  scene->return_progress = 1;
  scene_update (scene);

  g_assert_false (scene_has_picked (scene));
  g_assert_cmpint (count_moving (scene), ==, 0);
  for (int i = 0; i < RULES_N_TILES; i++)
    g_assert_cmpfloat (hypot (scene->sprites[i].translation.x, scene->sprites[i].translation.y), ==,
                       0);
  for (ScenePlace place = SCENE_NOWHERE; place < SCENE_N_PLACES; place++)
    g_assert_cmpint (scene->accepts[place], ==, 0);
}

static void
test_all_routes_agree (void)
{
  g_autofree Scene *scene = new_scene ();
  ScenePlace red = fixture_tile (1, 2);
  ScenePlace line = scene_destination (0, 3);

  assert_outcome (drag (scene, red, line), SCENE_OUTCOME_MOVE, "1C4");
  scene_return_sprites (scene, SCENE_MOTION_DROPPED);

  assert_outcome (click (scene, red), SCENE_OUTCOME_SELECTION, "");
  assert_outcome (click (scene, line), SCENE_OUTCOME_MOVE, "1C4");

  assert_outcome (enter (scene, red), SCENE_OUTCOME_SELECTION, "");
  assert_outcome (enter (scene, line), SCENE_OUTCOME_MOVE, "1C4");

  assert_outcome (fixture_type (scene, "1c4"), SCENE_OUTCOME_MOVE, "1C4");
  assert_outcome (fixture_type (scene, "0Df"), SCENE_OUTCOME_MOVE, "0DF");
  assert_all_put_back (scene);
}

static void
test_drag_translates (void)
{
  g_autofree Scene *scene = new_scene ();
  ScenePlace red = fixture_tile (1, 1);
  ScenePoint start = scene_rect_centre (scene->anchors.rects[red]);
  const SceneSprite *neighbour = find_sprite (scene, red + 2);

  send_at (scene, SCENE_EVENT_PRESS, start);
  g_assert_cmpint (count_moving (scene), ==, 3);
  for (int destination = 0; destination < RULES_N_DESTINATIONS; destination++)
    g_assert_cmpint (scene->accepts[scene_destination (0, destination)], ==,
                     destination < 3 ? 0 : 1 << 2);

  send_at (scene, SCENE_EVENT_MOTION, (ScenePoint){ start.x + 1, start.y - 2 });
  g_assert_cmpfloat (neighbour->translation.x, ==, 1);
  g_assert_cmpfloat (neighbour->translation.y, ==, -2);

  /* The layout position follows the anchor, in mid-drag too. */
  fixture_lay_out (scene, 700, 900);
  g_assert_cmpmem (&neighbour->rect, sizeof (SceneRect), &scene->anchors.rects[red + 2],
                   sizeof (SceneRect));
  g_assert_cmpfloat (neighbour->translation.x, ==, 1);
}

static void
test_drop_flies_on (void)
{
  g_autofree Scene *scene = new_scene ();
  const SceneSprite *sprite = find_sprite (scene, fixture_tile (1, 0));
  ScenePoint target = scene_rect_centre (scene->anchors.rects[scene_destination (0, 4)]);
  RulesPosition next = scene->position;

  rules_play (&next, drag (scene, sprite->location, scene_destination (0, 4)).move);
  scene_move_tiles (scene, &next);
  scene_update (scene);

  g_assert_cmpint (sprite->location, ==, scene_place (SCENE_AREA_ON_LINE, 0, 4, 4));
  g_assert_cmpfloat (sprite->translation.x, ==, 0);
  g_assert_cmpfloat_with_epsilon (scene_rect_centre (sprite->rect).x, target.x, 0.001);
  g_assert_cmpfloat_with_epsilon (scene_rect_centre (sprite->rect).y, target.y, 0.001);
}

static void
test_refused_drops (void)
{
  g_autofree Scene *scene = new_scene ();
  ScenePlace red = fixture_tile (1, 1);
  const SceneSprite *sprite = find_sprite (scene, red);
  double travel;

  assert_outcome (drag (scene, red, scene_destination (0, 2)), SCENE_OUTCOME_ILLEGAL, "1C3");
  travel = sprite->translation.x;
  g_assert_cmpfloat (travel, !=, 0);
  scene->return_progress = 0.5;
  scene_update (scene);
  g_assert_cmpfloat (sprite->translation.x, ==, travel / 2);
  assert_all_put_back (scene);

  g_assert_cmpint (drag (scene, red, scene_destination (1, 2)).seat, ==, 1);
  assert_outcome (drag (scene, red, scene_wall_cell (0, 17)), SCENE_OUTCOME_NO_DESTINATION, "");
  assert_outcome (drag (scene, red, fixture_tile (2, 0)), SCENE_OUTCOME_NO_DESTINATION, "");
  assert_outcome (drag (scene, red, red - 1), SCENE_OUTCOME_SELECTION, "");
  send (scene, SCENE_EVENT_PRESS, red);
  assert_outcome (send_at (scene, SCENE_EVENT_RELEASE, (ScenePoint){ -50, 9000 }),
                  SCENE_OUTCOME_NO_DESTINATION, "");
  assert_all_put_back (scene);
}

static void
test_refusals_keep_the_selection (void)
{
  g_autofree Scene *scene = new_scene ();

  assert_outcome (click (scene, scene_destination (0, 4)), SCENE_OUTCOME_NO_TILES, "");
  assert_outcome (fixture_type (scene, "a"), SCENE_OUTCOME_NO_SOURCE, "");
  g_assert_cmpint (fixture_type (scene, "3").kind, ==, SCENE_OUTCOME_ILLEGAL);
  g_assert_cmpint (fixture_type (scene, "9").kind, ==, SCENE_OUTCOME_ILLEGAL);
  assert_all_put_back (scene);

  click (scene, fixture_tile (1, 1));
  assert_outcome (click (scene, scene_destination (0, 1)), SCENE_OUTCOME_ILLEGAL, "1C2");
  assert_outcome (click (scene, fixture_tile (0, 2)), SCENE_OUTCOME_MARKER, "");
  assert_outcome (fixture_type (scene, "b"), SCENE_OUTCOME_ILLEGAL, "1BF");
  assert_outcome (fixture_type (scene, "6"), SCENE_OUTCOME_NO_DESTINATION, "");
  assert_outcome (fixture_type (scene, "5"), SCENE_OUTCOME_MOVE, "1C5");
}

static void
test_cancelling (void)
{
  g_autofree Scene *scene = new_scene ();
  ScenePlace red = fixture_tile (1, 1);
  ScenePlace line = scene_destination (0, 4);
  RulesPosition other = scene->position;

  click (scene, red);
  click (scene, red + 1);
  assert_all_put_back (scene);

  send (scene, SCENE_EVENT_PRESS, red);
  send (scene, SCENE_EVENT_MOTION, line);
  send (scene, SCENE_EVENT_CANCEL, line);
  assert_outcome (send (scene, SCENE_EVENT_RELEASE, line), SCENE_OUTCOME_NONE, "");
  assert_all_put_back (scene);

  send (scene, SCENE_EVENT_PRESS, red);
  send (scene, SCENE_EVENT_MOTION, line);
  rules_play (&other, fixture_move ("2EF"));
  scene_move_tiles (scene, &other);
  assert_outcome (send (scene, SCENE_EVENT_RELEASE, line), SCENE_OUTCOME_NONE, "");
  scene_end_pack (scene);
  assert_all_put_back (scene);
}

static void
test_out_of_turn (void)
{
  g_autofree Scene *scene = new_scene ();

  scene_offer (scene, RULES_NO_SEAT);
  assert_outcome (send (scene, SCENE_EVENT_PRESS, fixture_tile (1, 1)), SCENE_OUTCOME_NOT_NOW, "");
  g_assert_cmpint (count_moving (scene), ==, 0);
  assert_outcome (send (scene, SCENE_EVENT_RELEASE, scene_destination (0, 4)), SCENE_OUTCOME_NONE,
                  "");
  assert_outcome (fixture_type (scene, "1c5"), SCENE_OUTCOME_NOT_NOW, "");
  assert_all_put_back (scene);
}

static void
test_confirmation (void)
{
  g_autofree Scene *scene = new_scene ();

  scene->confirms = true;
  assert_outcome (drag (scene, fixture_tile (1, 1), scene_destination (0, 4)),
                  SCENE_OUTCOME_CONFIRM, "1C5");
  assert_outcome (click (scene, scene_destination (0, 3)), SCENE_OUTCOME_CONFIRM, "1C4");
  assert_outcome (enter (scene, scene_destination (0, 3)), SCENE_OUTCOME_MOVE, "1C4");

  assert_outcome (fixture_type (scene, "1c4"), SCENE_OUTCOME_CONFIRM, "1C4");
  send (scene, SCENE_EVENT_CANCEL, SCENE_NOWHERE);
  assert_all_put_back (scene);
  assert_outcome (fixture_type (scene, "1c4"), SCENE_OUTCOME_CONFIRM, "1C4");
}

static void
test_restriction (void)
{
  g_autofree Scene *scene = new_scene ();

  scene_restrict (scene, true, fixture_move ("2B2"));
  assert_outcome (click (scene, fixture_tile (1, 1)), SCENE_OUTCOME_RESTRICTED, "");
  assert_outcome (fixture_type (scene, "2b3"), SCENE_OUTCOME_RESTRICTED, "2B3");
  g_assert_cmpint (scene->accepts[scene_destination (0, 2)], ==, 0);
  assert_outcome (fixture_type (scene, "2"), SCENE_OUTCOME_MOVE, "2B2");

  scene_restrict (scene, true, RULES_NO_MOVE);
  assert_outcome (fixture_type (scene, "2b"), SCENE_OUTCOME_RESTRICTED, "");

  scene_restrict (scene, false, RULES_NO_MOVE);
  assert_outcome (fixture_type (scene, "2b3"), SCENE_OUTCOME_MOVE, "2B3");
}

static void
test_grey_wall (void)
{
  g_autofree Scene *scene = new_tiling_scene ("A..../.B.../...../...../.....");
  g_autofree Scene *forced = new_tiling_scene ("A..../.BCD./...../...../.....");

  for (int cell = 0; cell < RULES_N_CELLS; cell++)
    g_assert_cmpint (scene->accepts[scene_wall_cell (0, cell)], ==, cell >= 7 && cell <= 9);

  assert_outcome (click (scene, scene_wall_cell (0, 5)), SCENE_OUTCOME_ILLEGAL, "W21");
  assert_outcome (click (scene, scene_wall_cell (0, 8)), SCENE_OUTCOME_MOVE, "W24");
  assert_outcome (fixture_type (scene, "3"), SCENE_OUTCOME_MOVE, "W23");
  assert_outcome (fixture_type (scene, "w25"), SCENE_OUTCOME_MOVE, "W25");
  g_assert_cmpint (fixture_type (scene, "w3").kind, ==, SCENE_OUTCOME_ILLEGAL);

  g_assert_cmpint (scene_get_forced_move (scene), ==, RULES_NO_MOVE);
  g_assert_cmpint (scene_get_forced_move (forced), ==, fixture_move ("W25"));
}

static void
test_preview (void)
{
  RulesPosition position = fixture_position (
    "coloured", "DDDD*/A/-/-/-/-", "0:-/-/-/-/-:....E/...../...../...../.....:BBBBB " EMPTY_BOARD);
  ScenePreview preview = scene_preview (&position, fixture_move ("0D1"));

  g_assert_cmpint (preview.n_ghosts, ==, 3);
  g_assert_cmpint (preview.ghosts[0].location, ==, scene_part (SCENE_AREA_ON_LINE, 0));
  g_assert_cmpint (preview.ghosts[1].kind, ==, RULES_MARKER);
  g_assert_cmpint (preview.ghosts[2].location, ==, scene_place (SCENE_AREA_ON_FLOOR, 0, 0, 6));
  g_assert_cmpint (preview.n_to_lid, ==, 2);
  g_assert_cmpint (preview.wall, ==, scene_wall_cell (0, 3));
  g_assert_cmpint (preview.gain, ==, 2);
  g_assert_cmpint (preview.loss, ==, 6);

  preview = scene_preview (&position, fixture_move ("1A5"));
  g_assert_cmpint (preview.wall, ==, SCENE_NOWHERE);
  g_assert_cmpint (preview.gain + preview.loss, ==, 0);
}

/* Whatever comes, a move that comes out is legal, and tiles are not left hanging. */
static void
test_random_events (void)
{
  g_autofree Scene *scene = new_scene ();
  RulesRandom random = { 3 };
  int n_moves = 0;

  for (int i = 0; i < 20000; i++) {
    SceneEvent event = {
      rules_random_below (&random, SCENE_EVENT_TYPE + 1),
      { rules_random_below (&random, 1400) - 60.0, rules_random_below (&random, 900) - 50.0 },
      (ScenePlace) rules_random_below (&random, SCENE_N_PLACES),
      "0123459acdfw"[rules_random_below (&random, 12)],
    };
    SceneOutcome outcome = scene_handle (scene, &event);
    RulesMoveFault fault = rules_check_move (&scene->position, outcome.move);

    if (outcome.kind == SCENE_OUTCOME_ILLEGAL)
      g_assert_cmpint (fault, !=, RULES_MOVE_LEGAL);
    if (outcome.kind == SCENE_OUTCOME_MOVE) {
      g_assert_cmpint (fault, ==, RULES_MOVE_LEGAL);
      scene_return_sprites (scene, SCENE_MOTION_DROPPED);
      n_moves++;
    }
  }

  g_assert_cmpint (n_moves, >, 0);
  send (scene, SCENE_EVENT_CANCEL, SCENE_NOWHERE);
  assert_all_put_back (scene);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/input/all-routes-agree", test_all_routes_agree);
  g_test_add_func ("/input/drag-translates", test_drag_translates);
  g_test_add_func ("/input/drop-flies-on", test_drop_flies_on);
  g_test_add_func ("/input/refused-drops", test_refused_drops);
  g_test_add_func ("/input/refusals-keep-the-selection", test_refusals_keep_the_selection);
  g_test_add_func ("/input/cancelling", test_cancelling);
  g_test_add_func ("/input/out-of-turn", test_out_of_turn);
  g_test_add_func ("/input/confirmation", test_confirmation);
  g_test_add_func ("/input/restriction", test_restriction);
  g_test_add_func ("/input/grey-wall", test_grey_wall);
  g_test_add_func ("/input/preview", test_preview);
  g_test_add_func ("/input/random-events", test_random_events);

  return g_test_run ();
}
