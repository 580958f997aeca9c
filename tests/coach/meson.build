coach_test_lib = static_library('coach-test', 'coach-test.c', 'progress-test.c', dependencies: coach_dep)

foreach name : ['draft', 'hint', 'progress', 'puzzle', 'rating', 'review', 'study', 'tutorial', 'why']
  test('coach-' + name,
    executable('test-coach-' + name, 'test-' + name + '.c',
      dependencies: name == 'puzzle' ? session_dep : coach_dep,
      link_with: coach_test_lib,
    ),
    depends: plugin_targets,
    env: test_env + (name in ['hint', 'progress', 'rating'] ? full_stacks : {}),
    protocol: 'tap',
    suite: 'coach',
    timeout: 600,
  )
endforeach

benchmark('progress',
  executable('bench-progress', 'bench-progress.c', dependencies: coach_dep, link_with: coach_test_lib),
  env: test_env,
  suite: 'coach',
  timeout: 1800,
)

test('coach-commands', find_program(gui_python),
  args: files('test_commands.py'),
  depends: [ajul_cli, plugin_targets],
  env: test_env + {
    'AJUL_CLI': ajul_cli.full_path(),
    'PYTHONPATH': meson.project_source_root() / 'tests' / 'cli',
  },
  suite: 'coach',
  timeout: 900,
)
