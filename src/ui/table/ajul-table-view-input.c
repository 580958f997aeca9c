/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns the pointer, touch and keys into events of the scene, and their outcomes into moves. */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "scene/navigation.h"
#include "ui/table/ajul-table-view-private.h"
#include "ui/table/ajul-table-words.h"

/* How long dropped tiles wait for a host that does not answer. */
#define REJECT_SECONDS 3

/* All that a move is written with. */
#define NOTATION "0123456789abcdefw"

static void
emit_message (AjulTableView *self, AjulTableMessage kind, const char *text)
{
  g_signal_emit_by_name (self, "message", kind, text);
}

void
ajul_table_view_update_prompt (AjulTableView *self)
{
  g_autofree char *prompt = ajul_describe_next_step (self->stage);

  if (g_strcmp0 (prompt, self->prompt) == 0)
    return;

  g_free (self->prompt);
  self->prompt = g_strdup (prompt);
  emit_message (self, prompt != NULL ? AJUL_TABLE_MESSAGE_PROMPT : AJUL_TABLE_MESSAGE_NONE,
                prompt != NULL ? prompt : "");
}

static void
refuse (AjulTableView *self, SceneOutcome outcome)
{
  AjulRuntime *runtime = ajul_playback_get_runtime (self->player);
  gboolean is_not_now = outcome.kind == SCENE_OUTCOME_NOT_NOW;
  g_autofree char *text = NULL;

  if (outcome.kind == SCENE_OUTCOME_RESTRICTED && self->restriction != NULL)
    text = g_strdup (self->restriction);
  else if (is_not_now && ajul_game_get_phase (ajul_runtime_get_game (runtime)) == RULES_PHASE_OVER)
    text = g_strdup (_("The game is over"));
  else if (is_not_now && ajul_runtime_get_paused (runtime))
    text = g_strdup (_("The game is paused"));
  else
    text = ajul_describe_refusal (self->stage, outcome);

  emit_message (self, AJUL_TABLE_MESSAGE_REFUSAL, text);
}

static void
reject (AjulTableView *self)
{
  g_clear_handle_id (&self->reject_source, g_source_remove);
  scene_reject (&self->stage->scene);
  ajul_table_view_start_return (self);
}

static void
reject_cb (gpointer data)
{
  AjulTableView *self = data;

  self->reject_source = 0;
  reject (self);
}

static void
play (AjulTableView *self, RulesMove move)
{
  self->focus_follows = TRUE;
  scene_offer (&self->stage->scene, RULES_NO_SEAT);
  g_clear_handle_id (&self->reject_source, g_source_remove);

  if (ajul_runtime_play (ajul_playback_get_runtime (self->player), move))
    self->reject_source = g_timeout_add_once (1000 * REJECT_SECONDS, reject_cb, self);
  else
    reject (self);
}

static void
update_cursor (AjulTableView *self)
{
  const Scene *scene = &self->stage->scene;
  const char *cursor = NULL;

  if (scene->selection.is_dragging)
    cursor = "grabbing";
  else if (scene_can_pick (scene, scene->selection.aim))
    cursor = "grab";
  else if (scene->accepts[scene->selection.aim] != 0)
    cursor = "pointer";

  if (g_strcmp0 (cursor, self->cursor) != 0)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), cursor);
  self->cursor = cursor;
}

void
ajul_table_view_offer_turn (AjulTableView *self)
{
  AjulRuntime *runtime = ajul_playback_get_runtime (self->player);
  Scene *scene = &self->stage->scene;
  ScenePlace focus = ajul_table_view_get_focus (self);
  RulesMove forced;

  scene_offer (scene, ajul_runtime_get_input_seat (runtime));
  if (scene->input_seat != RULES_NO_SEAT)
    scene_reject (scene);
  ajul_table_view_start_return (self);

  /* Whoever looks back through a game would be thrown forward again. */
  forced = ajul_runtime_get_browsing (runtime) ? RULES_NO_MOVE : scene_get_forced_move (scene);
  if (forced != RULES_NO_MOVE)
    play (self, forced);

  ajul_table_view_refresh (self);
  update_cursor (self);
  if (focus == SCENE_NOWHERE)
    return;

  if (scene->input_seat != RULES_NO_SEAT && (self->focus_follows || scene_is_tiling (scene)))
    ajul_table_view_focus_start (self, focus);
  else if (self->focus_follows)
    ajul_table_view_rest_focus (self, ajul_table_view_get_focus (self));
}

