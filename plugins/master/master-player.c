/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "master-player.h"

#include <glib/gi18n-lib.h>

#include "ajul/ajul-private.h"
#include "levels.h"
#include "search/search.h"
#include "weights.h"

enum {
  MIN_MEMORY_MIB = 16,
  DEFAULT_MEMORY_MIB = 128,
  MAX_MEMORY_MIB = 2048,
  MAX_AUTOMATIC_THREADS = 8,
  /* A rough guess, which only sets the size of the table. */
  NODES_PER_MS = 8000,
  /* Time to wind the search up and answer. */
  DEADLINE_MARGIN_US = 100,
};

struct _MasterPlayer {
  GObject parent_instance;

  int level;
  int threads;
  int memory;

  GMutex lock; /* held for the length of a search */
  MasterSearch *search;
  int search_memory;
};

enum { PROP_LEVEL = 1, PROP_THREADS, PROP_MEMORY, N_PROPS };

/* One call of the player or the analyst. */
typedef struct {
  AjulSearch *search;
  MasterQuestion question;
  MasterAnswer answer;
} Request;

static void player_iface_init (AjulPlayerInterface *iface);
static void analyst_iface_init (AjulAnalystInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MasterPlayer,
                               master_player,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (AJUL_TYPE_PLAYER, player_iface_init)
                                 G_IMPLEMENT_INTERFACE (AJUL_TYPE_ANALYST, analyst_iface_init))

static bool
should_stop_cb (void *data)
{
  const Request *request = data;

  return g_cancellable_is_cancelled (ajul_search_get_cancellable (request->search))
         || g_get_monotonic_time ()
              >= ajul_search_get_deadline (request->search) - DEADLINE_MARGIN_US;
}

static Request *
request_new (const AjulPosition *position, AjulSearch *search)
{
  const AjulLimits *limits = ajul_search_get_limits (search);
  Request *request = g_new (Request, 1);

  request->search = search;
  request->question = (MasterQuestion){
    .position = ajul_position_as_rules (position),
    .net = master_net_for (ajul_position_as_rules (position)),
    .strategy = MASTER_STRATEGY_MAX_N,
    .n_lines = 1,
    .max_nodes = limits->nodes,
    .expected_nodes = MIN (limits->movetime_ms, G_MAXUINT32) * NODES_PER_MS,
    .should_stop = should_stop_cb,
    .data = request,
  };

  return request;
}

/* Threads make a search unrepeatable, so a node budget gets more than one only on request. */
static int
count_threads (MasterPlayer *self, const MasterQuestion *question)
{
  if (self->threads > 0)
    return question->max_nodes == 1 ? 1 : self->threads;

  return question->max_nodes != 0 ? 1 : MIN ((int) g_get_num_processors (), MAX_AUTOMATIC_THREADS);
}

static void
answer (MasterPlayer *self, Request *request)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->search_memory != self->memory) {
    g_clear_pointer (&self->search, master_search_free);
    self->search_memory = self->memory;
    self->search = master_search_new ((size_t) self->search_memory << 20);
  }

  request->question.n_threads = count_threads (self, &request->question);
  master_search_run (self->search, &request->question, &request->answer);
  ajul_search_report_progress (request->search, (guint) request->answer.depth,
                               request->answer.nodes);
}

static void
report_progress_cb (const MasterAnswer *so_far, void *data)
{
  const Request *request = data;

  ajul_search_report_progress (request->search, (guint) so_far->depth, so_far->nodes);
}

static AjulMove
master_player_choose_move (AjulPlayer *player,
                           const AjulPosition *position,
                           AjulSearch *search,
                           GError **error)
{
  MasterPlayer *self = MASTER_PLAYER (player);
  g_autoptr (AjulRandom) random = ajul_search_dup_random (search);
  g_autofree Request *request = request_new (position, search);
  MasterQuestion *question = &request->question;
  MasterShortlist shortlist;

  master_level_shortlist (self->level, question->position, &random->rules, &shortlist);
  question->moves = shortlist.moves;
  question->biases = shortlist.biases;
  question->n_moves = shortlist.n_moves;
  question->deepened = report_progress_cb;

  if (shortlist.n_moves == 1)
    question->max_nodes = 1;
  else if (!ajul_search_has_budget (search))
    question->max_nodes = shortlist.nodes;

  answer (self, request);

  return request->answer.lines[0].moves[0];
}

