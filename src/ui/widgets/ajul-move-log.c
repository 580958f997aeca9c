/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-move-log.h"

#include <math.h>

#include "ui/widgets/ajul-move-row.h"

struct _AjulMoveLog {
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkWidget *controls;
  GtkRange *slider;
  GtkButton *film_button;

  AjulGame *game;
  GSignalGroup *player_signals;
  GSignalGroup *runtime_signals;
  guint scroll_tick;
  gboolean laid_out; /* a frame has passed since the rows changed */
  guint asked_depth; /* where the slider last sent the game */
};

G_DEFINE_FINAL_TYPE (AjulMoveLog, ajul_move_log, GTK_TYPE_BOX)

/* The root has no row. */
static GtkListBoxRow *
get_row (AjulMoveLog *self, guint depth)
{
  return gtk_list_box_get_row_at_index (self->list, (int) MAX (depth, 1) - 1);
}

static void
remove_rows_from (AjulMoveLog *self, guint depth)
{
  GtkListBoxRow *row;

  while ((row = get_row (self, depth)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
}

static gboolean
scroll_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  AjulMoveLog *self = AJUL_MOVE_LOG (widget);
  GtkListBoxRow *row =
    self->game != NULL ? get_row (self, ajul_game_get_node (self->game)->depth) : NULL;
  graphene_rect_t box;

  if (!self->laid_out) {
    self->laid_out = TRUE;
    return G_SOURCE_CONTINUE;
  }

  if (row != NULL && gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &box))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller), box.origin.y,
                               box.origin.y + box.size.height);

  self->scroll_tick = 0;

  return G_SOURCE_REMOVE;
}

static void
scroll_to_present (AjulMoveLog *self)
{
  self->laid_out = FALSE;
  if (self->scroll_tick == 0)
    self->scroll_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_cb, NULL, NULL);
}

static void
update (AjulMoveLog *self)
{
  const AjulRecord *record;
  guint present;
  guint length = 0;

  /* It catches up when it is mapped. */
  if (self->game == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  record = ajul_game_get_record (self->game);
  present = ajul_game_get_node (self->game)->depth;

  for (const AjulNode *node = ajul_node_get_next (record->root); node != NULL;
       node = ajul_node_get_next (node)) {
    GtkWidget *row = GTK_WIDGET (get_row (self, ++length));

    if (row == NULL || !ajul_move_row_shows (AJUL_MOVE_ROW (row), node)) {
      remove_rows_from (self, length);
      row = ajul_move_row_new (node, record);
      gtk_list_box_append (self->list, row);
    }

    ajul_move_row_update (AJUL_MOVE_ROW (row), node, present);
  }

  remove_rows_from (self, length + 1);

  self->asked_depth = present;
  gtk_range_set_range (self->slider, 0, MAX (length, 1));
  gtk_range_set_value (self->slider, present);
  scroll_to_present (self);
}

static void
rebuild (AjulMoveLog *self)
{
  remove_rows_from (self, 1);
  update (self);
}

/* A list is logged once it has been seen, lest the log give away the scoring. */
static void
pack_cb (AjulMoveLog *self, const AjulPack *pack)
{
  if (pack->actions->kind == AJUL_ACTION_JUMP || pack->actions->kind == AJUL_ACTION_TURN_END)
    update (self);
}

static void
row_activated_cb (AjulMoveLog *self, GtkListBoxRow *row)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.go-to", "u",
                              gtk_list_box_row_get_index (row) + 1);
}

static void
slider_moved_cb (AjulMoveLog *self)
{
  guint depth = (guint) lround (gtk_range_get_value (self->slider));

  if (depth != self->asked_depth) {
    self->asked_depth = depth;
    gtk_widget_activate_action (GTK_WIDGET (self), "win.go-to", "u", depth);
  }
}

static void
film_toggled_cb (AjulMoveLog *self)
{
  gboolean playing = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->film_button));

  gtk_button_set_icon_name (self->film_button, playing ? "media-playback-stop-symbolic"
                                                       : "media-playback-start-symbolic");
}

static void
ajul_move_log_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ajul_move_log_parent_class)->map (widget);
  update (AJUL_MOVE_LOG (widget));
}

static void
ajul_move_log_dispose (GObject *object)
{
  AjulMoveLog *self = AJUL_MOVE_LOG (object);

  g_clear_object (&self->player_signals);
  g_clear_object (&self->runtime_signals);
  g_clear_object (&self->game);
  gtk_widget_dispose_template (GTK_WIDGET (self), AJUL_TYPE_MOVE_LOG);

  G_OBJECT_CLASS (ajul_move_log_parent_class)->dispose (object);
}

static void
ajul_move_log_class_init (AjulMoveLogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ajul_move_log_dispose;
  widget_class->map = ajul_move_log_map;

  gtk_widget_class_set_css_name (widget_class, "ajul-move-log");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/ajul-move-log.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulMoveLog, scroller);
  gtk_widget_class_bind_template_child (widget_class, AjulMoveLog, list);
  gtk_widget_class_bind_template_child (widget_class, AjulMoveLog, controls);
  gtk_widget_class_bind_template_child (widget_class, AjulMoveLog, slider);
  gtk_widget_class_bind_template_child (widget_class, AjulMoveLog, film_button);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, slider_moved_cb);
  gtk_widget_class_bind_template_callback (widget_class, film_toggled_cb);
}

static void
ajul_move_log_init (AjulMoveLog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller),
                           "notify::page-size", G_CALLBACK (scroll_to_present), self,
                           G_CONNECT_SWAPPED);

  self->player_signals = g_signal_group_new (AJUL_TYPE_PLAYBACK);
  g_signal_group_connect_swapped (self->player_signals, "pack", G_CALLBACK (pack_cb), self);
  self->runtime_signals = g_signal_group_new (AJUL_TYPE_RUNTIME);
  g_signal_group_connect_swapped (self->runtime_signals, "seat-changed", G_CALLBACK (rebuild),
                                  self);
}

GtkWidget *
ajul_move_log_new (void)
{
  return g_object_new (AJUL_TYPE_MOVE_LOG, NULL);
}

void
ajul_move_log_set_playback (AjulMoveLog *self, AjulPlayback *player)
{
  AjulRuntime *runtime = player != NULL ? ajul_playback_get_runtime (player) : NULL;

  g_return_if_fail (AJUL_IS_MOVE_LOG (self));

  g_set_object (&self->game, (runtime != NULL ? ajul_runtime_get_game (runtime) : NULL));
  g_signal_group_set_target (self->player_signals, player);
  g_signal_group_set_target (self->runtime_signals, runtime);
  rebuild (self);
}

void
ajul_move_log_set_can_travel (AjulMoveLog *self, gboolean can_travel)
{
  g_return_if_fail (AJUL_IS_MOVE_LOG (self));

  gtk_widget_set_visible (self->controls, can_travel);
}
