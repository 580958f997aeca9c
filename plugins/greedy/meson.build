plugin_targets += shared_module(name, 'greedy.c', dependencies: ajul_public_dep, kwargs: plugin_module)
plugin_targets += i18n.merge_file(input: plugin_template, kwargs: plugin_manifest)