static AjulAnalysis *
analysis_of (const MasterAnswer *found, const RulesPosition *position)
{
  AjulAnalysis *analysis =
    ajul_analysis_new ((guint) found->depth, found->nodes, found->doubt == MASTER_DOUBT_NONE);

  for (int rank = 0; rank < found->n_lines; rank++) {
    const MasterLine *line = &found->lines[rank];
    double margin = master_outlook_margin (&line->outlook, position->n_seats, position->seat);
    AjulMove moves[MASTER_MAX_PLY];

    for (int i = 0; i < line->length; i++)
      moves[i] = line->moves[i];
    ajul_analysis_add_line (analysis, margin / MASTER_POINT, line->chance, moves,
                            (gsize) line->length);
  }

  return analysis;
}

static void
report_analysis_cb (const MasterAnswer *so_far, void *data)
{
  const Request *request = data;
  g_autoptr (AjulAnalysis) analysis = analysis_of (so_far, request->question.position);

  ajul_search_report_analysis (request->search, analysis);
}

static AjulAnalysis *
master_player_analyse (AjulAnalyst *analyst,
                       const AjulPosition *position,
                       const AjulMove *moves,
                       gsize n_moves,
                       guint n_lines,
                       AjulSearch *search,
                       GError **error)
{
  g_autofree Request *request = request_new (position, search);
  MasterQuestion *question = &request->question;
  RulesMove candidates[RULES_MAX_MOVES];

  for (gsize i = 0; i < n_moves; i++)
    candidates[i] = (RulesMove) moves[i];
  question->moves = candidates;
  question->n_moves = (int) n_moves;
  question->n_lines = (int) n_lines;
  question->deepened = report_analysis_cb;

  answer (MASTER_PLAYER (analyst), request);

  return analysis_of (&request->answer, question->position);
}

static int *
find_option (MasterPlayer *self, guint prop_id)
{
  return prop_id == PROP_LEVEL     ? &self->level
         : prop_id == PROP_THREADS ? &self->threads
                                   : &self->memory;
}

static void
master_player_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, *find_option (MASTER_PLAYER (object), prop_id));
}

static void
master_player_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  *find_option (MASTER_PLAYER (object), prop_id) = g_value_get_int (value);
}

static void
master_player_finalize (GObject *object)
{
  MasterPlayer *self = MASTER_PLAYER (object);

  g_clear_pointer (&self->search, master_search_free);
  g_mutex_clear (&self->lock);

  G_OBJECT_CLASS (master_player_parent_class)->finalize (object);
}

static void
master_player_class_init (MasterPlayerClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamSpec *props[N_PROPS] = { NULL };

  object_class->get_property = master_player_get_property;
  object_class->set_property = master_player_set_property;
  object_class->finalize = master_player_finalize;

  props[PROP_LEVEL] = g_param_spec_int (
    "level", _("Level"), _("From 1 for beginners to 8 for full strength"), MASTER_MIN_LEVEL,
                             MASTER_MAX_LEVEL, MASTER_MAX_LEVEL, flags);
  props[PROP_THREADS] = g_param_spec_int (
    "threads", _("Threads"),
                  _("How many processor cores to think with, or 0 to choose automatically"), 0,
                     MASTER_MAX_THREADS, 0, flags);
  props[PROP_MEMORY] = g_param_spec_int (
    "memory", _("Memory"), _("The most memory to think with, in MiB"), MIN_MEMORY_MIB,
                               MAX_MEMORY_MIB, DEFAULT_MEMORY_MIB, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
master_player_init (MasterPlayer *self)
{
  g_mutex_init (&self->lock);
}

static void
player_iface_init (AjulPlayerInterface *iface)
{
  iface->choose_move = master_player_choose_move;
}

static void
analyst_iface_init (AjulAnalystInterface *iface)
{
  iface->analyse = master_player_analyse;
}
