/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The view by itself, in a bare window. */

#include "fixture.h"
#include "rules/legal.h"
#include "ui/table/ajul-table-view-private.h"

#define TIMEOUT_US (60 * G_TIME_SPAN_SECOND)

/* A macro, so that a failure names the line that waited. */
#define wait_until(condition)                                                                      \
  for (gint64 deadline = g_get_monotonic_time () + TIMEOUT_US; !(condition);) {                    \
    g_assert_cmpint (g_get_monotonic_time (), <, deadline);                                        \
    if (!g_main_context_iteration (NULL, FALSE))                                                   \
      g_usleep (2000);                                                                             \
  }

typedef struct {
  GtkWindow *window;
  AjulTableView *view;
  Scene *scene;
  AjulRuntime *runtime;
  AjulGame *game;
  AjulPlayback *player;
  char *refusal;
} Fixture;

static void
message_cb (Fixture *fixture, AjulTableMessage kind, const char *text)
{
  if (kind == AJUL_TABLE_MESSAGE_REFUSAL) {
    g_free (fixture->refusal);
    fixture->refusal = g_strdup (text);
  }
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  fixture->window = GTK_WINDOW (gtk_window_new ());
  fixture->view = AJUL_TABLE_VIEW (ajul_table_view_new ());
  fixture->scene = &fixture->view->stage->scene;
  g_object_set (fixture->view, "animation-speed", 0.0, NULL);
  g_signal_connect_swapped (fixture->view, "message", G_CALLBACK (message_cb), fixture);
  gtk_window_set_default_size (fixture->window, 640, 400);
  gtk_window_set_child (fixture->window, GTK_WIDGET (fixture->view));
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_add_weak_pointer (G_OBJECT (fixture->view), (gpointer *) &fixture->view);
  gtk_window_destroy (fixture->window);
  wait_until (fixture->view == NULL);

  if (fixture->player != NULL)
    g_assert_finalize_object (fixture->player);
  g_clear_object (&fixture->runtime);
  g_free (fixture->refusal);
}

static void
seat_people (Fixture *fixture, RulesPosition position)
{
  AjulRecord *record = ajul_record_new (&position);

  record->has_seed = TRUE;
  g_clear_object (&fixture->player);
  g_clear_object (&fixture->runtime);
  fixture->runtime = ajul_runtime_new (record);
  fixture->game = ajul_runtime_get_game (fixture->runtime);
  fixture->player = ajul_playback_new (fixture->runtime);
  ajul_table_view_set_playback (fixture->view, fixture->player);
}

static void
wait_for_turn (Fixture *fixture)
{
  wait_until (fixture->scene->input_seat != RULES_NO_SEAT || fixture->view->stage->winners != 0);
}

static void
start (Fixture *fixture, RulesPosition position)
{
  seat_people (fixture, position);
  gtk_window_present (fixture->window);
  wait_for_turn (fixture);
}

static RulesPosition
simple_position (void)
{
  return fixture_position ("coloured", "*/AAAB/CCDD/-/-/-", EMPTY_BOARD " " EMPTY_BOARD);
}

static void
type (Fixture *fixture, const char *keys)
{
  for (; *keys != '\0'; keys++)
    ajul_table_view_handle (fixture->view, (SceneEvent){ SCENE_EVENT_TYPE, .character = *keys });
}

static void
wait_for_frame (Fixture *fixture)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (fixture->view));
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gtk_widget_queue_draw (GTK_WIDGET (fixture->view));
  wait_until (gdk_frame_clock_get_frame_counter (clock) > frame);
}

/* Every tile lies on the widget of its location in the game's position. */
static void
assert_tiles_in_place (Fixture *fixture, const RulesPosition *position)
{
  SceneArrangement expected;

  wait_for_frame (fixture);
  scene_arrange (&expected, position);

  for (int i = 0; i < RULES_N_TILES; i++) {
    const SceneSprite *sprite = &fixture->scene->sprites[i];
    GtkWidget *anchor = fixture->view->places[sprite->location];
    graphene_rect_t seen = ajul_to_graphene (scene_rect_move (sprite->rect, sprite->translation));
    graphene_rect_t bounds;

    g_assert_cmpint (expected.kinds[sprite->location], ==, sprite->kind);
    g_assert_cmpfloat (sprite->opacity, ==, anchor != NULL);
    if (anchor != NULL) {
      g_assert_true (gtk_widget_compute_bounds (anchor, GTK_WIDGET (fixture->view), &bounds));
      g_assert_true (graphene_rect_equal (&bounds, &seen));
    }
  }
}

static void
test_subscribes_after_layout (Fixture *fixture, gconstpointer data)
{
  RulesPosition position;

  rules_position_init (&position, 3, RULES_SET_COLOURED, 2);
  seat_people (fixture, position);
  wait_until (ajul_runtime_get_input_seat (fixture->runtime) == 2);
  g_assert_false (fixture->view->is_subscribed);

  gtk_window_present (fixture->window);
  wait_for_turn (fixture);
  assert_tiles_in_place (fixture, ajul_game_get_position (fixture->game));
  g_assert_cmpint (fixture->view->stage->main_seat, ==, 2);
}

