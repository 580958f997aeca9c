/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/tournament/ajul-roll.h"

#include "base/ajul-work.h"
#include "players/ajul-players.h"
#include "players/ajul-plugins.h"
#include "players/install/ajul-install.h"

#define PACKED_PATTERN "(\\.ajul)?\\.(zip|tar(\\.(gz|bz2|xz|zst))?|tgz|tbz2?|txz|tzst|7z|rar)$"
#define PLUGIN_PATTERN "\\" AJUL_MANIFEST_SUFFIX "$"

typedef struct {
  AjulTournament *tournament;
  GCancellable *stop;
  int n_called;
} Call;

/* Where the suffix of a file begins if @pattern matches it, or else -1. */
static int
find_suffix (const char *path, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start = -1;

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR) && g_regex_match (regex, path, 0, &match))
    g_match_info_fetch_pos (match, 0, &start, NULL);

  return start;
}

static char *
name_after_file (const char *path)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  int suffix = find_suffix (whole, PACKED_PATTERN "|" PLUGIN_PATTERN);

  if (suffix >= 0)
    whole[suffix] = '\0';

  return g_path_get_basename (whole);
}

/* Not a plugin's own folder, which may have another .plugin file in a build folder. */
static gboolean
is_collection (const char *folder)
{
  g_autoptr (GPtrArray) beside = ajul_manifest_list_files (folder, FALSE);
  g_autoptr (GPtrArray) all = ajul_manifest_list_files (folder, TRUE);
  g_autofree char *build_file = g_build_filename (folder, "meson.build", NULL);

  if (beside->len == 1)
    return all->len > 2;

  return g_file_test (folder, G_FILE_TEST_IS_DIR)
         && (all->len > 1 || !g_file_test (build_file, G_FILE_TEST_EXISTS));
}

/* Whatever may have been handed in is entered, so that none is left out without a word. */
static gboolean
may_be_entrant (const char *path, const char *name)
{
  if (name[0] == '.' || g_str_equal (name, "__MACOSX") || g_str_equal (name, "__pycache__"))
    return FALSE;

  return g_file_test (path, G_FILE_TEST_IS_DIR)
         || find_suffix (path, PACKED_PATTERN "|" PLUGIN_PATTERN) >= 0;
}

static GPtrArray *
list_hand_ins (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  /* What stands before a colon would be taken for the name of a plugin. */
  const char *prefix = folder[strcspn (folder, ":/")] == ':' ? "." : "";
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *entry;

  while (dir != NULL && (entry = g_dir_read_name (dir)) != NULL) {
    g_autofree char *path = g_build_filename (prefix, folder, entry, NULL);

    if (may_be_entrant (path, entry))
      g_ptr_array_add (paths, g_steal_pointer (&path));
  }

  g_ptr_array_sort (paths, ajul_manifest_compare_paths);

  return paths;
}

/* A course's web site may put the file of each student in a folder of its own. */
static void
enter_hand_in (GPtrArray *entrants, const char *path)
{
  g_autoptr (GPtrArray) inside = list_hand_ins (path);
  gboolean is_wrapped = inside->len == 1 && find_suffix (inside->pdata[0], PACKED_PATTERN) >= 0;
  g_autofree char *name = name_after_file (path);

  ajul_entrants_add (entrants, is_wrapped ? inside->pdata[0] : path, name);
}

static gboolean
enter_collection (GPtrArray *entrants, const char *folder)
{
  g_autoptr (GPtrArray) paths = NULL;

  if (!is_collection (folder))
    return FALSE;

  paths = list_hand_ins (folder);
  for (guint i = 0; i < paths->len; i++)
    enter_hand_in (entrants, paths->pdata[i]);

  return paths->len > 0;
}

