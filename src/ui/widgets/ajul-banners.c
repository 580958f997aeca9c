/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/ajul-banners.h"

#include "ui/widgets/ajul-announcer.h"
#include "ui/widgets/ajul-split.h"

enum { SIDE_BY_SIDE_WIDTH = 600, BUTTON_SPACING = 6 };

typedef struct {
  GtkWidget *widget;
  GtkLabel *label;
  AdwBin *picture;
  GtkWidget *buttons;
} Banner;

struct _AjulBanners {
  GtkBox parent_instance;

  GData *banners; /* of Banner, by name */
};

G_DEFINE_FINAL_TYPE (AjulBanners, ajul_banners, GTK_TYPE_BOX)

static guint focus_lost_signal;

static void
ajul_banners_dispose (GObject *object)
{
  g_datalist_clear (&AJUL_BANNERS (object)->banners);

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
  Banner *banner = g_datalist_get_data (&self->banners, name);

  return banner != NULL ? gtk_label_get_text (banner->label) : NULL;
}

void
ajul_banners_remove (AjulBanners *self, const char *name)
{
  g_autofree Banner *banner = g_datalist_remove_no_notify (&self->banners, name);

  if (banner == NULL)
    return;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == banner->widget)
    g_signal_emit (self, focus_lost_signal, 0);
  gtk_box_remove (GTK_BOX (self), banner->widget);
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
  Banner *banner;
  GtkWidget *message;
  va_list pairs;

  if (g_strcmp0 (text, ajul_banners_get_text (self, name)) == 0)
    return;

  ajul_banners_remove (self, name);
  if (text == NULL)
    return;

  banner = g_new (Banner, 1);
  banner->label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
  banner->picture =
    g_object_new (ADW_TYPE_BIN, "visible", FALSE, "margin-start", BUTTON_SPACING, NULL);
  va_start (pairs, kind);
  banner->buttons = create_buttons (pairs);
  va_end (pairs);

  message =
    ajul_split_new (GTK_WIDGET (banner->label), GTK_WIDGET (banner->picture), SIDE_BY_SIDE_WIDTH);
  banner->widget = g_object_new (
    ADW_TYPE_BIN, "css-name", "ajul-banner", "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, "child",
    ajul_split_new (message, banner->buttons, SIDE_BY_SIDE_WIDTH), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (banner->widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  text, -1);
  g_datalist_set_data_full (&self->banners, name, banner, g_free);
  gtk_box_append (GTK_BOX (self), banner->widget);
  if (kind == AJUL_BANNER_WARNING)
    gtk_widget_add_css_class (banner->widget, "warning");
  if (kind != AJUL_BANNER_QUIET)
    ajul_announce (GTK_WIDGET (self), text);
}

void
ajul_banners_illustrate (AjulBanners *self, const char *name, GtkWidget *picture)
{
  Banner *banner = g_datalist_get_data (&self->banners, name);

  adw_bin_set_child (banner->picture, picture);
  gtk_widget_set_visible (GTK_WIDGET (banner->picture), TRUE);
}

static gboolean
escape_cb (GtkWidget *buttons, GVariant *arguments, gpointer data)
{
  return gtk_widget_activate (gtk_widget_get_last_child (buttons));
}

void
ajul_banners_offer (AjulBanners *self, const char *name)
{
  Banner *banner = g_datalist_get_data (&self->banners, name);
  GtkWidget *first = gtk_widget_get_first_child (banner->buttons);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (first == NULL)
    return;

  if (!gtk_widget_has_css_class (first, "suggested-action")) {
    GtkEventController *keys = gtk_shortcut_controller_new ();

    gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (escape_cb, NULL, NULL)));
    gtk_widget_add_controller (banner->buttons, keys);
    gtk_widget_add_css_class (first, "suggested-action");
  }

  /* An open menu keeps the focus. */
  if (focus == NULL || gtk_widget_get_native (focus) == gtk_widget_get_native (first))
    gtk_widget_grab_focus (first);
}
