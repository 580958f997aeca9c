/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/why/ajul-line-row.h"

#include <glib/gi18n.h>

#include "coach/why/ajul-reasons.h"
#include "rules/notation.h"
#include "ui/widgets/ajul-announcer.h"
#include "ui/widgets/ajul-seat-icon.h"
#include "ui/widgets/ajul-tile-icon.h"

enum { SPACING = 3, TILE_SIZE = 16, MOST_IN_A_ROW = 5 };

struct _AjulLineRow {
  AdwBin parent_instance;

  GtkFlowBox *chips;
  AjulRecord *record; /* of the line alone */
  int length;
  int step;

  /* While a step is chosen */
  AjulRuntime *runtime;
  AjulPlayback *playback;
};

G_DEFINE_FINAL_TYPE (AjulLineRow, ajul_line_row, ADW_TYPE_BIN)

static GParamSpec *playback_property;

static AjulNode *
find_node (const AjulRecord *record, int depth)
{
  AjulNode *node = record->root;

  while (depth-- > 0)
    node = node->first_child;

  return node;
}

static void
start_playback (AjulLineRow *self, int depth)
{
  AjulRecord *record = ajul_record_copy (self->record);
  AjulMarks *marks;

  record->current = find_node (record, depth);
  self->runtime = ajul_runtime_new (record);
  self->playback = ajul_playback_new (self->runtime);

  marks = ajul_cursor_get_marks (ajul_playback_get_cursor (self->playback));
  g_object_set (marks, "large-seat", record->root->snapshot->position.seat, NULL);
  ajul_marks_restrict (marks, RULES_NO_MOVE, _("This is a line of play, not the game."));
  g_object_notify_by_pspec (G_OBJECT (self), playback_property);
}

/* The table lets go first. */
static void
stop_playback (AjulLineRow *self)
{
  g_autoptr (AjulRuntime) runtime = g_steal_pointer (&self->runtime);
  g_autoptr (AjulPlayback) playback = g_steal_pointer (&self->playback);

  if (playback == NULL)
    return;

  g_object_notify_by_pspec (G_OBJECT (self), playback_property);
  g_object_run_dispose (G_OBJECT (playback));
  g_object_run_dispose (G_OBJECT (runtime));
}

static void
chip_activated_cb (AjulLineRow *self, GtkFlowBoxChild *chip)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  ajul_line_row_step_to (self, gtk_flow_box_child_get_index (chip) + 1);
}

static gboolean
key_cb (GtkWidget *widget, GVariant *distance, gpointer data)
{
  AjulLineRow *self = AJUL_LINE_ROW (widget);
  int step = MAX (self->step, 0) + g_variant_get_int32 (distance);

  ajul_line_row_step_to (self, CLAMP (step, 0, self->length));
  if (self->step > 0)
    ajul_announce (widget, gtk_widget_get_tooltip_text (GTK_WIDGET (
                             gtk_flow_box_get_child_at_index (self->chips, self->step - 1))));

  return GDK_EVENT_STOP;
}

static void
ajul_line_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, AJUL_LINE_ROW (object)->playback);
}

static void
ajul_line_row_dispose (GObject *object)
{
  AjulLineRow *self = AJUL_LINE_ROW (object);

  stop_playback (self);
  g_clear_pointer (&self->record, ajul_record_free);

  G_OBJECT_CLASS (ajul_line_row_parent_class)->dispose (object);
}

static void
ajul_line_row_class_init (AjulLineRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ajul_line_row_get_property;
  object_class->dispose = ajul_line_row_dispose;

  playback_property = g_param_spec_object ("playback", NULL, NULL, AJUL_TYPE_PLAYBACK,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, playback_property);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, key_cb, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, key_cb, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, key_cb, "i", -AJUL_MAX_LINE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, key_cb, "i", AJUL_MAX_LINE);
  gtk_widget_class_set_css_name (widget_class, "ajul-line-row");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
ajul_line_row_init (AjulLineRow *self)
{
  self->step = AJUL_NO_STEP;
  self->chips =
    g_object_new (GTK_TYPE_FLOW_BOX, "can-focus", FALSE, "homogeneous", TRUE, "selection-mode",
                  GTK_SELECTION_NONE, "row-spacing", SPACING, "column-spacing", SPACING,
                  "max-children-per-line", MOST_IN_A_ROW, "halign", GTK_ALIGN_START, NULL);
  g_signal_connect_swapped (self->chips, "child-activated", G_CALLBACK (chip_activated_cb), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->chips));

  /* As on the table, in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self->chips), GTK_TEXT_DIR_LTR);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _("The left and right arrow keys step through it on the table."),
                                     -1);
}

static GtkWidget *
create_chip (const RulesPosition *position, RulesMove move, const AjulRecord *record)
{
  g_autofree char *words = ajul_describe_move (position, move, record);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  GtkWidget *chip =
    g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-text", words, NULL);
  GtkWidget *tile = ajul_tile_icon_new (ajul_action_of_move (position, move).colour);
  char text[RULES_MOVE_TEXT_SIZE];

  gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);
  gtk_box_append (GTK_BOX (box), ajul_seat_icon_new (position->seat));
  gtk_widget_set_size_request (tile, TILE_SIZE, TILE_SIZE);
  gtk_box_append (GTK_BOX (box), tile);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", rules_move_write (move, text),
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (chip), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);

  return chip;
}

void
ajul_line_row_set (AjulLineRow *self,
                   const char *title,
                   const RulesPosition *position,
                   const AjulLine *line,
                   const AjulRecord *record)
{
  AjulRecord *own = ajul_record_new (position);
  GtkFlowBoxChild *old;

  ajul_line_row_step_to (self, AJUL_NO_STEP);
  while ((old = gtk_flow_box_get_child_at_index (self->chips, 0)) != NULL)
    gtk_flow_box_remove (self->chips, GTK_WIDGET (old));

  own->you = record->you;
  for (int seat = 0; seat < position->n_seats; seat++)
    own->names[seat] = g_strdup (record->names[seat]);

  for (int i = 0; i < line->length; i++) {
    const RulesPosition *before = &own->current->snapshot->position;

    gtk_flow_box_append (self->chips, create_chip (before, line->moves[i], record));
    own->current = ajul_node_follow (own->current,
                                     &(AjulEvent){ AJUL_EVENT_MOVE, before->seat, line->moves[i] });
  }

  g_clear_pointer (&self->record, ajul_record_free);
  self->record = own;
  self->length = line->length;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

void
ajul_line_row_step_to (AjulLineRow *self, int n_moves)
{
  if (n_moves == self->step)
    return;

  if (self->step > 0)
    gtk_widget_remove_css_class (
      GTK_WIDGET (gtk_flow_box_get_child_at_index (self->chips, self->step - 1)), "present");
  if (n_moves > 0)
    gtk_widget_add_css_class (
      GTK_WIDGET (gtk_flow_box_get_child_at_index (self->chips, n_moves - 1)), "present");

  self->step = n_moves;
  if (n_moves == AJUL_NO_STEP) {
    stop_playback (self);
    return;
  }

  /* The first move is seen to be made. */
  if (self->playback == NULL)
    start_playback (self, n_moves == 1 ? 0 : n_moves);
  ajul_runtime_go_to (
    self->runtime,
    find_node (ajul_game_get_record (ajul_runtime_get_game (self->runtime)), n_moves));
}

AjulPlayback *
ajul_line_row_get_playback (AjulLineRow *self)
{
  return self->playback;
}
