/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/table/ajul-table-input.h"

#include <glib/gi18n.h>
#include <string.h>

#include "game/ajul-disc-words.h"
#include "ui/table/ajul-table-words.h"

/* How long dropped tiles wait for a host that does not answer. */
#define REJECT_SECONDS 3

/* All that a move is written with. */
#define NOTATION "0123456789abcdefpw"

struct _AjulTableInput {
  GtkWidget *view;
  AjulStage *stage;
  AjulPlaces *places;
  AjulAnimator *animator;
  AjulTableFocus *focus;

  AjulPlayback *playback;
  GtkEventController *window_keys;
  GtkEventController *window_escape;
  ScenePoint pointer;
  const char *pointer_shape;
  GArray *early_events; /* of SceneEvent: they came just before the turn */
  guint early_source;
  guint reject_source;
  char *prompt;
};

/* Takes @prompt. */
static void
set_prompt (AjulTableInput *self, char *prompt)
{
  g_autofree char *old = self->prompt;

  self->prompt = prompt;
  if (g_strcmp0 (self->prompt, old) != 0)
    g_signal_emit_by_name (self->view, "message", FALSE, self->prompt);
}

static void
update_prompt (AjulTableInput *self)
{
  set_prompt (self, ajul_describe_next_step (self->stage));
}

static void
refuse (AjulTableInput *self, SceneOutcome outcome)
{
  AjulCursor *cursor = self->stage->cursor;
  gboolean is_not_now = outcome.kind == SCENE_OUTCOME_NOT_NOW;
  g_autofree char *text = NULL;
  RulesMove allowed;

  if (outcome.kind == SCENE_OUTCOME_RESTRICTED)
    text = g_strdup (ajul_marks_get_restriction (ajul_cursor_get_marks (cursor), &allowed));
  else if (is_not_now && ajul_cursor_is_read_only (cursor))
    text = g_strdup (_("You are looking back. Go back to the present to move."));
  else if (is_not_now && ajul_game_is_finished (ajul_cursor_get_game (cursor)))
    text = g_strdup (_("The game is over"));
  else if (is_not_now && ajul_runtime_get_paused (ajul_cursor_get_runtime (cursor)))
    text = g_strdup (_("The game is paused"));
  else
    text = ajul_describe_refusal (self->stage, outcome);

  g_signal_emit_by_name (self->view, "message", TRUE, text);
}

static void
reject (gpointer data)
{
  AjulTableInput *self = data;

  g_clear_handle_id (&self->reject_source, g_source_remove);
  scene_return_sprites (&self->stage->scene, SCENE_MOTION_DROPPED);
  ajul_animator_start_return (self->animator);
}

static void
withdraw_offer (AjulTableInput *self)
{
  scene_offer (&self->stage->scene, RULES_NO_SEAT);
}

static void
play (AjulTableInput *self, RulesMove move)
{
  withdraw_offer (self);
  g_clear_handle_id (&self->reject_source, g_source_remove);

  if (ajul_cursor_play (self->stage->cursor, move))
    self->reject_source = g_timeout_add_once (1000 * REJECT_SECONDS, reject, self);
  else
    reject (self);
}

static void
update_pointer (AjulTableInput *self)
{
  const Scene *scene = &self->stage->scene;
  const char *shape = NULL;

  if (scene->selection.is_dragging)
    shape = "grabbing";
  else if (scene_can_pick (scene, scene->selection.aim))
    shape = "grab";
  else if (scene->accepts[scene->selection.aim] != 0)
    shape = "pointer";

  if (g_strcmp0 (shape, self->pointer_shape) != 0)
    gtk_widget_set_cursor_from_name (self->view, shape);
  self->pointer_shape = shape;
}

