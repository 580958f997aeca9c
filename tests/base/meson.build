foreach name : ['file', 'text', 'work']
  test('base-' + name,
    executable('test-base-' + name, 'test-' + name + '.c', dependencies: base_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'base',
  )
endforeach

test('structure', find_program(gui_python),
  args: files('test_structure.py'),
  env: test_env + {'AJUL_SOURCE_ROOT': meson.project_source_root()},
  suite: 'base',
)
