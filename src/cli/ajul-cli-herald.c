/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ajul-cli-herald.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "base/ajul-work.h"
#include "net/host/ajul-reach.h"

struct _Herald {
  AjulConsole *console;
  AjulRoutes *routes;
  char *invitation; /* these two as they were last printed */
  char *reach;
};

/* Takes @text. */
static gboolean
is_news (char **told, char *text)
{
  g_autofree char *before = *told;

  *told = text;

  return g_strcmp0 (before, text) != 0;
}

static char *
describe_reach (AjulRoutes *routes)
{
  g_autofree char *who = ajul_reach_describe (routes);
  g_autofree char *why = ajul_reach_explain (
    routes, ajul_routes_get_reach (routes) == AJUL_REACH_COMPUTER
    /* Translators: do not translate "--listen", "--internet" and "--relay". */
    ? _("For your network, add --listen 0.0.0.0:7459. For friends elsewhere, add --internet or --relay HOST:PORT.")
    /* Translators: do not translate "--internet" and "--relay". */
    : _("For friends elsewhere, add --internet or --relay HOST:PORT."));

  return g_strjoin (" ", who, *why != '\0' ? why : NULL, NULL);
}

static void
changed_cb (Herald *self)
{
  if (!ajul_routes_is_pending (self->routes)
      && is_news (&self->invitation,
                  ajul_invitation_to_string (ajul_routes_get_invitation (self->routes)))) {
    /* An invitation is good from the moment it is shown, even if the host is killed just then. */
    ajul_work_flush ();
    ajul_console_say (self->console, "invite: %s", self->invitation);
  }

  if (is_news (&self->reach, describe_reach (self->routes)))
    ajul_console_say (self->console, "%s", self->reach);
}

Herald *
herald_new (AjulConsole *console, AjulRoutes *routes)
{
  Herald *self = g_new (Herald, 1);

  *self = (Herald){ console, g_object_ref (routes) };
  g_signal_connect_swapped (routes, "changed", G_CALLBACK (changed_cb), self);
  changed_cb (self);

  return self;
}

void
herald_free (Herald *self)
{
  g_signal_handlers_disconnect_by_data (self->routes, self);
  g_object_unref (self->routes);
  g_free (self->invitation);
  g_free (self->reach);
  g_free (self);
}

static gboolean
signal_cb (gpointer interrupted)
{
  *(gboolean *) interrupted = TRUE;

  return G_SOURCE_CONTINUE;
}

void
herald_see_off (AjulHost *host)
{
  gboolean interrupted = FALSE;

  g_unix_signal_add (SIGINT, signal_cb, &interrupted);
  g_unix_signal_add (SIGTERM, signal_cb, &interrupted);
  g_unix_signal_add (SIGHUP, signal_cb, &interrupted);

  while (ajul_host_has_ended (host) && !ajul_host_is_finished (host) && !interrupted)
    g_main_context_iteration (NULL, TRUE);

  while (g_source_remove_by_user_data (&interrupted))
    continue;
}
