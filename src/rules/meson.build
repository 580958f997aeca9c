rules_sources = files(
  'board.c',
  'deal.c',
  'discs.c',
  'ending.c',
  'legal.c',
  'notation-position.c',
  'notation.c',
  'perft.c',
  'play.c',
  'playout.c',
  'position.c',
  'score.c',
  'sets.c',
  'take.c',
  'validate.c',
)

# Hidden, so that libajul and the plugins that link the rules export none of them.
rules_lib = static_library('ajul-rules', rules_sources,
  gnu_symbol_visibility: 'hidden',
  include_directories: src_inc,
)

rules_dep = declare_dependency(include_directories: src_inc, link_with: rules_lib)
