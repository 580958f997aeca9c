python = import('python').find_installation(pure: false)

# In this form meson knows that the keyword below is safe to use.
if meson.version().version_compare('>= 1.3.0')
  python.extension_module('_core',
    'convert.c',
    'core.c',
    'encoding.c',
    'games.c',
    'position.c',
    'referee.c',
    dependencies: rules_dep,
    limited_api: '3.10',
    install: true,
    subdir: 'ajul',
  )
else
  error('The Python package needs meson 1.3 or later')
endif

python.install_sources(
  'ajul/__init__.py',
  'ajul/_arguments.py',
  'ajul/_core.pyi',
  'ajul/_engine.py',
  'ajul/_observation.py',
  'ajul/_picture.py',
  'ajul/_protocol.py',
  'ajul/_record.py',
  'ajul/_serve.py',
  'ajul/_state.py',
  'ajul/_vector.py',
  'ajul/gym.py',
  'ajul/py.typed',
  subdir: 'ajul',
)
