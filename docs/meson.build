# The copy in the build directory serves the uninstalled program.
manual = custom_target('manual',
  output: meson.project_name(),
  depfile: 'manual.d',
  command: [find_program('gather-manual.py'), meson.project_source_root(), '@OUTPUT@', '@DEPFILE@'],
  install: true,
  install_dir: get_option('datadir') / 'doc',
  install_tag: 'doc',
)

subdir('reference')
