/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/net/ajul-net-addin.h"

#include <glib/gi18n.h>

#include "net/link/ajul-keyring.h"
#include "ui/net/ajul-host-dialog.h"
#include "ui/net/ajul-hosting.h"
#include "ui/net/ajul-join-dialog.h"
#include "ui/net/ajul-visit.h"

#define KEYS_NOTE "host-keys"

struct _AjulNetAddin {
  GObject parent_instance;

  AjulWindow *window;
  GPtrArray *hostings; /* a game may go on behind the lobby of the next one */
  AjulVisit *visit;
};

static void addin_iface_init (AjulWindowAddinInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (AjulNetAddin,
                               ajul_net_addin,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (AJUL_TYPE_WINDOW_ADDIN, addin_iface_init))

static void
enable (AjulNetAddin *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->window), name)), enabled);
}

static AjulHosting *
find_lobby (AjulNetAddin *self)
{
  for (guint i = 0; i < self->hostings->len; i++) {
    if (ajul_hosting_has_lobby (self->hostings->pdata[i]))
      return self->hostings->pdata[i];
  }

  return NULL;
}

static void
update_actions (AjulNetAddin *self)
{
  enable (self, "lobby", find_lobby (self) != NULL);
  enable (self, "leave-table", self->visit != NULL);
}

static void
hosting_done_cb (AjulNetAddin *self, AjulHosting *hosting)
{
  g_ptr_array_remove (self->hostings, hosting);
}

static void
add_hosting (AjulNetAddin *self, AjulHosting *hosting)
{
  g_ptr_array_add (self->hostings, hosting);
  g_signal_connect_swapped (hosting, "changed", G_CALLBACK (update_actions), self);
  g_signal_connect_swapped (hosting, "done", G_CALLBACK (hosting_done_cb), self);
  update_actions (self);
}

static void
hosted_cb (AjulNetAddin *self, AjulHost *host)
{
  add_hosting (self, ajul_hosting_new (self->window, host));
}

static void
visit_done_cb (AjulNetAddin *self)
{
  g_clear_object (&self->visit);
  update_actions (self);
}

static void
joined_cb (AjulNetAddin *self, AjulGuest *guest, AjulRuntime *runtime)
{
  g_clear_object (&self->visit);
  self->visit = ajul_visit_new (self->window, guest, runtime);
  g_signal_connect_swapped (self->visit, "done", G_CALLBACK (visit_done_cb), self);
  update_actions (self);
}

static void
join (AjulNetAddin *self, const char *invitation)
{
  GtkWindow *dialog = ajul_join_dialog_new (self->window, invitation);

  g_signal_connect_object (dialog, "joined", G_CALLBACK (joined_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
host_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GtkWindow *dialog = ajul_host_dialog_new (AJUL_NET_ADDIN (data)->window);

  g_signal_connect_object (dialog, "hosted", G_CALLBACK (hosted_cb), data, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
join_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  join (data, NULL);
}

static void
lobby_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_hosting_show_lobby (find_lobby (data));
}

static void
leave_table_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_window_show_game (AJUL_NET_ADDIN (data)->window);
}

static const GActionEntry actions[] = {
  { "host", host_cb },
  { "join", join_cb },
  { "leave-table", leave_table_cb },
  { "lobby", lobby_cb },
};

static void
add_item (GMenu *menu, const char *label, const char *action)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  g_menu_item_set_attribute (item, "hidden-when", "s", "action-disabled");
  g_menu_append_item (menu, item);
}

static void
ajul_net_addin_load (AjulWindowAddin *addin, AjulWindow *window)
{
  AjulNetAddin *self = AJUL_NET_ADDIN (addin);
  GMenu *menu = ajul_window_get_menu (window, AJUL_MENU_NETWORK);

  self->window = window;
  self->hostings = g_ptr_array_new_with_free_func (g_object_unref);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  update_actions (self);

  add_item (menu, _("_Host Game…"), "win.host");
  add_item (menu, _("_Join Game…"), "win.join");
  add_item (menu, _("Show _Lobby"), "win.lobby");
  add_item (menu, _("_Leave Table"), "win.leave-table");
  ajul_window_add_shortcut (window, "win.host", "<Control><Shift>h",
                            C_("shortcut", "Host a game"));
  ajul_window_add_shortcut (window, "win.join", "<Control>j", C_("shortcut", "Join a game"));
}

static void
ajul_net_addin_unload (AjulWindowAddin *addin, AjulWindow *window)
{
  AjulNetAddin *self = AJUL_NET_ADDIN (addin);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_action_map_remove_action (G_ACTION_MAP (window), actions[i].name);

  g_clear_object (&self->visit);
  g_clear_pointer (&self->hostings, g_ptr_array_unref);
  ajul_keyring_flush (NULL);
}

static gboolean
ajul_net_addin_open_text (AjulWindowAddin *addin, AjulWindow *window, const char *text)
{
  g_autofree char *invitation = ajul_invitation_find (text);

  if (invitation != NULL)
    join (AJUL_NET_ADDIN (addin), invitation);

  return invitation != NULL;
}

static void
ajul_net_addin_read_notes (const AjulRecord *record, GData **notes)
{
  g_autofree char *label = ajul_hosting_make_label (record);
  AjulHostKeys *keys = ajul_host_keys_load (label);

  if (keys != NULL)
    g_datalist_set_data_full (notes, KEYS_NOTE, keys, (GDestroyNotify) ajul_host_keys_free);
}

static gboolean
ajul_net_addin_resume (AjulWindowAddin *addin,
                       AjulWindow *window,
                       const AjulRecord *record,
                       GData **notes)
{
  AjulHostKeys *keys = g_datalist_remove_no_notify (notes, KEYS_NOTE);

  if (keys != NULL)
    add_hosting (AJUL_NET_ADDIN (addin), ajul_hosting_resume (window, record, keys));

  return keys != NULL;
}

static void
addin_iface_init (AjulWindowAddinInterface *iface)
{
  iface->load = ajul_net_addin_load;
  iface->unload = ajul_net_addin_unload;
  iface->open_text = ajul_net_addin_open_text;
  iface->read_notes = ajul_net_addin_read_notes;
  iface->resume = ajul_net_addin_resume;
}

static void
ajul_net_addin_class_init (AjulNetAddinClass *klass)
{
}

static void
ajul_net_addin_init (AjulNetAddin *self)
{
}
