/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-record.h"
#include "net/wire/ajul-wire-company.h"

G_BEGIN_DECLS

/* The company at a table in sentences of plain text. @record has the names. Each gives NULL where
 * there is nothing to say.
 */

/* The open request, or else whose pause it is. */
char *ajul_describe_request (const AjulCompanyStatus *status, const AjulRecord *record);
char *ajul_describe_ruling (const AjulCompanyMessage *message,
                            const AjulCompanyStatus *status,
                            const AjulRecord *record);

/* A heading, and a line for each seat. */
char *ajul_describe_series (const AjulSeries *series, const AjulRecord *record);
char *ajul_describe_spectators (const AjulCompanyStatus *status);
char *ajul_describe_parting (const AjulRecord *record, int seat);

/* Not a sentence, but a name. No spectator can pass for a seat. */
char *ajul_describe_speaker (const AjulRecord *record, int seat, const AjulName *name);
const char *ajul_describe_audience (AjulAudience audience);
const char *ajul_describe_haste (void);

G_END_DECLS
