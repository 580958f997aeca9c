subdir('fixtures')

players_env = test_env + {
  'AJUL_CLI': ajul_cli.full_path(),
  'AJUL_PLUGIN_PATH': fixture_path,
  'AJUL_TEST_BUILD_ROOT': meson.project_build_root(),
  'AJUL_TEST_PYTHON': has_python ? '1' : '',
}
players_depends = [ajul_cli, fixture_targets, plugin_targets]

foreach name : ['catalogue', 'match-stats', 'option', 'seat', 'spec', 'tournament-stats']
  test('players-' + name,
    executable('test-players-' + name, 'test-' + name + '.c', dependencies: players_dep),
    depends: players_depends,
    # The suppression for GLib's isolated folders matches only a whole stack.
    env: players_env + full_stacks,
    protocol: 'tap',
    suite: 'players',
    timeout: 300,
  )
endforeach

foreach name : [
  'ask', 'engine', 'engine_plugins', 'environment', 'fair_time', 'faults', 'installed', 'manifests',
  'match', 'packing', 'plugins', 'remarks', 'tournament',
]
  test('players-' + name, find_program(gui_python),
    args: files('test_' + name + '.py'),
    depends: players_depends,
    # Asking embeds Python, whose leaks are known only by a whole stack.
    env: players_env + (name == 'ask' ? full_stacks : {}),
    suite: 'players',
    timeout: 900,
  )
endforeach
