plugins_dir = get_option('libdir') / 'ajul' / 'plugins'

# A plugin in C is a folder NAME with NAME.plugin.desktop.in and this in its meson.build:
#
#   plugin_targets += shared_module(name, sources, dependencies: ..., kwargs: plugin_module)
#   plugin_targets += i18n.merge_file(input: plugin_template, kwargs: plugin_manifest)
#
# It runs inside the game if ajul-plugins.c names it as bundled.
# plugin_targets is what a test that loads plugins must depend on.
plugin_targets = [ajul_helper]

plugin_names = ['greedy', 'master', 'monte-carlo', 'random']
has_python = get_option('python').require(has_typelib,
  error_message: 'plugins in Python need introspection',
).allowed()
if has_python
  plugin_names += 'apprentice'
endif

foreach name : plugin_names
  plugin_module = {
    'gnu_symbol_visibility': 'hidden',
    'link_args': private_link_args,
    'install': true,
    'install_dir': plugins_dir / name,
  }
  plugin_manifest = {
    'output': name + '.plugin',
    'type': 'desktop',
    'po_dir': meson.project_source_root() / 'po',
    'args': ['--keyword=Name', '--keyword=Description'],
    'install': true,
    'install_dir': plugins_dir / name,
  }
  plugin_template = configure_file(
    input: name / name + '.plugin.desktop.in',
    output: name + '.plugin.desktop',
    configuration: {'ABI': plugin_abi, 'PYTHON': peas_major == 1 ? 'python3' : 'python'},
  )
  subdir(name)
endforeach
