/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/net/ajul-chat-page.h"

#include <glib/gi18n.h>

#include "session/company/ajul-company-words.h"
#include "ui/widgets/ajul-announcer.h"
#include "ui/widgets/ajul-label.h"
#include "ui/widgets/ajul-seat-icon.h"

enum { SPACING = 6 };

struct _AjulChatPage {
  GtkBox parent_instance;

  GtkWidget *spectators;
  GtkWidget *series;
  GtkAdjustment *adjustment;
  GtkListBox *lines;
  GtkFlowBox *phrases;
  GtkLabel *remark;
  GtkEditable *entry;

  AjulCompany *company;
  GtkWidget *table;
  gboolean follows; /* it is scrolled to the end, and stays there */
  guint scroll_id;
};

G_DEFINE_FINAL_TYPE (AjulChatPage, ajul_chat_page, GTK_TYPE_BOX)

char *
ajul_chat_page_describe (const AjulChatLine *line)
{
  /* Translators: a name, and what that person has written in the chat. */
  return g_strdup_printf (C_("chat", "%1$s: %2$s"), line->speaker, line->text);
}

static void
set_remark (AjulChatPage *self, const char *text)
{
  g_object_set (self->remark, "label", text, "visible", text != NULL, NULL);
}

static void
update_remark (AjulChatPage *self)
{
  const char *caveat = ajul_describe_audience (ajul_company_get_status (self->company)->audience);
  gboolean is_muted;

  g_object_get (ajul_company_get_chat (self->company), "muted", &is_muted, NULL);
  set_remark (self, caveat == NULL && is_muted ? _("The chat is muted.") : caveat);
}

static void
add_line (AjulChatPage *self, const AjulChatLine *line)
{
  g_autofree char *spoken = ajul_chat_page_describe (line);
  GtkWidget *icon = line->seat != RULES_NO_SEAT
                      ? ajul_seat_icon_new (line->seat)
                      : gtk_image_new_from_icon_name ("view-reveal-symbolic");
  GtkWidget *speaker = g_object_new (GTK_TYPE_LABEL, "label", line->speaker, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL);
  GtkWidget *text = g_object_new (GTK_TYPE_LABEL, "label", line->text, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", TRUE, "overflow",
                                  GTK_OVERFLOW_HIDDEN, NULL);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", SPACING, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", FALSE, NULL);

  gtk_widget_add_css_class (speaker, "caption-heading");
  gtk_grid_attach (grid, icon, 0, 0, 1, 1);
  gtk_grid_attach (grid, speaker, 1, 0, 1, 1);
  gtk_grid_attach (grid, text, 1, 1, 1, 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);

  self->follows |= line->is_own;
  gtk_list_box_append (self->lines, row);
  gtk_widget_set_visible (GTK_WIDGET (self->lines), TRUE);
  if (gtk_list_box_get_row_at_index (self->lines, AJUL_CHAT_MAX_LINES) != NULL)
    gtk_list_box_remove (self->lines, GTK_WIDGET (gtk_list_box_get_row_at_index (self->lines, 0)));
}

static void
scrolled_cb (AjulChatPage *self, GtkAdjustment *adjustment)
{
  self->follows =
    gtk_adjustment_get_value (adjustment) + gtk_adjustment_get_page_size (adjustment) + 1
    >= gtk_adjustment_get_upper (adjustment);
}

static void
scroll_to_end (gpointer data)
{
  AjulChatPage *self = data;

  self->scroll_id = 0;
  gtk_adjustment_set_value (self->adjustment, gtk_adjustment_get_upper (self->adjustment));
}

/* Not at once: the viewport is being laid out, and would not move. */
static void
resized_cb (AjulChatPage *self)
{
  if (self->follows && self->scroll_id == 0)
    self->scroll_id = g_idle_add_once (scroll_to_end, self);
}

static gboolean
say (AjulChatPage *self, AjulPhrase phrase, const char *text)
{
  g_autoptr (GError) error = NULL;

  update_remark (self);
  if (ajul_chat_say (ajul_company_get_chat (self->company), phrase, text, &error))
    return TRUE;

  set_remark (self, error->message);
  ajul_announce (GTK_WIDGET (self), error->message);

  return FALSE;
}

