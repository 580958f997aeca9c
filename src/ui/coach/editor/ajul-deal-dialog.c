/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/editor/ajul-deal-dialog.h"

#include <glib/gi18n.h>

#include "game/ajul-narrator.h"
#include "rules/notation.h"
#include "ui/coach/editor/ajul-factories-editor.h"
#include "ui/widgets/ajul-announcer.h"
#include "ui/widgets/ajul-tile-icon.h"

enum { SIZE_WITH_DISCS = 680 };

struct _AjulDealDialog {
  AjulDialog parent_instance;

  GtkWidget *done_button;
  GtkWidget *discs_help;
  GtkBox *colours;
  AdwBin *factories_place;
  GtkLabel *verdict;

  AjulFactoriesEditor *factories;
  RulesPosition position;
  RulesDeal deal;
};

G_DEFINE_FINAL_TYPE (AjulDealDialog, ajul_deal_dialog, AJUL_TYPE_DIALOG)

static guint done_signal;

static void
check (AjulDealDialog *self)
{
  g_autoptr (GError) error = NULL;
  AjulDraft draft;
  const char *text;
  gboolean is_slip;
  int factory;

  ajul_draft_init (&draft, &self->position);
  ajul_factories_editor_read (self->factories, &draft);
  factory = ajul_draft_check_deal (&draft, &self->position, &self->deal, &error);
  is_slip = factory > 0;
  text = error != NULL ? error->message : _("This deal is possible");

  ajul_factories_editor_update (self->factories, &draft, is_slip ? 1U << factory : 0);
  ajul_announce_verdict (self->verdict, text,
                         error == NULL ? "success"
                         : is_slip     ? "error"
                                       : "dim-label");
  gtk_widget_set_sensitive (self->done_button, error == NULL);
}

static void
done_cb (AjulDealDialog *self)
{
  g_signal_emit (self, done_signal, 0, &self->deal);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* Enter would otherwise press the place that was typed in last. */
static gboolean
enter_cb (AjulDealDialog *self, guint keyval)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter) || focus == NULL
      || gtk_widget_get_ancestor (focus, GTK_TYPE_DROP_DOWN) != NULL)
    return GDK_EVENT_PROPAGATE;

  if (gtk_widget_get_sensitive (self->done_button))
    done_cb (self);
  else
    ajul_announce (GTK_WIDGET (self), gtk_label_get_text (self->verdict));

  return GDK_EVENT_STOP;
}

static void
colour_cb (AjulDealDialog *self, GObject *button)
{
  ajul_factories_editor_append (self->factories,
                                GPOINTER_TO_INT (g_object_get_data (button, "colour")));
}

static void
add_colour (AjulDealDialog *self, int colour)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE,
                                    "tooltip-text", ajul_kind_label (colour), NULL);

  gtk_box_append (GTK_BOX (box), ajul_tile_icon_new (colour));
  gtk_box_append (GTK_BOX (box),
                  gtk_label_new ((const char[]){ rules_kind_letter (colour), '\0' }));
  ajul_name_buttons (button);
  g_object_set_data (G_OBJECT (button), "colour", GINT_TO_POINTER (colour));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (colour_cb), self);
  gtk_box_append (self->colours, button);
}

static void
ajul_deal_dialog_class_init (AjulDealDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  done_signal = g_signal_new ("done", AJUL_TYPE_DEAL_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/coach/editor/ajul-deal-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulDealDialog, done_button);
  gtk_widget_class_bind_template_child (widget_class, AjulDealDialog, discs_help);
  gtk_widget_class_bind_template_child (widget_class, AjulDealDialog, colours);
  gtk_widget_class_bind_template_child (widget_class, AjulDealDialog, factories_place);
  gtk_widget_class_bind_template_child (widget_class, AjulDealDialog, verdict);
  gtk_widget_class_bind_template_callback (widget_class, done_cb);
}

static void
ajul_deal_dialog_init (AjulDealDialog *self)
{
  static const int eraser = RULES_NO_TILE;
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    add_colour (self, colour);

  self->factories = ajul_factories_editor_new (&eraser, TRUE);
  adw_bin_set_child (self->factories_place, GTK_WIDGET (self->factories));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (enter_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->factories_place), keys);
}

GtkWindow *
ajul_deal_dialog_new (GtkWindow *parent, const RulesPosition *position, const RulesDeal *earlier)
{
  g_autofree char *title = g_strdup_printf (_("Deal of Round %d"), position->round);
  AjulDealDialog *self =
    g_object_new (AJUL_TYPE_DEAL_DIALOG, "transient-for", parent, "title", title, NULL);
  AjulDraft draft;

  self->position = *position;
  ajul_draft_init (&draft, position);
  if (earlier != NULL)
    ajul_draft_set_deal (&draft, earlier);

  ajul_factories_editor_load (self->factories, &draft);
  g_signal_connect_swapped (self->factories, "edited", G_CALLBACK (check), self);
  gtk_widget_set_visible (self->discs_help, rules_has_discs (position->rule_set));
  if (rules_has_discs (position->rule_set))
    gtk_window_set_default_size (GTK_WINDOW (self), SIZE_WITH_DISCS, SIZE_WITH_DISCS);
  check (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->factories));

  return GTK_WINDOW (self);
}
