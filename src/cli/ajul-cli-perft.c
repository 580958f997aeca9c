/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/ajul-cli.h"

int
ajul_cli_perft (int argc, char **argv)
{
  return ajul_cli_fail ("not built yet");
}