static void
send_cb (AjulChatPage *self)
{
  if (say (self, AJUL_PHRASE_NONE, gtk_editable_get_text (self->entry)))
    gtk_editable_set_text (self->entry, "");
}

static void
phrase_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  guint phrase = g_variant_get_uint32 (parameter);

  if (phrase > AJUL_PHRASE_NONE && phrase < AJUL_N_PHRASES)
    say (AJUL_CHAT_PAGE (widget), (AjulPhrase) phrase, NULL);
}

static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_grab_focus (AJUL_CHAT_PAGE (widget)->table);
}

static gboolean
ajul_chat_page_grab_focus (GtkWidget *widget)
{
  return gtk_entry_grab_focus_without_selecting (GTK_ENTRY (AJUL_CHAT_PAGE (widget)->entry));
}

static void
ajul_chat_page_dispose (GObject *object)
{
  AjulChatPage *self = AJUL_CHAT_PAGE (object);

  if (self->adjustment != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustment, self);
  g_clear_handle_id (&self->scroll_id, g_source_remove);
  g_clear_object (&self->company);
  gtk_widget_dispose_template (GTK_WIDGET (self), AJUL_TYPE_CHAT_PAGE);

  G_OBJECT_CLASS (ajul_chat_page_parent_class)->dispose (object);
}

static void
ajul_chat_page_class_init (AjulChatPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ajul_chat_page_dispose;
  widget_class->grab_focus = ajul_chat_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "chat.phrase", "u", phrase_cb);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_cb, NULL);
  gtk_widget_class_set_css_name (widget_class, "ajul-chat");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ajul-chat-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AjulChatPage, spectators);
  gtk_widget_class_bind_template_child (widget_class, AjulChatPage, series);
  gtk_widget_class_bind_template_child (widget_class, AjulChatPage, adjustment);
  gtk_widget_class_bind_template_child (widget_class, AjulChatPage, lines);
  gtk_widget_class_bind_template_child (widget_class, AjulChatPage, phrases);
  gtk_widget_class_bind_template_child (widget_class, AjulChatPage, remark);
  gtk_widget_class_bind_template_child (widget_class, AjulChatPage, entry);
  gtk_widget_class_bind_template_callback (widget_class, resized_cb);
  gtk_widget_class_bind_template_callback (widget_class, scrolled_cb);
  gtk_widget_class_bind_template_callback (widget_class, send_cb);
}

/* A click leaves the keyboard where it was. */
static void
add_phrase (AjulChatPage *self, AjulPhrase phrase)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", ajul_phrase_get_text (phrase),
                                    "focus-on-click", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", phrase);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "chat.phrase");
  gtk_flow_box_append (self->phrases, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button,
                                                    "focusable", FALSE, NULL));
}

static void
ajul_chat_page_init (AjulChatPage *self)
{
  self->follows = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  ajul_name_buttons (GTK_WIDGET (self));
  for (AjulPhrase phrase = AJUL_PHRASE_NONE + 1; phrase < AJUL_N_PHRASES; phrase++)
    add_phrase (self, phrase);
}

GtkWidget *
ajul_chat_page_new (AjulCompany *company, GtkWidget *table)
{
  AjulChatPage *self = g_object_new (AJUL_TYPE_CHAT_PAGE, NULL);
  AjulChat *chat = ajul_company_get_chat (company);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) mute = g_property_action_new ("mute", chat, "muted");

  self->company = g_object_ref (company);
  self->table = table;
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (mute));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "company", G_ACTION_GROUP (actions));
  ajul_label_follow (self->series, company, "series");
  ajul_label_follow (self->spectators, company, "spectators");

  for (const GList *l = ajul_chat_get_lines (chat); l != NULL; l = l->next)
    add_line (self, l->data);
  g_signal_connect_object (chat, "line", G_CALLBACK (add_line), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chat, "notify::muted", G_CALLBACK (update_remark), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (company, "changed", G_CALLBACK (update_remark), self, G_CONNECT_SWAPPED);
  update_remark (self);

  return GTK_WIDGET (self);
}
