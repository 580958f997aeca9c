/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/helper/ajul-command.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "players/ajul-player-error.h"
#include "players/ajul-plugins.h"

static void
explain_missing (const char *program, GError **error)
{
  const AjulPlayersError code = AJUL_PLAYERS_ERROR_LOAD;
  gboolean is_searched = strchr (program, G_DIR_SEPARATOR) == NULL;
  gboolean is_here = g_file_test (program, G_FILE_TEST_IS_REGULAR);
  g_autofree char *found = g_find_program_in_path (program);

  if (found != NULL)
    ajul_players_fail (
      error, code,
      _("Its program “%s” needs an interpreter that is missing. In a script, check the first line, which must not end as on Windows"),
        program);
  else if (is_searched && is_here)
    ajul_players_fail (
      error, code,
      _("Its program “%1$s” is not on the PATH. For the one in its folder, write “./%1$s”"),
         program);
  else if (!is_searched && !g_path_is_absolute (program))
    ajul_players_fail (error, code, _("Its program “%s” is not in its folder"), program);
  else if (ajul_plugins_are_sandboxed ())
    ajul_players_fail (error, code,
                       _("Its program “%s” does not exist inside the Flatpak"), program);
  else if (is_searched)
    ajul_players_fail (error, code,
                       _("Its program “%s” is not installed, or not on the PATH"), program);
  else
    ajul_players_fail (error, code, _("Its program “%s” does not exist"), program);
}

void
ajul_command_exec (const AjulManifest *manifest, GError **error)
{
  const char *program = manifest->command[0];
  int number;

  if (chdir (manifest->folder) == 0)
    execvp (program, manifest->command);
  number = errno;

  /* A folder on the PATH that cannot be searched gives EACCES for any missing program. */
  if (number == ENOENT || (number == EACCES && !g_file_test (program, G_FILE_TEST_EXISTS)))
    explain_missing (program, error);
  else if (number == EACCES && g_file_test (program, G_FILE_TEST_IS_REGULAR))
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                       /* Translators: "chmod +x" is a command. */
                       _("Its program “%s” is not executable. Make it so with “chmod +x”"),
                          program);
  else
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD,
                       _("Its program “%1$s” cannot be run: %2$s"), program, g_strerror (number));
}
