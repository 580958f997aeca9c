/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/ajul-compat.h"

#include <glib/gi18n.h>

/* Where GTK 4.8 keeps an object's bindings to expressions. */
#define BINDINGS_KEY "gtk-expression-binds"

/* Since GTK 4.22. */
#define REDUCED_MOTION "gtk-interface-reduced-motion"

enum { CHOOSER_AFTERLIFE_MS = 30000, HEADING_WIDTH = 100 };

typedef struct {
  GtkWidget *owner;
  AjulChosenFunc chosen;
} Request;

void
ajul_compat_announce (GtkWindow *window, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}

gboolean
ajul_compat_allows_motion (GtkWidget *widget)
{
  GtkSettings *settings = gtk_widget_get_settings (widget);
  int reduction = 0;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (settings), REDUCED_MOTION) != NULL)
    g_object_get (settings, REDUCED_MOTION, &reduction, NULL);

  return reduction == 0 && adw_get_enable_animations (widget);
}

GdkRGBA
ajul_compat_get_foreground (GtkWidget *widget)
{
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);

  return colour;
}

GdkRGBA
ajul_compat_lookup_colour (GtkWidget *widget, const char *name)
{
  GdkRGBA colour;

  if (gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &colour))
    return colour;

  return ajul_compat_get_foreground (widget);
}

AdwMessageDialog *
ajul_compat_new_message_dialog (GtkWindow *parent, const char *heading, const char *body)
{
  GtkWidget *dialog = adw_message_dialog_new (parent, heading, body);
  GObject *large = gtk_widget_get_template_child (dialog, ADW_TYPE_MESSAGE_DIALOG, "heading_label");
  GObject *small =
    gtk_widget_get_template_child (dialog, ADW_TYPE_MESSAGE_DIALOG, "heading_label_small");

  /* Later libadwaita has the heading in two sizes, and shows the large one where it fits. GTK warns
   * because both are measured at the least width of either, and because the dialog grows taller as
   * it grows wider.
   */
  if (GTK_IS_LABEL (large) && GTK_IS_LABEL (small)) {
    int height;

    g_object_set (large, "ellipsize", PANGO_ELLIPSIZE_END, "width-request", HEADING_WIDTH, NULL);
    gtk_widget_measure (GTK_WIDGET (large), GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL,
                        NULL);
    gtk_widget_set_size_request (GTK_WIDGET (small), HEADING_WIDTH, height);
  }

  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);

  return ADW_MESSAGE_DIALOG (dialog);
}

static void
parent_destroyed_cb (GtkWindow *dialog, GtkWindow *parent)
{
  if (gtk_window_get_transient_for (dialog) == parent)
    gtk_window_set_transient_for (dialog, NULL);
}

static void
parent_changed_cb (GtkWindow *dialog)
{
  GtkWindow *parent = gtk_window_get_transient_for (dialog);

  if (parent != NULL)
    g_signal_connect_object (parent, "destroy", G_CALLBACK (parent_destroyed_cb), dialog,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
toplevels_changed_cb (GListModel *toplevels, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (toplevels, i);

    g_signal_connect (window, "notify::transient-for", G_CALLBACK (parent_changed_cb), NULL);
  }
}

void
ajul_compat_guard_dialogs (void)
{
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (toplevels_changed_cb),
                    NULL);
}

/* The crash is in the bindings of a part to its tab. GTK would free them only with the part. */
static void
unbind_parts (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget), *next; child != NULL; child = next) {
    g_autoptr (GObject) part = g_object_ref (G_OBJECT (child));

    next = gtk_widget_get_next_sibling (child);
    unbind_parts (child);

    if (g_object_get_data (part, BINDINGS_KEY) != NULL) {
      gtk_widget_unparent (child);
      g_object_run_dispose (part);
      g_object_set_data (part, BINDINGS_KEY, NULL);
    }
  }
}

void
ajul_compat_retire_tabs (AdwViewSwitcher *switcher)
{
  if (gtk_get_minor_version () < 10)
    unbind_parts (GTK_WIDGET (switcher));
}

/* Without a portal, GTK 4.22 shows a chooser of its own, which crashes if it is freed while it
 * still reads a folder.
 */
static void
keep_own_choosers (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *l = windows; l != NULL; l = l->next) {
    if (GTK_IS_FILE_CHOOSER_DIALOG (l->data))
      g_timeout_add_once (CHOOSER_AFTERLIFE_MS, g_object_unref, g_object_ref (l->data));
  }
}

static void
response_cb (GtkNativeDialog *dialog, int response, Request *request)
{
  if (response == GTK_RESPONSE_ACCEPT && gtk_widget_get_mapped (request->owner)) {
    g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog));

    if (file != NULL)
      request->chosen (request->owner, file);
  }

  keep_own_choosers ();
  gtk_native_dialog_destroy (dialog);
  g_object_unref (dialog);
  g_object_unref (request->owner);
  g_free (request);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *patterns)
{
  g_auto (GStrv) each = g_strsplit (patterns, " ", -1);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  for (char **pattern = each; *pattern != NULL; pattern++)
    gtk_file_filter_add_pattern (filter, *pattern);
  gtk_file_chooser_add_filter (chooser, filter);
}

void
ajul_compat_choose_file (GtkWidget *owner,
                         AjulChoice choice,
                         const char *title,
                         const char *name,
                         AjulChosenFunc chosen)
{
  static const GtkFileChooserAction actions[] = {
    [AJUL_CHOOSE_RECORD] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [AJUL_CHOOSE_NEW_RECORD] = GTK_FILE_CHOOSER_ACTION_SAVE,
    [AJUL_CHOOSE_PLAYER] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [AJUL_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
  };
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (owner));
  GtkFileChooserNative *dialog =
    gtk_file_chooser_native_new (title, parent, actions[choice], NULL, NULL);
  Request *request = g_new (Request, 1);

  if (choice != AJUL_CHOOSE_FOLDER) {
    if (choice == AJUL_CHOOSE_PLAYER)
      add_filter (GTK_FILE_CHOOSER (dialog), _("Packed Players"), "*.zip *.tar *.tar.* *.tgz");
    else
      add_filter (GTK_FILE_CHOOSER (dialog), _("Ajul Games"), "*.ajul");
    add_filter (GTK_FILE_CHOOSER (dialog), _("All Files"), "*");
  }

  if (choice == AJUL_CHOOSE_NEW_RECORD)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);

  *request = (Request){ g_object_ref (owner), chosen };
  g_signal_connect (dialog, "response", G_CALLBACK (response_cb), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

static void
focus_cb (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;
  GtkWidget *page = menu != NULL ? gtk_widget_get_ancestor (menu, GTK_TYPE_SCROLLED_WINDOW) : NULL;
  graphene_rect_t anchor;

  /* An anchor that is out of sight is on its way in, as after a mnemonic. */
  if (page != NULL && gtk_widget_compute_bounds (gtk_widget_get_parent (menu), page, &anchor)
      && anchor.origin.y + anchor.size.height > 0
      && anchor.origin.y < (float) gtk_widget_get_height (page)) {
    GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (page));

    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
  }
}

void
ajul_compat_stop_scrolling_for_menus (GtkWindow *window)
{
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (focus_cb), NULL);
}
