/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/progress/ajul-profiles-dialog.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "coach/progress/ajul-users.h"
#include "ui/coach/ajul-coaching.h"
#include "ui/dialogs/ajul-message.h"
#include "ui/widgets/ajul-announcer.h"

enum { AVATAR_SIZE = 32 };

struct _AjulProfilesDialog {
  AjulDialog parent_instance;

  GtkListBox *list;
  GtkWidget *entries;
  GtkEditable *own_name;
  GtkEditable *new_name;
  GtkLabel *fault;

  AjulProgress *progress;
  GCancellable *request;
  GArray *users;
  char *first_name;
  int doomed; /* the profile that the person is being asked about */
};

G_DEFINE_FINAL_TYPE (AjulProfilesDialog, ajul_profiles_dialog, AJUL_TYPE_DIALOG)

static guint chosen_signal;

static const AjulUser *
get_user (AjulProfilesDialog *self, GtkWidget *in_row)
{
  GtkWidget *row = gtk_widget_get_ancestor (in_row, GTK_TYPE_LIST_BOX_ROW);

  return &g_array_index (self->users, AjulUser,
                         gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)));
}

static int
get_own_id (AjulProfilesDialog *self)
{
  return ajul_progress_get_user (self->progress)->id;
}

static void reload (AjulProfilesDialog *self);

static void
remove_cb (AjulProfilesDialog *self)
{
  ajul_progress_hide_user (self->progress, self->doomed);
  reload (self);
}

static void
remove_clicked_cb (AjulProfilesDialog *self, GtkWidget *button)
{
  const AjulUser *user = get_user (self, button);
  g_autofree char *name = ajul_text_isolate (user->name, AJUL_MAX_USER_NAME_CHARS);
  /* Translators: %s is the name of a profile. */
  g_autofree char *body = g_strdup_printf (_("The games and the rating of %s are kept, and come back with a profile of that name."), name);
  AdwMessageDialog *question =
    ajul_message_new_question (GTK_WINDOW (self), _("Remove Profile?"), body, _("_Remove"));

  self->doomed = user->id;
  g_signal_connect_object (question, "response::accept", G_CALLBACK (remove_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (question));
}

static GtkWidget *
create_row (AjulProfilesDialog *self, const AjulUser *user)
{
  g_autofree char *name = *user->name != '\0'
                            ? ajul_text_isolate (user->name, AJUL_MAX_USER_NAME_CHARS)
                            : g_strdup (_("First Profile"));
  AdwActionRow *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
  GtkWidget *avatar = adw_avatar_new (AVATAR_SIZE, name, TRUE);

  g_object_set (row, "title", name, "subtitle",
                user->id == get_own_id (self) ? _("Playing now") : "", NULL);
  adw_action_row_add_prefix (row, avatar);

  if (user->id != get_own_id (self) && user->id != AJUL_FIRST_USER) {
    GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "valign", GTK_ALIGN_CENTER,
                    "has-frame", FALSE, "tooltip-text", _("Remove Profile"), NULL);

    ajul_name_buttons (button);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (remove_clicked_cb), self);
    adw_action_row_add_suffix (row, button);
  }

  return GTK_WIDGET (row);
}

static void
listed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  GArray *users = ajul_work_finish (result, NULL);
  AjulProfilesDialog *self = data;
  GtkListBoxRow *old;

  if (users == NULL)
    return;

  while ((old = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (old));
  g_clear_pointer (&self->users, g_array_unref);
  self->users = users;

  for (guint i = 0; i < users->len; i++) {
    const AjulUser *user = &g_array_index (users, AjulUser, i);
    const char *name = *user->name != '\0' ? user->name : self->first_name;

    gtk_list_box_append (self->list, create_row (self, user));
    /* Setting the same text would bring back the button that has just applied it. */
    if (user->id == get_own_id (self)
        && !g_str_equal (name, gtk_editable_get_text (self->own_name)))
      gtk_editable_set_text (self->own_name, name);
  }

  gtk_widget_set_visible (GTK_WIDGET (self->list), users->len > 1);
  gtk_widget_set_sensitive (self->entries, TRUE);
  if (users->len > 1)
    gtk_widget_child_focus (GTK_WIDGET (self->list), GTK_DIR_TAB_FORWARD);
  else
    gtk_widget_grab_focus (GTK_WIDGET (
      *gtk_editable_get_text (self->own_name) != '\0' ? self->new_name : self->own_name));
}