/* The cursor gave the turn to a person here, or took it away. */
static void
offer_turn (AjulTableInput *self)
{
  AjulCursor *cursor = self->stage->cursor;
  Scene *scene = &self->stage->scene;
  RulesMove forced;

  scene_offer (scene, ajul_cursor_get_input_seat (cursor));
  if (scene->input_seat != RULES_NO_SEAT)
    scene_return_sprites (scene, SCENE_MOTION_DROPPED);
  ajul_animator_start_return (self->animator);

  /* Whoever looks back through a game would be thrown forward again. */
  forced = ajul_cursor_get_browsing (cursor) ? RULES_NO_MOVE : scene_get_forced_move (scene);
  if (forced != RULES_NO_MOVE) {
    ajul_table_focus_rest (self->focus, ajul_table_focus_get (self->focus));
    play (self, forced);
  }

  ajul_places_refresh (self->places);
  update_pointer (self);
  ajul_table_focus_follow_turn (self->focus);
}

static void
read_restriction (AjulTableInput *self)
{
  RulesMove allowed;
  const char *refusal =
    ajul_marks_get_restriction (ajul_cursor_get_marks (self->stage->cursor), &allowed);

  scene_restrict (&self->stage->scene, refusal != NULL, allowed);
}

static void
refusal_cb (AjulTableInput *self)
{
  read_restriction (self);
  ajul_animator_start_return (self->animator);
  ajul_places_refresh (self->places);
}

static void
apply (AjulTableInput *self, const SceneEvent *event, gboolean is_quiet)
{
  Scene *scene = &self->stage->scene;
  SceneSelection before = scene->selection;
  SceneOutcome outcome = scene_handle (scene, event);
  gboolean is_step =
    outcome.kind == SCENE_OUTCOME_SELECTION || outcome.kind == SCENE_OUTCOME_CONFIRM;

  if (outcome.kind == SCENE_OUTCOME_MOVE) {
    ajul_table_focus_rest (self->focus, scene_place_of_move (scene->input_seat, outcome.move));
    play (self, outcome.move);
  }
  ajul_animator_start_return (self->animator);

  if (outcome.kind != SCENE_OUTCOME_NONE)
    ajul_places_refresh (self->places);
  else if (before.is_dragging || before.aim != scene->selection.aim)
    ajul_places_redraw (self->places);

  /* The focus goes on to a destination, or back to the tiles that were put down. */
  if (is_step && !(outcome.kind == SCENE_OUTCOME_SELECTION && scene_is_tiling (scene))) {
    ajul_table_focus_start (self->focus,
                            before.colour == RULES_NO_TILE
                              ? ajul_table_focus_get (self->focus)
                              : scene_find_on_source (scene, before.source, before.colour));
    ajul_table_focus_wake (self->focus);
  }
  if (outcome.kind == SCENE_OUTCOME_DISC)
    set_prompt (
      self, g_strdup (ajul_disc_explain (rules_disc_at (scene->position.discs, outcome.factory))));
  if (outcome.kind > SCENE_OUTCOME_MOVE && !is_quiet)
    refuse (self, outcome);
  update_pointer (self);
}

/* A person here is to move, but play still waits: for the disk, or for a guest to see the move. */
static gboolean
turn_is_due (AjulTableInput *self)
{
  AjulCursor *cursor = self->stage->cursor;
  AjulRuntime *runtime = ajul_cursor_get_runtime (cursor);

  return ajul_cursor_get_input_seat (cursor) == RULES_NO_SEAT
         && !ajul_cursor_get_looking_back (cursor) && !ajul_runtime_get_paused (runtime)
         && ajul_runtime_seat_is_human (runtime,
                                        ajul_game_get_seat (ajul_cursor_get_game (cursor)));
}

static void
early_events_cb (gpointer data)
{
  AjulTableInput *self = data;
  g_autoptr (GArray) events = NULL;

  self->early_source = 0;
  if (turn_is_due (self) && ajul_runtime_get_held (ajul_cursor_get_runtime (self->stage->cursor)))
    return;

  events = g_steal_pointer (&self->early_events);
  for (guint i = 0; i < events->len; i++) {
    if (self->stage->scene.input_seat != RULES_NO_SEAT)
      apply (self, &g_array_index (events, SceneEvent, i), TRUE);
  }
}

/* In an idle, so that the runtime has had its tick. */
static void
retry_early_events (AjulTableInput *self)
{
  if (self->early_events != NULL && self->early_source == 0)
    self->early_source = g_idle_add_once (early_events_cb, self);
}

