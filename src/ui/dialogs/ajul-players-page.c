/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-players-page.h"

#include <glib/gi18n.h>

#include "base/ajul-text.h"
#include "ui/ajul-compat.h"
#include "ui/dialogs/ajul-message.h"
#include "ui/widgets/ajul-toasts.h"

enum { MAX_SUBTITLE_LINES = 6 };

struct _AjulPlayersPage {
  AdwPreferencesPage parent_instance;

  GtkListBox *list;
  GtkWidget *install_button;

  AjulCatalogue *catalogue;
};

G_DEFINE_FINAL_TYPE (AjulPlayersPage, ajul_players_page, ADW_TYPE_PREFERENCES_PAGE)

static void
update_row (AjulPlayerInfo *info, GParamSpec *pspec, AdwActionRow *row)
{
  const char *error = ajul_player_info_get_error (info);
  const char *description = ajul_player_info_get_description (info);
  g_autofree char *subtitle =
    g_strjoin (*description != '\0' ? "\n" : "", description, error, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), ajul_player_info_get_name (info));
  adw_action_row_set_subtitle (row, subtitle);

  if (error != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (row), "error");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (row), "error");
}

static GtkWidget *
create_row (gpointer info, gpointer data)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "subtitle-lines",
                                    MAX_SUBTITLE_LINES, NULL);
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

  adw_action_row_add_suffix (row, toggle);
  adw_action_row_set_activatable_widget (row, toggle);
  g_object_bind_property (info, "enabled", toggle, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_signal_connect_object (info, "notify", G_CALLBACK (update_row), row, G_CONNECT_DEFAULT);
  update_row (info, NULL, row);

  return GTK_WIDGET (row);
}

static void
installed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AjulPlayersPage) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *left_out = NULL;
  g_autoptr (AjulPlayerInfo) info =
    ajul_catalogue_install_finish (self->catalogue, result, &left_out, &error);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;

  if (root == NULL)
    return;

  gtk_widget_set_sensitive (self->install_button, TRUE);

  if (info == NULL) {
    ajul_message_tell (GTK_WINDOW (root), _("Could Not Install Player"), error->message);
    return;
  }

  name = ajul_text_isolate (ajul_player_info_get_name (info), 0);
  /* Translators: %s is the name of a computer player. */
  text = g_strdup_printf (_("“%s” is installed"), name);
  if (left_out != NULL)
    ajul_message_tell (GTK_WINDOW (root), text, left_out);
  else
    ajul_toasts_show (GTK_WIDGET (root), text);
}

static void
chosen_cb (GtkWidget *owner, GFile *file)
{
  AjulPlayersPage *self = AJUL_PLAYERS_PAGE (owner);

  gtk_widget_set_sensitive (self->install_button, FALSE);
  ajul_catalogue_install_async (self->catalogue, file, NULL, installed_cb, g_object_ref (self));
}

static void
warning_answered_cb (AjulPlayersPage *self, const char *response)
{
  if (!g_str_equal (response, "cancel"))
    ajul_compat_choose_file (
      GTK_WIDGET (self), g_str_equal (response, "file") ? AJUL_CHOOSE_PLAYER : AJUL_CHOOSE_FOLDER,
      _("Install Player"), NULL, chosen_cb);
}

static void
install_cb (AjulPlayersPage *self)
{
  AdwMessageDialog *warning = ajul_message_new_question (
    GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
    _("Install a Player?"),
      _("A player is a program. Its code runs on this computer as soon as it is installed, and can do whatever Ajul can. Install only players that you trust."),
        _("Choose _Folder…"));

  adw_message_dialog_add_response (warning, "file", _("Choose F_ile…"));
  adw_message_dialog_set_response_appearance (warning, "file", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (warning, "response", G_CALLBACK (warning_answered_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (warning));
}

/* Someone may have put a plugin in place by hand. */
static void
ajul_players_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ajul_players_page_parent_class)->map (widget);
  ajul_catalogue_scan_async (AJUL_PLAYERS_PAGE (widget)->catalogue, NULL, NULL, NULL);
}

static void
ajul_players_page_finalize (GObject *object)
{
  g_clear_object (&AJUL_PLAYERS_PAGE (object)->catalogue);

  G_OBJECT_CLASS (ajul_players_page_parent_class)->finalize (object);
}

static void
ajul_players_page_class_init (AjulPlayersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ajul_players_page_finalize;
  widget_class->map = ajul_players_page_map;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/dialogs/ajul-players-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulPlayersPage, list);
  gtk_widget_class_bind_template_child (widget_class, AjulPlayersPage, install_button);
  gtk_widget_class_bind_template_callback (widget_class, install_cb);
}

static void
ajul_players_page_init (AjulPlayersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwPreferencesPage *
ajul_players_page_new (AjulCatalogue *catalogue)
{
  AjulPlayersPage *self = g_object_new (AJUL_TYPE_PLAYERS_PAGE, NULL);

  self->catalogue = g_object_ref (catalogue);
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (catalogue), create_row, NULL, NULL);

  return ADW_PREFERENCES_PAGE (self);
}
