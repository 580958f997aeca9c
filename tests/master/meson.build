master_positions = static_library('master-positions', 'positions.c', dependencies: master_dep)

foreach name : ['beginner', 'eval', 'player', 'search', 'train', 'tree']
  test('master-' + name,
    executable('test-master-' + name, 'test-' + name + '.c',
      dependencies: name == 'train' ? master_train_dep : master_dep,
      link_with: master_positions,
    ),
    env: test_env + (name == 'train' ? full_stacks : {}),
    protocol: 'tap',
    suite: 'master',
    timeout: 600,
  )
endforeach

kernel_sums = executable('kernel-sums', 'kernel-sums.c', dependencies: master_dep)
for_arm = [
  '-I' + meson.project_build_root(),
  '-I' + meson.project_source_root() / 'src',
  '-I' + meson.project_source_root() / 'plugins' / 'master',
  files('kernel-sums.c'),
  master_eval_sources,
  rules_sources,
]

foreach name, args : {'kernels': [], 'neon': for_arm}
  test('master-' + name, find_program('check-kernels'),
    args: [kernel_sums, args],
    env: test_env,
    suite: 'master',
    timeout: 600,
  )
endforeach

benchmark('master-training',
  executable('bench-train', 'bench-train.c', dependencies: master_train_dep),
  suite: 'master',
  verbose: true,
)
