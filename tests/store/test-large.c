/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Records of awkward shapes up to the size limit. With -m perf it reports the CPU time of reading,
 * copying and writing each at 1, 2 and 4 MiB.
 */

#include <time.h>

#include "record-testing.h"
#include "rules/legal.h"
#include "rules/notation.h"

#define DEAL "Deal: ABDE ABEE ABBC CCDE BBCD\n"
#define GAME "Ajul: 1\nPlayers: 2\n" DEAL
#define ROUND "4D3 5C5 3A4 1B4 0D1 2AF 0EF 0B4 0C5 0AF"

enum {
  MEBIBYTE = 1024 * 1024,
  LONGEST_PIECE = 160,
  ROUND_LENGTH = 10,
  WIDTH = 240,
};

typedef struct {
  const char *name;
  const char *start;
  const char *piece; /* is repeated; NULL for variations */
  const char *end;
  void (*append_variation) (GString *text, guint number);
} Shape;

/* A node takes only so many alternatives, so the variations form chains that each start at a copy
 * of the deal. In a chain, WIDTH variations leave the last of those before them, a step later.
 */
static void
append_wide (GString *text, guint number)
{
  guint index = (number - 1) % (1 + WIDTH * ROUND_LENGTH);
  guint step = index == 0 ? 0 : (index - 1) / WIDTH;
  guint parent = index == 0 ? 0 : number - 1 - (index - 1) % WIDTH;

  g_string_append_printf (text, "Variation %u: %u/%u\n", number, parent, index == 0 ? 0 : step + 1);
  if (index == 0)
    g_string_append (text, "Variation " DEAL);
  g_string_append_printf (text, "Variation Moves: %s\n", &ROUND[strlen ("4D3 ") * step]);
}

/* Each variation leaves the one before, a step later, for as long as a game can last: it is one in
 * which every tile goes to the floor.
 */
static void
append_deep (GString *text, guint number)
{
  static RulesPosition position;
  static guint depth;
  RulesMove moves[RULES_MAX_MOVES];
  char step[RULES_DEAL_TEXT_SIZE];

  if (number == 1 || position.round == RULES_LAST_ROUND) {
    rules_position_init (&position, 2, RULES_WALL_COLOURED, 0);
    depth = 0;
  }

  g_string_append_printf (text, "Variation %u: %u/%u\n", number, depth == 0 ? 0 : number - 1,
                          depth);
  depth++;

  if (position.phase == RULES_PHASE_DEAL) {
    RulesDeal deal = rules_deal_from_seed (&position, number);

    rules_deal_apply (&position, &deal);
    g_string_append_printf (text, "Variation Deal: %s\n",
                            rules_deal_write (&deal, rules_position_n_factories (&position), step));
  } else {
    RulesMove last = moves[rules_list_moves (&position, moves) - 1];

    rules_play (&position, last);
    g_string_append_printf (text, "Variation Moves: %s\n", rules_move_write (last, step));
  }

  g_string_append (text, "Variation Resign: 1\n");
}

static const Shape shapes[] = {
  { "title", "", "a\n", GAME },
  { "blank-lines", GAME, "\n", "" },
  { "comments", GAME, "#\n", "" },
  { "unknown-keys", GAME, "Place: x\n", "" },
  { "long-name", "Ajul: 1\nPlayers: 2\nName 1: ", "é ", "\n" },
  { "long-line", GAME "Moves: ", "1. ", ROUND },
  { "deep-variations", GAME, NULL, "", append_deep },
  { "wide-variations", GAME "Moves: " ROUND "\n", NULL, "", append_wide },
};

static GString *
build (const Shape *shape, gsize size, guint *n_variations)
{
  GString *text = g_string_new (shape->start);

  while (text->len + LONGEST_PIECE < size) {
    if (shape->piece != NULL)
      g_string_append (text, shape->piece);
    else
      shape->append_variation (text, ++*n_variations);
  }

  return g_string_append (text, shape->end);
}

static guint
count_leaves (const AjulRecord *record)
{
  guint n_leaves = 0;

  for (const AjulNode *node = record->root; node != NULL; node = ajul_node_walk (node))
    n_leaves += node->first_child == NULL;

  return n_leaves;
}

static void
test_shape (gconstpointer data)
{
  for (gsize size = g_test_perf () ? MEBIBYTE : AJUL_RECORD_MAX_SIZE; size <= AJUL_RECORD_MAX_SIZE;
       size *= 2) {
    guint n_variations = 0;
    g_autoptr (GString) text = build (data, size, &n_variations);
    clock_t start = clock ();
    g_autoptr (AjulRecord) record = testing_read (text->str);
    g_autoptr (AjulRecord) copy = ajul_record_copy (record);
    g_autofree char *written = ajul_record_write (copy, AJUL_WRITE_ALL);

    g_test_message ("%zu MiB: %.2f s", size / MEBIBYTE,
                    (double) (clock () - start) / CLOCKS_PER_SEC);
    g_assert_cmpuint (count_leaves (copy), ==, n_variations + 1);
    g_assert_nonnull (strstr (written, "Players: 2\n"));
  }
}

static void
test_limit (void)
{
  g_autofree char *text = g_strnfill (AJUL_RECORD_MAX_SIZE + 1, ' ');
  g_autoptr (AjulRecord) record = NULL;
  g_autoptr (GError) error = NULL;

  memcpy (text, GAME, sizeof GAME - 1);
  record = ajul_record_read (text, AJUL_RECORD_MAX_SIZE, NULL, NULL);
  g_assert_nonnull (record);
  g_assert_null (ajul_record_read (text, AJUL_RECORD_MAX_SIZE + 1, NULL, &error));
  g_assert_error (error, AJUL_RECORD_ERROR, AJUL_RECORD_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/large/limit", test_limit);
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++) {
    g_autofree char *path = g_strconcat ("/large/", shapes[i].name, NULL);

    g_test_add_data_func (path, &shapes[i], test_shape);
  }

  return g_test_run ();
}
