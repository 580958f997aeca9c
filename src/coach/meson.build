coach_sources = files(
  'ajul-coach.c',
  'ajul-draft.c',
  'ajul-facts.c',
  'ajul-hint.c',
  'ajul-judge.c',
  'ajul-ledger.c',
  'ajul-puzzle.c',
  'ajul-rating.c',
  'ajul-reasons.c',
  'ajul-review-json.c',
  'ajul-review.c',
  'ajul-study.c',
  'ajul-tutorial.c',
  'ajul-verdict.c',
  'puzzle/ajul-defender.c',
  'puzzle/ajul-filters.c',
  'puzzle/ajul-generator.c',
  'puzzle/ajul-solver.c',
  'puzzle/ajul-sources.c',
)

coach_deps = [m_dep, players_dep]
coach_lib = static_library('ajul-coach', coach_sources, dependencies: coach_deps)
coach_dep = declare_dependency(link_with: coach_lib, dependencies: coach_deps)
