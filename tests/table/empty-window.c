/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the game's first frame is measured against. Usage: empty-window WIDTH HEIGHT */

#include <adwaita.h>

static void
activate_cb (GtkApplication *application, char **size)
{
  GtkWidget *window = adw_application_window_new (application);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), box);
  gtk_window_set_default_size (GTK_WINDOW (window), (int) g_ascii_strtoll (size[0], NULL, 10),
                               (int) g_ascii_strtoll (size[1], NULL, 10));
  gtk_window_present (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
    adw_application_new ("org.example.EmptyWindow", G_APPLICATION_DEFAULT_FLAGS);

  g_return_val_if_fail (argc == 3, 2);

  g_signal_connect (application, "activate", G_CALLBACK (activate_cb), argv + 1);

  return g_application_run (G_APPLICATION (application), 1, argv);
}
