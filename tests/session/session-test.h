/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/ajul-opening.h"

G_BEGIN_DECLS

/* The test's own time limit ends a wait that never does. */
#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

#define HEADER "Ajul: 1\nPlayers: 2\nSeed: 1\n"
#define DEAL "Deal: ABDE ABEE ABBC CCDE BBCD\n"
#define TWO_PEOPLE HEADER DEAL

/* A stack as a window or a console would hold it, and all that it has said. */
typedef struct {
  AjulSessionStack *stack;
  GString *said;
  int n_questions;
} View;

/* Runs the tests in a data folder of their own, which is emptied after each. */
void test_init (int *argc, char ***argv);
void test_add (const char *path, void (*test) (View *view));
int test_run (void);

void view_open (View *view);
void view_close (View *view);
AjulSession *view_top (View *view);

/* Shows @session, which it takes and returns, and settles. */
AjulSession *view_show (View *view, AjulSession *session);
AjulSession *view_show_text (View *view, const char *text);

/* Shows the library's only game. */
AjulSession *view_open_stored (View *view);

/* Until the disk and the main loop have nothing left to do. */
void settle (void);

AjulRecord *read_record (const char *text);
char *read_case (const char *name);
char *export_text (AjulSession *session);

/* A path in the data folder, valid for ever. */
const char *data_path (const char *name);
char *read_file (const char *path);
void write_file (const char *path, const char *text);

/* The paths of the files in a data folder with that suffix. */
GPtrArray *list_files (const char *folder, const char *suffix);
guint count_files (const char *folder, const char *suffix);

/* Waits for the turn, plays @move or any if that is NULL, and settles. */
void play (AjulSession *session, const char *move);
AjulNode *get_present (AjulSession *session);

G_END_DECLS
