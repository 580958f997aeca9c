ajul_api_name = 'ajul-@0@'.format(plugin_abi)

ajul_headers = files(
  'ajul-analysis.h',
  'ajul-analyst.h',
  'ajul-move.h',
  'ajul-player.h',
  'ajul-plugin.h',
  'ajul-position.h',
  'ajul-random.h',
  'ajul-search.h',
  'ajul-types.h',
  'ajul.h',
)

ajul_sources = files(
  'ajul-analysis.c',
  'ajul-analyst.c',
  'ajul-move.c',
  'ajul-player.c',
  'ajul-plugin.c',
  'ajul-position-errors.c',
  'ajul-position-read.c',
  'ajul-position.c',
  'ajul-random.c',
  'ajul-search.c',
  'ajul-types.c',
)

# What is linked in statically, such as the rules, is not exported again.
private_link_args = cc.get_supported_link_arguments('-Wl,--exclude-libs,ALL')

ajul_lib = shared_library(ajul_api_name, ajul_sources,
  c_args: '-DG_LOG_DOMAIN="Ajul"',
  dependencies: [gio_dep, peas_dep, rules_dep],
  gnu_symbol_visibility: 'hidden',
  link_args: private_link_args,
  soversion: 0,
  install: true,
)
install_headers(ajul_headers, subdir: ajul_api_name / 'ajul')

# What a stranger's plugin gets, and then the same with the rules for code in this tree.
ajul_public_dep = declare_dependency(
  link_with: ajul_lib,
  include_directories: src_inc,
  dependencies: gio_dep,
)
ajul_dep = declare_dependency(dependencies: [ajul_public_dep, rules_dep])

# The installed file finds the prefix from where it is, so a prefix can be moved. The other one
# lets a plugin be built against a checkout.
pc_prefix = '${pcfiledir}/..'
foreach part : get_option('libdir').split('/')
  pc_prefix = pc_prefix / '..'
endforeach
pc_values = {'NAME': ajul_api_name, 'VERSION': meson.project_version()}

configure_file(input: 'ajul.pc.in', output: ajul_api_name + '.pc',
  configuration: pc_values + {
    'PREFIX': pc_prefix,
    'INCLUDEDIR': '${prefix}' / get_option('includedir') / ajul_api_name,
    'LIBDIR': '${prefix}' / get_option('libdir'),
  },
  install_dir: get_option('libdir') / 'pkgconfig',
)
configure_file(input: 'ajul.pc.in', output: ajul_api_name + '-uninstalled.pc',
  configuration: pc_values + {
    'PREFIX': meson.project_source_root().replace(' ', '\\ '),
    'INCLUDEDIR': '${prefix}/src',
    'LIBDIR': '${pcfiledir}',
  },
)

# Only plugins in Python and the reference need introspection.
ajul_gir = []
has_typelib = (find_program('g-ir-scanner', required: get_option('introspection')).found()
  and dependency('gobject-introspection-1.0', required: get_option('introspection')).found())
if has_typelib
  ajul_gir = gnome.generate_gir(ajul_lib,
    sources: [ajul_headers, ajul_sources],
    namespace: 'Ajul',
    nsversion: plugin_abi.to_string(),
    header: 'ajul/ajul.h',
    includes: 'Gio-2.0',
    export_packages: ajul_api_name,
    extra_args: '--quiet',
    fatal_warnings: get_option('werror'),
    install: true,
  )
endif
