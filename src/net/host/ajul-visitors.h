/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/ajul-rate.h"
#include "net/link/ajul-link.h"
#include "net/wire/ajul-wire-company.h"

G_BEGIN_DECLS

/* What a host knows of a guest or a spectator, for as long as one connection lasts. */
typedef struct {
  AjulLink *link;
  int seat; /* RULES_NO_SEAT for a spectator */
  AjulName name;
  guint version;
  gboolean is_computer;
  gboolean attends; /* it reads what the company says */
  gboolean stays;

  /* For whoever speaks with it. */
  AjulRate rate;
  GBytes *status; /* the last that it was sent */
} AjulVisitor;

/* FALSE for what must be skipped: all before it attends, and a second attendance. */
gboolean ajul_visitor_read (AjulVisitor *self, AjulCompanyMessage *message, GBytes *bytes);

/* An array that owns an AjulVisitor for each, but not their links. */
GPtrArray *ajul_visitors_new (void);

/* A guest's name gets a number if another seat of @record has it. */
void ajul_visitors_add (GPtrArray *self,
                        AjulLink *link,
                        int seat,
                        const AjulGuestMessage *hello,
                        const AjulRecord *record);
AjulVisitor *ajul_visitors_find (const GPtrArray *self, AjulLink *link);

/* Sends @message, which it takes, to all who speak the second version. */
void ajul_visitors_tell (const GPtrArray *self, GBytes *message);

G_END_DECLS
