record_testing_dep = declare_dependency(
  link_with: static_library('record-testing', 'record-testing.c',
    c_args: '-DFIXTURE_PATH="@0@"'.format(meson.current_source_dir() / 'fixtures/format-1.ajul'),
    dependencies: store_dep,
  ),
  dependencies: store_dep,
)

foreach name : ['kills', 'large', 'reader', 'storage']
  test('store-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name),
      dependencies: [record_testing_dep, session_dep],
    ),
    env: test_env,
    suite: 'store',
    timeout: 300,
  )
endforeach

foreach name : ['record', 'position']
  target = 'fuzz-@0@.c'.format(name)

  test('fuzz-' + name,
    executable('quick-fuzz-' + name, target, 'fuzz-quick.c', dependencies: record_testing_dep),
    env: test_env,
    suite: 'store',
    timeout: 300,
  )

  if cc.get_id() == 'clang'
    executable('fuzz-' + name, target,
      build_by_default: false,
      dependencies: record_testing_dep,
      link_args: '-fsanitize=fuzzer',
    )
  endif
endforeach
