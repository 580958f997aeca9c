session_sources = files(
  'ajul-followed-session.c',
  'ajul-hosted-keys.c',
  'ajul-hosted-session.c',
  'ajul-keeper.c',
  'ajul-lesson-session.c',
  'ajul-local-session.c',
  'ajul-opening.c',
  'ajul-puzzle-session.c',
  'ajul-rated-session.c',
  'ajul-review-session.c',
  'ajul-seating.c',
  'ajul-session.c',
  'ajul-session-stack.c',
  'ajul-setup.c',
  'ajul-visited-session.c',
  'company/ajul-chair.c',
  'company/ajul-chat.c',
  'company/ajul-circle.c',
  'company/ajul-company-words.c',
  'company/ajul-company.c',
  'company/ajul-poll.c',
)

session_deps = [coach_dep, net_dep]
session_lib = static_library('ajul-session', session_sources, dependencies: session_deps)
session_dep = declare_dependency(link_with: session_lib, dependencies: session_deps)