static void
apply (AjulTableView *self, const SceneEvent *event, gboolean is_quiet)
{
  Scene *scene = &self->stage->scene;
  SceneSelection before = scene->selection;
  SceneOutcome outcome = scene_handle (scene, event);
  gboolean is_step =
    outcome.kind == SCENE_OUTCOME_SELECTION || outcome.kind == SCENE_OUTCOME_CONFIRM;

  if (outcome.kind == SCENE_OUTCOME_MOVE) {
    ajul_table_view_rest_focus (self, scene_place_of_move (scene->input_seat, outcome.move));
    play (self, outcome.move);
  }
  ajul_table_view_start_return (self);

  if (outcome.kind != SCENE_OUTCOME_NONE)
    ajul_table_view_refresh (self);
  else if (before.is_dragging || before.aim != scene->selection.aim)
    ajul_table_view_redraw (self);

  /* The focus goes on to a destination, or back to the tiles that were put down. */
  if (is_step && !(outcome.kind == SCENE_OUTCOME_SELECTION && scene_is_tiling (scene))) {
    ajul_table_view_focus_start (self,
                                 before.colour == RULES_NO_TILE
                                   ? ajul_table_view_get_focus (self)
                                   : scene_find_on_source (scene, before.source, before.colour));
    ajul_table_view_wake_focus (self);
  }
  if (outcome.kind > SCENE_OUTCOME_MOVE && !is_quiet)
    refuse (self, outcome);
  update_cursor (self);
}

static void
early_events_cb (gpointer data)
{
  AjulTableView *self = data;
  g_autoptr (GArray) events = g_steal_pointer (&self->early_events);

  self->early_source = 0;
  for (guint i = 0; i < events->len && self->is_subscribed; i++) {
    if (self->stage->scene.input_seat != RULES_NO_SEAT)
      apply (self, &g_array_index (events, SceneEvent, i), TRUE);
  }
}

/* A click or a key skips what is being shown. The turn comes a moment later, and a quick player
 * has begun a move by then, so events wait for the table to catch up.
 */
static gboolean
skip_ahead (AjulTableView *self, const SceneEvent *event)
{
  gboolean is_deliberate = event->kind == SCENE_EVENT_PRESS || event->kind == SCENE_EVENT_TYPE
                           || event->kind == SCENE_EVENT_ACTIVATE;

  if (is_deliberate && self->early_events == NULL && ajul_playback_is_playing (self->player)) {
    self->early_events = g_array_new (FALSE, FALSE, sizeof (SceneEvent));
    self->early_source = g_idle_add_once (early_events_cb, self);
    if (event->kind != SCENE_EVENT_ACTIVATE)
      g_array_append_val (self->early_events, *event);
    ajul_playback_skip (self->player);
    return TRUE;
  }

  if (self->early_events != NULL)
    g_array_append_val (self->early_events, *event);

  return self->early_events != NULL;
}

void
ajul_table_view_handle (AjulTableView *self, SceneEvent event)
{
  if (self->is_subscribed && !skip_ahead (self, &event))
    apply (self, &event, FALSE);
}

void
ajul_table_view_drop_input (AjulTableView *self)
{
  g_clear_handle_id (&self->reject_source, g_source_remove);
  g_clear_handle_id (&self->early_source, g_source_remove);
  g_clear_handle_id (&self->wake_source, g_source_remove);
  g_clear_pointer (&self->early_events, g_array_unref);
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
lost_grab_cb (AjulTableView *self)
{
  if (self->stage->scene.selection.is_pressed || self->early_events != NULL)
    ajul_table_view_handle (self, (SceneEvent){ SCENE_EVENT_CANCEL });
}

static void
drag_begin_cb (AjulTableView *self, double x, double y, GtkGesture *gesture)
{
  if (!self->is_subscribed || !is_caused_by (gesture, GDK_BUTTON_PRESS, GDK_TOUCH_BEGIN)) {
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
    return;
  }

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->uses_keyboard = FALSE;
  if (ajul_table_view_get_focus (self) == SCENE_NOWHERE)
    ajul_table_view_focus_start (self, SCENE_NOWHERE);
  ajul_table_view_show_focus (self);
  ajul_table_view_handle (self, (SceneEvent){ SCENE_EVENT_PRESS, { x, y } });
}

static ScenePoint
get_drag_point (GtkGestureDrag *gesture, double dx, double dy)
{
  ScenePoint start = { 0, 0 };

  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);

  return (ScenePoint){ start.x + dx, start.y + dy };
}

static void
drag_update_cb (AjulTableView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  ajul_table_view_handle (self,
                          (SceneEvent){ SCENE_EVENT_MOTION, get_drag_point (gesture, dx, dy) });
}

static void
drag_end_cb (AjulTableView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  if (is_caused_by (GTK_GESTURE (gesture), GDK_BUTTON_RELEASE, GDK_TOUCH_END))
    ajul_table_view_handle (self,
                            (SceneEvent){ SCENE_EVENT_RELEASE, get_drag_point (gesture, dx, dy) });
  else
    lost_grab_cb (self);

  /* A finger that has been lifted is over nothing. */
  if (gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)) != NULL)
    ajul_table_view_handle (self, (SceneEvent){ SCENE_EVENT_AIM });
}

