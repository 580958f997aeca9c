/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/net/ajul-chatting.h"

#include <glib/gi18n.h>

#include "base/ajul-rate.h"
#include "ui/net/ajul-chat-page.h"
#include "ui/widgets/ajul-announcer.h"

#define PAGE "chat"
#define ICON "chat-message-new-symbolic"
#define TOAST_INTERVAL (6 * G_TIME_SPAN_SECOND)

typedef struct {
  AjulWindow *window;
  AjulSidePane *pane;
  GSignalGroup *company;
  GSignalGroup *chat;
  AjulRate toast_rate;

  /* While there is a page. */
  AjulCompany *shown;
  GtkWidget *button;
  GtkWidget *page; /* once it is built */
  guint n_unread;
  guint n_spectators;
} Chatting;

static gboolean
is_open (Chatting *self)
{
  return g_strcmp0 (ajul_side_pane_get_visible_page (self->pane), PAGE) == 0;
}

static void
set_unread (Chatting *self, guint n)
{
  g_autofree char *unread =
    g_strdup_printf (ngettext ("Chat: %u new message", "Chat: %u new messages", n), n);

  self->n_unread = n;
  gtk_widget_set_tooltip_text (self->button, n > 0 ? unread : _("Chat"));
  ajul_name_buttons (self->button);
  (n > 0 ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->button, "unread");
}

/* Toasts wait in line, so a lively chat would hold up all other news. */
static void
tell (Chatting *self, const char *text)
{
  if (!is_open (self) && ajul_rate_take (&self->toast_rate, TOAST_INTERVAL, 2))
    ajul_window_toast (self->window, text);
  else
    ajul_window_announce (self->window, text);
}

static void
line_cb (Chatting *self, const AjulChatLine *line)
{
  g_autofree char *text = ajul_chat_page_describe (line);

  tell (self, text);
  if (self->shown != NULL && !is_open (self))
    set_unread (self, self->n_unread + 1);
}

static GtkWidget *
build_page (gpointer data)
{
  Chatting *self = data;

  self->page =
    ajul_chat_page_new (self->shown, GTK_WIDGET (ajul_window_get_table_view (self->window)));

  return self->page;
}

static void
show (Chatting *self, AjulCompany *company)
{
  if (self->shown != NULL) {
    if (is_open (self))
      gtk_widget_grab_focus (GTK_WIDGET (ajul_window_get_table_view (self->window)));
    ajul_side_pane_remove (self->pane, PAGE);
  }

  g_set_object (&self->shown, company);
  self->page = self->button = NULL;
  self->n_spectators = 0;
  ajul_window_enable_action (self->window, "chat", company != NULL);
  if (company != NULL) {
    self->button = g_object_new (GTK_TYPE_BUTTON, "icon-name", ICON, "action-name", "win.chat",
                                 "focus-on-click", FALSE, NULL);
    ajul_side_pane_add (self->pane, PAGE, _("Chat"), ICON, build_page, self);
    set_unread (self,
                g_list_length ((GList *) ajul_chat_get_lines (ajul_company_get_chat (company))));
  }

  ajul_window_set_extra_button (self->window, self->button);
}

/* To those who play. A crowd is not announced one by one. */
static void
tell_of_spectators (Chatting *self)
{
  const AjulCompanyStatus *status = ajul_company_get_status (self->shown);
  guint n = status->n_spectators;
  g_autofree char *text = NULL;

  g_object_get (self->shown, "spectators", &text, NULL);
  if (status->seats != 0 && n > self->n_spectators
      && self->n_spectators < AJUL_MAX_NAMED_SPECTATORS)
    tell (self, text);
  self->n_spectators = n;
}

static void
update (Chatting *self)
{
  AjulCompany *company = ajul_session_stack_get_company (ajul_window_get_stack (self->window));
  AjulCompany *wanted = company != NULL && ajul_company_has_gathered (company) ? company : NULL;

  g_signal_group_set_target (self->company, company);
  g_signal_group_set_target (self->chat, company != NULL ? ajul_company_get_chat (company) : NULL);
  if (wanted != self->shown)
    show (self, wanted);
  if (wanted != NULL)
    tell_of_spectators (self);
}

static void
page_changed_cb (Chatting *self)
{
  if (self->shown != NULL && is_open (self))
    set_unread (self, 0);
}

/* It opens ready for typing, and closes if it is so already. */
static void
chat_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Chatting *self = data;

  if (is_open (self) && ajul_window_is_typing (self->window)) {
    gtk_widget_grab_focus (GTK_WIDGET (ajul_window_get_table_view (self->window)));
    ajul_side_pane_go_home (self->pane);
  } else {
    ajul_side_pane_show (self->pane, PAGE);
    gtk_widget_grab_focus (self->page);
  }
}

static void
chatting_free (gpointer data)
{
  g_autofree Chatting *self = data;

  g_signal_handlers_disconnect_by_data (self->pane, self);
  g_object_unref (self->company);
  g_object_unref (self->chat);
  g_clear_object (&self->shown);
}

void
ajul_add_chatting (AjulWindow *window)
{
  static const GActionEntry actions[] = { { "chat", chat_cb }, { NULL } };
  Chatting *self = ajul_window_keep (window, g_new0 (Chatting, 1), chatting_free);

  *self = (Chatting){ window, ajul_window_get_pane (window), g_signal_group_new (AJUL_TYPE_COMPANY),
                      g_signal_group_new (AJUL_TYPE_CHAT) };
  ajul_window_add_actions (window, actions, self);
  ajul_window_enable_action (window, "chat", FALSE);

  g_signal_group_connect_swapped (self->company, "changed", G_CALLBACK (update), self);
  g_signal_group_connect_swapped (self->chat, "line", G_CALLBACK (line_cb), self);
  g_signal_connect_swapped (self->pane, "page-changed", G_CALLBACK (page_changed_cb), self);
  g_signal_connect_swapped (ajul_window_get_stack (window), "notify::company", G_CALLBACK (update),
                            self);
}
