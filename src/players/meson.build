players_sources = files(
  'ajul-catalogue.c',
  'ajul-conformance.c',
  'ajul-embed.c',
  'ajul-foreground.c',
  'ajul-json.c',
  'ajul-level.c',
  'ajul-loader.c',
  'ajul-manifest.c',
  'ajul-option.c',
  'ajul-player-error.c',
  'ajul-player-info.c',
  'ajul-player-seat.c',
  'ajul-players.c',
  'ajul-plugin-watch.c',
  'ajul-plugins.c',
  'ajul-profile.c',
  'ajul-spec.c',
  'ajul-template.c',
  'engine/ajul-engine-server.c',
  'engine/ajul-engine.c',
  'engine/ajul-line-reader.c',
  'engine/ajul-process.c',
  'engine/ajul-protocol.c',
  'install/ajul-archive.c',
  'install/ajul-contents.c',
  'install/ajul-install.c',
  'match/ajul-lineup.c',
  'match/ajul-match-game.c',
  'match/ajul-match-json.c',
  'match/ajul-match-log.c',
  'match/ajul-match-records.c',
  'match/ajul-match-run.c',
  'match/ajul-match-stats.c',
  'match/ajul-match-text.c',
  'match/ajul-match.c',
  'match/ajul-terms.c',
  'tournament/ajul-elo.c',
  'tournament/ajul-entrant.c',
  'tournament/ajul-journal.c',
  'tournament/ajul-ranking.c',
  'tournament/ajul-roll.c',
  'tournament/ajul-schedule.c',
  'tournament/ajul-tournament-json.c',
  'tournament/ajul-tournament-run.c',
  'tournament/ajul-tournament.c',
)

players_sources += gnome.compile_resources('ajul-template-resources',
  'templates/templates.gresource.xml',
  source_dir: 'templates',
  c_name: 'ajul_template',
)

# PyGObject comes with GLib, be it from a distribution, a Flatpak runtime or conda. The python3 on
# PATH tells nothing, as the build may itself run under a venv.
python_bindir = get_option('python_bindir')
if python_bindir == ''
  python_bindir = gio_dep.get_variable('prefix') / 'bin'
endif

players_deps = [store_dep, json_dep, m_dep]
players_lib = static_library('ajul-players', players_sources,
  c_args: '-DAJUL_PYTHON_BINDIR="@0@"'.format(python_bindir),
  dependencies: [players_deps, archive_dep, dependency('gmodule-no-export-2.0'), peas_dep],
)
players_dep = declare_dependency(link_with: players_lib, dependencies: players_deps)

ajul_helper = executable('ajul-helper',
  files('helper/ajul-command.c', 'helper/ajul-guard.c', 'helper/main.c'),
  dependencies: players_dep,
  install: true,
  install_dir: get_option('libexecdir'),
  install_rpath: rpaths['libexecdir'],
)
