/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/host/ajul-visitors.h"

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

AjulVisitor *
ajul_visitors_add (GPtrArray *self, AjulLink *link, int seat, const AjulGuestMessage *hello)
{
  AjulVisitor *visitor = g_new (AjulVisitor, 1);

  *visitor = (AjulVisitor){ link, seat, hello->name, hello->version, hello->is_computer };
  g_ptr_array_add (self, visitor);

  return visitor;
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