void
ajul_roll_enter (AjulTournament *tournament, const char *word)
{
  g_autoptr (AjulSpec) spec = ajul_spec_parse (word, AJUL_SPEC_FROM_USER, NULL);
  g_autoptr (AjulManifest) installed = ajul_plugins_find (word, NULL);
  g_autofree char *base = NULL;
  g_autofree char *name = NULL;

  if (installed == NULL && enter_collection (tournament->entrants, word))
    return;

  if (find_suffix (word, PACKED_PATTERN) >= 0) {
    name = name_after_file (word);
  } else if (spec != NULL && spec->kind == AJUL_SPEC_PATH) {
    base = name_after_file (spec->name);
    name = g_strconcat (base, word + strlen (spec->name), NULL);
  } else if (spec != NULL && spec->kind == AJUL_SPEC_ENGINE) {
    g_auto (GStrv) words = NULL;

    g_shell_parse_argv (spec->name, NULL, &words, NULL);
    name = g_path_get_basename (words[0]);
  }

  ajul_entrants_add (tournament->entrants, word, name != NULL ? name : word);
}

static void
add_file (GChecksum *checksum, const char *path)
{
  g_autoptr (GMappedFile) file =
    g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;

  if (file != NULL)
    g_checksum_update (checksum, (const guchar *) g_mapped_file_get_contents (file),
                       (gssize) g_mapped_file_get_length (file));
}

static char *
compute_checksum (const char *player)
{
  g_autoptr (AjulSpec) spec = ajul_spec_parse (player, AJUL_SPEC_FROM_USER, NULL);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (AjulManifest) manifest = NULL;
  g_auto (GStrv) code = NULL;

  if (spec->kind == AJUL_SPEC_ENGINE) {
    g_auto (GStrv) words = NULL;

    g_shell_parse_argv (spec->name, NULL, &words, NULL);
    code = ajul_manifest_list_code (&(AjulManifest){ .command = words });
  } else {
    manifest = spec->kind == AJUL_SPEC_PATH ? ajul_manifest_find (spec->name, NULL)
                                            : ajul_plugins_find (spec->name, NULL);
  }

  if (manifest != NULL) {
    add_file (checksum, manifest->path);
    code = ajul_manifest_list_code (manifest);
  }

  for (char **path = code; path != NULL && *path != NULL; path++)
    add_file (checksum, *path);

  return g_strdup (g_checksum_get_string (checksum));
}

static gboolean
unpack (AjulEntrant *entrant, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) links = g_ptr_array_new_with_free_func (g_free);

  if (find_suffix (entrant->player, PACKED_PATTERN) < 0)
    return TRUE;

  g_clear_pointer (&entrant->spec, g_free);
  entrant->scratch = g_dir_make_tmp ("ajul-entrant-XXXXXX", error);
  if (entrant->scratch != NULL)
    entrant->spec =
      ajul_install_unpack (entrant->player, entrant->scratch, links, cancellable, error);

  return entrant->spec != NULL;
}

static void
call_entrant (const Call *call, AjulEntrant *entrant)
{
  const AjulTournament *tournament = call->tournament;
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulPlayer) player =
    unpack (entrant, call->stop, &error)
      ? ajul_players_load (entrant->spec, AJUL_SPEC_FROM_USER, call->stop, &error)
      : NULL;

  if (player != NULL && ajul_entrant_is_command (entrant)) {
    g_free (entrant->name);
    entrant->name = g_strdup (ajul_players_get_name (player));
  }

  if (player != NULL
      && ajul_players_check_format (player, tournament->n_seats, tournament->terms.rule_set,
                                    &error)) {
    entrant->checksum = compute_checksum (entrant->spec);
  } else {
    entrant->absence = player != NULL ? AJUL_ABSENT_UNSUPPORTED : AJUL_ABSENT_NOT_LOADED;
    entrant->reason = g_strdup (error->message);
  }
}

static gpointer
call_thread (gpointer data)
{
  Call *call = data;
  GPtrArray *entrants = call->tournament->entrants;
  guint index;

  while ((index = (guint) g_atomic_int_add (&call->n_called, 1)) < entrants->len
         && !g_cancellable_is_cancelled (call->stop))
    call_entrant (call, entrants->pdata[index]);

  return NULL;
}

void
ajul_roll_call (AjulTournament *tournament, guint n_jobs, GCancellable *cancellable)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  Call call = { tournament, stop };

  ajul_work_spread (n_jobs, call_thread, &call, cancellable, stop);
  ajul_entrants_tell_apart (tournament->entrants);
}
