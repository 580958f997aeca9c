plugin_targets += ajul_gir
plugin_targets += fs.copyfile('apprentice.py', install: true, install_dir: plugins_dir / name)
plugin_targets += i18n.merge_file(input: plugin_template, kwargs: plugin_manifest)
