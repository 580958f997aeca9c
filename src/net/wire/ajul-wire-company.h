/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/wire/ajul-series.h"
#include "net/wire/ajul-wire.h"

G_BEGIN_DECLS

/* The messages between the people at a table (docs/wire-format.md). They are all of the kinds that
 * a reader may skip. A set of seats, or of wishes, has a bit for each.
 */

enum {
  AJUL_MAX_CHAT_SIZE = 240,
  AJUL_MAX_NAMED_SPECTATORS = 8,
};

typedef enum {
  AJUL_PHRASE_NONE,
  AJUL_PHRASE_HELLO,
  AJUL_PHRASE_GOOD_LUCK,
  AJUL_PHRASE_NICE_MOVE,
  AJUL_PHRASE_OOPS,
  AJUL_PHRASE_THANKS,
  AJUL_PHRASE_GOOD_GAME,
  AJUL_N_PHRASES,
} AjulPhrase;

/* What a person can ask of the others. */
typedef enum {
  AJUL_WISH_NONE,
  AJUL_WISH_TAKEBACK,
  AJUL_WISH_PAUSE,
  AJUL_WISH_RESUME,
  AJUL_WISH_REMATCH,
  AJUL_N_WISHES,
} AjulWish;

typedef enum {
  AJUL_RULING_NONE,

  /* How a request ends, which everyone is told. */
  AJUL_RULING_GRANTED,
  AJUL_RULING_DECLINED,
  AJUL_RULING_WITHDRAWN,
  AJUL_RULING_UNANSWERED,
  AJUL_RULING_OVERTAKEN,

  /* Why one is not put to the others, which only its sender is told. */
  AJUL_RULING_NOT_OFFERED,
  AJUL_RULING_BUSY,
  AJUL_RULING_TOO_SOON, /* with no wish: a line of chat was dropped */
  AJUL_RULING_NO_MOVE,
  AJUL_RULING_AWAY,
  AJUL_RULING_RESERVED, /* the pause is still another seat's to end */
  AJUL_N_RULINGS,
} AjulRuling;

typedef enum {
  AJUL_AUDIENCE_NOBODY,
  AJUL_AUDIENCE_SPECTATORS,
  AJUL_AUDIENCE_ALL,
} AjulAudience;

/* A request that waits for answers. */
typedef struct {
  AjulWish wish;
  guint8 number; /* tells it from the one before */
  int asker;
  guint awaited; /* seats */
} AjulRequest;

/* How things stand for one computer at the table. */
typedef struct {
  guint seats;           /* those of its own people */
  guint offered;         /* the wishes that they may have */
  AjulAudience audience; /* who would hear them */
  guint gone;            /* the seats whose guests have left after the game */
  AjulRequest request;
  int pauser; /* whose wish the present pause was */
  AjulSeries series;
  guint n_spectators;
  AjulName spectators[AJUL_MAX_NAMED_SPECTATORS]; /* the first few */
} AjulCompanyStatus;

#define AJUL_COMPANY_STATUS_INIT                                                                   \
  ((AjulCompanyStatus){ .request.asker = RULES_NO_SEAT, .pauser = RULES_NO_SEAT })

typedef struct {
  AjulPhrase phrase;
  char text[AJUL_MAX_CHAT_SIZE + 1]; /* safe to show on one line; empty with a phrase */
} AjulWords;

/* The comments name the fields that each one uses. */
typedef enum {
  AJUL_COMPANY_ATTEND = AJUL_GUEST_FIRST_OPTIONAL, /* stays */
  AJUL_COMPANY_SAY,                                /* words */
  AJUL_COMPANY_ASK,                                /* wish */
  AJUL_COMPANY_ANSWER,                             /* number, agrees */

  AJUL_COMPANY_GAME = AJUL_HOST_FIRST_OPTIONAL, /* number, stays */
  AJUL_COMPANY_STATUS,                          /* status */
  AJUL_COMPANY_SAID,                            /* seat, is_own, name, words */
  AJUL_COMPANY_RULING,                          /* wish, ruling, seat */
} AjulCompanyMessageKind;

typedef struct {
  AjulCompanyMessageKind kind;
  gboolean stays; /* it can answer at any time, and does not leave when the game ends */
  guint number;
  gboolean agrees;
  int seat;
  gboolean is_own;
  AjulName name;
  AjulWords words;
  AjulWish wish;
  AjulRuling ruling;
  AjulCompanyStatus status;
} AjulCompanyMessage;

/* Any @text, made safe and trimmed. FALSE if that is too long. */
gboolean ajul_words_set_text (AjulWords *self, const char *text);

GBytes *ajul_company_message_write (const AjulCompanyMessage *self);

/* FALSE for what must be skipped. */
gboolean ajul_company_message_read (AjulCompanyMessage *self, GBytes *bytes);

G_END_DECLS
