/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* All the cryptography that GIO does not offer, by GnuTLS. */

/* 128 random bits: an invitation's secret, a seat's token, or a nonce. */
typedef struct {
  guint8 bytes[16];
} AjulSecret;

/* A SHA-256 digest. That of the host's certificate is called its pin. */
typedef struct {
  guint8 bytes[32];
} AjulDigest;

AjulSecret ajul_secret_random (void);

/* Takes the same time wherever they differ. */
gboolean ajul_secret_equal (const AjulSecret *a, const AjulSecret *b);

AjulDigest ajul_digest_of (const void *data, gsize size);
gboolean ajul_digest_equal (const AjulDigest *a, const AjulDigest *b);

/* A new private key and a certificate that it signed, as PEM. */
char *ajul_certificate_generate (GError **error);
AjulDigest ajul_certificate_get_pin (GTlsCertificate *certificate);

/* Six digits, as "123 456", that differ between two ends if a third sits between them. */
char *ajul_check_code (const AjulDigest *pin,
                       const AjulSecret *host_nonce,
                       const AjulSecret *guest_nonce);

/* Bytes as URL-safe base64 without padding, and back. Reading wants exactly @size bytes. */
char *ajul_bytes_to_text (const void *bytes, gsize size);
gboolean ajul_bytes_from_text (const char *text, void *bytes, gsize size);

G_END_DECLS
