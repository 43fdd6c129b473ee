cli = executable(
  'snail-cli',
  'main.c',
  'snail-check-command.c',
  'snail-commands.c',
  'snail-options.c',
  'snail-terminal.c',
  dependencies: export_dep,
  install: true,
)
