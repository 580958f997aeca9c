/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-about.h"

#include <adwaita.h>
#include <glib/gi18n.h>

void
ajul_about_present (GtkWindow *parent)
{
  AdwAboutWindow *about = g_object_new (ADW_TYPE_ABOUT_WINDOW, "transient-for", parent,
                                        "destroy-with-parent", TRUE, NULL);

  adw_about_window_set_application_name (about, _("Ajul"));
  adw_about_window_set_application_icon (about, APP_ID);
  adw_about_window_set_version (about, PACKAGE_VERSION);
  /* Translators: the holders of the copyright. */
  adw_about_window_set_copyright (about, _("© 2026 The Ajul authors"));
  adw_about_window_set_license_type (about, GTK_LICENSE_GPL_3_0);
  /* This is the one line of text on the first page. */
  adw_about_window_set_developer_name (
    about, _("Ajul is an independent program, not affiliated with the publisher of Azul."));
  /* Translators: your names, one a line. */
  adw_about_window_set_translator_credits (about, _("translator-credits"));
  gtk_window_present (GTK_WINDOW (about));
}
