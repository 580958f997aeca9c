subdir('console')

cli_sources = files(
  'ajul-cli-bench.c',
  'ajul-cli-contest.c',
  'ajul-cli-engine.c',
  'ajul-cli-herald.c',
  'ajul-cli-host-setup.c',
  'ajul-cli-host.c',
  'ajul-cli-join.c',
  'ajul-cli-match.c',
  'ajul-cli-perft.c',
  'ajul-cli-play.c',
  'ajul-cli-plugins-ask.c',
  'ajul-cli-plugins.c',
  'ajul-cli-puzzle.c',
  'ajul-cli-ranking-csv.c',
  'ajul-cli-ranking.c',
  'ajul-cli-replay.c',
  'ajul-cli-review.c',
  'ajul-cli-tournament.c',
  'ajul-cli.c',
  'main.c',
)

ajul_cli = executable('ajul-cli', cli_sources, console_sources,
  dependencies: [gio_unix_dep, json_dep, session_dep],
  install: true,
  install_rpath: rpaths['bindir'],
)
