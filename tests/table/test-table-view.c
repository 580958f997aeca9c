/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The view by itself, in a bare window. */

#include "fixture.h"
#include "rules/legal.h"
#include "rules/playout.h"
#include "view-parts.h"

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
  AjulStage *stage;
  Scene *scene;
  AjulRuntime *runtime;
  AjulGame *game;
  AjulPlayback *playback;
  AjulCursor *cursor;
  AjulMarks *marks;
  char *refusal;
} Fixture;

static void
message_cb (Fixture *fixture, gboolean is_refusal, const char *text)
{
  if (is_refusal) {
    g_free (fixture->refusal);
    fixture->refusal = g_strdup (text);
  }
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  fixture->window = GTK_WINDOW (gtk_window_new ());
  fixture->view = g_object_new (AJUL_TYPE_TABLE_VIEW, NULL);
  fixture->stage = find_stage (fixture->view);
  fixture->scene = &fixture->stage->scene;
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

  if (fixture->playback != NULL)
    g_assert_finalize_object (fixture->playback);
  g_clear_object (&fixture->runtime);
  g_free (fixture->refusal);
}

static void
seat_people (Fixture *fixture, RulesPosition position)
{
  AjulRecord *record = ajul_record_new (&position);

  record->has_seed = TRUE;
  g_clear_object (&fixture->playback);
  g_clear_object (&fixture->runtime);
  fixture->runtime = ajul_runtime_new (record);
  fixture->game = ajul_runtime_get_game (fixture->runtime);
  fixture->playback = ajul_playback_new (fixture->runtime);
  fixture->cursor = ajul_playback_get_cursor (fixture->playback);
  fixture->marks = ajul_cursor_get_marks (fixture->cursor);
  ajul_table_view_set_playback (fixture->view, fixture->playback);
}

static gboolean
has_winner (Fixture *fixture)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (fixture->stage->seats[seat].state == AJUL_SHOWN_WINNER)
      return TRUE;
  }

  return FALSE;
}

static void
wait_for_turn (Fixture *fixture)
{
  wait_until (fixture->scene->input_seat != RULES_NO_SEAT || has_winner (fixture));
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

/* Offers each key to the window's controllers, as GTK would. */
static void
type (Fixture *fixture, const char *keys)
{
  g_autoptr (GListModel) controllers =
    gtk_widget_observe_controllers (GTK_WIDGET (fixture->window));

  for (; *keys != '\0'; keys++) {
    gboolean is_handled = FALSE;

    for (guint i = 0; i < g_list_model_get_n_items (controllers) && !is_handled; i++) {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", (guint) *keys, 0, 0, &is_handled);
    }
  }
}

static ScenePlace
get_focus (Fixture *fixture)
{
  return ajul_place_widget_get_place (AJUL_PLACE_WIDGET (gtk_window_get_focus (fixture->window)));
}

static gboolean
is_subscribed (Fixture *fixture)
{
  return g_signal_has_handler_pending (fixture->playback,
                                       g_signal_lookup ("pack", AJUL_TYPE_PLAYBACK), 0, FALSE);
}

static gboolean
boards_are_swapping (Fixture *fixture)
{
  ScenePlace board = scene_part (SCENE_AREA_BOARD, 0);
  SceneRect seen = fixture->stage->layout.rects[board];
  SceneRect goal = fixture->stage->goal.rects[board];

  return seen.x != goal.x || seen.y != goal.y || seen.width != goal.width;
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
    GtkWidget *anchor = find_place (fixture->view, sprite->location);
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
paint_cb (Fixture *fixture)
{
  g_assert_true (is_subscribed (fixture));
  g_assert_cmpint (scene_count_on_source (fixture->scene, 1), ==, RULES_FACTORY_SIZE);
}

static void
test_subscribes_after_layout (Fixture *fixture, gconstpointer data)
{
  RulesPosition position;

  rules_position_init (&position, 3, RULES_WALL_COLOURED, 2);
  seat_people (fixture, position);
  wait_until (ajul_runtime_get_input_seat (fixture->runtime) == 2);
  g_assert_false (is_subscribed (fixture));
  g_assert_cmpint (fixture->scene->input_seat, ==, RULES_NO_SEAT);
  g_assert_cmpint (scene_count_on_source (fixture->scene, 1), ==, 0);

  /* The deal that it missed is shown in the very first frame. */
  gtk_window_present (fixture->window);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (fixture->view)), "paint",
                            G_CALLBACK (paint_cb), fixture);
  wait_for_turn (fixture);
  assert_tiles_in_place (fixture, ajul_game_get_position (fixture->game));
  g_assert_cmpint (fixture->stage->main_seat, ==, 2);
}

