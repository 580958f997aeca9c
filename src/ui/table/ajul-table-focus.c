/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/ajul-table-focus.h"

#include "scene/input.h"
#include "scene/navigation.h"
#include "ui/table/ajul-place-widget.h"

/* Time for a screen reader to see the focus rest, and to begin on the moves before the tile. */
#define WAKE_MS 700

struct _AjulTableFocus {
  GtkWidget *view;
  AjulStage *stage;
  AjulPlaces *places;
  gboolean uses_keyboard;
  gboolean follows;      /* the table placed the focus, and may move it when the turn comes */
  ScenePlace resting_at; /* the place that counts as focused while the view itself is */
  guint wake_source;
};

static gboolean
is_resting (AjulTableFocus *self)
{
  return gtk_widget_is_focus (self->view);
}

ScenePlace
ajul_table_focus_get (AjulTableFocus *self)
{
  GtkRoot *root = gtk_widget_get_root (self->view);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (is_resting (self))
    return self->resting_at;
  if (!AJUL_IS_PLACE_WIDGET (focus) || !gtk_widget_is_ancestor (focus, self->view))
    return SCENE_NOWHERE;

  return ajul_place_widget_get_place (AJUL_PLACE_WIDGET (focus));
}

/* GTK's own ring fades after a few seconds, which is less than a move takes. */
void
ajul_table_focus_show (AjulTableFocus *self)
{
  ScenePlace shown = self->uses_keyboard ? ajul_table_focus_get (self) : SCENE_NOWHERE;

  if (shown == self->stage->focus)
    return;

  if (self->uses_keyboard || self->stage->scene.selection.aim == self->stage->focus)
    scene_handle (&self->stage->scene, &(SceneEvent){ SCENE_EVENT_AIM, .place = shown });
  self->stage->focus = shown;
  ajul_places_redraw (self->places);
}

void
ajul_table_focus_set_keyboard (AjulTableFocus *self, gboolean uses_keyboard)
{
  self->uses_keyboard = uses_keyboard;
  ajul_table_focus_show (self);
}

static gboolean
focus_place (AjulTableFocus *self, ScenePlace place)
{
  GtkWidget *widget = ajul_places_get_widget (self->places, place);

  return widget != NULL && gtk_widget_grab_focus (widget);
}

gboolean
ajul_table_focus_rest (AjulTableFocus *self, ScenePlace place)
{
  GtkRoot *root = gtk_widget_get_root (self->view);

  if (root == NULL || ajul_places_get_widget (self->places, place) == NULL)
    return FALSE;

  g_clear_handle_id (&self->wake_source, g_source_remove);
  self->follows = TRUE;
  self->resting_at = place;
  gtk_widget_set_focusable (self->view, TRUE);
  if (!is_resting (self))
    gtk_root_set_focus (root, self->view);
  ajul_table_focus_show (self);

  return TRUE;
}

void
ajul_table_focus_wake (AjulTableFocus *self)
{
  g_clear_handle_id (&self->wake_source, g_source_remove);
  if (is_resting (self))
    focus_place (self, self->resting_at);
}

static gboolean
wake_cb (gpointer data)
{
  ajul_table_focus_wake (data);

  return G_SOURCE_REMOVE;
}

static ScenePlace
find_start (AjulTableFocus *self, ScenePlace near)
{
  self->follows = TRUE;

  return scene_find_start (&self->stage->scene, near, self->stage->main_seat);
}

gboolean
ajul_table_focus_start (AjulTableFocus *self, ScenePlace near)
{
  ScenePlace start = find_start (self, near);
  gboolean is_turn = self->stage->scene.input_seat != RULES_NO_SEAT;

  if (self->stage->cursor == NULL || (is_turn && !is_resting (self)))
    return focus_place (self, start);
  if (!ajul_table_focus_rest (self, start))
    return FALSE;

  /* After a slow frame, the screen reader's questions are answered first. */
  if (is_turn)
    self->wake_source = g_timeout_add_full (G_PRIORITY_LOW, WAKE_MS, wake_cb, self, NULL);

  return TRUE;
}

void
ajul_table_focus_follow_turn (AjulTableFocus *self)
{
  const Scene *scene = &self->stage->scene;
  ScenePlace focus = ajul_table_focus_get (self);

  if (focus == SCENE_NOWHERE)
    return;

  if (scene->input_seat != RULES_NO_SEAT
      && (self->follows || scene_is_tiling (scene) || scene_is_passing (scene)))
    ajul_table_focus_start (self, focus);
  else if (self->follows)
    ajul_table_focus_rest (self, focus);
}

gboolean
ajul_table_focus_move (AjulTableFocus *self, GtkDirectionType direction)
{
  static const SceneDirection arrows[] = {
    [GTK_DIR_UP] = SCENE_UP,
    [GTK_DIR_DOWN] = SCENE_DOWN,
    [GTK_DIR_LEFT] = SCENE_LEFT,
    [GTK_DIR_RIGHT] = SCENE_RIGHT,
  };
  const Scene *scene = &self->stage->scene;
  ScenePlace from = ajul_table_focus_get (self);
  gboolean has_moved;

  if (from == SCENE_NOWHERE && direction != GTK_DIR_TAB_BACKWARD)
    has_moved = focus_place (self, find_start (self, SCENE_NOWHERE));
  else if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    has_moved = focus_place (self, scene_find_group (scene, from, direction == GTK_DIR_TAB_BACKWARD,
                                                     self->stage->main_seat));
  else
    has_moved = focus_place (self, scene_find_neighbour (scene, from, arrows[direction]));

  /* Whoever is reading the table is left where they are when their turn comes. */
  if (from != SCENE_NOWHERE && !is_resting (self))
    self->follows = FALSE;

  return has_moved;
}

/* The focus leaves tiles that have gone before their widgets do. */
static void
refreshed_cb (AjulTableFocus *self)
{
  ScenePlace focus = ajul_table_focus_get (self);

  if (self->stage->is_cleared && focus != SCENE_NOWHERE
      && scene_place_seat (focus) == RULES_NO_SEAT)
    ajul_table_focus_rest (self, scene_part (SCENE_AREA_SCORE, self->stage->main_seat));
  else if ((scene_place_area (focus) == SCENE_AREA_ON_SOURCE
            || scene_place_area (focus) == SCENE_AREA_SOURCE)
           && !scene_is_stop (&self->stage->scene, focus))
    ajul_table_focus_start (self, focus);
}

AjulTableFocus *
ajul_table_focus_new (GtkWidget *view, AjulStage *stage, AjulPlaces *places)
{
  AjulTableFocus *self = g_new (AjulTableFocus, 1);

  *self = (AjulTableFocus){ view, stage, places };
  g_signal_connect_swapped (places, "refreshed", G_CALLBACK (refreshed_cb), self);

  return self;
}

void
ajul_table_focus_free (AjulTableFocus *self)
{
  g_clear_handle_id (&self->wake_source, g_source_remove);
  g_free (self);
}