static void
reload (AjulProfilesDialog *self)
{
  ajul_coaching_cancel (&self->request);
  self->request = g_cancellable_new ();
  ajul_progress_list_users_async (self->progress, self->request, listed_cb, self);
}

static void
row_activated_cb (AjulProfilesDialog *self, GtkWidget *row)
{
  g_signal_emit (self, chosen_signal, 0, get_user (self, row));
  gtk_window_destroy (GTK_WINDOW (self));
}

/* Gives the name in @entry to the profile @id, or to a new one for 0; or tells why not. */
static gboolean
give_name (AjulProfilesDialog *self, GtkEditable *entry, int id)
{
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  g_autofree char *name = ajul_text_sanitize (typed, 0);
  const AjulUser *holder = ajul_users_find (self->users, name);
  const char *fault = NULL;

  if (*name == '\0')
    fault = _("Each profile needs a name.");
  else if (g_utf8_strlen (name, -1) > AJUL_MAX_USER_NAME_CHARS)
    fault = _("A name can have 40 letters at most.");
  else if (holder != NULL && holder->id != id)
    fault = _("Another profile has that name.");

  g_object_set (self->fault, "label", fault, "visible", fault != NULL, NULL);
  if (fault != NULL) {
    gtk_widget_grab_focus (GTK_WIDGET (entry));
    ajul_announce (GTK_WIDGET (self), fault);
    return FALSE;
  }

  ajul_progress_name_user (self->progress, &(AjulUser){ id, name });
  for (guint i = 0; i < self->users->len; i++) {
    AjulUser *user = &g_array_index (self->users, AjulUser, i);

    if (user->id == id) {
      g_free (user->name);
      user->name = g_steal_pointer (&name);
      g_signal_emit (self, chosen_signal, 0, user);
    }
  }

  return TRUE;
}

static void
rename_cb (AjulProfilesDialog *self)
{
  if (give_name (self, self->own_name, get_own_id (self)))
    reload (self);
}

static void
add_cb (AjulProfilesDialog *self)
{
  if (give_name (self, self->own_name, get_own_id (self)) && give_name (self, self->new_name, 0)) {
    gtk_editable_set_text (self->new_name, "");
    reload (self);
  }
}

static void
ajul_profiles_dialog_dispose (GObject *object)
{
  AjulProfilesDialog *self = AJUL_PROFILES_DIALOG (object);

  ajul_coaching_cancel (&self->request);
  g_clear_object (&self->progress);
  g_clear_pointer (&self->users, g_array_unref);
  g_clear_pointer (&self->first_name, g_free);

  G_OBJECT_CLASS (ajul_profiles_dialog_parent_class)->dispose (object);
}

static void
ajul_profiles_dialog_class_init (AjulProfilesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ajul_profiles_dialog_dispose;

  chosen_signal = g_signal_new ("chosen", AJUL_TYPE_PROFILES_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/coach/progress/ajul-profiles-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulProfilesDialog, list);
  gtk_widget_class_bind_template_child (widget_class, AjulProfilesDialog, entries);
  gtk_widget_class_bind_template_child (widget_class, AjulProfilesDialog, own_name);
  gtk_widget_class_bind_template_child (widget_class, AjulProfilesDialog, new_name);
  gtk_widget_class_bind_template_child (widget_class, AjulProfilesDialog, fault);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, rename_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
ajul_profiles_dialog_init (AjulProfilesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
ajul_profiles_dialog_new (GtkWindow *parent, AjulProgress *progress, const char *first_name)
{
  AjulProfilesDialog *self =
    g_object_new (AJUL_TYPE_PROFILES_DIALOG, "transient-for", parent, NULL);

  self->progress = g_object_ref (progress);
  self->first_name = g_strdup (first_name);
  reload (self);

  return GTK_WINDOW (self);
}