static void
drop_early_events (AjulTableInput *self)
{
  g_clear_handle_id (&self->early_source, g_source_remove);
  g_clear_pointer (&self->early_events, g_array_unref);
}

/* A click or a key skips what is being shown. The turn comes a moment later, and a quick person
 * has begun a move by then, so events wait for the runtime to catch up.
 */
static gboolean
skip_ahead (AjulTableInput *self, const SceneEvent *event)
{
  gboolean is_deliberate = event->kind == SCENE_EVENT_PRESS || event->kind == SCENE_EVENT_TYPE
                           || event->kind == SCENE_EVENT_ACTIVATE;
  gboolean skips = is_deliberate && ajul_playback_is_playing (self->playback);

  if (self->early_events == NULL && (skips || (is_deliberate && turn_is_due (self))))
    self->early_events = g_array_new (FALSE, FALSE, sizeof (SceneEvent));
  if (self->early_events == NULL)
    return FALSE;

  if (!skips || event->kind != SCENE_EVENT_ACTIVATE)
    g_array_append_val (self->early_events, *event);
  retry_early_events (self);
  if (skips)
    ajul_playback_skip (self->playback);

  return TRUE;
}

void
ajul_table_input_handle (AjulTableInput *self, SceneEvent event)
{
  if (self->playback != NULL && !skip_ahead (self, &event))
    apply (self, &event, FALSE);
}

void
ajul_table_input_set_playback (AjulTableInput *self, AjulPlayback *playback)
{
  AjulCursor *cursor;

  g_clear_handle_id (&self->reject_source, g_source_remove);
  drop_early_events (self);
  withdraw_offer (self);
  if (self->playback != NULL) {
    cursor = ajul_playback_get_cursor (self->playback);
    g_signal_handlers_disconnect_by_data (cursor, self);
    g_signal_handlers_disconnect_by_data (ajul_cursor_get_runtime (cursor), self);
    g_signal_handlers_disconnect_by_data (ajul_cursor_get_game (cursor), self);
    g_signal_handlers_disconnect_by_data (ajul_cursor_get_marks (cursor), self);
  }

  self->playback = playback;
  if (playback == NULL)
    return;

  cursor = ajul_playback_get_cursor (playback);
  g_signal_connect_swapped (cursor, "notify::input-seat", G_CALLBACK (offer_turn), self);
  g_signal_connect_swapped (cursor, "notify::browsing", G_CALLBACK (drop_early_events), self);
  g_signal_connect_swapped (ajul_cursor_get_runtime (cursor), "notify",
                            G_CALLBACK (retry_early_events), self);
  g_signal_connect_swapped (ajul_cursor_get_game (cursor), "notify::n-moves",
                            G_CALLBACK (withdraw_offer), self);
  g_signal_connect_swapped (ajul_cursor_get_marks (cursor), "notify::refusal",
                            G_CALLBACK (refusal_cb), self);
  read_restriction (self);
  offer_turn (self);
}

/* GTK also ends a drag when a second finger lands, and begins another when that one lifts. */
static gboolean
is_caused_by (GtkGesture *gesture, GdkEventType by_pointer, GdkEventType by_touch)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));

  return event != NULL
         && (gdk_event_get_event_type (event) == by_pointer
             || gdk_event_get_event_type (event) == by_touch);
}

static void
lost_grab_cb (AjulTableInput *self)
{
  if (self->stage->scene.selection.is_pressed || self->early_events != NULL)
    ajul_table_input_handle (self, (SceneEvent){ SCENE_EVENT_CANCEL });
}

static void
drag_begin_cb (AjulTableInput *self, double x, double y, GtkGesture *gesture)
{
  if (self->playback == NULL || !is_caused_by (gesture, GDK_BUTTON_PRESS, GDK_TOUCH_BEGIN)) {
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
    return;
  }

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  ajul_table_focus_set_keyboard (self->focus, FALSE);
  if (ajul_table_focus_get (self->focus) == SCENE_NOWHERE)
    ajul_table_focus_start (self->focus, SCENE_NOWHERE);
  ajul_table_input_handle (self, (SceneEvent){ SCENE_EVENT_PRESS, { x, y } });
}

