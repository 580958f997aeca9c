/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/wire/ajul-wire-company.h"

#include "base/ajul-text.h"
#include "net/wire/ajul-wire-cursor.h"

enum {
  ALL_SEATS = (1 << RULES_MAX_SEATS) - 1,
  ALL_WISHES = (1 << AJUL_N_WISHES) - 1,
};

gboolean
ajul_words_set_text (AjulWords *self, const char *text)
{
  g_autofree char *safe = g_strstrip (ajul_text_sanitize (text, 0));

  *self = (AjulWords){ 0 };

  return g_strlcpy (self->text, safe, sizeof self->text) < sizeof self->text;
}

static void
code_words (AjulWireCursor *cursor, AjulWords *words)
{
  words->phrase = (AjulPhrase) ajul_code_number (cursor, 1, words->phrase, AJUL_N_PHRASES - 1);
  if (words->phrase != AJUL_PHRASE_NONE)
    return;

  ajul_code_text (cursor, words->text, AJUL_MAX_CHAT_SIZE);
  cursor->failed |= words->text[0] == '\0';
}

static AjulWish
code_wish (AjulWireCursor *cursor, AjulWish wish)
{
  return (AjulWish) ajul_code_number (cursor, 1, wish, AJUL_N_WISHES - 1);
}

static int
code_count (AjulWireCursor *cursor, int count)
{
  return (int) ajul_code_number (cursor, 4, (guint32) count, G_MAXINT32);
}

static void
code_request (AjulWireCursor *cursor, AjulRequest *request)
{
  request->wish = code_wish (cursor, request->wish);
  if (request->wish == AJUL_WISH_NONE)
    return;

  request->number = (guint8) ajul_code_number (cursor, 1, request->number, G_MAXUINT8);
  request->asker = ajul_code_index (cursor, request->asker, RULES_MAX_SEATS);
  request->awaited = ajul_code_number (cursor, 1, request->awaited, ALL_SEATS);
  cursor->failed |= request->asker == RULES_NO_SEAT || request->wish == AJUL_WISH_RESUME;
}

static void
code_status (AjulWireCursor *cursor, AjulCompanyStatus *status)
{
  status->seats = ajul_code_number (cursor, 1, status->seats, ALL_SEATS);
  status->offered = ajul_code_number (cursor, 1, status->offered, ALL_WISHES);
  status->audience =
    (AjulAudience) ajul_code_number (cursor, 1, status->audience, AJUL_AUDIENCE_ALL);
  status->gone = ajul_code_number (cursor, 1, status->gone, ALL_SEATS);
  status->pauser = ajul_code_index (cursor, status->pauser, RULES_MAX_SEATS);
  code_request (cursor, &status->request);

  status->series.n_games = code_count (cursor, status->series.n_games);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    status->series.wins[seat] = code_count (cursor, status->series.wins[seat]);
    status->series.points[seat] = code_count (cursor, status->series.points[seat]);
  }

  status->n_spectators = ajul_code_number (cursor, 1, status->n_spectators, G_MAXUINT8);
  for (guint i = 0; i < MIN (status->n_spectators, AJUL_MAX_NAMED_SPECTATORS); i++)
    ajul_code_text (cursor, status->spectators[i].text, AJUL_MAX_NAME_SIZE);
}

static void
code_message (AjulWireCursor *cursor, AjulCompanyMessage *self)
{
  self->kind = (AjulCompanyMessageKind) ajul_code_number (cursor, 1, self->kind, G_MAXUINT8);

  switch (self->kind) {
  case AJUL_COMPANY_ATTEND:
    self->stays = ajul_code_flag (cursor, self->stays);
    break;
  case AJUL_COMPANY_SAY:
    code_words (cursor, &self->words);
    break;
  case AJUL_COMPANY_ASK:
    self->wish = code_wish (cursor, self->wish);
    cursor->failed |= self->wish == AJUL_WISH_NONE;
    break;
  case AJUL_COMPANY_ANSWER:
    self->number = ajul_code_number (cursor, 1, self->number, G_MAXUINT8);
    self->agrees = ajul_code_flag (cursor, self->agrees);
    break;
  case AJUL_COMPANY_GAME:
    self->number = ajul_code_number (cursor, 4, self->number, G_MAXUINT32);
    self->stays = ajul_code_flag (cursor, self->stays);
    break;
  case AJUL_COMPANY_STATUS:
    code_status (cursor, &self->status);
    break;
  case AJUL_COMPANY_SAID:
    self->seat = ajul_code_index (cursor, self->seat, RULES_MAX_SEATS);
    self->is_own = ajul_code_flag (cursor, self->is_own);
    ajul_code_text (cursor, self->name.text, AJUL_MAX_NAME_SIZE);
    code_words (cursor, &self->words);
    break;
  case AJUL_COMPANY_RULING:
    self->wish = code_wish (cursor, self->wish);
    self->ruling = (AjulRuling) ajul_code_number (cursor, 1, self->ruling, AJUL_N_RULINGS - 1);
    self->seat = ajul_code_index (cursor, self->seat, RULES_MAX_SEATS);
    break;
  default:
    cursor->failed = TRUE;
  }
}

GBytes *
ajul_company_message_write (const AjulCompanyMessage *self)
{
  AjulWireCursor cursor = { .out = g_byte_array_new () };
  AjulCompanyMessage copy = *self;

  code_message (&cursor, &copy);

  return g_byte_array_free_to_bytes (cursor.out);
}

gboolean
ajul_company_message_read (AjulCompanyMessage *self, GBytes *bytes)
{
  AjulWireCursor cursor = ajul_wire_cursor_over (bytes);

  *self = (AjulCompanyMessage){ .seat = RULES_NO_SEAT, .status = AJUL_COMPANY_STATUS_INIT };
  code_message (&cursor, self);

  return ajul_wire_cursor_is_done (&cursor);
}
