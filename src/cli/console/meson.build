console_sources = files(
  'ajul-console-options.c',
  'ajul-console.c',
  'console-commands.c',
  'console-company.c',
  'console-draw.c',
  'console-input.c',
  'console-text.c',
)