/* With animations on, through every kind of pack, and then back and forth in time. */
static void
test_follows_a_game (Fixture *fixture, gconstpointer data)
{
  RulesRandom random = { 7 };
  RulesPosition position;
  AjulNode *end;

  rules_position_init (&position, 2, RULES_SET_GREY, 0);
  g_object_set (fixture->view, "animation-speed", 100.0, NULL);
  start (fixture, position);

  while (fixture->view->stage->winners == 0) {
    char move[RULES_MOVE_TEXT_SIZE];

    type (fixture, rules_move_write (rules_random_move (&fixture->scene->position, &random), move));
    wait_for_turn (fixture);
    g_assert_null (fixture->refusal);
  }

  end = ajul_game_get_node (fixture->game);
  for (int i = 0; i < 8; i++) {
    AjulNode *node = end;

    for (guint steps = rules_random_below (&random, end->depth); steps > 0; steps--)
      node = node->parent;
    ajul_runtime_go_to (fixture->runtime, node);
    wait_until (ajul_game_get_node (fixture->game) == node
                && !ajul_playback_is_playing (fixture->player)
                && fixture->view->swap_start == NULL);
    assert_tiles_in_place (fixture, &node->snapshot->position);
    g_assert_cmpmem (fixture->scene->seats[1].points, RULES_N_CELLS, node->snapshot->points[1],
                     RULES_N_CELLS);
  }
}

static void
begin_slow_flight (Fixture *fixture)
{
  start (fixture, simple_position ());
  g_object_set (fixture->view, "animation-speed", 0.01, NULL);
  type (fixture, "1a3");
  wait_until (fixture->view->holds_pack);
}

static void
test_typing_ahead (Fixture *fixture, gconstpointer data)
{
  begin_slow_flight (fixture);
  type (fixture, "2d2");
  wait_until (ajul_game_get_snapshot (fixture->game)->event.move == fixture_move ("2D2"));
  g_assert_null (fixture->refusal);
}

static void
test_new_game_in_mid_flight (Fixture *fixture, gconstpointer data)
{
  g_autoptr (AjulRuntime) old = NULL;
  RulesPosition position;

  begin_slow_flight (fixture);
  old = g_object_ref (fixture->runtime);
  g_object_set (fixture->view, "animation-speed", 0.0, NULL);
  rules_position_init (&position, 4, RULES_SET_GREY, 3);
  start (fixture, position);

  g_assert_false (ajul_runtime_get_held (old));
  assert_tiles_in_place (fixture, ajul_game_get_position (fixture->game));
}

static void
test_reduced_motion (Fixture *fixture, gconstpointer data)
{
  GtkSettings *settings = gtk_settings_get_default ();

  if (gtk_check_version (4, 22, 0) != NULL) {
    g_test_skip ("This GTK has no such setting");
    return;
  }

  g_object_set (settings, "gtk-interface-reduced-motion", 1, NULL);
  start (fixture, simple_position ());
  g_object_set (fixture->view, "animation-speed", 0.01, NULL);
  type (fixture, "1a3");
  wait_until (fixture->scene->input_seat == 1 || fixture->view->holds_pack);
  g_assert_false (fixture->view->holds_pack);
  g_assert_null (fixture->view->swap_start);
  assert_tiles_in_place (fixture, ajul_game_get_position (fixture->game));

  gtk_settings_reset_property (settings, "gtk-interface-reduced-motion");
  type (fixture, "2c3");
  wait_until (fixture->view->holds_pack);
}

static void
test_focus_rests_between_turns (Fixture *fixture, gconstpointer data)
{
  GtkWidget *view = GTK_WIDGET (fixture->view);

  begin_slow_flight (fixture);
  g_assert_true (gtk_window_get_focus (fixture->window) == view);

  ajul_playback_skip (fixture->player);
  wait_until (gtk_window_get_focus (fixture->window) != view);
  g_assert_cmpint (scene_place_area (ajul_table_view_get_focus (fixture->view)), ==,
                   SCENE_AREA_ON_SOURCE);

  /* Whoever wants to look around meanwhile starts from where the tiles went. */
  type (fixture, "2c3");
  gtk_widget_child_focus (view, GTK_DIR_DOWN);
  g_assert_true (gtk_window_get_focus (fixture->window)
                 == fixture->view->places[scene_part (SCENE_AREA_LINE, 1) + 3]);
}

static void
test_first_focus_is_not_shown (Fixture *fixture, gconstpointer data)
{
  start (fixture, simple_position ());
  g_assert_cmpint (ajul_table_view_get_focus (fixture->view), ==, fixture_tile (1, 0));
  g_assert_cmpint (fixture->view->stage->focus, ==, SCENE_NOWHERE);
  g_assert_cmpint (fixture->scene->selection.aim, ==, SCENE_NOWHERE);
}

