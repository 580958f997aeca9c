/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/ajul-manifest.h"

G_BEGIN_DECLS

/* Beyond these, the wrong folder was chosen, or a file was made to fill the disk. */
enum {
  AJUL_CONTENTS_MAX_DEPTH = 32,
  AJUL_CONTENTS_MAX_FILES = 20000, /* with the folders */
};

/* What of a plugin's folder is installed or packed, and what is left out. All paths are relative to
 * that folder.
 */
typedef struct {
  char *folder;
  GPtrArray *paths; /* ordinary files and folders, sorted, each folder before what it holds */
  GPtrArray *environments;
  GPtrArray *links; /* and devices, pipes and sockets */
} AjulContents;

/* It reads the disk, and follows no link. */
AjulContents *ajul_contents_list (const char *folder, GError **error);
void ajul_contents_free (AjulContents *self);

/* Tells of a link that would be at the full path @path, had it been unpacked. */
void ajul_contents_add_link (AjulContents *self, const char *path);

/* Sentences that name the environments and links that are left out, or NULL if there are none. */
char *ajul_contents_describe_left_out (const AjulContents *self);

/* Fails if the command of @manifest names something that is left out. */
gboolean ajul_contents_check_command (const AjulContents *self,
                                      const AjulManifest *manifest,
                                      GError **error);

/* Fails if there are more files, or more levels of folders, than a plugin may have. */
gboolean ajul_contents_check_count (guint n_files, guint depth, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulContents, ajul_contents_free)

G_END_DECLS
