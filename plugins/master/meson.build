master_inc = include_directories('.')

# The search is of little use unoptimised, so it is optimised whatever the type of build.
master_options = ['optimization=3']

# Without fused multiply-adds, every processor rounds alike, and so plays and trains the same.
master_args = ['-ffp-contract=off', '-fno-math-errno']

# These need only the C library, so that a test can build them for another processor.
master_eval_sources = files(
  'eval/board-inputs.c',
  'eval/evaluator.c',
  'eval/kernel-avx2.c',
  'eval/kernel-avx512.c',
  'eval/kernel-neon.c',
  'eval/kernel-portable.c',
  'eval/kernel.c',
  'eval/net.c',
  'eval/outlook.c',
  'eval/table-inputs.c',
  'eval/take-inputs.c',
)

master_resources = gnome.compile_resources('master-resources', 'master.gresource.xml',
  c_name: 'master',
  extra_args: '--internal',
  source_dir: 'weights',
)

master_lib = static_library('master-core',
  master_eval_sources,
  master_resources,
  'beginner.c',
  'levels.c',
  'master-player.c',
  'search/alpha-beta.c',
  'search/branch.c',
  'search/chance.c',
  'search/max-n.c',
  'search/order.c',
  'search/search.c',
  'search/table.c',
  'search/tree.c',
  'search/worker.c',
  'weights.c',
  c_args: master_args,
  dependencies: [ajul_dep, m_dep],
  gnu_symbol_visibility: 'hidden',
  override_options: master_options,
)

master_dep = declare_dependency(
  dependencies: [ajul_dep, m_dep],
  include_directories: master_inc,
  link_with: master_lib,
)

plugin_targets += shared_module(name, 'plugin.c', dependencies: master_dep, kwargs: plugin_module)
plugin_targets += i18n.merge_file(input: plugin_template, kwargs: plugin_manifest)

master_train_lib = static_library('master-training',
  'train/gradient.c',
  'train/model.c',
  'train/self-play.c',
  'train/stage.c',
  build_by_default: false,
  c_args: master_args,
  dependencies: master_dep,
  override_options: master_options,
)

master_train_dep = declare_dependency(dependencies: master_dep, link_with: master_train_lib)

master_train = executable('master-train', 'train/main.c',
  build_by_default: false,
  dependencies: master_train_dep,
)

run_target('master-weights',
  command: [
    master_train,
    meson.current_build_dir() / 'checkpoints',
    meson.current_source_dir() / 'weights',
  ],
)

executable('master-measure', 'train/measure.c', build_by_default: false, dependencies: master_dep)
