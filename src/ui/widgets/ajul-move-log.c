/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-move-log.h"

#include <math.h>

#include "game/ajul-notes.h"
#include "ui/widgets/ajul-announcer.h"
#include "ui/widgets/ajul-move-row.h"

struct _AjulMoveLog {
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkLabel *note; /* on the game */
  GtkListBox *list;
  GtkRange *slider;

  AjulPlayback *playback;
  guint scroll_tick;
  gboolean laid_out; /* a frame has passed since the rows changed */
  guint shown_depth;
  guint asked_depth; /* where the slider last sent the cursor */
};

enum { PROP_PLAYBACK = 1 };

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
  GtkListBoxRow *row = get_row (self, self->shown_depth);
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
scroll_to_cursor (AjulMoveLog *self)
{
  self->laid_out = FALSE;
  if (self->scroll_tick == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->scroll_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_cb, NULL, NULL);
}

static AjulMarks *
get_marks (AjulMoveLog *self)
{
  return ajul_cursor_get_marks (ajul_playback_get_cursor (self->playback));
}

/* It adds no row, which could give away a move that is still being shown. */
static void
annotate_rows (AjulMoveLog *self)
{
  const AjulRecord *record = ajul_game_get_record (ajul_playback_get_game (self->playback));
  g_autofree char *note = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  note = ajul_record_dup_note (record, record->root);
  g_object_set (self->note, "visible", *note != '\0', "label", g_strdelimit (note, "\n", ' '),
                NULL);

  for (const AjulNode *node = ajul_node_get_next (record->root); node != NULL;
       node = ajul_node_get_next (node)) {
    AjulMoveRow *row = AJUL_MOVE_ROW (get_row (self, node->depth));

    if (row != NULL && ajul_move_row_shows (row, node))
      ajul_move_row_annotate (row, node, record,
                              ajul_marks_get_loss (get_marks (self), node->snapshot));
  }
}

static void
update_rows (AjulMoveLog *self)
{
  const AjulRecord *record;
  guint length = 0;

  /* It catches up when it is mapped. */
  if (self->playback == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  record = ajul_game_get_record (ajul_playback_get_game (self->playback));
  self->shown_depth = ajul_game_get_node (ajul_playback_get_game (self->playback))->depth;

  for (const AjulNode *node = ajul_node_get_next (record->root); node != NULL;
       node = ajul_node_get_next (node)) {
    GtkWidget *row = GTK_WIDGET (get_row (self, ++length));

    if (row == NULL || !ajul_move_row_shows (AJUL_MOVE_ROW (row), node)) {
      remove_rows_from (self, length);
      row = ajul_move_row_new (node, record);
      gtk_list_box_append (self->list, row);
    }

    ajul_move_row_update (AJUL_MOVE_ROW (row), node, self->shown_depth);
  }

  remove_rows_from (self, length + 1);
  annotate_rows (self);

  self->asked_depth = self->shown_depth;
  gtk_range_set_range (self->slider, 0, MAX (length, 1));
  gtk_range_set_value (self->slider, self->shown_depth);
}

static void
catch_up (AjulMoveLog *self)
{
  update_rows (self);
  scroll_to_cursor (self);
}

static void
rebuild (AjulMoveLog *self)
{
  remove_rows_from (self, 1);
  catch_up (self);
}

/* A list is logged once it has been seen, lest the log give away the scoring. */
static void
pack_cb (AjulMoveLog *self, const AjulPack *pack)
{
  if (pack->actions->kind == AJUL_ACTION_JUMP || pack->actions->kind == AJUL_ACTION_TURN_END)
    catch_up (self);
}

/* Moves that are made while the cursor looks back come in no pack. */
static void
record_cb (AjulMoveLog *self)
{
  if (ajul_cursor_get_looking_back (ajul_playback_get_cursor (self->playback)))
    update_rows (self);
  else
    annotate_rows (self);
}

static void
set_playback (AjulMoveLog *self, AjulPlayback *playback)
{
  if (self->playback != NULL) {
    g_signal_handlers_disconnect_by_data (get_marks (self), self);
    ajul_playback_disconnect (self->playback, self);
  }
  g_set_object (&self->playback, playback);
  if (playback == NULL)
    return;

  g_signal_connect_swapped (get_marks (self), "judged", G_CALLBACK (annotate_rows), self);
  g_signal_connect_swapped (playback, "pack", G_CALLBACK (pack_cb), self);
  g_signal_connect_swapped (ajul_playback_get_game (playback), "notify::record",
                            G_CALLBACK (record_cb), self);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_object_connect (ajul_playback_get_seat (playback, seat), "swapped-signal::notify::name",
                      rebuild, self, "swapped-signal::notify::is-you", rebuild, self, NULL);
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

/* It also comes while the log is disposed, when the button loses its action. */
static void
film_toggled_cb (GtkToggleButton *button)
{
  gtk_button_set_icon_name (GTK_BUTTON (button), gtk_toggle_button_get_active (button)
                                                   ? "media-playback-stop-symbolic"
                                                   : "media-playback-start-symbolic");
}

static void
ajul_move_log_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_playback (AJUL_MOVE_LOG (object), g_value_get_object (value));
  rebuild (AJUL_MOVE_LOG (object));
}

static void
ajul_move_log_dispose (GObject *object)
{
  set_playback (AJUL_MOVE_LOG (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), AJUL_TYPE_MOVE_LOG);

  G_OBJECT_CLASS (ajul_move_log_parent_class)->dispose (object);
}

static void
ajul_move_log_class_init (AjulMoveLogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ajul_move_log_dispose;
  G_OBJECT_CLASS (klass)->set_property = ajul_move_log_set_property;

  g_object_class_install_property (
    G_OBJECT_CLASS (klass), PROP_PLAYBACK,
    g_param_spec_object ("playback", NULL, NULL, AJUL_TYPE_PLAYBACK, G_PARAM_WRITABLE));

  gtk_widget_class_set_css_name (widget_class, "ajul-move-log");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/ajul-move-log.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulMoveLog, scroller);
  gtk_widget_class_bind_template_child (widget_class, AjulMoveLog, note);
  gtk_widget_class_bind_template_child (widget_class, AjulMoveLog, list);
  gtk_widget_class_bind_template_child (widget_class, AjulMoveLog, slider);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, slider_moved_cb);
  gtk_widget_class_bind_template_callback (widget_class, film_toggled_cb);
}

static void
ajul_move_log_init (AjulMoveLog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ajul_name_buttons (GTK_WIDGET (self));
  g_signal_connect (self, "map", G_CALLBACK (catch_up), NULL);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller),
                           "notify::page-size", G_CALLBACK (scroll_to_cursor), self,
                           G_CONNECT_SWAPPED);
}
