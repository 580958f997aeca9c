/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-help.h"

#include <glib/gi18n.h>

#include "base/ajul-paths.h"
#include "base/ajul-text.h"
#include "ui/dialogs/ajul-message.h"

static char *
locate_manual (void)
{
  return ajul_paths_locate (AJUL_DATADIR "/doc/ajul/README.md", "docs/ajul/README.md");
}

static void
shown_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) parent = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;
  g_autofree char *safe = NULL;

  if (gtk_show_uri_full_finish (parent, result, &error)
      || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
      || !gtk_widget_get_mapped (GTK_WIDGET (parent)))
    return;

  path = locate_manual ();
  text =
    /* Translators: the path of a file, and a sentence that says why it could not be opened. */
    g_strdup_printf (_("The manual starts at the text file “%1$s”. %2$s"), path, error->message);
  safe = ajul_text_sanitize (text, 0);
  ajul_message_tell (parent, _("Could Not Open the Manual"), safe);
}

void
ajul_help_present (GtkWindow *parent)
{
  g_autofree char *path = locate_manual ();
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  gtk_show_uri_full (parent, uri, GDK_CURRENT_TIME, NULL, shown_cb, g_object_ref (parent));
}
