/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/net/ajul-turn-notice.h"

#include <glib/gi18n.h>

struct _AjulTurnNotice {
  GObject parent_instance;

  GtkWindow *window;
  char *id;
  gboolean sent;
};

G_DEFINE_FINAL_TYPE (AjulTurnNotice, ajul_turn_notice, G_TYPE_OBJECT)

static void
withdraw (AjulTurnNotice *self)
{
  if (self->sent)
    g_application_withdraw_notification (g_application_get_default (), self->id);
  self->sent = FALSE;
}

static void
input_seat_cb (AjulTurnNotice *self, GParamSpec *pspec, AjulRuntime *runtime)
{
  g_autoptr (GNotification) notification = NULL;
  g_autofree char *body = NULL;

  withdraw (self);
  if (ajul_runtime_get_input_seat (runtime) == RULES_NO_SEAT || gtk_window_is_active (self->window)
      || ajul_runtime_get_browsing (runtime))
    return;

  /* No name goes in: some notification servers read the body as markup. */
  body = g_strdup_printf (_("The others are waiting for your move in round %d."),
                             ajul_game_get_position (ajul_runtime_get_game (runtime))->round);
  notification = g_notification_new (_("Your Turn"));
  g_notification_set_body (notification, body);
  g_application_send_notification (g_application_get_default (), self->id, notification);
  self->sent = TRUE;
}

static void
ajul_turn_notice_finalize (GObject *object)
{
  AjulTurnNotice *self = AJUL_TURN_NOTICE (object);

  withdraw (self);
  g_free (self->id);

  G_OBJECT_CLASS (ajul_turn_notice_parent_class)->finalize (object);
}

static void
ajul_turn_notice_class_init (AjulTurnNoticeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_turn_notice_finalize;
}

static void
ajul_turn_notice_init (AjulTurnNotice *self)
{
  self->id = g_uuid_string_random ();
}

AjulTurnNotice *
ajul_turn_notice_new (GtkWindow *window, AjulRuntime *runtime)
{
  AjulTurnNotice *self = g_object_new (AJUL_TYPE_TURN_NOTICE, NULL);

  self->window = window;
  g_signal_connect_object (runtime, "notify::input-seat", G_CALLBACK (input_seat_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (withdraw), self,
                           G_CONNECT_SWAPPED);

  return self;
}
