/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "net/wire/ajul-secret.h"

#include <glib/gi18n.h>
#include <gnutls/crypto.h>
#include <gnutls/x509.h>

#define SUBJECT "CN=Ajul table"

enum {
  X509_VERSION = 3,
  THOUSAND = 1000,
};

AjulSecret
ajul_secret_random (void)
{
  AjulSecret secret;
  int status = gnutls_rnd (GNUTLS_RND_KEY, secret.bytes, sizeof secret);

  /* Going on would hand out a secret that anyone can guess. */
  if (status < 0)
    g_error ("No random numbers: %s", gnutls_strerror (status));

  return secret;
}

gboolean
ajul_secret_equal (const AjulSecret *a, const AjulSecret *b)
{
  return gnutls_memcmp (a, b, sizeof *a) == 0;
}

AjulDigest
ajul_digest_of (const void *data, gsize size)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  AjulDigest digest;
  gsize digest_size = sizeof digest;

  g_checksum_update (checksum, data, (gssize) size);
  g_checksum_get_digest (checksum, digest.bytes, &digest_size);

  return digest;
}

gboolean
ajul_digest_equal (const AjulDigest *a, const AjulDigest *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

static int
sign_certificate (gnutls_x509_crt_t certificate, gnutls_x509_privkey_t key)
{
  const guint8 serial = 1;
  int status = gnutls_x509_privkey_generate (key, GNUTLS_PK_ECDSA,
                                             GNUTLS_CURVE_TO_BITS (GNUTLS_ECC_CURVE_SECP256R1), 0);

  if (status >= 0)
    status = gnutls_x509_crt_set_key (certificate, key);
  if (status >= 0)
    status = gnutls_x509_crt_set_version (certificate, X509_VERSION);
  if (status >= 0)
    status = gnutls_x509_crt_set_serial (certificate, &serial, sizeof serial);
  if (status >= 0)
    status = gnutls_x509_crt_set_dn (certificate, SUBJECT, NULL);
  /* Guests go by the pin alone, so the dates say "always", whatever their clocks show. */
  if (status >= 0)
    status = gnutls_x509_crt_set_activation_time (certificate, 0);
  if (status >= 0)
    status = gnutls_x509_crt_set_expiration_time (certificate, (time_t) -1);
  if (status >= 0)
    status = gnutls_x509_crt_sign2 (certificate, certificate, key, GNUTLS_DIG_SHA256, 0);

  return status;
}

char *
ajul_certificate_generate (GError **error)
{
  gnutls_x509_privkey_t key = NULL;
  gnutls_x509_crt_t certificate = NULL;
  gnutls_datum_t key_pem = { 0 };
  gnutls_datum_t certificate_pem = { 0 };
  char *pem = NULL;
  int status = gnutls_x509_privkey_init (&key);

  if (status >= 0)
    status = gnutls_x509_crt_init (&certificate);
  if (status >= 0)
    status = sign_certificate (certificate, key);
  if (status >= 0)
    status = gnutls_x509_privkey_export2_pkcs8 (key, GNUTLS_X509_FMT_PEM, NULL, GNUTLS_PKCS_PLAIN,
                                                &key_pem);
  if (status >= 0)
    status = gnutls_x509_crt_export2 (certificate, GNUTLS_X509_FMT_PEM, &certificate_pem);

  if (status >= 0)
    pem = g_strdup_printf ("%.*s%.*s", (int) key_pem.size, key_pem.data, (int) certificate_pem.size,
                           certificate_pem.data);
  else
    g_set_error (error, G_TLS_ERROR, G_TLS_ERROR_MISC,
                 /* Translators: %s is the cause. */
                 _("The table’s keys could not be made: %s"), gnutls_strerror (status));

  gnutls_free (key_pem.data);
  gnutls_free (certificate_pem.data);
  gnutls_x509_crt_deinit (certificate);
  gnutls_x509_privkey_deinit (key);

  return pem;
}

AjulDigest
ajul_certificate_get_pin (GTlsCertificate *certificate)
{
  g_autoptr (GByteArray) der = NULL;

  g_object_get (certificate, "certificate", &der, NULL);

  return ajul_digest_of (der->data, der->len);
}

char *
ajul_check_code (const AjulDigest *pin, const AjulSecret *host_nonce, const AjulSecret *guest_nonce)
{
  struct {
    AjulDigest pin;
    AjulSecret nonces[2];
  } input = { *pin, { *host_nonce, *guest_nonce } };
  AjulDigest digest = ajul_digest_of (&input, sizeof input);
  guint32 number;

  memcpy (&number, digest.bytes, sizeof number);
  number = GUINT32_FROM_BE (number);

  return g_strdup_printf ("%03u %03u", number / THOUSAND % THOUSAND, number % THOUSAND);
}

char *
ajul_bytes_to_text (const void *bytes, gsize size)
{
  char *text = g_base64_encode (bytes, size);

  g_strdelimit (text, "+", '-');
  g_strdelimit (text, "/", '_');

  return g_strdelimit (text, "=", '\0');
}

gboolean
ajul_bytes_from_text (const char *text, void *bytes, gsize size)
{
  g_autofree char *padded = g_strconcat (text, "===", NULL);
  g_autofree guint8 *decoded = NULL;
  g_autofree char *again = NULL;
  gsize decoded_size;

  g_strdelimit (padded, "-", '+');
  g_strdelimit (padded, "_", '/');
  decoded = g_base64_decode (padded, &decoded_size);
  if (decoded_size != size)
    return FALSE;

  /* GLib skips what is not base64. */
  memcpy (bytes, decoded, size);
  again = ajul_bytes_to_text (bytes, size);

  return g_str_equal (again, text);
}
