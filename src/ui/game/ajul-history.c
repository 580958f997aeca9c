/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/game/ajul-history.h"

enum { FILM_PAUSE_MS = 700 };

typedef struct {
  AjulWindow *window;
  GSimpleAction *film;
  guint film_source;
} History;

static AjulNode *
get_node (History *self)
{
  return ajul_session_get_node (ajul_window_get_session (self->window));
}

static AjulNode *
find_at_depth (History *self, guint depth)
{
  AjulNode *node = ajul_node_get_end (get_node (self));

  while (node->depth > depth)
    node = node->parent;

  return node;
}

/* The latest node of the line, up to @node, that has an alternative. */
static AjulNode *
find_fork (AjulNode *node)
{
  for (; node->parent != NULL; node = node->parent) {
    if (node->parent->first_child->next_sibling != NULL)
      return node;
  }

  return NULL;
}

static void
stop_film (History *self)
{
  g_clear_handle_id (&self->film_source, g_source_remove);
  g_simple_action_set_state (self->film, g_variant_new_boolean (FALSE));
}

/* Whoever takes the cursor takes it from the film. */
static AjulCursor *
take_cursor (History *self)
{
  stop_film (self);

  return ajul_window_find (self->window, AJUL_TYPE_CURSOR);
}

static gboolean
film_step_cb (gpointer data)
{
  History *self = data;
  AjulPlayback *playback = ajul_window_find (self->window, AJUL_TYPE_PLAYBACK);
  AjulNode *next = ajul_node_get_next (get_node (self));

  if (ajul_playback_is_playing (playback))
    return G_SOURCE_CONTINUE;

  /* A person who makes a move has taken over. */
  if (next == NULL || !ajul_cursor_get_browsing (ajul_playback_get_cursor (playback)))
    stop_film (self);
  else
    ajul_cursor_seek (ajul_playback_get_cursor (playback), next);

  return G_SOURCE_CONTINUE;
}

static void
film_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  History *self = data;
  gboolean was_playing = self->film_source != 0;
  AjulCursor *cursor = take_cursor (self);

  if (was_playing)
    return;

  if (get_node (self)->first_child == NULL)
    ajul_cursor_look_at (cursor, find_at_depth (self, 0));
  self->film_source = g_timeout_add (FILM_PAUSE_MS, film_step_cb, self);
  g_simple_action_set_state (action, g_variant_new_boolean (TRUE));
}

static gboolean
can_ask_back (History *self)
{
  AjulCompany *company = ajul_window_find (self->window, AJUL_TYPE_COMPANY);

  return company != NULL && ajul_company_offers (company, AJUL_WISH_TAKEBACK);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulWindow *window = ((History *) data)->window;

  if (can_ask_back (data))
    ajul_company_ask (ajul_window_find (window, AJUL_TYPE_COMPANY), AJUL_WISH_TAKEBACK);
  else
    ajul_cursor_undo (take_cursor (data));
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_cursor_redo (take_cursor (data));
}

static void
play_on_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_cursor_play_on (take_cursor (data));
}

static void
go_first_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_cursor_seek (take_cursor (data), find_at_depth (data, 0));
}

static void
go_previous_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_cursor_seek (take_cursor (data), get_node (data)->parent);
}

static void
go_next_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_cursor_seek (take_cursor (data), ajul_node_get_next (get_node (data)));
}

static void
go_to_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  guint depth = parameter != NULL ? g_variant_get_uint32 (parameter) : G_MAXUINT;

  ajul_cursor_seek (take_cursor (data), find_at_depth (data, depth));
}

/* Even at the end of a line this only looks: no player should move in a variation unasked. */
static void
variation_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AjulNode *fork = find_fork (
    parameter != NULL ? find_at_depth (data, g_variant_get_uint32 (parameter)) : get_node (data));

  if (fork != NULL)
    ajul_cursor_look_at (take_cursor (data), fork->next_sibling != NULL
                                               ? fork->next_sibling
                                               : fork->parent->first_child);
}

static void
update (History *self)
{
  AjulWindow *window = self->window;
  AjulCursor *cursor = ajul_session_get_cursor (ajul_window_get_session (window));
  gboolean can_branch = ajul_session_has (ajul_window_get_session (window), AJUL_CAN_BRANCH);
  AjulNode *node = get_node (self);

  ajul_window_enable_action (window, "undo",
                             (can_branch && ajul_cursor_has_undo (cursor)) || can_ask_back (self));
  ajul_window_enable_action (window, "redo", can_branch && node->first_child != NULL);
  ajul_window_enable_action (window, "go-first", node->parent != NULL);
  ajul_window_enable_action (window, "go-previous", node->parent != NULL);
  ajul_window_enable_action (window, "go-next", node->first_child != NULL);
  ajul_window_enable_action (window, "go-last", node->first_child != NULL);
  ajul_window_enable_action (window, "film", node->parent != NULL || node->first_child != NULL);
  ajul_window_enable_action (window, "variation", find_fork (node) != NULL);
}

static void
history_free (gpointer data)
{
  g_clear_handle_id (&((History *) data)->film_source, g_source_remove);
  g_free (data);
}

void
ajul_add_history (AjulWindow *window)
{
  static const GActionEntry actions[] = {
    { "film", film_cb, NULL, "false" },
    { "go-first", go_first_cb },
    { "go-last", go_to_cb },
    { "go-next", go_next_cb },
    { "go-previous", go_previous_cb },
    { "go-to", go_to_cb, "u" },
    { "play-on", play_on_cb },
    { "redo", redo_cb },
    { "undo", undo_cb },
    { "variation", variation_cb },
    { "variation-at", variation_cb, "u" },
    { NULL },
  };
  History *self = ajul_window_keep (window, g_new0 (History, 1), history_free);

  ajul_window_add_actions (window, actions, self);
  self->window = window;
  self->film = G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), "film"));

  ajul_window_bind_action (window, "play-on", "can-play-on");
  ajul_window_watch (window, AJUL_TYPE_SESSION, "notify::paused", G_CALLBACK (stop_film), self);
  ajul_window_watch (window, AJUL_TYPE_SESSION, "notify::can-branch", G_CALLBACK (update), self);
  ajul_window_watch (window, AJUL_TYPE_COMPANY, "changed", G_CALLBACK (update), self);
  ajul_window_watch (window, AJUL_TYPE_GAME, "notify::snapshot", G_CALLBACK (update), self);
  ajul_window_watch (window, AJUL_TYPE_GAME, "notify::record", G_CALLBACK (update), self);
}
