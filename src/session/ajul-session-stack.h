/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-rating.h"
#include "coach/progress/ajul-progress.h"
#include "session/ajul-session.h"

G_BEGIN_DECLS

#define AJUL_TYPE_SESSION_STACK (ajul_session_stack_get_type ())

/* The sessions of one window or console, of which the top one is shown, and what they share.
 * Disposing it disposes them.
 *
 * Properties, each an object or NULL:
 *   top
 *   company  the AjulCompany of the highest session that has one
 *   below  one that has gone on while covered, and must be able to call its player back. It
 *          notifies too whenever any session starts or stops being "live" or "calling".
 *
 * Signals, with plain text:
 *   ask (AjulSession *unsaved)  a change would lose its moves, and waits for
 *                               ajul_session_stack_answer()
 *   next (AjulSession *old)     it has a rematch, and waits for ajul_session_stack_go_on()
 *   news (const char *text)
 *   problem (const char *heading, const char *text)
 */
G_DECLARE_FINAL_TYPE (AjulSessionStack, ajul_session_stack, AJUL, SESSION_STACK, GObject)

/* @catalogue may be NULL. */
AjulSessionStack *ajul_session_stack_new (AjulCatalogue *catalogue);

AjulSession *ajul_session_stack_get_top (AjulSessionStack *self);
AjulSession *ajul_session_stack_get_below (AjulSessionStack *self);
AjulCompany *ajul_session_stack_get_company (AjulSessionStack *self);
AjulCatalogue *ajul_session_stack_get_catalogue (AjulSessionStack *self);
GCancellable *ajul_session_stack_get_cancellable (AjulSessionStack *self);

/* Who is playing; at first, the first profile. A game that another has begun is left for them to
 * resume, once a session takes its place.
 */
void ajul_session_stack_set_user (AjulSessionStack *self, const AjulUser *user);
const AjulUser *ajul_session_stack_get_user (AjulSessionStack *self);
AjulProgress *ajul_session_stack_get_progress (AjulSessionStack *self);

/* That of who is playing, or of any profile. It is first read when it is first asked for. */
AjulRating *ajul_session_stack_get_rating (AjulSessionStack *self);
AjulRating *ajul_session_stack_get_rating_of (AjulSessionStack *self, int user);

/* Takes @session, which may be in the stack already, and shows it. That ends any aside, and the
 * session that had its role. For NULL it ends the top one, unless that is the user's game.
 */
void ajul_session_stack_show (AjulSessionStack *self, AjulSession *session);
void ajul_session_stack_answer (AjulSessionStack *self, gboolean go_on);

/* Puts the rematch of @old in its place, be that on top or covered. */
void ajul_session_stack_go_on (AjulSessionStack *self, AjulSession *old);

/* A session whose moves would be lost if the program ended now, or NULL. */
AjulSession *ajul_session_stack_find_unsaved (AjulSessionStack *self);

G_END_DECLS
