foreach name : ['abi', 'player', 'position']
  test('ajul-' + name,
    executable('test-ajul-' + name, 'test-' + name + '.c', dependencies: [ajul_public_dep, m_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'ajul',
    timeout: 300,
  )
endforeach

test('ajul-symbols', find_program(gui_python),
  args: [files('test_symbols.py', 'symbols.txt'), ajul_lib, ajul_headers, ajul_sources],
  env: test_env,
  suite: 'ajul',
)
