/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-library-dialog.h"

#include <glib/gi18n.h>

#include "store/ajul-storage.h"
#include "ui/dialogs/ajul-library-filters.h"
#include "ui/dialogs/ajul-library-row.h"
#include "ui/dialogs/ajul-message.h"
#include "ui/widgets/ajul-announcer.h"

enum { SPACING = 6 };

struct _AjulLibraryDialog {
  AjulDialog parent_instance;

  AjulLibraryFilters *filters;
  GtkStack *stack;
  GtkListView *list;

  AjulProgress *progress;
  GCancellable *request;
  GListStore *games;
  AjulLibraryEntry *doomed; /* the game that the person is being asked about */
};

static guint open_signal;

G_DEFINE_FINAL_TYPE (AjulLibraryDialog, ajul_library_dialog, AJUL_TYPE_DIALOG)

static void
show_page (AjulLibraryDialog *self)
{
  guint n_games = g_list_model_get_n_items (G_LIST_MODEL (self->games));
  gboolean is_first = g_strcmp0 (gtk_stack_get_visible_child_name (self->stack), "loading") == 0;
  g_autofree char *count = g_strdup_printf (ngettext ("%u game", "%u games", n_games), n_games);
  AjulGameFilter filter;
  gboolean is_filtered = ajul_library_filters_read (self->filters, &filter);

  gtk_widget_set_visible (GTK_WIDGET (self->filters), is_filtered || n_games > 0);
  gtk_stack_set_visible_child_name (self->stack, n_games > 0   ? "games"
                                                 : is_filtered ? "no-match"
                                                               : "empty");
  if (is_first)
    gtk_widget_child_focus (GTK_WIDGET (self->stack), GTK_DIR_TAB_FORWARD);
  else
    ajul_announce (GTK_WIDGET (self), count);
}

static void
found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) entries = ajul_work_finish (result, NULL);
  AjulLibraryDialog *self = data;

  if (entries == NULL)
    return;

  g_list_store_splice (self->games, 0, g_list_model_get_n_items (G_LIST_MODEL (self->games)),
                       entries->pdata, entries->len);
  show_page (self);
}

static void
search (AjulLibraryDialog *self)
{
  AjulGameFilter filter;

  if (self->progress == NULL)
    return;

  g_cancellable_cancel (self->request);
  g_clear_object (&self->request);
  self->request = g_cancellable_new ();
  ajul_library_filters_read (self->filters, &filter);
  ajul_progress_search_async (self->progress, &filter, self->request, found_cb, self);
}

static void
deleted_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AjulLibraryDialog) self = data;
  const char *path = ajul_work_get_job (result)->data;
  g_autoptr (GError) error = NULL;
  guint index;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (!ajul_work_succeeded (result, &error)) {
    ajul_message_tell (GTK_WINDOW (self), _("Could Not Delete Game"), error->message);
  } else if (g_str_equal (path, self->doomed->path)
             && g_list_store_find (self->games, self->doomed, &index)) {
    g_list_store_remove (self->games, index);
    show_page (self);
  } else {
    search (self);
  }
}

static void
delete_cb (AjulLibraryDialog *self)
{
  ajul_storage_delete_async (self->doomed->path, deleted_cb, g_object_ref (self));
}

static void
delete_clicked_cb (GtkWidget *button, GtkListItem *item)
{
  AjulLibraryDialog *self = AJUL_LIBRARY_DIALOG (gtk_widget_get_root (button));
  AjulLibraryEntry *entry = gtk_list_item_get_item (item);
  g_autofree char *summary = ajul_library_row_dup_summary (entry);
  g_autofree char *body =
    g_strjoin ("\n", summary, "", _("A deleted game cannot be brought back."), NULL);
  AdwMessageDialog *question =
    ajul_message_new_question (GTK_WINDOW (self), _("Delete Game?"), body, _("_Delete"));

  g_set_object (&self->doomed, entry);
  g_signal_connect_object (question, "response::accept", G_CALLBACK (delete_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (question));
}

static void
set_up_row_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "valign", GTK_ALIGN_CENTER,
                  "has-frame", FALSE, "tooltip-text", _("Delete Game"), NULL);

  ajul_name_buttons (button);
  g_signal_connect (button, "clicked", G_CALLBACK (delete_clicked_cb), item);
  /* Its child is made anew at each binding, which may come during a click. */
  gtk_box_append (GTK_BOX (box),
                  g_object_new (ADW_TYPE_BIN, "hexpand", TRUE, "can-target", FALSE, NULL));
  gtk_box_append (GTK_BOX (box), button);
  gtk_list_item_set_child (item, box);
}

static void
bind_row_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  AjulLibraryEntry *entry = gtk_list_item_get_item (item);
  GtkWidget *box = gtk_list_item_get_child (item);

  adw_bin_set_child (ADW_BIN (gtk_widget_get_first_child (box)), ajul_library_row_new (entry));
  gtk_widget_set_sensitive (gtk_widget_get_last_child (box), !entry->is_open);
}

static void
activate_cb (AjulLibraryDialog *self, guint position)
{
  g_autoptr (AjulLibraryEntry) entry = g_list_model_get_item (G_LIST_MODEL (self->games), position);
  g_autoptr (GFile) file = g_file_new_for_path (entry->path);

  if (entry->fault != NULL)
    return;

  g_signal_emit (self, open_signal, 0, file);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
ajul_library_dialog_dispose (GObject *object)
{
  AjulLibraryDialog *self = AJUL_LIBRARY_DIALOG (object);

  g_cancellable_cancel (self->request);
  g_clear_object (&self->request);
  g_clear_object (&self->progress);
  g_clear_object (&self->games);
  g_clear_object (&self->doomed);

  G_OBJECT_CLASS (ajul_library_dialog_parent_class)->dispose (object);
}

static void
ajul_library_dialog_class_init (AjulLibraryDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ajul_library_dialog_dispose;

  open_signal = g_signal_new ("open", AJUL_TYPE_LIBRARY_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_FILE);

  g_type_ensure (AJUL_TYPE_LIBRARY_FILTERS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/dialogs/ajul-library-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulLibraryDialog, filters);
  gtk_widget_class_bind_template_child (widget_class, AjulLibraryDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, AjulLibraryDialog, list);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, search);
}

static void
ajul_library_dialog_init (AjulLibraryDialog *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) selection = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row_cb), NULL);
  gtk_list_view_set_factory (self->list, factory);

  self->games = g_list_store_new (AJUL_TYPE_LIBRARY_ENTRY);
  selection = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->games)));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
}

GtkWindow *
ajul_library_dialog_new (GtkWindow *parent, AjulProgress *progress)
{
  AjulLibraryDialog *self = g_object_new (AJUL_TYPE_LIBRARY_DIALOG, "transient-for", parent, NULL);

  self->progress = g_object_ref (progress);
  search (self);

  return GTK_WINDOW (self);
}
