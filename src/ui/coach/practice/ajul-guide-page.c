/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/coach/practice/ajul-guide-page.h"

#include "ui/coach/ajul-coaching.h"
#include "ui/widgets/ajul-announcer.h"

struct _AjulGuidePage {
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *caption;
  GtkScrolledWindow *scroller;
  GtkLabel *callout;
  AjulMovePicture *picture;
  GtkLabel *text;
  GtkWidget *buttons;
};

G_DEFINE_FINAL_TYPE (AjulGuidePage, ajul_guide_page, ADW_TYPE_BIN)

static void
ajul_guide_page_class_init (AjulGuidePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (AJUL_TYPE_MOVE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/coach/practice/ajul-guide-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulGuidePage, title);
  gtk_widget_class_bind_template_child (widget_class, AjulGuidePage, caption);
  gtk_widget_class_bind_template_child (widget_class, AjulGuidePage, scroller);
  gtk_widget_class_bind_template_child (widget_class, AjulGuidePage, callout);
  gtk_widget_class_bind_template_child (widget_class, AjulGuidePage, picture);
  gtk_widget_class_bind_template_child (widget_class, AjulGuidePage, text);
  gtk_widget_class_bind_template_child (widget_class, AjulGuidePage, buttons);
}

static void
ajul_guide_page_init (AjulGuidePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ajul_name_buttons (GTK_WIDGET (self));
}

void
ajul_guide_page_set_heading (AjulGuidePage *self, const char *title, const char *caption)
{
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->caption, caption);
}

void
ajul_guide_page_set_text (AjulGuidePage *self, const char *text)
{
  gtk_label_set_text (self->text, text);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

void
ajul_guide_page_set_callout (AjulGuidePage *self, const char *text, const char *style)
{
  gtk_label_set_text (self->callout, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->callout), text != NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (self->callout),
                              (const char *[]){ "heading", style, NULL });
}

AjulMovePicture *
ajul_guide_page_get_picture (AjulGuidePage *self)
{
  return self->picture;
}

void
ajul_guide_page_append (AjulGuidePage *self, GtkWidget *child)
{
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->text))), child);
}

GtkWidget *
ajul_guide_page_add_button (AjulGuidePage *self,
                            const char *label,
                            GCallback callback,
                            gpointer data)
{
  GtkWidget *button = ajul_coaching_new_button (label);

  g_signal_connect_swapped (button, "clicked", callback, data);
  gtk_box_append (GTK_BOX (self->buttons), button);

  return button;
}

void
ajul_guide_page_suggest (AjulGuidePage *self, GtkWidget *button)
{
  for (GtkWidget *other = gtk_widget_get_first_child (self->buttons); other != NULL;
       other = gtk_widget_get_next_sibling (other))
    gtk_widget_remove_css_class (other, "suggested-action");

  if (button != NULL) {
    gtk_widget_add_css_class (button, "suggested-action");
    gtk_widget_grab_focus (button);
  }
}

void
ajul_guide_page_announce (AjulGuidePage *self)
{
  g_autofree char *text =
    g_strjoin ("\n", gtk_label_get_text (self->title), gtk_label_get_text (self->text),
               gtk_label_get_text (self->callout), NULL);

  ajul_announce (GTK_WIDGET (self), text);
}
