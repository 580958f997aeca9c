/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-game.h"
#include "session/company/ajul-chat.h"

G_BEGIN_DECLS

#define AJUL_TYPE_COMPANY (ajul_company_get_type ())

/* The other people of a network game, as one computer knows them: their chat, their requests and
 * the score of their series. It lasts from game to game, and is the same at a host and at a guest:
 * the host's AjulChair decides, and this only tells and asks.
 *
 * Properties, each plain text or NULL, which notify only when they change:
 *   request     what is being asked, or else whose pause it is
 *   series      the running score, on several lines
 *   spectators
 *
 * Signals:
 *   changed ()                          in the status
 *   news (const char *text)             worth a line
 *   send (AjulCompanyMessage *message)  for the chair
 */
G_DECLARE_FINAL_TYPE (AjulCompany, ajul_company, AJUL, COMPANY, GObject)

AjulChat *ajul_company_get_chat (AjulCompany *self);
const AjulCompanyStatus *ajul_company_get_status (AjulCompany *self);

/* Whether there has ever been anyone to talk to or to show. With older releases there is not. */
gboolean ajul_company_has_gathered (AjulCompany *self);

/* Whether @wish is worth offering. What comes of asking is told as news. */
gboolean ajul_company_offers (AjulCompany *self, AjulWish wish);
void ajul_company_ask (AjulCompany *self, AjulWish wish);

/* Whether the open request waits for a person here, or is by one. */
gboolean ajul_company_is_asked (AjulCompany *self);
gboolean ajul_company_is_asking (AjulCompany *self);

/* A no from whoever asked withdraws the request. FALSE if there is nothing to answer so. */
gboolean ajul_company_answer (AjulCompany *self, gboolean agrees);

/* For sessions. @game has the names. */
void ajul_company_set_game (AjulCompany *self, AjulGame *game);
void ajul_company_hear (AjulCompany *self, const AjulCompanyMessage *message);

/* The chair is out of reach. Only the series is remembered. */
void ajul_company_cut_off (AjulCompany *self);

G_END_DECLS
