/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "game/ajul-record.h"
#include "net/wire/ajul-wire-company.h"

G_BEGIN_DECLS

enum {
  AJUL_CHAT_INTERVAL_SECONDS = 2,
  AJUL_CHAT_BURST = 5,
  AJUL_CHAT_MAX_LINES = 200,
};

/* Both strings are plain text, and safe to show on one line. */
typedef struct {
  char *speaker;
  char *text; /* a phrase is in the language of this computer */
  int seat;   /* RULES_NO_SEAT for a spectator */
  gboolean is_own;
} AjulChatLine;

#define AJUL_TYPE_CHAT (ajul_chat_get_type ())

/* What is said at a table, as one computer hears it. A line of its own comes back from the host, so
 * that all see the same order.
 *
 * Properties:
 *   muted  gboolean, writable: the lines of others are dropped
 *
 * Signals:
 *   line (AjulChatLine *line)
 *   send (AjulCompanyMessage *message)  for the host
 */
G_DECLARE_FINAL_TYPE (AjulChat, ajul_chat, AJUL, CHAT, GObject)

const char *ajul_phrase_get_text (AjulPhrase phrase);

/* Says @phrase, or @text for AJUL_PHRASE_NONE; blank text is left unsaid. It fails with a sentence
 * if that is too long or comes too soon, or if nobody would hear it.
 */
gboolean ajul_chat_say (AjulChat *self, AjulPhrase phrase, const char *text, GError **error);

/* The latest AjulChatLines, the oldest first. */
const GList *ajul_chat_get_lines (AjulChat *self);

/* For the company. @record has the names of the seats. */
void ajul_chat_set_audience (AjulChat *self, AjulAudience audience);
void ajul_chat_hear (AjulChat *self, const AjulCompanyMessage *said, const AjulRecord *record);

G_END_DECLS
