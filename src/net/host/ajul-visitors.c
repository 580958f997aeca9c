/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/host/ajul-visitors.h"

gboolean
ajul_visitor_read (AjulVisitor *self, AjulCompanyMessage *message, GBytes *bytes)
{
  if (self->version == AJUL_WIRE_CLASSIC || !ajul_company_message_read (message, bytes)
      || self->attends == (message->kind == AJUL_COMPANY_ATTEND))
    return FALSE;

  if (message->kind == AJUL_COMPANY_ATTEND) {
    self->attends = TRUE;
    self->stays = message->stays;
  }

  return TRUE;
}

static void
visitor_free (gpointer data)
{
  g_autofree AjulVisitor *visitor = data;

  g_clear_pointer (&visitor->status, g_bytes_unref);
}

GPtrArray *
ajul_visitors_new (void)
{
  return g_ptr_array_new_with_free_func (visitor_free);
}

void
ajul_visitors_add (GPtrArray *self,
                   AjulLink *link,
                   int seat,
                   const AjulGuestMessage *hello,
                   const AjulRecord *record)
{
  AjulVisitor visitor = { link, seat, hello->name, hello->version, hello->is_computer };

  /* The log and the result know seats by their names alone. */
  if (seat != RULES_NO_SEAT) {
    g_autofree char *name = ajul_record_dup_distinct_name (record, seat, hello->name.text);

    visitor.name = ajul_name_from_text (name);
  }

  g_ptr_array_add (self, g_memdup2 (&visitor, sizeof visitor));
}

AjulVisitor *
ajul_visitors_find (const GPtrArray *self, AjulLink *link)
{
  for (guint i = 0; i < self->len; i++) {
    if (((AjulVisitor *) self->pdata[i])->link == link)
      return self->pdata[i];
  }

  return NULL;
}

void
ajul_visitors_tell (const GPtrArray *self, GBytes *message)
{
  for (guint i = 0; i < self->len; i++) {
    const AjulVisitor *visitor = self->pdata[i];

    if (visitor->version != AJUL_WIRE_CLASSIC)
      ajul_link_send (visitor->link, g_bytes_ref (message));
  }

  g_bytes_unref (message);
}
