plugin_targets += shared_module(name, 'monte-carlo.c', 'playout.c', 'tree.c',
  dependencies: [ajul_dep, m_dep],
  kwargs: plugin_module,
)
plugin_targets += i18n.merge_file(input: plugin_template, kwargs: plugin_manifest)
