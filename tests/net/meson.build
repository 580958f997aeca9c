net_test_lib = static_library('net-test', 'net-test.c', dependencies: net_dep)

foreach name : ['address', 'keyring', 'table', 'wire']
  test('net-' + name,
    executable('test-net-' + name, 'test-' + name + '.c',
      dependencies: net_dep,
      link_with: net_test_lib,
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'net',
    timeout: 300,
  )
endforeach

test('net-advert', find_program('env'),
  args: ['dbus-run-session', executable('test-net-advert', 'test-advert.c', dependencies: net_dep)],
  env: test_env + {'AJUL_PRIVATE_BUS': '1'},
  protocol: 'tap',
  suite: 'net',
  timeout: 120,
)

foreach name, count : {'guest-messages': '200000', 'host-messages': '30000'}
  test('net-fuzz-' + name,
    executable('fuzz-' + name, 'fuzz-' + name + '.c', 'fuzz-main.c',
      dependencies: session_dep,
      link_with: net_test_lib,
    ),
    args: count,
    env: test_env,
    suite: 'net',
    timeout: 300,
  )

  if 'fuzzer-no-link' in ' '.join(get_option('c_args'))
    executable('libfuzzer-' + name, 'fuzz-' + name + '.c',
      dependencies: session_dep,
      link_args: '-fsanitize=fuzzer',
      link_with: net_test_lib,
    )
  endif
endforeach

net_python = find_program(gui_python)
net_env = test_env + {'AJUL_CLI': ajul_cli.full_path()}
net_depends = [ajul_cli, plugin_targets]

foreach name, args : {
  'commands': [files('test_commands.py')],
  'company': [files('test_company.py')],
  'peers': [files('test_peers.py')],
  'soak': [files('soak.py'), 'loopback', '4'],
}
  test('net-' + name, net_python,
    args: args,
    depends: net_depends,
    env: net_env,
    suite: 'net',
    timeout: 600,
  )
endforeach

test('net-routes', find_program('isolate'),
  args: [
    gui_python,
    files('test_routes.py'),
    executable('hold-port', 'hold-port.c', dependencies: net_dep),
  ],
  depends: net_depends,
  env: net_env + full_stacks,
  suite: 'net',
  timeout: 600,
)

foreach name : ['avahi', 'reach', 'window']
  test('net-' + name, find_program('isolate'),
    args: [gui_runner.full_path(), gui_python, files('test_' + name + '.py')],
    depends: [gui_depends, net_depends],
    env: gui_env + net_env,
    suite: ['gui', 'net'],
    timeout: 2 * gui_timeout,
  )
endforeach

benchmark('net-soak-100', net_python,
  args: [files('soak.py'), 'loopback', '100'],
  depends: net_depends,
  env: net_env,
  timeout: 3600,
)

benchmark('net-relay-soak-100', find_program('isolate'),
  args: [gui_python, files('soak.py'), 'relay', '100'],
  depends: net_depends,
  env: net_env,
  timeout: 3600,
)

benchmark('net-latency',
  executable('bench-latency', 'bench-latency.c', dependencies: net_dep),
  args: [ajul_cli, '50', '5', '100'],
  env: test_env + {'XDG_DATA_HOME': meson.current_build_dir() / 'data'},
  timeout: 600,
)
