/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-banners.h"

#include "ui/widgets/ajul-announcer.h"
#include "ui/widgets/ajul-split.h"

enum { SIDE_BY_SIDE_WIDTH = 600, BUTTON_SPACING = 6 };

struct _AjulBanners {
  GtkBox parent_instance;

  GData *labels; /* by the name of their banner */
};

G_DEFINE_FINAL_TYPE (AjulBanners, ajul_banners, GTK_TYPE_BOX)

static guint focus_lost_signal;

static void
ajul_banners_dispose (GObject *object)
{
  g_datalist_clear (&AJUL_BANNERS (object)->labels);

  G_OBJECT_CLASS (ajul_banners_parent_class)->dispose (object);
}

static void
ajul_banners_class_init (AjulBannersClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ajul_banners_dispose;

  focus_lost_signal = g_signal_new ("focus-lost", AJUL_TYPE_BANNERS, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
ajul_banners_init (AjulBanners *self)
{
}

const char *
ajul_banners_get_text (AjulBanners *self, const char *name)
{
  GtkLabel *label = g_datalist_get_data (&self->labels, name);

  return label != NULL ? gtk_label_get_text (label) : NULL;
}

void
ajul_banners_remove (AjulBanners *self, const char *name)
{
  GtkWidget *label = g_datalist_remove_no_notify (&self->labels, name);
  GtkWidget *banner = label != NULL ? gtk_widget_get_ancestor (label, ADW_TYPE_BIN) : NULL;

  if (banner == NULL)
    return;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == banner)
    g_signal_emit (self, focus_lost_signal, 0);
  gtk_box_remove (GTK_BOX (self), banner);
}

static GtkWidget *
create_buttons (va_list pairs)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", BUTTON_SPACING, "halign", GTK_ALIGN_END,
                                 "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);
  const char *label;

  while ((label = va_arg (pairs, const char *)) != NULL) {
    GtkWidget *button = gtk_button_new_with_mnemonic (label);

    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                             PANGO_ELLIPSIZE_END);
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), va_arg (pairs, const char *));
    gtk_box_append (GTK_BOX (box), button);
    gtk_widget_set_visible (box, TRUE);
  }

  return box;
}

void
ajul_banners_set (AjulBanners *self, const char *name, const char *text, AjulBannerKind kind, ...)
{
  GtkWidget *label;
  GtkWidget *banner;
  va_list pairs;

  if (g_strcmp0 (text, ajul_banners_get_text (self, name)) == 0)
    return;

  ajul_banners_remove (self, name);
  if (text == NULL)
    return;

  label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
  va_start (pairs, kind);
  banner = g_object_new (ADW_TYPE_BIN, "css-name", "ajul-banner", "accessible-role",
                         GTK_ACCESSIBLE_ROLE_ALERT, "child",
                         ajul_split_new (label, create_buttons (pairs), SIDE_BY_SIDE_WIDTH), NULL);
  va_end (pairs);

  gtk_accessible_update_property (GTK_ACCESSIBLE (banner), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  g_datalist_set_data (&self->labels, name, label);
  gtk_box_append (GTK_BOX (self), banner);
  if (kind == AJUL_BANNER_WARNING)
    gtk_widget_add_css_class (banner, "warning");
  if (kind != AJUL_BANNER_QUIET)
    ajul_announce (GTK_WIDGET (self), text);
}
