/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-banner.h"

#include "ui/widgets/ajul-split.h"

enum { SIDE_BY_SIDE_WIDTH = 600, BUTTON_SPACING = 6 };

struct _AjulBanner {
  AdwBin parent_instance;

  GtkLabel *label;
  GtkBox *buttons;
};

G_DEFINE_FINAL_TYPE (AjulBanner, ajul_banner, ADW_TYPE_BIN)

static void
ajul_banner_class_init (AjulBannerClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ajul-banner");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_ALERT);
}

static void
ajul_banner_init (AjulBanner *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "xalign", 0.0, NULL);
  self->buttons = g_object_new (GTK_TYPE_BOX, "spacing", BUTTON_SPACING, "halign", GTK_ALIGN_END,
                                "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);

  adw_bin_set_child (
    ADW_BIN (self),
    ajul_split_new (GTK_WIDGET (self->label), GTK_WIDGET (self->buttons), SIDE_BY_SIDE_WIDTH));
}

GtkWidget *
ajul_banner_new (const char *text)
{
  AjulBanner *self = g_object_new (AJUL_TYPE_BANNER, NULL);

  ajul_banner_set_text (self, text);

  return GTK_WIDGET (self);
}

void
ajul_banner_set_text (AjulBanner *self, const char *text)
{
  g_return_if_fail (AJUL_IS_BANNER (self));

  gtk_label_set_text (self->label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

GtkWidget *
ajul_banner_add_button (AjulBanner *self, const char *label, const char *action)
{
  GtkWidget *button;

  g_return_val_if_fail (AJUL_IS_BANNER (self), NULL);

  button = gtk_button_new_with_mnemonic (label);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
  if (action != NULL)
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);

  gtk_box_append (self->buttons, button);
  gtk_widget_set_visible (GTK_WIDGET (self->buttons), TRUE);

  return button;
}

const char *
ajul_banner_get_text (AjulBanner *self)
{
  g_return_val_if_fail (AJUL_IS_BANNER (self), NULL);

  return gtk_label_get_text (self->label);
}
