data_env = gui_env + {
  'AJUL_BUILD_ROOT': meson.project_build_root(),
  'AJUL_CLI': ajul_cli.full_path(),
  'AJUL_PLUGIN_ABI': plugin_abi.to_string(),
  'AJUL_SOURCE_ROOT': meson.project_source_root(),
  'AJUL_VERSION': meson.project_version(),
}
data_python = find_program(gui_python)

test('desktop-files', data_python, args: files('test_desktop_files.py'),
  env: data_env, depends: [desktop_file, metainfo_file, mime_file], suite: 'data')
test('manuals', data_python, args: files('test_manuals.py'),
  env: data_env, depends: [ajul_cli, gui_depends], suite: 'data')
test('mnemonics', data_python, args: files('test_mnemonics.py'), env: data_env, suite: 'data')
test('rule-sets', data_python, args: files('test_rule_sets.py'), env: data_env, suite: 'data')
test('translations', data_python, args: files('test_translations.py'),
  env: data_env, suite: 'data', timeout: 120)
