/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/ajul-dialog.h"

#include "ui/ajul-compat.h"

static GtkBuildableIface *parent_buildable;

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  /* GtkBuilder hands over an internal child too, which has its place already. */
  if (!GTK_IS_WIDGET (child))
    parent_buildable->add_child (buildable, builder, child, type);
  else if (gtk_widget_get_parent (GTK_WIDGET (child)) == NULL)
    ajul_dialog_append (AJUL_DIALOG (buildable), GTK_WIDGET (child));
}

static void
buildable_iface_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = add_child;
}

G_DEFINE_TYPE_WITH_CODE (AjulDialog,
                         ajul_dialog,
                         ADW_TYPE_WINDOW,
                         G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_iface_init))

static void
ajul_dialog_class_init (AjulDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/dialogs/ajul-dialog.ui");
  gtk_widget_class_bind_template_child_full (widget_class, "accept_button", TRUE, 0);
}

static void
ajul_dialog_init (AjulDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ajul_compat_stop_scrolling_for_menus (GTK_WINDOW (self));
}

void
ajul_dialog_append (AjulDialog *self, GtkWidget *child)
{
  gtk_box_append (GTK_BOX (adw_window_get_content (ADW_WINDOW (self))), child);
}
