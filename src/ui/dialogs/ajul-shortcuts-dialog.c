/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-shortcuts-dialog.h"

struct _AjulShortcutsDialog {
  AjulDialog parent_instance;

  AdwPreferencesPage *page;
  AdwPreferencesGroup *group;
};

G_DEFINE_FINAL_TYPE (AjulShortcutsDialog, ajul_shortcuts_dialog, AJUL_TYPE_DIALOG)

static void
ajul_shortcuts_dialog_class_init (AjulShortcutsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/dialogs/ajul-shortcuts-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulShortcutsDialog, page);
}

static void
ajul_shortcuts_dialog_init (AjulShortcutsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AjulShortcutsDialog *
ajul_shortcuts_dialog_new (GtkWindow *parent)
{
  return g_object_new (AJUL_TYPE_SHORTCUTS_DIALOG, "transient-for", parent, NULL);
}

void
ajul_shortcuts_dialog_add_group (AjulShortcutsDialog *self, const char *title)
{
  g_autofree char *markup = g_markup_escape_text (title, -1);

  self->group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);
  adw_preferences_page_add (self->page, self->group);
}

void
ajul_shortcuts_dialog_add (AjulShortcutsDialog *self, const char *title, const char *accelerator)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  GtkWidget *keys = g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", accelerator, "valign",
                                  GTK_ALIGN_CENTER, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_add_suffix (row, keys);
  adw_preferences_group_add (self->group, GTK_WIDGET (row));
}
