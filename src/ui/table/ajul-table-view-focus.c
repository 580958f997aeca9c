/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The keyboard focus, which is GTK's own, on the widgets of the places.
 *
 * Orca breaks off what it is saying when the focus moves or the focused widget is renamed, except
 * when the focus goes from a named widget to one inside it. So between a person's turns the focus
 * rests on the view itself, whose name never changes, and it comes back to the tiles from there.
 */

#include "scene/navigation.h"
#include "ui/table/ajul-place-widget.h"
#include "ui/table/ajul-table-view-private.h"

/* Time for a screen reader to see the focus rest, and to begin on the moves before the tile. */
#define WAKE_MS 700

static gboolean
is_resting (AjulTableView *self)
{
  return gtk_widget_is_focus (GTK_WIDGET (self));
}

ScenePlace
ajul_table_view_get_focus (AjulTableView *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (is_resting (self))
    return self->resting_at;
  if (!AJUL_IS_PLACE_WIDGET (focus) || !gtk_widget_is_ancestor (focus, GTK_WIDGET (self)))
    return SCENE_NOWHERE;

  return ajul_place_widget_get_place (AJUL_PLACE_WIDGET (focus));
}

/* GTK's own ring fades after a few seconds, which is less than a move takes. */
void
ajul_table_view_show_focus (AjulTableView *self)
{
  ScenePlace shown = self->uses_keyboard ? ajul_table_view_get_focus (self) : SCENE_NOWHERE;

  if (shown == self->stage->focus)
    return;

  if (self->uses_keyboard || self->stage->scene.selection.aim == self->stage->focus)
    scene_handle (&self->stage->scene, &(SceneEvent){ SCENE_EVENT_AIM, .place = shown });
  self->stage->focus = shown;
  gtk_widget_queue_draw (self->overlay);
}

static gboolean
focus_place (AjulTableView *self, ScenePlace place)
{
  return self->places[place] != NULL && gtk_widget_grab_focus (self->places[place]);
}

gboolean
ajul_table_view_rest_focus (AjulTableView *self, ScenePlace place)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (root == NULL || self->places[place] == NULL)
    return FALSE;

  g_clear_handle_id (&self->wake_source, g_source_remove);
  self->resting_at = place;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  if (!is_resting (self))
    gtk_root_set_focus (root, GTK_WIDGET (self));
  ajul_table_view_show_focus (self);

  return TRUE;
}

void
ajul_table_view_wake_focus (AjulTableView *self)
{
  g_clear_handle_id (&self->wake_source, g_source_remove);
  if (is_resting (self))
    focus_place (self, self->resting_at);
}

static gboolean
wake_cb (gpointer data)
{
  ajul_table_view_wake_focus (data);

  return G_SOURCE_REMOVE;
}

static ScenePlace
find_start (AjulTableView *self, ScenePlace near)
{
  self->focus_follows = TRUE;

  return scene_find_start (&self->stage->scene, near, self->stage->main_seat);
}

gboolean
ajul_table_view_focus_start (AjulTableView *self, ScenePlace near)
{
  ScenePlace start = find_start (self, near);
  gboolean is_turn = self->stage->scene.input_seat != RULES_NO_SEAT;

  if (self->player == NULL || (is_turn && !is_resting (self)))
    return focus_place (self, start);
  if (!ajul_table_view_rest_focus (self, start))
    return FALSE;

  /* After a slow frame, the screen reader's questions are answered first. */
  if (is_turn)
    self->wake_source = g_timeout_add_full (G_PRIORITY_LOW, WAKE_MS, wake_cb, self, NULL);

  return TRUE;
}

static SceneDirection
get_arrow (GtkDirectionType direction)
{
  switch (direction) {
  case GTK_DIR_UP:
    return SCENE_UP;
  case GTK_DIR_DOWN:
    return SCENE_DOWN;
  case GTK_DIR_LEFT:
    return SCENE_LEFT;
  default:
    return SCENE_RIGHT;
  }
}

gboolean
ajul_table_view_move_focus (AjulTableView *self, GtkDirectionType direction)
{
  const Scene *scene = &self->stage->scene;
  ScenePlace from = ajul_table_view_get_focus (self);
  gboolean has_moved;

  self->uses_keyboard = TRUE;

  if (from == SCENE_NOWHERE && direction != GTK_DIR_TAB_BACKWARD)
    has_moved = focus_place (self, find_start (self, SCENE_NOWHERE));
  else if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    has_moved = focus_place (self, scene_find_group (scene, from, direction == GTK_DIR_TAB_BACKWARD,
                                                     self->stage->main_seat));
  else
    has_moved = focus_place (self, scene_find_neighbour (scene, from, get_arrow (direction)));

  /* Whoever is reading the table is left where they are when their turn comes. */
  if (from != SCENE_NOWHERE && !is_resting (self))
    self->focus_follows = FALSE;
  ajul_table_view_show_focus (self);

  return has_moved;
}
