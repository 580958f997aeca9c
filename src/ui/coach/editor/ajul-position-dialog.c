/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/editor/ajul-position-dialog.h"

#include <glib/gi18n.h>

#include "coach/ajul-draft-lid.h"
#include "game/ajul-narrator.h"
#include "store/record/ajul-record-pasted.h"
#include "ui/ajul-compat.h"
#include "ui/coach/editor/ajul-board-editor.h"
#include "ui/coach/editor/ajul-sources-editor.h"
#include "ui/dialogs/ajul-message.h"
#include "ui/widgets/ajul-announcer.h"
#include "ui/widgets/ajul-rule-rows.h"
#include "ui/widgets/ajul-tile-icon.h"

struct _AjulPositionDialog {
  AjulDialog parent_instance;

  GtkWidget *done_button;
  GtkBox *brushes;
  GtkFlowBox *parts;
  AdwComboRow *seats_row;
  AdwComboRow *wall_row;
  AdwComboRow *factories_row;
  GtkSpinButton *round;
  AdwComboRow *first_row;
  AdwComboRow *seat_row;
  GtkWidget *status;
  GtkLabel *verdict;
  GtkWidget *lid_button;

  AjulSourcesEditor *sources;
  AjulBoardEditor *boards[RULES_MAX_SEATS];
  int brush;
  RulesPosition position; /* the last one that was possible */
  RulesPosition pasted;   /* waits for leave to replace what has been entered */
  gboolean is_loaded;
  gboolean is_edited;
};

static guint done_signal;

G_DEFINE_FINAL_TYPE (AjulPositionDialog, ajul_position_dialog, AJUL_TYPE_DIALOG)

static void
read_draft (AjulPositionDialog *self, AjulDraft *draft)
{
  *draft = (AjulDraft){
    .n_seats = RULES_MIN_SEATS + (int) adw_combo_row_get_selected (self->seats_row),
    .rule_set = ajul_rule_rows_get (self->wall_row, self->factories_row),
    .round = gtk_spin_button_get_value_as_int (self->round),
    .first = (int) adw_combo_row_get_selected (self->first_row),
    .seat = (int) adw_combo_row_get_selected (self->seat_row),
  };

  ajul_sources_editor_read (self->sources, draft);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    ajul_board_editor_read (self->boards[seat], &draft->boards[seat]);
}

static void
show_verdict (AjulPositionDialog *self, const AjulDraft *draft, const GPtrArray *problems)
{
  g_autofree char *doubt = problems->len == 0 ? ajul_draft_doubt_bag (draft) : NULL;
  const char *text = _("This position is possible");

  if (problems->len > 0)
    text = ((const AjulDraftProblem *) problems->pdata[0])->message;
  else if (doubt != NULL)
    text = doubt;
  else if (self->position.phase == RULES_PHASE_DEAL)
    text = _("No tiles are on offer, so the round will be dealt at random");

  ajul_announce_verdict (self->verdict, text,
                         problems->len > 0 ? "error"
                         : doubt != NULL   ? "warning"
                                           : "success");
  gtk_widget_set_visible (self->lid_button, doubt != NULL);
  gtk_widget_set_sensitive (self->done_button, problems->len == 0);
}

static void
check (AjulPositionDialog *self)
{
  g_autoptr (GPtrArray) problems = NULL;
  guint board_faults[RULES_MAX_SEATS] = { 0 };
  guint source_faults = 0;
  AjulDraft draft;

  if (!self->is_loaded)
    return;

  read_draft (self, &draft);
  problems = ajul_draft_check (&draft, &self->position);

  for (guint i = 0; i < problems->len; i++) {
    const AjulDraftProblem *problem = problems->pdata[i];

    if (problem->part == AJUL_DRAFT_PART_SOURCE)
      source_faults |= 1U << problem->index;
    else if (problem->part >= AJUL_DRAFT_PART_LINE)
      board_faults[problem->seat] |= 1U << problem->part;
  }

  ajul_sources_editor_update (self->sources, &draft, source_faults);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->boards[seat])),
                            seat < draft.n_seats);
    ajul_board_editor_set_wall (self->boards[seat], draft.rule_set);
    ajul_board_editor_set_faults (self->boards[seat], board_faults[seat]);
  }

  show_verdict (self, &draft, problems);
  self->is_edited = TRUE;
}

static void
load (AjulPositionDialog *self, const RulesPosition *position)
{
  AjulDraft draft;

  ajul_draft_init (&draft, position);

  self->is_loaded = FALSE;
  adw_combo_row_set_selected (self->seats_row, (guint) draft.n_seats - RULES_MIN_SEATS);
  ajul_rule_rows_set (self->wall_row, self->factories_row, draft.rule_set);
  gtk_spin_button_set_value (self->round, draft.round);
  adw_combo_row_set_selected (self->first_row, (guint) draft.first);
  adw_combo_row_set_selected (self->seat_row, (guint) draft.seat);
  ajul_sources_editor_load (self->sources, &draft);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    ajul_board_editor_load (self->boards[seat], &draft.boards[seat]);
  self->is_loaded = TRUE;

  check (self);
  self->is_edited = FALSE;
}

static void
lid_cb (AjulPositionDialog *self)
{
  AjulDraft draft;

  read_draft (self, &draft);
  ajul_draft_work_out_lid (&draft);
  self->is_loaded = FALSE;
  ajul_sources_editor_load (self->sources, &draft);
  self->is_loaded = TRUE;
  check (self);
  gtk_widget_grab_focus (self->done_button);
}

