/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/net/ajul-asking.h"

#include <glib/gi18n.h>

#define BANNER "request"

typedef struct {
  AjulWindow *window;
  GSignalGroup *company;
  char *notification; /* its id */
  gboolean was_asked;
} Asking;

static const char *const action_names[AJUL_N_WISHES] = {
  [AJUL_WISH_TAKEBACK] = "ask-takeback",
  [AJUL_WISH_PAUSE] = "ask-pause",
  [AJUL_WISH_REMATCH] = "ask-rematch",
};

/* That of a game under a review or a puzzle too. */
static AjulCompany *
get_company (Asking *self)
{
  return ajul_session_stack_get_company (ajul_window_get_stack (self->window));
}

static void
call_back (Asking *self, gboolean is_asked)
{
  GApplication *application = g_application_get_default ();
  g_autoptr (GNotification) notification = NULL;

  if (is_asked == self->was_asked)
    return;

  self->was_asked = is_asked;
  if (!is_asked) {
    g_application_withdraw_notification (application, self->notification);
  } else if (!gtk_window_is_active (GTK_WINDOW (self->window))) {
    notification = g_notification_new (_("A Request Is Waiting"));
    g_notification_set_body (notification, _("Someone at the table needs your answer."));
    g_application_send_notification (application, self->notification, notification);
  }
}

/* The banner leaves the focus where it is: a key meant for the table must not answer it. */
static void
update (Asking *self)
{
  AjulCompany *company = get_company (self);
  AjulBanners *banners = ajul_window_get_banners (self->window);
  gboolean is_asked = company != NULL && ajul_company_is_asked (company);
  gboolean is_asking = company != NULL && ajul_company_is_asking (company);
  g_autofree char *text = NULL;

  g_signal_group_set_target (self->company, company);
  for (AjulWish wish = 0; wish < AJUL_N_WISHES; wish++) {
    if (action_names[wish] != NULL)
      ajul_window_enable_action (self->window, action_names[wish],
                                 company != NULL && !is_asking
                                   && ajul_company_offers (company, wish));
  }

  if (company != NULL)
    g_object_get (company, "request", &text, NULL);

  if (is_asked)
    ajul_banners_set (banners, BANNER, text, AJUL_BANNER_SPOKEN,
                      _("_Accept"), "win.answer(true)", _("_Decline"), "win.answer(false)", NULL);
  else if (is_asking)
    ajul_banners_set (banners, BANNER, text, AJUL_BANNER_SPOKEN,
                      _("_Withdraw"), "win.answer(false)", NULL);
  else
    ajul_banners_set (banners, BANNER, text, AJUL_BANNER_SPOKEN, NULL);
  call_back (self, is_asked);
}

static void
ask_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  for (AjulWish wish = 0; wish < AJUL_N_WISHES; wish++) {
    if (g_strcmp0 (action_names[wish], g_action_get_name (G_ACTION (action))) == 0)
      ajul_company_ask (get_company (data), wish);
  }
}

static void
answer_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (get_company (data) != NULL)
    ajul_company_answer (get_company (data), g_variant_get_boolean (parameter));
}

static void
asking_free (gpointer data)
{
  g_autofree Asking *self = data;

  call_back (self, FALSE);
  g_object_unref (self->company);
  g_free (self->notification);
}

void
ajul_add_asking (AjulWindow *window)
{
  static const GActionEntry actions[] = {
    { "answer", answer_cb, "b" },
    { "ask-pause", ask_cb },
    { "ask-rematch", ask_cb },
    { "ask-takeback", ask_cb },
    { NULL },
  };
  Asking *self = ajul_window_keep (window, g_new0 (Asking, 1), asking_free);
  AjulSessionStack *stack = ajul_window_get_stack (window);
  g_autoptr (GMenuItem) rematch = g_menu_item_new (_("Ask for a _Rematch"), "win.ask-rematch");

  *self = (Asking){ window, g_signal_group_new (AJUL_TYPE_COMPANY), g_uuid_string_random () };
  ajul_window_add_actions (window, actions, self);
  g_menu_item_set_attribute (rematch, "suggested", "b", TRUE);
  g_menu_append_item (ajul_window_get_menu (window, AJUL_MENU_RESULT), rematch);

  g_signal_group_connect_swapped (self->company, "changed", G_CALLBACK (update), self);
  g_signal_group_connect_swapped (self->company, "news", G_CALLBACK (ajul_window_toast), window);
  g_signal_connect_swapped (stack, "notify::company", G_CALLBACK (update), self);
  g_signal_connect (stack, "next", G_CALLBACK (ajul_session_stack_go_on), NULL);
}
