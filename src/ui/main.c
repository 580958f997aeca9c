/* SPDX-License-Identifier: GPL-3.0-or-later */

/* For environ. */
#define _GNU_SOURCE

#include "config.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/ajul-paths.h"
#include "base/ajul-text.h"
#include "ui/ajul-application.h"
#include "ui/ajul-settings.h"

enum { EXIT_USAGE = 2 };

static void
complain (const char *message)
{
  g_autofree char *text = ajul_text_sanitize (message, 0);

  g_printerr ("ajul: %s\n", text);
}

/* As URIs, so that GApplication takes no file for an option. */
static GStrv
build_arguments (GStrv files)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add (builder, "ajul");

  for (guint i = 0; files != NULL && files[i] != NULL; i++) {
    g_autoptr (GFile) file = g_file_new_for_commandline_arg (files[i]);
    g_autofree char *uri = g_file_get_uri (file);

    g_strv_builder_add (builder, uri);
  }

  return g_strv_builder_end (builder);
}

/* GTK parses its own theme as it starts, only for libadwaita to replace it: a tenth of the time to
 * the first frame. So it starts on the empty one, unless the user has asked for a theme, or GTK may
 * have to launch a session bus, which would pass the variable on to every program that it starts.
 */
static gboolean
open_display (void)
{
  gboolean skips_theme = g_getenv ("GTK_THEME") == NULL
                         && g_getenv ("DBUS_SESSION_BUS_ADDRESS") != NULL
                         && g_setenv ("GTK_THEME", "Empty", FALSE);
  gboolean is_open = gtk_init_check () && gtk_settings_get_default () != NULL;

  /* GTK has threads by now, which may be reading the list that g_unsetenv() would change. */
  if (skips_theme)
    g_atomic_pointer_set (&environ, g_environ_unsetenv (g_get_environ (), "GTK_THEME"));

  return is_open;
}

int
main (int argc, char *argv[])
{
  g_autoptr (GOptionContext) context = NULL;
  g_autoptr (GSettings) settings = NULL;
  g_autoptr (AjulApplication) application = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) files = NULL;
  g_auto (GStrv) arguments = NULL;
  gboolean standalone = FALSE;
  gboolean version = FALSE;
  const GOptionEntry entries[] = {
    { "standalone", 's', 0, G_OPTION_ARG_NONE, &standalone,
      N_ ("Run apart from any Ajul that is already open"), NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Show the version and exit"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, N_ ("[FILE…]") },
    { NULL },
  };

  ajul_paths_init_locale ();
  g_set_prgname ("ajul");
  g_set_application_name (_("Ajul"));

  context = g_option_context_new (NULL);
  g_option_context_set_summary (
    context, _("Play Ajul in a window. Without a file, the last game goes on."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);

  if (!g_option_context_parse (context, &argc, &argv, &error)) {
    complain (error->message);
    return EXIT_USAGE;
  }

  if (version) {
    g_print ("ajul %s\n", PACKAGE_VERSION);
    return EXIT_SUCCESS;
  }

  /* The desktop matches windows to their launcher by this name. */
  g_set_prgname (APP_ID);

  if (!open_display ()) {
    /* Translators: leave the command as it is. */
    complain (_("There is no display to open a window on. To play in this terminal, run: ajul-cli play human master"));
    return EXIT_FAILURE;
  }

  settings = ajul_settings_new (&error);
  if (settings == NULL) {
    complain (error->message);
    return EXIT_FAILURE;
  }

  application = ajul_application_new (settings, standalone);
  arguments = build_arguments (files);

  return g_application_run (G_APPLICATION (application), (int) g_strv_length (arguments),
                            arguments);
}
