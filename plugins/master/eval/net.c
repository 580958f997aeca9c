/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "eval/net.h"

#include <string.h>

enum { N_WEIGHTS = sizeof (MasterNet) / sizeof (int16_t) };

static const uint8_t header[MASTER_NET_HEADER_SIZE] = { 'A', 'j', 'u', 'l',
                                                        'N', 'e', 't', MASTER_NET_VERSION };

bool
master_net_read (MasterNet *net, const uint8_t *bytes, size_t size)
{
  int16_t *weights = (int16_t *) net;

  if (size != MASTER_NET_FILE_SIZE || memcmp (bytes, header, sizeof header) != 0)
    return false;

  bytes += sizeof header;
  for (size_t i = 0; i < N_WEIGHTS; i++)
    weights[i] = (int16_t) (bytes[2 * i] | bytes[2 * i + 1] << 8);

  return true;
}

void
master_net_write (const MasterNet *net, uint8_t bytes[MASTER_NET_FILE_SIZE])
{
  const uint16_t *weights = (const uint16_t *) net;

  memcpy (bytes, header, sizeof header);
  bytes += sizeof header;
  for (size_t i = 0; i < N_WEIGHTS; i++) {
    bytes[2 * i] = (uint8_t) weights[i];
    bytes[2 * i + 1] = (uint8_t) (weights[i] >> 8);
  }
}
