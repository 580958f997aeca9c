/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/ajul-cli.h"
#include "rules/perft.h"
#include "store/record/ajul-record-pasted.h"

int
ajul_cli_perft (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  RulesPosition position;
  guint64 depth;

  if (!ajul_cli_parse (&argc, &argv,
                       _("POSITION DEPTH"),
                          _("Counts the sequences of exactly DEPTH moves before the next deal."),
                             NULL))
    return AJUL_EXIT_USAGE;

  if (argc != 3)
    return ajul_cli_usage (_("Give a position, in quotes, and a depth."));
  if (!g_ascii_string_to_unsigned (argv[2], 10, 0, G_MAXINT, &depth, NULL))
    return ajul_cli_usage (_("The depth must be a whole number, 0 or more, not “%s”."), argv[2]);

  if (!ajul_record_read_position (argv[1], &position, &error))
    return ajul_cli_fail ("%s", error->message);

  g_print ("%" G_GUINT64_FORMAT "\n", (guint64) rules_perft (&position, (int) depth));

  return AJUL_EXIT_SUCCESS;
}
