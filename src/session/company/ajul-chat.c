/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "session/company/ajul-chat.h"

#include <glib/gi18n.h>

#include "base/ajul-rate.h"
#include "session/company/ajul-company-words.h"

struct _AjulChat {
  GObject parent_instance;

  GQueue lines;
  AjulAudience audience;
  AjulRate rate;
  gboolean muted;
};

G_DEFINE_FINAL_TYPE (AjulChat, ajul_chat, G_TYPE_OBJECT)

static guint line_signal;
static guint send_signal;

static const char *const phrases[AJUL_N_PHRASES] = {
  [AJUL_PHRASE_HELLO] = NC_ ("chat phrase", "Hello!"),
  [AJUL_PHRASE_GOOD_LUCK] = NC_ ("chat phrase", "Good luck!"),
  [AJUL_PHRASE_NICE_MOVE] = NC_ ("chat phrase", "Nice move!"),
  [AJUL_PHRASE_OOPS] = NC_ ("chat phrase", "Oops!"),
  [AJUL_PHRASE_THANKS] = NC_ ("chat phrase", "Thanks!"),
  [AJUL_PHRASE_GOOD_GAME] = NC_ ("chat phrase", "Good game!"),
};

const char *
ajul_phrase_get_text (AjulPhrase phrase)
{
  return g_dpgettext2 (NULL, "chat phrase", phrases[phrase]);
}

static void
line_free (gpointer data)
{
  g_autofree AjulChatLine *line = data;

  g_free (line->speaker);
  g_free (line->text);
}

static void
ajul_chat_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, AJUL_CHAT (object)->muted);
}

static void
ajul_chat_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AJUL_CHAT (object)->muted = g_value_get_boolean (value);
}

static void
ajul_chat_finalize (GObject *object)
{
  g_queue_clear_full (&AJUL_CHAT (object)->lines, line_free);

  G_OBJECT_CLASS (ajul_chat_parent_class)->finalize (object);
}

static void
ajul_chat_class_init (AjulChatClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ajul_chat_get_property;
  object_class->set_property = ajul_chat_set_property;
  object_class->finalize = ajul_chat_finalize;

  g_object_class_install_property (
    object_class, 1,
    g_param_spec_boolean ("muted", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  line_signal = g_signal_new ("line", AJUL_TYPE_CHAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
  send_signal = g_signal_new ("send", AJUL_TYPE_CHAT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ajul_chat_init (AjulChat *self)
{
}

static gboolean
fail (GError **error, GIOErrorEnum code, const char *text)
{
  g_set_error_literal (error, G_IO_ERROR, (int) code, text);

  return FALSE;
}

gboolean
ajul_chat_say (AjulChat *self, AjulPhrase phrase, const char *text, GError **error)
{
  AjulCompanyMessage message = { .kind = AJUL_COMPANY_SAY, .words.phrase = phrase };

  if (phrase == AJUL_PHRASE_NONE && !ajul_words_set_text (&message.words, text))
    return fail (error, G_IO_ERROR_MESSAGE_TOO_LARGE, _("That is too long for one message."));
  if (phrase == AJUL_PHRASE_NONE && message.words.text[0] == '\0')
    return TRUE;
  if (self->audience == AJUL_AUDIENCE_NOBODY)
    return fail (error, G_IO_ERROR_NOT_CONNECTED, ajul_describe_audience (self->audience));
  if (!ajul_rate_take (&self->rate, AJUL_CHAT_INTERVAL_SECONDS * G_TIME_SPAN_SECOND,
                       AJUL_CHAT_BURST))
    return fail (error, G_IO_ERROR_BUSY, ajul_describe_haste ());

  g_signal_emit (self, send_signal, 0, &message);

  return TRUE;
}

const GList *
ajul_chat_get_lines (AjulChat *self)
{
  return self->lines.head;
}

void
ajul_chat_set_audience (AjulChat *self, AjulAudience audience)
{
  self->audience = audience;
}

void
ajul_chat_hear (AjulChat *self, const AjulCompanyMessage *said, const AjulRecord *record)
{
  AjulPhrase phrase = said->words.phrase;
  AjulChatLine line = { .seat = said->seat, .is_own = said->is_own };

  if (self->muted && !said->is_own)
    return;

  line.speaker = ajul_describe_speaker (record, said->seat, &said->name);
  line.text =
    g_strdup (phrase != AJUL_PHRASE_NONE ? ajul_phrase_get_text (phrase) : said->words.text);
  g_queue_push_tail (&self->lines, g_memdup2 (&line, sizeof line));
  if (self->lines.length > AJUL_CHAT_MAX_LINES)
    line_free (g_queue_pop_head (&self->lines));

  g_signal_emit (self, line_signal, 0, self->lines.tail->data);
}
