/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/net/ajul-hosting.h"

#include <glib/gi18n.h>

#include "net/host/ajul-reach.h"
#include "ui/net/ajul-host-dialog.h"
#include "ui/net/ajul-lobby.h"

typedef struct {
  AjulWindow *window;
  GSignalGroup *knocks;
  GSignalGroup *routes;
} Hosting;

static AjulHostedSession *
find_session (Hosting *self)
{
  return ajul_window_find (self->window, AJUL_TYPE_HOSTED_SESSION);
}

static void
update (Hosting *self)
{
  AjulBanners *banners = ajul_window_get_banners (self->window);
  AjulHostedSession *session = find_session (self);
  GListModel *knocks = NULL;
  AjulRoutes *routes = NULL;
  g_autofree char *fault = NULL;
  g_autoptr (AjulCaller) caller = NULL;
  g_autofree char *knock = NULL;
  g_autofree char *notice = NULL;
  g_autofree char *warning = NULL;

  if (session != NULL) {
    knocks = ajul_host_get_knocks (ajul_hosted_session_get_host (session));
    caller = g_list_model_get_item (knocks, 0);
    knock = caller != NULL ? ajul_lobby_describe_knock (caller) : NULL;
    routes = ajul_host_get_routes (ajul_hosted_session_get_host (session));
    fault = routes != NULL ? ajul_reach_describe_relay_fault (routes) : NULL;
    g_object_get (session, "notice", &notice, "warning", &warning, NULL);
  }

  g_signal_group_set_target (self->knocks, knocks);
  g_signal_group_set_target (self->routes, routes);
  ajul_window_enable_action (self->window, "lobby", session != NULL && notice == NULL);
  ajul_window_enable_action (self->window, "host-again", notice != NULL);
  ajul_banners_set (banners, "knock", knock, AJUL_BANNER_SPOKEN,
                    _("_Show Lobby"), "win.lobby", NULL);
  ajul_banners_set (banners, "closed", notice, AJUL_BANNER_SPOKEN,
                    _("_Host Again"), "win.host-again", NULL);
  ajul_banners_set (banners, "relay", fault, AJUL_BANNER_WARNING,
                    _("_Show Lobby"), "win.lobby", NULL);
  ajul_banners_set (banners, "keys", warning, AJUL_BANNER_WARNING, NULL);
}

static void
host_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_window_present (ajul_host_dialog_new (((Hosting *) data)->window));
}

static void
host_again_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ajul_hosted_session_reopen (find_session (data));
}

static void
lobby_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_window_present (ajul_lobby_new (((Hosting *) data)->window, find_session (data)));
}

static void
hosting_free (gpointer data)
{
  g_object_unref (((Hosting *) data)->knocks);
  g_object_unref (((Hosting *) data)->routes);
  g_free (data);
}

void
ajul_add_hosting (AjulWindow *window)
{
  static const GActionEntry actions[] = {
    { "host", host_cb },
    { "host-again", host_again_cb },
    { "lobby", lobby_cb },
    { NULL },
  };
  Hosting *self = ajul_window_keep (window, g_new0 (Hosting, 1), hosting_free);

  *self = (Hosting){ window, g_signal_group_new (G_TYPE_LIST_MODEL),
                     g_signal_group_new (AJUL_TYPE_ROUTES) };
  g_signal_group_connect_swapped (self->routes, "changed", G_CALLBACK (update), self);
  g_signal_group_connect_swapped (self->knocks, "items-changed", G_CALLBACK (update), self);
  ajul_window_add_actions (window, actions, self);
  ajul_window_watch (window, AJUL_TYPE_HOSTED_SESSION, "notify::notice", G_CALLBACK (update), self);
  ajul_window_watch (window, AJUL_TYPE_HOSTED_SESSION, "notify::warning", G_CALLBACK (update),
                     self);
  g_menu_append (ajul_window_get_menu (window, AJUL_MENU_NETWORK), _("_Host Game…"), "win.host");
  g_menu_append (ajul_window_get_menu (window, AJUL_MENU_NETWORK), _("_Join Game…"), "win.join");
  ajul_window_add_passing_item (window, AJUL_MENU_NETWORK, _("_Show Lobby"), "win.lobby");
}
