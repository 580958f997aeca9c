/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/company/ajul-company.h"

#include "session/company/ajul-company-words.h"

enum { PROP_REQUEST = 1, PROP_SERIES, PROP_SPECTATORS, N_PROPS };
enum { SIGNAL_CHANGED, SIGNAL_NEWS, SIGNAL_SEND, N_SIGNALS };

struct _AjulCompany {
  GObject parent_instance;

  AjulChat *chat;
  AjulGame *game;
  AjulCompanyStatus status;
  gboolean has_gathered;
  char *texts[N_PROPS];
};

G_DEFINE_FINAL_TYPE (AjulCompany, ajul_company, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
send_message (AjulCompany *self, const AjulCompanyMessage *message)
{
  g_signal_emit (self, signals[SIGNAL_SEND], 0, message);
}

/* These two take @text. */
static void
set_text (AjulCompany *self, guint id, char *text)
{
  g_autofree char *before = self->texts[id];

  self->texts[id] = text;
  if (g_strcmp0 (before, text) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
tell (AjulCompany *self, char *text)
{
  if (text != NULL)
    g_signal_emit (self, signals[SIGNAL_NEWS], 0, text);
  g_free (text);
}

static void
update_texts (AjulCompany *self)
{
  const AjulRecord *record = ajul_game_get_record (self->game);

  set_text (self, PROP_SERIES, ajul_describe_series (&self->status.series, record));
  set_text (self, PROP_SPECTATORS, ajul_describe_spectators (&self->status));
  set_text (self, PROP_REQUEST, ajul_describe_request (&self->status, record));
}

static void
take_status (AjulCompany *self, const AjulCompanyStatus *status)
{
  guint have_left = status->gone & ~self->status.gone;

  self->status = *status;
  self->has_gathered |=
    status->audience != AJUL_AUDIENCE_NOBODY || status->offered != 0 || status->n_spectators > 0;
  ajul_chat_set_audience (self->chat, status->audience);
  update_texts (self);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (have_left >> seat & 1)
      tell (self, ajul_describe_parting (ajul_game_get_record (self->game), seat));
  }
}

static void
ajul_company_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, AJUL_COMPANY (object)->texts[id]);
}

static void
ajul_company_finalize (GObject *object)
{
  AjulCompany *self = AJUL_COMPANY (object);

  for (guint id = 0; id < N_PROPS; id++)
    g_free (self->texts[id]);
  g_object_unref (self->chat);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (ajul_company_parent_class)->finalize (object);
}

static void
ajul_company_class_init (AjulCompanyClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  object_class->get_property = ajul_company_get_property;
  object_class->finalize = ajul_company_finalize;

  properties[PROP_REQUEST] = g_param_spec_string ("request", NULL, NULL, NULL, flags);
  properties[PROP_SERIES] = g_param_spec_string ("series", NULL, NULL, NULL, flags);
  properties[PROP_SPECTATORS] = g_param_spec_string ("spectators", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_CHANGED] =
    g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_NEWS] = g_signal_new ("news", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_SEND] = g_signal_new ("send", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ajul_company_init (AjulCompany *self)
{
  self->status = AJUL_COMPANY_STATUS_INIT;
  self->chat = g_object_new (AJUL_TYPE_CHAT, NULL);
  g_signal_connect_object (self->chat, "send", G_CALLBACK (send_message), self, G_CONNECT_SWAPPED);
}

AjulChat *
ajul_company_get_chat (AjulCompany *self)
{
  return self->chat;
}

const AjulCompanyStatus *
ajul_company_get_status (AjulCompany *self)
{
  return &self->status;
}

gboolean
ajul_company_has_gathered (AjulCompany *self)
{
  return self->has_gathered;
}

gboolean
ajul_company_offers (AjulCompany *self, AjulWish wish)
{
  return (self->status.offered >> wish & 1) != 0;
}

void
ajul_company_ask (AjulCompany *self, AjulWish wish)
{
  AjulCompanyMessage message = { .kind = AJUL_COMPANY_ASK,
                                 .wish = wish,
                                 .ruling = AJUL_RULING_NOT_OFFERED };

  if (ajul_company_offers (self, wish))
    send_message (self, &message);
  else
    tell (self, ajul_describe_ruling (&message, &self->status, ajul_game_get_record (self->game)));
}

gboolean
ajul_company_is_asked (AjulCompany *self)
{
  return (self->status.request.awaited & self->status.seats) != 0;
}

gboolean
ajul_company_is_asking (AjulCompany *self)
{
  return self->status.request.wish != AJUL_WISH_NONE
         && (self->status.seats >> self->status.request.asker & 1);
}

gboolean
ajul_company_answer (AjulCompany *self, gboolean agrees)
{
  if (!ajul_company_is_asked (self) && (agrees || !ajul_company_is_asking (self)))
    return FALSE;

  send_message (self, &(AjulCompanyMessage){ .kind = AJUL_COMPANY_ANSWER,
                                             .number = self->status.request.number,
                                             .agrees = agrees });

  return TRUE;
}

void
ajul_company_set_game (AjulCompany *self, AjulGame *game)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_set_object (&self->game, game);
  g_signal_connect_object (game, "notify::record", G_CALLBACK (update_texts), self,
                           G_CONNECT_SWAPPED);
}

void
ajul_company_hear (AjulCompany *self, const AjulCompanyMessage *message)
{
  const AjulRecord *record = ajul_game_get_record (self->game);

  if (message->kind == AJUL_COMPANY_STATUS)
    take_status (self, &message->status);
  else if (message->kind == AJUL_COMPANY_SAID)
    ajul_chat_hear (self->chat, message, record);
  else if (message->kind == AJUL_COMPANY_RULING)
    tell (self, ajul_describe_ruling (message, &self->status, record));
}

void
ajul_company_cut_off (AjulCompany *self)
{
  AjulCompanyStatus status = AJUL_COMPANY_STATUS_INIT;

  status.series = self->status.series;
  status.gone = self->status.gone;
  take_status (self, &status);
}
