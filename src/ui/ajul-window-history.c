/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Undo, redo, steps through the game, its variations, and playing it back as a film. */

#include "ui/ajul-window-private.h"

enum { FILM_PAUSE_MS = 700 };

static AjulNode *
get_node (AjulWindow *self)
{
  return ajul_game_get_node (ajul_window_get_game (self));
}

static gboolean
can_travel (AjulWindow *self)
{
  if (ajul_runtime_is_guest (self->shown.runtime))
    return FALSE;

  return (self->shown.flags & AJUL_SHOW_TIME_TRAVEL) != 0
         || ajul_snapshot_is_finished (ajul_node_get_end (get_node (self))->snapshot);
}

/* The latest node of the line, up to the present one, that has an alternative. */
static AjulNode *
find_fork (AjulNode *node)
{
  for (; node->parent != NULL; node = node->parent) {
    if (node->parent->first_child->next_sibling != NULL)
      return node;
  }

  return NULL;
}

/* The end of the line is the live game. */
static void
go_to (AjulWindow *self, AjulNode *node)
{
  if (node == NULL)
    return;

  ajul_runtime_go_to (self->shown.runtime, node);

  if (node->first_child == NULL)
    ajul_runtime_play_on (self->shown.runtime);
}

static void
jump_to (AjulWindow *self, AjulNode *node)
{
  ajul_window_stop_film (self);
  go_to (self, node);
}

static void
set_film_state (AjulWindow *self, gboolean playing)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), "film");

  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_boolean (playing));
}

void
ajul_window_stop_film (AjulWindow *self)
{
  if (self->film_source == 0)
    return;

  g_clear_handle_id (&self->film_source, g_source_remove);
  set_film_state (self, FALSE);
}

static gboolean
film_step_cb (gpointer data)
{
  AjulWindow *self = data;
  AjulNode *next = ajul_node_get_next (get_node (self));

  if (ajul_playback_is_playing (self->player))
    return G_SOURCE_CONTINUE;

  /* A person who makes a move has taken over. */
  if (next == NULL || !ajul_runtime_get_browsing (self->shown.runtime))
    ajul_window_stop_film (self);
  else
    go_to (self, next);

  return G_SOURCE_CONTINUE;
}

static void
film_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulWindow *self = data;
  AjulNode *node = get_node (self);

  if (self->film_source != 0) {
    ajul_window_stop_film (self);
    return;
  }

  go_to (self, node->first_child != NULL ? node : ajul_window_get_record (self)->root);
  self->film_source = g_timeout_add (FILM_PAUSE_MS, film_step_cb, self);
  set_film_state (self, TRUE);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_window_stop_film (data);
  ajul_runtime_undo (ajul_window_get_runtime (data));
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_window_stop_film (data);
  ajul_runtime_redo (ajul_window_get_runtime (data));
}

static void
play_on_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_window_stop_film (data);
  ajul_runtime_play_on (ajul_window_get_runtime (data));
}

static void
go_first_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  jump_to (data, ajul_window_get_record (data)->root);
}

static void
go_previous_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  jump_to (data, get_node (data)->parent);
}

static void
go_next_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  jump_to (data, ajul_node_get_next (get_node (data)));
}

static void
go_last_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  jump_to (data, ajul_node_get_end (get_node (data)));
}

static AjulNode *
find_at_depth (AjulWindow *self, guint depth)
{
  AjulNode *node = ajul_node_get_end (get_node (self));

  while (node->depth > depth)
    node = node->parent;

  return node;
}

static void
go_to_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  jump_to (data, find_at_depth (data, g_variant_get_uint32 (parameter)));
}

static void
switch_variation (AjulWindow *self, AjulNode *fork)
{
  if (fork == NULL)
    return;

  /* Even at the end of a line this only looks: no player should move in a variation unasked. */
  ajul_window_stop_film (self);
  ajul_runtime_go_to (self->shown.runtime,
                      fork->next_sibling != NULL ? fork->next_sibling : fork->parent->first_child);
}

static void
variation_at_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  switch_variation (data, find_fork (find_at_depth (data, g_variant_get_uint32 (parameter))));
}

static void
variation_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  switch_variation (data, find_fork (get_node (data)));
}

gboolean
ajul_window_awaits_play_on (AjulWindow *self)
{
  const AjulSnapshot *snapshot = get_node (self)->snapshot;

  return ajul_runtime_get_browsing (self->shown.runtime) && !ajul_snapshot_is_finished (snapshot)
         && !ajul_runtime_seat_is_human (self->shown.runtime,
                                         ajul_snapshot_get_seat_to_move (snapshot));
}

void
ajul_window_update_history (AjulWindow *self)
{
  AjulRuntime *runtime = self->shown.runtime;
  AjulNode *node = get_node (self);
  gboolean allowed = can_travel (self);
  gboolean back = allowed && node->parent != NULL;
  gboolean forward = allowed && node->first_child != NULL;

  ajul_window_enable_action (self, "undo",
                             allowed && ajul_runtime_get_undo_node (runtime, node) != NULL);
  ajul_window_enable_action (self, "redo",
                             allowed && ajul_runtime_get_redo_node (runtime, node) != NULL);
  ajul_window_enable_action (self, "go-first", back);
  ajul_window_enable_action (self, "go-previous", back);
  ajul_window_enable_action (self, "go-next", forward);
  ajul_window_enable_action (self, "go-last", forward);
  ajul_window_enable_action (self, "go-to", allowed);
  ajul_window_enable_action (self, "film", back || forward);
  ajul_window_enable_action (self, "variation", allowed && find_fork (node) != NULL);
  ajul_window_enable_action (self, "variation-at", allowed);
  ajul_window_enable_action (self, "play-on", ajul_window_awaits_play_on (self));
}

void
ajul_window_init_history (AjulWindow *self)
{
  static const GActionEntry actions[] = {
    { "film", film_cb, NULL, "false" },
    { "go-first", go_first_cb },
    { "go-last", go_last_cb },
    { "go-next", go_next_cb },
    { "go-previous", go_previous_cb },
    { "go-to", go_to_cb, "u" },
    { "play-on", play_on_cb },
    { "redo", redo_cb },
    { "undo", undo_cb },
    { "variation", variation_cb },
    { "variation-at", variation_at_cb, "u" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
