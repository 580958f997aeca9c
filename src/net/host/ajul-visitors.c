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

static gboolean
is_name_taken (const AjulRecord *record, int seat, const AjulName *name)
{
  for (int other = 0; other < ajul_record_get_n_seats (record); other++) {
    if (other != seat && g_strcmp0 (record->names[other], name->text) == 0)
      return TRUE;
  }

  return FALSE;
}

/* The log and the result know seats by their names alone. */
static AjulName
number_name (const AjulRecord *record, int seat, const AjulName *wanted)
{
  AjulName name = *wanted;

  for (int number = 2; number <= RULES_MAX_SEATS && is_name_taken (record, seat, &name); number++) {
    g_autofree char *text = g_strdup_printf ("%s %d", wanted->text, number);

    name = ajul_name_from_text (text);
  }

  return name;
}

void
ajul_visitors_add (GPtrArray *self,
                   AjulLink *link,
                   int seat,
                   const AjulGuestMessage *hello,
                   const AjulRecord *record)
{
  AjulVisitor visitor = { link, seat, hello->name, hello->version, hello->is_computer };

  if (seat != RULES_NO_SEAT)
    visitor.name = number_name (record, seat, &hello->name);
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