static void
window_active_cb (AjulTableView *self, GParamSpec *pspec, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    lost_grab_cb (self);
}

static void
motion_cb (AjulTableView *self, double x, double y)
{
  /* GTK repeats the last motion after each layout, which must not take the aim from the keyboard.
   */
  if (x == self->pointer.x && y == self->pointer.y)
    return;

  self->pointer = (ScenePoint){ x, y };
  if (!self->stage->scene.selection.is_pressed)
    ajul_table_view_handle (self, (SceneEvent){ SCENE_EVENT_MOTION, self->pointer });
}

static void
leave_cb (AjulTableView *self)
{
  ajul_table_view_handle (self, (SceneEvent){ SCENE_EVENT_AIM, .place = self->stage->focus });
}

static void
use_keyboard (AjulTableView *self)
{
  self->uses_keyboard = TRUE;
  ajul_table_view_show_focus (self);
}

static gboolean
has_modifier (GdkModifierType state)
{
  return (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)) != 0;
}

static gboolean
key_pressed_cb (AjulTableView *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (has_modifier (state))
    return GDK_EVENT_PROPAGATE;

  switch (keyval) {
  case GDK_KEY_Left:
  case GDK_KEY_KP_Left:
    ajul_table_view_move_focus (self, GTK_DIR_LEFT);
    return GDK_EVENT_STOP;
  case GDK_KEY_Right:
  case GDK_KEY_KP_Right:
    ajul_table_view_move_focus (self, GTK_DIR_RIGHT);
    return GDK_EVENT_STOP;
  case GDK_KEY_Up:
  case GDK_KEY_KP_Up:
    ajul_table_view_move_focus (self, GTK_DIR_UP);
    return GDK_EVENT_STOP;
  case GDK_KEY_Down:
  case GDK_KEY_KP_Down:
    ajul_table_view_move_focus (self, GTK_DIR_DOWN);
    return GDK_EVENT_STOP;
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
  case GDK_KEY_ISO_Enter:
  case GDK_KEY_space:
    use_keyboard (self);
    ajul_table_view_handle (
      self, (SceneEvent){ SCENE_EVENT_ACTIVATE, .place = ajul_table_view_get_focus (self) });
    return GDK_EVENT_STOP;
  default:
    return GDK_EVENT_PROPAGATE;
  }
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

/* A move can be typed wherever in the window the focus is, unless a widget there wants the key. */
static gboolean
window_key_pressed_cb (AjulTableView *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  const SceneSelection *selection = &self->stage->scene.selection;
  gboolean is_under_way =
    selection->source != SCENE_NO_SOURCE || selection->pending != RULES_NO_MOVE;
  char character;

  if (!self->is_subscribed || has_modifier (state) || !gtk_widget_get_mapped (widget)
      || !gtk_widget_is_sensitive (widget)
      || (focus != NULL && gtk_widget_get_native (focus) != gtk_widget_get_native (widget)))
    return GDK_EVENT_PROPAGATE;

  if ((keyval == GDK_KEY_Escape || keyval == GDK_KEY_BackSpace) && is_under_way) {
    ajul_table_view_handle (self, (SceneEvent){ SCENE_EVENT_CANCEL });
    return GDK_EVENT_STOP;
  }

  character = get_notation_character (gtk_widget_get_display (widget), keyval, keycode);
  if (character == '\0'
      || ((state & GDK_SHIFT_MASK) && !g_unichar_isalnum (gdk_keyval_to_unicode (keyval))))
    return GDK_EVENT_PROPAGATE;

  use_keyboard (self);
  ajul_table_view_handle (self, (SceneEvent){ SCENE_EVENT_TYPE, .character = character });

  return GDK_EVENT_STOP;
}

void
ajul_table_view_listen_to_window (AjulTableView *self, gboolean listens)
{
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  if (!listens) {
    g_signal_handlers_disconnect_by_data (root, self);
    if (self->window_keys != NULL && gtk_event_controller_get_widget (self->window_keys) != NULL)
      gtk_widget_remove_controller (root, self->window_keys);
    g_clear_object (&self->window_keys);
    return;
  }

  self->window_keys = gtk_event_controller_key_new ();
  g_signal_connect_swapped (self->window_keys, "key-pressed", G_CALLBACK (window_key_pressed_cb),
                            self);
  gtk_widget_add_controller (root, g_object_ref (self->window_keys));
  g_signal_connect_swapped (root, "notify::focus-widget", G_CALLBACK (ajul_table_view_show_focus),
                            self);
  g_signal_connect_swapped (root, "notify::is-active", G_CALLBACK (window_active_cb), self);
}

void
ajul_table_view_init_input (AjulTableView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (lost_grab_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
