/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/progress/ajul-progress.h"
#include "players/ajul-level.h"

G_BEGIN_DECLS

#define AJUL_TYPE_LIBRARY_ENTRY (ajul_library_entry_get_type ())

/* One past game, which never changes. A file that cannot be read has an entry too. */
G_DECLARE_FINAL_TYPE (AjulLibraryEntry, ajul_library_entry, AJUL, LIBRARY_ENTRY, GObject)

struct _AjulLibraryEntry {
  GObject parent_instance;

  char *path;
  gint64 time; /* when the game began, or else when it was saved; in seconds since 1970 */
  char *fault; /* translated, plain text on why it cannot be read; or NULL */
  int level;   /* of all the opponents of its only person, or 0 */
  gboolean is_rated;
  gboolean is_reviewed;
  gboolean has_notes;
  gboolean is_open; /* a window, here or in another process, is playing it */

  /*< private >*/
  char *names;
  char *position;
  guint resigned;
  guint you;
  gboolean timed_out;
};

/* A record with the names of the game, which starts where its line ends. NULL if it has a fault. */
AjulRecord *ajul_library_entry_dup_outline (AjulLibraryEntry *self);

typedef enum {
  AJUL_RESULT_ANY,
  AJUL_RESULT_WON,
  AJUL_RESULT_LOST,
  AJUL_RESULT_UNFINISHED,
} AjulResult;

enum { AJUL_OPPONENT_PERSON = AJUL_N_LEVELS + 1 };

/* All zeroes let every game pass. */
typedef struct {
  const char *text;     /* each of its words is in the names, the notes or the title */
  AjulResult result;    /* of the profile's own seat */
  int opponent;         /* a level, or AJUL_OPPONENT_PERSON */
  const char *rule_set; /* the name of a wall, or of special factories */
  gboolean is_rated;
  gboolean is_reviewed;
} AjulGameFilter;

/* Lists the games that the profile owns or has played in, newest first. ajul_work_finish() gives a
 * GPtrArray of AjulLibraryEntry.
 */
void ajul_progress_search_async (AjulProgress *self,
                                 const AjulGameFilter *filter,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);

G_END_DECLS