/* With animations on, through every kind of pack, and then back and forth in time. */
static void
test_follows_a_game (Fixture *fixture, gconstpointer data)
{
  RulesRandom random = { 7 };
  RulesPosition position;
  AjulNode *end;

  rules_position_init (&position, 2, RULES_WALL_GREY, 0);
  g_object_set (fixture->view, "animation-speed", 100.0, NULL);
  start (fixture, position);

  while (!has_winner (fixture)) {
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
                && !ajul_playback_is_playing (fixture->playback));
    wait_for_frame (fixture);
    wait_until (!boards_are_swapping (fixture));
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
  wait_until (ajul_playback_is_playing (fixture->playback));
}

static void
test_typing_ahead (Fixture *fixture, gconstpointer data)
{
  begin_slow_flight (fixture);
  type (fixture, "2d2");
  wait_until (ajul_game_get_snapshot (fixture->game)->event.move == fixture_move ("2D2"));
  g_assert_null (fixture->refusal);
}

/* As when the move before is still on its way to the disk. */
static void
type_while_held (Fixture *fixture, const char *keys)
{
  start (fixture, simple_position ());
  type (fixture, "1a3");
  wait_until (fixture->scene->input_seat == 1);
  ajul_runtime_hold (fixture->runtime);
  type (fixture, keys);
  wait_for_frame (fixture);
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static void
test_a_move_waits_for_the_disk (Fixture *fixture, gconstpointer data)
{
  type_while_held (fixture, "2d2");
  g_assert_null (fixture->refusal);
  g_assert_cmpint (ajul_game_get_snapshot (fixture->game)->event.move, ==, fixture_move ("1A3"));

  ajul_runtime_release (fixture->runtime);
  wait_until (ajul_game_get_snapshot (fixture->game)->event.move == fixture_move ("2D2"));
}

static void
test_undo_drops_a_waiting_move (Fixture *fixture, gconstpointer data)
{
  type_while_held (fixture, "2d2");
  g_object_set (fixture->cursor, "can-branch", TRUE, NULL);
  g_assert_true (ajul_cursor_undo (fixture->cursor));
  ajul_runtime_release (fixture->runtime);
  while (g_main_context_iteration (NULL, FALSE))
    ;

  g_assert_cmpint (fixture->scene->input_seat, ==, 0);
  g_assert_null (ajul_game_get_node (fixture->game)->parent);
}

static void
test_new_game_in_mid_flight (Fixture *fixture, gconstpointer data)
{
  g_autoptr (AjulRuntime) old = NULL;
  RulesPosition position;

  begin_slow_flight (fixture);
  old = g_object_ref (fixture->runtime);
  g_object_set (fixture->view, "animation-speed", 0.0, NULL);
  rules_position_init (&position, 4, RULES_WALL_GREY, 3);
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
  wait_until (fixture->scene->input_seat == 1 || ajul_playback_is_playing (fixture->playback));
  g_assert_false (ajul_playback_is_playing (fixture->playback));
  assert_tiles_in_place (fixture, ajul_game_get_position (fixture->game));
  g_assert_false (boards_are_swapping (fixture));

  gtk_settings_reset_property (settings, "gtk-interface-reduced-motion");
  type (fixture, "2c3");
  wait_until (ajul_playback_is_playing (fixture->playback));
}

static void
test_focus_rests_between_turns (Fixture *fixture, gconstpointer data)
{
  GtkWidget *view = GTK_WIDGET (fixture->view);

  begin_slow_flight (fixture);
  g_assert_true (gtk_window_get_focus (fixture->window) == view);

  ajul_playback_skip (fixture->playback);
  wait_until (gtk_window_get_focus (fixture->window) != view);
  g_assert_cmpint (scene_place_area (get_focus (fixture)), ==, SCENE_AREA_ON_SOURCE);

  /* Whoever wants to look around meanwhile starts from where the tiles went. */
  type (fixture, "2c3");
  gtk_widget_child_focus (view, GTK_DIR_DOWN);
  g_assert_true (gtk_window_get_focus (fixture->window)
                 == find_place (view, scene_part (SCENE_AREA_LINE, 1) + 3));
}

static void
test_first_focus_is_not_shown (Fixture *fixture, gconstpointer data)
{
  start (fixture, simple_position ());
  wait_until (AJUL_IS_PLACE_WIDGET (gtk_window_get_focus (fixture->window)));
  g_assert_cmpint (get_focus (fixture), ==, fixture_tile (1, 0));
  g_assert_cmpint (fixture->stage->focus, ==, SCENE_NOWHERE);
  g_assert_cmpint (fixture->scene->selection.aim, ==, SCENE_NOWHERE);
}

static void
test_hidden_view_holds_nothing (Fixture *fixture, gconstpointer data)
{
  begin_slow_flight (fixture);
  gtk_widget_set_visible (GTK_WIDGET (fixture->window), FALSE);
  g_assert_false (ajul_playback_is_playing (fixture->playback));
}

static void
test_system_setting_wins (Fixture *fixture, gconstpointer data)
{
  start (fixture, simple_position ());
  g_object_set (fixture->view, "animation-speed", 2.0, NULL);
  g_assert_cmpuint (ajul_stage_scale_duration (fixture->stage, GTK_WIDGET (fixture->view), 500), ==,
                    250);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_assert_cmpuint (ajul_stage_scale_duration (fixture->stage, GTK_WIDGET (fixture->view), 500), ==,
                    0);
}

static void
test_refusals (Fixture *fixture, gconstpointer data)
{
  start (fixture, simple_position ());
  ajul_marks_restrict (fixture->marks, fixture_move ("2C2"), "Take red");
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
  ajul_marks_set_move (fixture->marks, fixture, fixture_move ("2C2"));
  wait_for_frame (fixture);
  g_assert_cmpint (ajul_stage_get_hint (fixture->stage), ==, fixture_move ("2C2"));

  type (fixture, "1a3");
  wait_for_turn (fixture);
  g_assert_cmpint (ajul_stage_get_hint (fixture->stage), ==, RULES_NO_MOVE);
}

static void
test_hint_waits_for_tiles (Fixture *fixture, gconstpointer data)
{
  const RulesMove hint = fixture_move ("2C2");
  RulesPosition shown = simple_position ();

  start (fixture, shown);
  type (fixture, "1a3");
  wait_for_turn (fixture);
  ajul_marks_set_move (fixture->marks, fixture, hint);

  /* The move is legal in the position before, too. */
  scene_move_tiles (fixture->scene, &shown);
  g_assert_cmpint (ajul_stage_get_hint (fixture->stage), ==, RULES_NO_MOVE);
  scene_move_tiles (fixture->scene, ajul_game_get_position (fixture->game));
  g_assert_cmpint (ajul_stage_get_hint (fixture->stage), ==, hint);
}

/* What the overlay alone paints at the middle of @rect. */
static guint32
read_pixel (Fixture *fixture, SceneRect rect)
{
  GtkWidget *overlay = find_overlay (fixture->view);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  ScenePoint point = scene_rect_centre (rect);
  guint32 pixel = 0;
  cairo_surface_t *image = cairo_image_surface_create_for_data (
    (guchar *) &pixel, CAIRO_FORMAT_ARGB32, 1, 1, sizeof pixel);
  cairo_t *cr = cairo_create (image);
  g_autoptr (GskRenderNode) node = NULL;

  GTK_WIDGET_GET_CLASS (overlay)->snapshot (overlay, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  cairo_translate (cr, -floor (point.x), -floor (point.y));
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);

  return pixel;
}

static void
test_spot_dims_the_rest (Fixture *fixture, gconstpointer data)
{
  const SceneRect *anchors = fixture->scene->anchors.rects;

  start (fixture, simple_position ());
  g_assert_cmphex (read_pixel (fixture, anchors[scene_destination (0, RULES_FLOOR)]), ==, 0);
  g_object_set (fixture->marks, "spot", AJUL_SPOT_LINES, NULL);
  g_assert_cmphex (read_pixel (fixture, anchors[scene_destination (0, 0)]), ==, 0);
  g_assert_cmphex (read_pixel (fixture, anchors[scene_destination (0, 4)]), ==, 0);
  g_assert_cmphex (read_pixel (fixture, anchors[scene_destination (0, RULES_FLOOR)]), !=, 0);
}

/* A blue tile, a red one and a label lie on one spot. */
static void
test_view_order (Fixture *fixture, gconstpointer data)
{
  Scene *scene = fixture->scene;
  SceneSprite *blue = &scene->sprites[0], *red = &scene->sprites[4];
  guint32 blue_pixel, red_pixel;
  SceneRect spot;

  start (fixture, simple_position ());
  wait_for_frame (fixture);
  spot = blue->rect;
  scene->n_labels = 0;
  blue_pixel = read_pixel (fixture, spot);
  red_pixel = read_pixel (fixture, red->rect);
  g_assert_cmphex (blue_pixel, !=, red_pixel);

  red->rect = spot;
  blue->layer = SCENE_LAYER_MOVING;
  g_assert_cmphex (read_pixel (fixture, spot), ==, blue_pixel);
  blue->layer = SCENE_LAYER_RESTING;
  red->layer = SCENE_LAYER_MOVING;
  g_assert_cmphex (read_pixel (fixture, spot), ==, red_pixel);

  scene->labels[scene->n_labels++] =
    (SceneLabel){ SCENE_LABEL_POINTS, spot, SCENE_LAYER_LABELS, 0, 8 };
  g_assert_cmphex (read_pixel (fixture, spot), !=, red_pixel);
  scene->labels[0].layer = SCENE_LAYER_RESTING;
  g_assert_cmphex (read_pixel (fixture, spot), ==, red_pixel);
}

static void
test_large_seat_and_names (Fixture *fixture, gconstpointer data)
{
  start (fixture, simple_position ());
  g_object_set (fixture->marks, "large-seat", 1, NULL);
  g_assert_cmpint (fixture->stage->main_seat, ==, 1);
  g_object_set (fixture->marks, "large-seat", RULES_NO_SEAT, NULL);
  g_assert_cmpint (fixture->stage->main_seat, ==, 0);

  ajul_runtime_set_seat (fixture->runtime, 0, NULL, "Ada", NULL);
  g_assert_cmpstr (fixture->stage->seats[0].name, ==, "Ada");
  g_assert_cmpint (fixture->stage->main_seat, ==, 1);
}

static void
test_looking_back (Fixture *fixture, gconstpointer data)
{
  AjulNode *first, *present;

  start (fixture, simple_position ());
  first = ajul_game_get_node (fixture->game);
  type (fixture, "1a3");
  wait_for_turn (fixture);
  present = ajul_game_get_node (fixture->game);

  ajul_cursor_look_at (fixture->cursor, first);
  assert_tiles_in_place (fixture, &first->snapshot->position);
  gtk_widget_activate_action (find_place (fixture->view, fixture_tile (1, 0)), "place.activate",
                              NULL);
  g_assert_cmpstr (fixture->refusal, ==, "You are looking back. Go back to the present to move.");
  g_assert_true (ajul_game_get_node (fixture->game) == present);

  g_object_set (fixture->cursor, "can-branch", TRUE, NULL);
  type (fixture, "2c2");
  wait_until (ajul_game_get_snapshot (fixture->game)->event.move == fixture_move ("2C2"));
  g_assert_true (ajul_game_get_node (fixture->game)->parent == first);
  assert_tiles_in_place (fixture, ajul_game_get_position (fixture->game));
}

static void
test_leaves_and_returns (Fixture *fixture, gconstpointer data)
{
  begin_slow_flight (fixture);
  g_object_set (fixture->view, "playback", NULL, "animation-speed", 0.0, NULL);
  g_assert_false (ajul_playback_is_playing (fixture->playback));
  g_assert_false (ajul_runtime_get_held (fixture->runtime));

  /* The game goes on unseen. */
  wait_until (ajul_cursor_get_input_seat (fixture->cursor) == 1);
  g_assert_true (ajul_cursor_play (fixture->cursor, fixture_move ("2C2")));
  wait_until (ajul_cursor_get_input_seat (fixture->cursor) == 0);
  ajul_marks_set_move (fixture->marks, fixture, fixture_move ("0D2"));
  ajul_marks_restrict (fixture->marks, fixture_move ("0D2"), "Take black");

  g_object_set (fixture->view, "playback", fixture->playback, NULL);
  assert_tiles_in_place (fixture, ajul_game_get_position (fixture->game));
  g_assert_cmpint (scene_trail_get_take (&fixture->scene->trail, 0, 1)->move, ==,
                   fixture_move ("2C2"));
  g_assert_cmpint (ajul_stage_get_hint (fixture->stage), ==, fixture_move ("0D2"));
  type (fixture, "0b");
  g_assert_cmpstr (fixture->refusal, ==, "Take black");
  type (fixture, "d2");
  wait_until (ajul_game_get_snapshot (fixture->game)->event.move == fixture_move ("0D2"));
}

static void
test_bare_positions (Fixture *fixture, gconstpointer data)
{
  RulesPosition crowded = fixture_position (
    "coloured", "AAAAAAAAAAAAAAAABBBBBBBBBBBBBBBBBBBBCC*/A/-/-/-/-", EMPTY_BOARD " " EMPTY_BOARD);
  g_autoptr (AjulPlayback) playback = NULL;

  start (fixture, simple_position ());
  for (AjulTableExtent extent = 0; extent <= AJUL_TABLE_EXTENT_FIRST_BOARD; extent++) {
    RulesPosition next = crowded;

    ajul_table_view_show_position (fixture->view, &crowded, extent);
    assert_tiles_in_place (fixture, &crowded);
    rules_play (&next, fixture_move ("0B5"));
    ajul_table_view_show_position (fixture->view, &next, extent);
    assert_tiles_in_place (fixture, &next);
  }

  g_object_get (fixture->view, "playback", &playback, NULL);
  g_assert_null (playback);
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

static double
get_board_width (Fixture *fixture, int seat)
{
  return fixture->stage->goal.rects[scene_part (SCENE_AREA_BOARD, seat)].width;
}

static void
test_boards_swap_only_by_preference (Fixture *fixture, gconstpointer data)
{
  SceneRect *board = &fixture->stage->goal.rects[scene_part (SCENE_AREA_BOARD, 0)];
  SceneRect before;

  start (fixture, simple_position ());
  before = *board;
  type (fixture, "1a3");
  wait_for_turn (fixture);
  g_assert_cmpmem (board, sizeof *board, &before, sizeof before);
  g_assert_cmpfloat (get_board_width (fixture, 1), ==, get_board_width (fixture, 0));

  g_object_set (fixture->view, "swap-boards", TRUE, NULL);
  g_assert_cmpfloat (get_board_width (fixture, 1), >, get_board_width (fixture, 0));
}

/* @moves_things: whether the desktop allows animations. */
static void
test_ending (Fixture *fixture, gboolean moves_things)
{
  GtkWidget *sources;
  gint64 frame;
  AjulNode *before;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", moves_things, NULL);
  g_object_set (fixture->view, "animation-speed", 100.0, NULL);
  start (fixture, fixture_position ("coloured", "E*/-/-/-/-/-",
                                    "0:-/-/-/-/-:ABCD./...../...../...../.....:- " EMPTY_BOARD));
  sources = find_place (fixture->view, scene_part (SCENE_AREA_SOURCES, 0));
  before = ajul_game_get_node (fixture->game);

  type (fixture, "0e1");
  wait_until (has_winner (fixture));
  g_assert_false (gtk_widget_get_visible (sources));
  wait_until (!moves_things || fixture->stage->celebration > 0);
  frame = gdk_frame_clock_get_frame_counter (gtk_widget_get_frame_clock (sources));
  gtk_widget_queue_draw (GTK_WIDGET (fixture->view));
  wait_until (gdk_frame_clock_get_frame_counter (gtk_widget_get_frame_clock (sources)) > frame);
  g_assert_cmpint (fixture->stage->celebration > 0, ==, moves_things);

  ajul_cursor_look_at (fixture->cursor, before);
  g_assert_true (gtk_widget_get_visible (sources));
  g_assert_cmpfloat (fixture->stage->celebration, ==, 0);
  wait_until (!boards_are_swapping (fixture));
  assert_tiles_in_place (fixture, &before->snapshot->position);
}

static void
test_ending_celebrates (Fixture *fixture, gconstpointer data)
{
  test_ending (fixture, TRUE);
}

static void
test_ending_without_motion (Fixture *fixture, gconstpointer data)
{
  test_ending (fixture, FALSE);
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
  add_test ("/table-view/a-move-waits-for-the-disk", test_a_move_waits_for_the_disk);
  add_test ("/table-view/undo-drops-a-waiting-move", test_undo_drops_a_waiting_move);
  add_test ("/table-view/new-game-in-mid-flight", test_new_game_in_mid_flight);
  add_test ("/table-view/first-focus-is-not-shown", test_first_focus_is_not_shown);
  add_test ("/table-view/hidden-view-holds-nothing", test_hidden_view_holds_nothing);
  add_test ("/table-view/system-setting-wins", test_system_setting_wins);
  add_test ("/table-view/reduced-motion", test_reduced_motion);
  add_test ("/table-view/focus-rests-between-turns", test_focus_rests_between_turns);
  add_test ("/table-view/refusals", test_refusals);
  add_test ("/table-view/hint-lasts-one-position", test_hint_lasts_one_position);
  add_test ("/table-view/hint-waits-for-tiles", test_hint_waits_for_tiles);
  add_test ("/table-view/spot-dims-the-rest", test_spot_dims_the_rest);
  add_test ("/table-view/view-order", test_view_order);
  add_test ("/table-view/large-seat-and-names", test_large_seat_and_names);
  add_test ("/table-view/looking-back", test_looking_back);
  add_test ("/table-view/leaves-and-returns", test_leaves_and_returns);
  add_test ("/table-view/bare-positions", test_bare_positions);
  add_test ("/table-view/stays-left-to-right", test_stays_left_to_right);
  add_test ("/table-view/boards-swap-only-by-preference", test_boards_swap_only_by_preference);
  add_test ("/table-view/ending-celebrates", test_ending_celebrates);
  add_test ("/table-view/ending-without-motion", test_ending_without_motion);

  return g_test_run ();
}
