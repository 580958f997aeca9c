/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "base/ajul-paths.h"

#include <libintl.h>
#include <locale.h>
#include <string.h>

enum { MAX_BUILD_DEPTH = 3 };

static char *
find_build_root (const char *program_dir)
{
  g_autofree char *dir = g_strdup (program_dir);

  for (int depth = 0; depth <= MAX_BUILD_DEPTH; depth++) {
    g_autofree char *mark = g_build_filename (dir, "ajul-build-root", NULL);
    char *parent;

    if (g_file_test (mark, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&dir);

    parent = g_path_get_dirname (dir);
    g_free (dir);
    dir = parent;
  }

  return NULL;
}

static char *
find_prefix (const char *program_dir)
{
  static const char *const program_dirs[] = { "/" AJUL_BINDIR, "/" AJUL_LIBEXECDIR };

  for (gsize i = 0; i < G_N_ELEMENTS (program_dirs); i++) {
    /* The slash stays, as the prefix may be the root. */
    if (g_str_has_suffix (program_dir, program_dirs[i]))
      return g_strndup (program_dir, strlen (program_dir) - strlen (program_dirs[i]) + 1);
  }

  return NULL;
}

char *
ajul_paths_locate (const char *installed, const char *uninstalled)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *program_dir = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *prefix = find_prefix (program_dir);
  /* The prefix is asked first, as it may lie inside a build directory. */
  g_autofree char *build_root = prefix == NULL ? find_build_root (program_dir) : NULL;

  if (build_root != NULL)
    return g_canonicalize_filename (uninstalled, build_root);

  return g_canonicalize_filename (installed, prefix != NULL ? prefix : AJUL_PREFIX);
}

char *
ajul_paths_user_data (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "ajul", name, NULL);
}

void
ajul_paths_init_locale (void)
{
  g_autofree char *locale_dir = ajul_paths_locate (AJUL_LOCALEDIR, "po");

  setlocale (LC_ALL, "");
  /* With no locale set, as in a container, GLib would print "?" for all that is not ASCII. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, locale_dir);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