static ScenePoint
get_drag_point (GtkGestureDrag *gesture, double dx, double dy)
{
  ScenePoint start = { 0, 0 };

  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);

  return (ScenePoint){ start.x + dx, start.y + dy };
}

static void
drag_update_cb (AjulTableInput *self, double dx, double dy, GtkGestureDrag *gesture)
{
  ajul_table_input_handle (self,
                           (SceneEvent){ SCENE_EVENT_MOTION, get_drag_point (gesture, dx, dy) });
}

static void
drag_end_cb (AjulTableInput *self, double dx, double dy, GtkGestureDrag *gesture)
{
  if (is_caused_by (GTK_GESTURE (gesture), GDK_BUTTON_RELEASE, GDK_TOUCH_END))
    ajul_table_input_handle (self,
                             (SceneEvent){ SCENE_EVENT_RELEASE, get_drag_point (gesture, dx, dy) });
  else
    lost_grab_cb (self);

  /* A finger that has been lifted is over nothing. */
  if (gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)) != NULL)
    ajul_table_input_handle (self, (SceneEvent){ SCENE_EVENT_AIM });
}

static void
window_active_cb (AjulTableInput *self, GParamSpec *pspec, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    lost_grab_cb (self);
}

static void
motion_cb (AjulTableInput *self, double x, double y)
{
  /* GTK repeats the last motion after each layout, which must not take the aim from the keyboard.
   */
  if (x == self->pointer.x && y == self->pointer.y)
    return;

  self->pointer = (ScenePoint){ x, y };
  if (!self->stage->scene.selection.is_pressed)
    ajul_table_input_handle (self, (SceneEvent){ SCENE_EVENT_MOTION, self->pointer });
}

static void
leave_cb (AjulTableInput *self)
{
  ajul_table_input_handle (self, (SceneEvent){ SCENE_EVENT_AIM, .place = self->stage->focus });
}

static gboolean
has_modifier (GdkModifierType state)
{
  return (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)) != 0;
}

static gboolean
key_pressed_cb (AjulTableInput *self, guint keyval, guint keycode, GdkModifierType state)
{
  static const guint arrows[][2] = {
    [GTK_DIR_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up },
    [GTK_DIR_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down },
    [GTK_DIR_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left },
    [GTK_DIR_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right },
  };

  if (has_modifier (state))
    return GDK_EVENT_PROPAGATE;

  for (GtkDirectionType direction = GTK_DIR_UP; direction <= GTK_DIR_RIGHT; direction++) {
    if (keyval == arrows[direction][0] || keyval == arrows[direction][1]) {
      gtk_widget_child_focus (self->view, direction);
      return GDK_EVENT_STOP;
    }
  }

  if (keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter && keyval != GDK_KEY_ISO_Enter
      && keyval != GDK_KEY_space)
    return GDK_EVENT_PROPAGATE;

  ajul_table_focus_set_keyboard (self->focus, TRUE);
  ajul_table_input_handle (
    self, (SceneEvent){ SCENE_EVENT_ACTIVATE, .place = ajul_table_focus_get (self->focus) });

  return GDK_EVENT_STOP;
}

/* On a layout without Latin letters, or whose digits need Shift, the key counts for what else is
 * on it.
 */
static char
get_notation_character (GdkDisplay *display, guint keyval, guint keycode)
{
  gunichar typed = g_unichar_tolower (gdk_keyval_to_unicode (keyval));
  g_autofree guint *keyvals = NULL;
  int n_keyvals = 0;

  if (typed == 0)
    return '\0';
  if (typed < 128 && g_ascii_isalnum (typed))
    return strchr (NOTATION, (int) typed) != NULL ? (char) typed : '\0';

  gdk_display_map_keycode (display, keycode, NULL, &keyvals, &n_keyvals);
  for (int i = 0; i < n_keyvals; i++) {
    if (keyvals[i] != 0 && keyvals[i] < 128 && strchr (NOTATION, (int) keyvals[i]) != NULL)
      return (char) keyvals[i];
  }

  return '\0';
}

