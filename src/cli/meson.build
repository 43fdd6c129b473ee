cli = executable(
  'snail-cli',
  'main.c',
  'snail-arguments.c',
  'snail-check-command.c',
  'snail-commands.c',
  'snail-request.c',
  'snail-terminal.c',
  dependencies: [export_dep, json_dep],
  install: true,
)
