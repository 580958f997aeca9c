/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-library-dialog.h"

#include <glib/gi18n.h>

#include "store/ajul-library.h"
#include "ui/dialogs/ajul-message.h"
#include "ui/widgets/ajul-seat-icon.h"

enum { SEAT_SPACING = 12 };

struct _AjulLibraryDialog {
  AjulDialog parent_instance;

  GtkStack *stack;
  GtkListView *list;

  GListStore *library;
  AjulLibraryEntry *doomed; /* the game that the person is being asked about */
};

static guint open_signal;

G_DEFINE_FINAL_TYPE (AjulLibraryDialog, ajul_library_dialog, AJUL_TYPE_DIALOG)

static gboolean
is_readable (AjulLibraryEntry *entry)
{
  return entry->snapshot != NULL;
}

static char *
format_seat (AjulLibraryEntry *entry, int seat)
{
  /* Translators: a player and their score, in a list. */
  return g_strdup_printf (C_("name and score", "%1$s (%2$d)"), entry->names[seat],
                              entry->snapshot->position.boards[seat].score);
}

/* These serve the template of a row, whose item may be NULL. */

static char *
format_seats (GtkListItem *item, AjulLibraryEntry *entry)
{
  g_autoptr (GStrvBuilder) builder = NULL;
  g_auto (GStrv) seats = NULL;

  if (entry == NULL)
    return NULL;
  if (!is_readable (entry))
    return g_strdup (_("A game that cannot be read"));

  builder = g_strv_builder_new ();

  for (int seat = 0; entry->names[seat] != NULL; seat++) {
    g_autofree char *text = format_seat (entry, seat);

    g_strv_builder_add (builder, text);
  }

  seats = g_strv_builder_end (builder);

  return g_strjoinv (C_("list separator", ", "), seats);
}

static GtkWidget *
build_seats (GtkListItem *item, AjulLibraryEntry *entry)
{
  GtkWidget *grid;

  if (entry == NULL || !is_readable (entry)) {
    g_autofree char *text = format_seats (item, entry);

    return g_object_ref_sink (
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, NULL));
  }

  grid = g_object_new (GTK_TYPE_GRID, "column-spacing", SEAT_SPACING, NULL);
  for (int seat = 0; entry->names[seat] != NULL; seat++) {
    g_autofree char *text = format_seat (entry, seat);

    gtk_grid_attach (GTK_GRID (grid), ajul_seat_tag_new (seat, text), seat % 2, seat / 2, 1, 1);
  }

  return g_object_ref_sink (grid);
}

static char *
format_result (GtkListItem *item, AjulLibraryEntry *entry)
{
  if (entry == NULL)
    return NULL;

  return g_strdup (entry->is_open ? _("Open in a window now") : entry->result);
}

static char *
format_date (GtkListItem *item, AjulLibraryEntry *entry)
{
  /* Translators: when a game was played, for g_date_time_format(): "5 March 2027, 14:30". */
  /* xgettext:no-c-format */
  return entry != NULL ? g_date_time_format (entry->date, _("%-d %B %Y, %H:%M")) : NULL;
}

static gboolean
can_delete (GtkListItem *item, AjulLibraryEntry *entry)
{
  return entry != NULL && !entry->is_open;
}

static void
deleted_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) dialog = data;
  g_autoptr (GError) error = NULL;

  if (!ajul_work_succeeded (result, &error) && gtk_widget_get_mapped (GTK_WIDGET (dialog)))
    ajul_message_tell (dialog, _("Could Not Delete Game"), error->message);
}

static void
delete_cb (AjulLibraryDialog *self)
{
  ajul_library_delete_async (self->library, self->doomed, deleted_cb, g_object_ref (self));
}

static void
delete_clicked_cb (GtkListItem *item, GtkWidget *button)
{
  AjulLibraryDialog *self = AJUL_LIBRARY_DIALOG (gtk_widget_get_root (button));
  AjulLibraryEntry *entry = gtk_list_item_get_item (item);
  g_autofree char *seats = format_seats (item, entry);
  g_autofree char *date = format_date (item, entry);
  g_autofree char *body =
    g_strjoin ("\n", seats, date, "", _("A deleted game cannot be brought back."), NULL);
  AdwMessageDialog *question =
    ajul_message_new_question (GTK_WINDOW (self), _("Delete Game?"), body, _("_Delete"));

  g_set_object (&self->doomed, entry);
  g_signal_connect_object (question, "response::accept", G_CALLBACK (delete_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (question));
}

static void
activate_cb (AjulLibraryDialog *self, guint position)
{
  g_autoptr (AjulLibraryEntry) entry =
    g_list_model_get_item (G_LIST_MODEL (self->library), position);

  if (!is_readable (entry))
    return;

  g_signal_emit (self, open_signal, 0, entry->file);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
update (AjulLibraryDialog *self)
{
  const char *page =
    g_list_model_get_n_items (G_LIST_MODEL (self->library)) > 0 ? "games" : "empty";

  if (g_strcmp0 (page, gtk_stack_get_visible_child_name (self->stack)) != 0) {
    gtk_stack_set_visible_child_name (self->stack, page);
    gtk_widget_child_focus (GTK_WIDGET (self->stack), GTK_DIR_TAB_FORWARD);
  }
}

static void
ajul_library_dialog_finalize (GObject *object)
{
  AjulLibraryDialog *self = AJUL_LIBRARY_DIALOG (object);

  g_clear_object (&self->library);
  g_clear_object (&self->doomed);

  G_OBJECT_CLASS (ajul_library_dialog_parent_class)->finalize (object);
}

static void
ajul_library_dialog_class_init (AjulLibraryDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ajul_library_dialog_finalize;

  open_signal = g_signal_new ("open", AJUL_TYPE_LIBRARY_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_FILE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/dialogs/ajul-library-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulLibraryDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, AjulLibraryDialog, list);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
ajul_library_dialog_init (AjulLibraryDialog *self)
{
  g_autoptr (GtkBuilderScope) scope = gtk_builder_cscope_new ();
  g_autoptr (GtkListItemFactory) factory = NULL;
  g_autoptr (GtkNoSelection) selection = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_builder_cscope_add_callback_symbols (GTK_BUILDER_CSCOPE (scope), "build_seats",
                                           G_CALLBACK (build_seats), "format_result", format_result,
                                           "format_date", format_date, "can_delete", can_delete,
                                           "delete_clicked_cb", delete_clicked_cb, NULL);
  factory = gtk_builder_list_item_factory_new_from_resource (scope, APP_PATH
                                                             "/dialogs/ajul-library-row.ui");
  gtk_list_view_set_factory (self->list, factory);

  self->library = ajul_library_new ();
  selection = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->library)));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));

  g_signal_connect_object (self->library, "items-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
}

GtkWindow *
ajul_library_dialog_new (GtkWindow *parent)
{
  return g_object_new (AJUL_TYPE_LIBRARY_DIALOG, "transient-for", parent, NULL);
}