/* Calls @callback, after a question if that would lose what has been entered. */
static void
discard (AjulPositionDialog *self, void (*callback) (AjulPositionDialog *self))
{
  const char *body = _("The tiles that you have entered will be lost.");
  AdwMessageDialog *question;

  if (!self->is_edited) {
    callback (self);
    return;
  }

  question =
    ajul_message_new_question (GTK_WINDOW (self), _("Discard Position?"), body, _("_Discard"));
  g_signal_connect_object (question, "response::accept", G_CALLBACK (callback), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (question));
}

static void
clear (AjulPositionDialog *self)
{
  RulesPosition empty;
  AjulDraft draft;

  read_draft (self, &draft);
  rules_position_init (&empty, draft.n_seats, draft.rule_set, 0);
  load (self, &empty);
}

static void
clear_cb (AjulPositionDialog *self)
{
  discard (self, clear);
}

static void
load_pasted (AjulPositionDialog *self)
{
  load (self, &self->pasted);
}

static void
pasted_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AjulPositionDialog) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (source), result, NULL);
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (text != NULL && ajul_record_read_position (text, &self->pasted, &error))
    discard (self, load_pasted);
  else
    ajul_message_tell (GTK_WINDOW (self),
                       _("Not a Position"),
                          error != NULL ? error->message : _("There is nothing to paste"));
}

static void
paste_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, pasted_cb,
                                 g_object_ref (widget));
}

static void
destroy (AjulPositionDialog *self)
{
  self->is_loaded = FALSE;
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
done_cb (AjulPositionDialog *self)
{
  g_signal_emit (self, done_signal, 0, &self->position);
  destroy (self);
}

static gboolean
ajul_position_dialog_close_request (GtkWindow *window)
{
  discard (AJUL_POSITION_DIALOG (window), destroy);

  return GDK_EVENT_STOP;
}

static void
brush_toggled_cb (AjulPositionDialog *self)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->brushes));

  for (int kind = 0; button != NULL; kind++, button = gtk_widget_get_next_sibling (button)) {
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
      self->brush = kind;
  }
}

static void
add_brushes (AjulPositionDialog *self)
{
  GtkToggleButton *first = NULL;

  for (int kind = 0; kind < RULES_N_KINDS; kind++) {
    GtkToggleButton *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", ajul_tile_icon_new (kind), "tooltip-text",
                    ajul_kind_label (kind), "group", first, "active", first == NULL, NULL);

    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    ajul_kind_label (kind), -1);
    g_signal_connect_swapped (button, "toggled", G_CALLBACK (brush_toggled_cb), self);
    gtk_box_append (self->brushes, GTK_WIDGET (button));
    first = first != NULL ? first : button;
  }
}

static void
add_part (AjulPositionDialog *self, gpointer editor)
{
  g_signal_connect_swapped (editor, "edited", G_CALLBACK (check), self);
  gtk_flow_box_append (self->parts, editor);
  gtk_widget_set_focusable (gtk_widget_get_parent (editor), FALSE);
}

static void
ajul_position_dialog_class_init (AjulPositionDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_WINDOW_CLASS (klass)->close_request = ajul_position_dialog_close_request;

  done_signal = g_signal_new ("done", AJUL_TYPE_POSITION_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "position.paste", NULL, paste_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "position.paste",
                                       NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/coach/editor/ajul-position-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulPositionDialog, done_button);
  gtk_widget_class_bind_template_child (widget_class, AjulPositionDialog, brushes);
  gtk_widget_class_bind_template_child (widget_class, AjulPositionDialog, parts);
  gtk_widget_class_bind_template_child (widget_class, AjulPositionDialog, seats_row);
  gtk_widget_class_bind_template_child (widget_class, AjulPositionDialog, wall_row);
  gtk_widget_class_bind_template_child (widget_class, AjulPositionDialog, factories_row);
  gtk_widget_class_bind_template_child (widget_class, AjulPositionDialog, round);
  gtk_widget_class_bind_template_child (widget_class, AjulPositionDialog, first_row);
  gtk_widget_class_bind_template_child (widget_class, AjulPositionDialog, seat_row);
  gtk_widget_class_bind_template_child (widget_class, AjulPositionDialog, status);
  gtk_widget_class_bind_template_child (widget_class, AjulPositionDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, AjulPositionDialog, lid_button);
  gtk_widget_class_bind_template_callback (widget_class, check);
  gtk_widget_class_bind_template_callback (widget_class, clear_cb);
  gtk_widget_class_bind_template_callback (widget_class, done_cb);
  gtk_widget_class_bind_template_callback (widget_class, lid_cb);
}

static void
ajul_position_dialog_init (AjulPositionDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->status, "accessible-role", AJUL_COMPAT_ROLE_STATUS, NULL);
  ajul_announce_keep_in (self->status);
  ajul_rule_rows_set_up (self->wall_row, self->factories_row);
  add_brushes (self);

  self->sources = ajul_sources_editor_new (&self->brush);
  add_part (self, self->sources);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    self->boards[seat] = ajul_board_editor_new (seat, &self->brush);
    add_part (self, self->boards[seat]);
  }
}

GtkWindow *
ajul_position_dialog_new (GtkWindow *parent, const RulesPosition *position)
{
  AjulPositionDialog *self =
    g_object_new (AJUL_TYPE_POSITION_DIALOG, "transient-for", parent, NULL);

  load (self, position);

  return GTK_WINDOW (self);
}
