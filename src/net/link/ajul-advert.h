/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef enum {
  AJUL_LISTING_PENDING, /* Avahi has yet to settle the computer's name, or the game's */
  AJUL_LISTING_LISTED,
  AJUL_LISTING_NO_AVAHI,
  AJUL_LISTING_REFUSED,
} AjulListing;

#define AJUL_TYPE_ADVERT (ajul_advert_get_type ())

/* Lists a hosted game on the local network whenever Avahi lets it, until it is dropped. It tells a
 * name and a port, and nothing that lets anyone in.
 *
 * Signals:
 *   changed ()  in the listing
 */
G_DECLARE_FINAL_TYPE (AjulAdvert, ajul_advert, AJUL, ADVERT, GObject)

AjulAdvert *ajul_advert_new (const char *name, guint16 port);

AjulListing ajul_advert_get_listing (AjulAdvert *self);

G_END_DECLS