static gboolean
hears_keys (AjulTableInput *self, GdkModifierType state)
{
  GtkWidget *widget = self->view;
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return self->playback != NULL && !has_modifier (state) && gtk_widget_get_mapped (widget)
         && gtk_widget_is_sensitive (widget)
         && (focus == NULL || gtk_widget_get_native (focus) == gtk_widget_get_native (widget));
}

static gboolean
put_back (AjulTableInput *self)
{
  const SceneSelection *selection = &self->stage->scene.selection;

  if (selection->source == SCENE_NO_SOURCE && selection->pending == RULES_NO_MOVE)
    return GDK_EVENT_PROPAGATE;

  ajul_table_input_handle (self, (SceneEvent){ SCENE_EVENT_CANCEL });

  return GDK_EVENT_STOP;
}

/* Tiles in hand come before whatever else Escape would leave. */
static gboolean
window_escape_cb (AjulTableInput *self, guint keyval, guint keycode, GdkModifierType state)
{
  return keyval == GDK_KEY_Escape && hears_keys (self, state) && put_back (self);
}

/* A move can be typed wherever in the window the focus is, unless a widget there wants the key. */
static gboolean
window_key_pressed_cb (AjulTableInput *self, guint keyval, guint keycode, GdkModifierType state)
{
  char character;

  if (!hears_keys (self, state))
    return GDK_EVENT_PROPAGATE;
  if (keyval == GDK_KEY_BackSpace)
    return put_back (self);

  character = get_notation_character (gtk_widget_get_display (self->view), keyval, keycode);
  if (character == '\0'
      || ((state & GDK_SHIFT_MASK) && !g_unichar_isalnum (gdk_keyval_to_unicode (keyval))))
    return GDK_EVENT_PROPAGATE;

  ajul_table_focus_set_keyboard (self->focus, TRUE);
  ajul_table_input_handle (self, (SceneEvent){ SCENE_EVENT_TYPE, .character = character });

  return GDK_EVENT_STOP;
}

static void
root_cb (AjulTableInput *self)
{
  GtkWidget *old = gtk_event_controller_get_widget (self->window_keys);
  GtkRoot *root = gtk_widget_get_root (self->view);

  if (old != NULL) {
    g_signal_handlers_disconnect_by_data (old, self);
    g_signal_handlers_disconnect_by_data (old, self->focus);
    gtk_widget_remove_controller (old, self->window_keys);
    gtk_widget_remove_controller (old, self->window_escape);
  }

  if (root != NULL) {
    gtk_widget_add_controller (GTK_WIDGET (root), g_object_ref (self->window_keys));
    gtk_widget_add_controller (GTK_WIDGET (root), g_object_ref (self->window_escape));
    g_signal_connect_swapped (root, "notify::focus-widget", G_CALLBACK (ajul_table_focus_show),
                              self->focus);
    g_signal_connect_swapped (root, "notify::is-active", G_CALLBACK (window_active_cb), self);
  }
}

AjulTableInput *
ajul_table_input_new (GtkWidget *view,
                      AjulStage *stage,
                      AjulPlaces *places,
                      AjulAnimator *animator,
                      AjulTableFocus *focus)
{
  AjulTableInput *self = g_new (AjulTableInput, 1);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  *self = (AjulTableInput){ view, stage, places, animator, focus };
  g_signal_connect_swapped (places, "refreshed", G_CALLBACK (update_prompt), self);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (lost_grab_cb), self);
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (drag));

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  gtk_widget_add_controller (view, motion);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (view, keys);

  self->window_keys = gtk_event_controller_key_new ();
  g_signal_connect_swapped (self->window_keys, "key-pressed", G_CALLBACK (window_key_pressed_cb),
                            self);
  self->window_escape = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->window_escape, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->window_escape, "key-pressed", G_CALLBACK (window_escape_cb),
                            self);
  g_signal_connect_swapped (view, "notify::root", G_CALLBACK (root_cb), self);

  return self;
}

void
ajul_table_input_free (AjulTableInput *self)
{
  ajul_table_input_set_playback (self, NULL);
  g_signal_handlers_disconnect_by_data (self->view, self);
  g_object_unref (self->window_keys);
  g_object_unref (self->window_escape);
  g_free (self->prompt);
  g_free (self);
}