static void
test_hidden_view_holds_nothing (Fixture *fixture, gconstpointer data)
{
  begin_slow_flight (fixture);
  gtk_widget_set_visible (GTK_WIDGET (fixture->window), FALSE);
  g_assert_false (ajul_playback_is_playing (fixture->player));
}

static void
test_system_setting_wins (Fixture *fixture, gconstpointer data)
{
  start (fixture, simple_position ());
  g_object_set (fixture->view, "animation-speed", 2.0, NULL);
  g_assert_cmpuint (ajul_table_view_scale_duration (fixture->view, 500), ==, 250);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_assert_cmpuint (ajul_table_view_scale_duration (fixture->view, 500), ==, 0);
}

static void
test_refusals (Fixture *fixture, gconstpointer data)
{
  start (fixture, simple_position ());
  ajul_table_view_restrict_moves (fixture->view, (RulesMove[]){ fixture_move ("2C2") }, 1,
                                  "Take red");
  type (fixture, "1a");
  g_assert_cmpstr (fixture->refusal, ==, "Take red");

  ajul_runtime_set_paused (fixture->runtime, TRUE);
  wait_until (fixture->scene->input_seat == RULES_NO_SEAT);
  type (fixture, "2");
  g_assert_cmpstr (fixture->refusal, ==, "The game is paused");
}

static void
test_hint_lasts_one_position (Fixture *fixture, gconstpointer data)
{
  start (fixture, simple_position ());
  ajul_table_view_set_hint (fixture->view, fixture_move ("2C2"));
  ajul_table_view_set_spotlight (fixture->view, AJUL_TABLE_PART_LINES, 1, 0);
  wait_for_frame (fixture);
  g_assert_cmpint (ajul_stage_get_hint (fixture->view->stage), ==, fixture_move ("2C2"));
  g_assert_cmpint (fixture->view->stage->spotlight[1], ==, scene_destination (1, 4));

  type (fixture, "1a3");
  wait_for_turn (fixture);
  g_assert_cmpint (ajul_stage_get_hint (fixture->view->stage), ==, RULES_NO_MOVE);
}

static void
test_bare_positions (Fixture *fixture, gconstpointer data)
{
  RulesPosition crowded = fixture_position (
    "coloured", "AAAAAAAAAAAAAAAABBBBBBBBBBBBBBBBBBBBCC*/A/-/-/-/-", EMPTY_BOARD " " EMPTY_BOARD);

  start (fixture, simple_position ());
  for (AjulTableExtent extent = 0; extent <= AJUL_TABLE_EXTENT_FIRST_BOARD; extent++) {
    RulesPosition next = crowded;

    ajul_table_view_show_position (fixture->view, &crowded, extent);
    assert_tiles_in_place (fixture, &crowded);
    rules_play (&next, fixture_move ("0B5"));
    ajul_table_view_show_position (fixture->view, &next, extent);
    assert_tiles_in_place (fixture, &next);
  }

  g_assert_null (ajul_table_view_get_playback (fixture->view));
  type (fixture, "1a3");
  g_assert_false (scene_has_picked (fixture->scene));
}

static void
test_stays_left_to_right (Fixture *fixture, gconstpointer data)
{
  const SceneRect *anchors = fixture->scene->anchors.rects;

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  start (fixture, simple_position ());
  g_assert_cmpfloat (anchors[scene_destination (0, 0)].x, <, anchors[scene_wall_cell (0, 0)].x);
  g_assert_cmpfloat (anchors[scene_wall_cell (0, 0)].x, <, anchors[scene_wall_cell (0, 1)].x);
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

static void
add_test (const char *path, void (*test) (Fixture *fixture, gconstpointer data))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();

  add_test ("/table-view/subscribes-after-layout", test_subscribes_after_layout);
  add_test ("/table-view/follows-a-game", test_follows_a_game);
  add_test ("/table-view/typing-ahead", test_typing_ahead);
  add_test ("/table-view/new-game-in-mid-flight", test_new_game_in_mid_flight);
  add_test ("/table-view/first-focus-is-not-shown", test_first_focus_is_not_shown);
  add_test ("/table-view/hidden-view-holds-nothing", test_hidden_view_holds_nothing);
  add_test ("/table-view/system-setting-wins", test_system_setting_wins);
  add_test ("/table-view/reduced-motion", test_reduced_motion);
  add_test ("/table-view/focus-rests-between-turns", test_focus_rests_between_turns);
  add_test ("/table-view/refusals", test_refusals);
  add_test ("/table-view/hint-lasts-one-position", test_hint_lasts_one_position);
  add_test ("/table-view/bare-positions", test_bare_positions);
  add_test ("/table-view/stays-left-to-right", test_stays_left_to_right);

  return g_test_run ();
}
