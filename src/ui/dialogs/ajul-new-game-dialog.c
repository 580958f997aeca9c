/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-new-game-dialog.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "game/ajul-wall-words.h"
#include "ui/dialogs/ajul-game-form.h"
#include "ui/dialogs/ajul-ladder.h"

struct _AjulNewGameDialog {
  AjulDialog parent_instance;

  GtkWidget *start_button;

  GtkStack *stack;
  GtkLabel *summary;
  GtkToggleButton *more_button;

  GtkWidget *ladder;
  GtkWidget *form;
  AjulCatalogue *catalogue; /* the form has the reference */
  gboolean is_choosing;     /* the seats of the form are being changed, one by one */
};

static guint start_signal;

G_DEFINE_FINAL_TYPE (AjulNewGameDialog, ajul_new_game_dialog, AJUL_TYPE_DIALOG)

/* Who plays, and whatever behind More is not as usual. */
static char *
summarise (const AjulSetup *setup, AjulCatalogue *catalogue)
{
  g_autoptr (AjulRecord) record = ajul_setup_to_record (setup, catalogue);
  g_auto (GStrv) walls = ajul_wall_dup_labels ();
  GString *text = g_string_new (NULL);

  ajul_record_find_you (record);
  for (int seat = 0; seat < setup->n_seats; seat++)
    ajul_text_append (text, C_("list separator", ", "), ajul_record_dup_label (record, seat));

  if (rules_wall_of (setup->rule_set) != rules_wall_of (RULES_DEFAULT_SET))
    ajul_text_append (text, " · ",
                      /* Translators: %s is the kind of wall, such as "Grey". */
                      g_strdup_printf (_("Wall: %s"), walls[rules_wall_of (setup->rule_set)]));
  if (rules_has_discs (setup->rule_set))
    ajul_text_append (text, " · ", g_strdup (_("Special factories")));
  if (setup->clock == AJUL_CLOCK_TOTAL)
    ajul_text_append (text, " · ",
                      /* Translators: minutes per seat, and seconds added per move. */
                      g_strdup_printf (_("Clock: %d+%d"), setup->total_minutes, setup->increment));
  if (setup->clock == AJUL_CLOCK_PER_MOVE)
    ajul_text_append (
      text, " · ",
      g_strdup_printf (ngettext ("%d second per move", "%d seconds per move", setup->move_seconds),
                       setup->move_seconds));
  if (record->has_seed)
    ajul_text_append (text, " · ", g_strdup_printf (_("Seed: %s"), setup->seed));

  return g_string_free (text, FALSE);
}

static void
update (AjulNewGameDialog *self)
{
  gboolean shows_more = gtk_toggle_button_get_active (self->more_button);
  g_autoptr (AjulSetup) setup = NULL;
  g_autofree char *opponent = NULL;
  g_autofree char *summary = NULL;
  gboolean valid;

  g_object_get (self->form, "valid", &valid, NULL);
  gtk_widget_set_sensitive (self->start_button, valid);
  gtk_stack_set_visible_child (self->stack, shows_more ? self->form : self->ladder);
  if (shows_more || self->is_choosing)
    return;

  setup = ajul_game_form_dup_setup (AJUL_GAME_FORM (self->form));
  opponent = ajul_setup_dup_opponent (setup);
  summary = summarise (setup, self->catalogue);
  ajul_ladder_select (AJUL_LADDER (self->ladder), opponent);
  gtk_label_set_text (self->summary, valid ? summary : _("A choice behind More does not fit."));
  gtk_widget_set_css_classes (GTK_WIDGET (self->summary),
                              (const char *[]){ valid ? NULL : "error", NULL });
}

static void
chosen_cb (AjulNewGameDialog *self, const char *opponent)
{
  g_autoptr (AjulSetup) setup = ajul_game_form_dup_setup (AJUL_GAME_FORM (self->form));

  ajul_setup_set_opponent (setup, opponent);
  self->is_choosing = TRUE;
  ajul_game_form_set_seats (AJUL_GAME_FORM (self->form), setup);
  self->is_choosing = FALSE;
  update (self);
}

static void
start_cb (AjulNewGameDialog *self)
{
  g_signal_emit (self, start_signal, 0, ajul_game_form_submit (AJUL_GAME_FORM (self->form), NULL));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
ajul_new_game_dialog_class_init (AjulNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  start_signal = g_signal_new ("start", AJUL_TYPE_NEW_GAME_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/dialogs/ajul-new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulNewGameDialog, start_button);
  gtk_widget_class_bind_template_child (widget_class, AjulNewGameDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, AjulNewGameDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, AjulNewGameDialog, more_button);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
}

static void
ajul_new_game_dialog_init (AjulNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
ajul_new_game_dialog_new (GtkWindow *parent,
                          GSettings *settings,
                          AjulCatalogue *catalogue,
                          AjulProgress *progress)
{
  AjulNewGameDialog *self = g_object_new (AJUL_TYPE_NEW_GAME_DIALOG, "transient-for", parent, NULL);

  self->form = ajul_game_form_new (catalogue, settings, FALSE);
  self->ladder = ajul_ladder_new (catalogue, progress);
  self->catalogue = catalogue;
  gtk_stack_add_child (self->stack, self->ladder);
  gtk_stack_add_child (self->stack, self->form);
  g_signal_connect_object (self->ladder, "chosen", G_CALLBACK (chosen_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->form, "notify::valid", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->start_button);

  return GTK_WINDOW (self);
}
