/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the frames of the game's own window at 1920 x 1080, with four seats, late in a game.
 *
 * A frame lasts from the moment that its events are handed out until the X server has drawn it.
 */

#include <time.h>

#include "fixture.h"
#include "session/ajul-opening.h"
#include "ui/ajul-application.h"
#include "ui/ajul-settings.h"
#include "view-parts.h"

enum {
  WIDTH = 1920,
  HEIGHT = 1080,
  ROUND = 6,
  N_DRAG_STEPS = 400,
  N_DEALS = 10,
  SETTLE_MS = 1500,
  IDLE_MS = 3000,
};

#define DRAG_BOUND_MS 4.0
#define DEAL_BOUND_MS 8.0

typedef struct {
  AjulWindow *window;
  AjulTableView *view;
  GArray *elapsed; /* of double: milliseconds for each frame */
  GArray *cpu;
  double start[2];
} Bench;

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);

  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void
begin_frame_cb (Bench *bench)
{
  if (bench->start[0] == 0) {
    bench->start[0] = read_clock (CLOCK_MONOTONIC);
    bench->start[1] = read_clock (CLOCK_THREAD_CPUTIME_ID);
  }
}

static void
end_frame_cb (Bench *bench)
{
  gdk_display_sync (gdk_display_get_default ());
  g_array_append_vals (bench->elapsed, &(double){ read_clock (CLOCK_MONOTONIC) - bench->start[0] },
                       1);
  g_array_append_vals (bench->cpu,
                       &(double){ read_clock (CLOCK_THREAD_CPUTIME_ID) - bench->start[1] }, 1);
  bench->start[0] = 0;
}

static void
set_flag_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
run_for (guint milliseconds)
{
  gboolean is_over = FALSE;

  g_timeout_add_once (milliseconds, set_flag_cb, &is_over);
  while (!is_over)
    g_main_context_iteration (NULL, TRUE);
}

static void
run_xdotool (const char *arguments)
{
  g_autofree char *line = g_strconcat ("xdotool ", arguments, NULL);
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process = g_subprocess_newv ((const char *const *) words, 0, &error);

  g_assert_no_error (error);
  while (g_subprocess_get_identifier (process) != NULL)
    run_for (20);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
get_percentile (GArray *times, guint percent)
{
  g_array_sort (times, compare_times);

  return g_array_index (times, double, (times->len * percent + 99) / 100 - 1);
}

static void
keep_frames (Bench *bench, guint n_frames)
{
  g_array_set_size (bench->elapsed, n_frames);
  g_array_set_size (bench->cpu, n_frames);
}

static gboolean
report (Bench *bench, const char *name, double bound)
{
  g_assert_cmpuint (bench->elapsed->len, >, 0);
  g_print ("%-9s %4u frames: median %5.2f ms, 95th percentile %5.2f ms (%.2f ms of CPU), "
           "worst %5.2f ms; bound %.0f ms\n",
           name, bench->elapsed->len, get_percentile (bench->elapsed, 50),
           get_percentile (bench->elapsed, 95), get_percentile (bench->cpu, 95),
           get_percentile (bench->elapsed, 100), bound);

  return get_percentile (bench->elapsed, 95) < bound;
}

static graphene_point_t
locate (Bench *bench, ScenePlace place)
{
  graphene_rect_t bounds;
  graphene_point_t centre;

  g_assert_true (gtk_widget_compute_bounds (find_place (bench->view, place),
                                            GTK_WIDGET (bench->window), &bounds));
  graphene_rect_get_center (&bounds, &centre);

  return centre;
}

/* The most tiles that a factory offers go to the board, then up and down over its lines. */
static gboolean
measure_drag (Bench *bench)
{
  const Scene *scene = &find_stage (bench->view)->scene;
  g_autoptr (GString) script = g_string_new (NULL);
  graphene_point_t from = { 0 };
  graphene_point_t top = locate (bench, scene_destination (scene->input_seat, 0));
  graphene_point_t bottom =
    locate (bench, scene_place (SCENE_AREA_ON_FLOOR, scene->input_seat, 0, 4));
  gboolean is_fast;
  int most = 0;

  for (int source = 1; source < RULES_MAX_SOURCES; source++) {
    for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
      if (rules_tiles_count (scene->position.sources[source], colour) > most) {
        most = rules_tiles_count (scene->position.sources[source], colour);
        from = locate (bench, scene_find_on_source (scene, source, colour));
      }
    }
  }

  g_string_printf (script, "mousemove %d %d mousedown 1", (int) from.x, (int) from.y);
  for (int step = 1; step <= N_DRAG_STEPS; step++) {
    double reach = fmin (1, 4.0 * step / N_DRAG_STEPS);
    graphene_point_t point;

    graphene_point_interpolate (&top, &bottom, (1 - cos (step / 20.0)) / 2, &point);
    graphene_point_interpolate (&from, &point, reach, &point);
    g_string_append_printf (script, " sleep 0.017 mousemove %d %d", (int) point.x, (int) point.y);
  }

  keep_frames (bench, 0);
  run_xdotool (script->str);
  g_assert_true (scene->selection.is_dragging);
  is_fast = report (bench, "dragging", DRAG_BOUND_MS);
  run_xdotool ("mousemove 0 0 mouseup 1");

  return is_fast;
}

