/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "net/wire/ajul-wire.h"

G_BEGIN_DECLS

/* What a host has said of its game on one connection, checked against the rules as it comes. Plain
 * data that starts from all zeros.
 */
typedef struct {
  AjulHostMessage welcome;
  AjulHostMessage seats; /* the latest, with the times of any later state */
  GPtrArray *line;       /* an AjulSnapshot for each step; NULL before the welcome */
  gboolean caught_up;    /* all that the welcome announced has come */
  AjulRecord *record;    /* the host's own, once the game has ended */
} AjulTranscript;

/* FALSE if @message cannot follow what came before. */
gboolean ajul_transcript_add (AjulTranscript *self, const AjulHostMessage *message);
void ajul_transcript_clear (AjulTranscript *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AjulTranscript, ajul_transcript_clear)

G_END_DECLS
