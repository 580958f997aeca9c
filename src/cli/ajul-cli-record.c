/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/ajul-cli-record.h"

#include "cli/ajul-cli.h"
#include "store/record/ajul-record-file.h"

enum { MAX_WARNINGS_SHOWN = 20 };

AjulRecord *
ajul_cli_record_load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GArray) warnings = ajul_record_warnings_new ();
  g_autoptr (GError) error = NULL;
  int line = 0;
  AjulRecord *record = ajul_record_load_full (file, NULL, warnings, &line, &error);

  if (record != NULL) {
    ajul_cli_record_warn (path, warnings);
  } else {
    g_autofree char *message = ajul_record_describe_error (path, line, error);

    ajul_cli_fail ("%s", message);
  }

  return record;
}

void
ajul_cli_record_warn (const char *path, const GArray *warnings)
{
  g_auto (GStrv) sentences = ajul_record_warnings_describe (warnings, path, MAX_WARNINGS_SHOWN);

  for (guint i = 0; sentences[i] != NULL; i++)
    g_printerr ("%s\n", sentences[i]);
}