static void
go_to (Bench *bench, AjulNode *node)
{
  AjulRuntime *runtime = ajul_window_find (bench->window, AJUL_TYPE_RUNTIME);
  g_autoptr (AjulPlayback) playback = NULL;

  g_object_get (bench->view, "playback", &playback, NULL);
  ajul_runtime_go_to (runtime, node);
  while (ajul_game_get_node (ajul_runtime_get_game (runtime)) != node
         || ajul_playback_is_playing (playback))
    g_main_context_iteration (NULL, TRUE);
}

static gboolean
measure_deals (Bench *bench)
{
  AjulNode *dealt = ajul_game_get_node (
    ajul_runtime_get_game (ajul_window_find (bench->window, AJUL_TYPE_RUNTIME)));

  keep_frames (bench, 0);
  for (int i = 0; i < N_DEALS; i++) {
    guint n_frames = bench->elapsed->len;

    go_to (bench, dealt->parent);
    run_for (100);
    keep_frames (bench, n_frames);
    go_to (bench, dealt);
  }

  return report (bench, "dealing", DEAL_BOUND_MS);
}

static gboolean
measure_idle (Bench *bench)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (bench->window));
  gint64 n_frames;

  run_for (SETTLE_MS);
  n_frames = -gdk_frame_clock_get_frame_counter (clock);
  run_for (IDLE_MS);
  n_frames += gdk_frame_clock_get_frame_counter (clock);
  g_print ("idle      %4d frames in %d ms; bound 0\n", (int) n_frames, IDLE_MS);

  return n_frames == 0;
}

static AjulRecord *
new_late_game (void)
{
  RulesRandom random = { 1 };
  RulesPosition start;
  AjulRecord *record;

  rules_position_init (&start, RULES_MAX_SEATS, RULES_WALL_COLOURED, 0);
  record = ajul_record_new (&start);
  while (record->current->snapshot->position.round < ROUND
         || record->current->snapshot->event.kind != AJUL_EVENT_DEAL) {
    g_autoptr (AjulSnapshot) next = fixture_play_on (record->current->snapshot, &random);

    record->current = ajul_node_append (record->current, next);
  }

  return record;
}

static void
open_window (Bench *bench, AjulApplication *application)
{
  GtkWidget *widget;
  GdkSurface *surface;
  GdkFrameClock *clock;

  bench->window = ajul_application_create_window (application);
  bench->view = ajul_window_get_table_view (bench->window);
  widget = GTK_WIDGET (bench->window);
  gtk_window_set_decorated (GTK_WINDOW (widget), FALSE);
  gtk_window_set_default_size (GTK_WINDOW (widget), WIDTH, HEIGHT);
  ajul_open_record (ajul_window_get_stack (bench->window), new_late_game (), NULL);
  gtk_window_present (GTK_WINDOW (widget));
  while (find_stage (bench->view)->scene.input_seat == RULES_NO_SEAT)
    g_main_context_iteration (NULL, TRUE);
  run_for (SETTLE_MS);

  surface = gtk_native_get_surface (GTK_NATIVE (widget));
  clock = gdk_surface_get_frame_clock (surface);
  g_signal_connect_swapped (clock, "flush-events", G_CALLBACK (begin_frame_cb), bench);
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (begin_frame_cb), bench);
  g_signal_connect_data (clock, "after-paint", G_CALLBACK (end_frame_cb), bench, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  g_print ("%s, %d x %d, %d seats\n",
           G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (widget))),
           gdk_surface_get_width (surface), gdk_surface_get_height (surface), RULES_MAX_SEATS);
}

int
main (void)
{
  g_autoptr (GArray) elapsed = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) cpu = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (AjulApplication) application = NULL;
  g_autoptr (GSettings) settings = NULL;
  g_autoptr (GError) error = NULL;
  Bench bench = { .elapsed = elapsed, .cpu = cpu };
  gboolean is_within_bounds;

  gtk_init ();
  settings = ajul_settings_new (&error);
  g_assert_no_error (error);
  g_settings_set_boolean (settings, "launched", TRUE);
  g_settings_set_boolean (settings, "sounds", FALSE);
  application = ajul_application_new (settings, TRUE);
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);

  open_window (&bench, application);
  is_within_bounds = measure_idle (&bench);
  is_within_bounds &= measure_drag (&bench);
  is_within_bounds &= measure_deals (&bench);
  is_within_bounds &= measure_idle (&bench);
  gtk_window_destroy (GTK_WINDOW (bench.window));

  return is_within_bounds ? 0 : 1;
}
