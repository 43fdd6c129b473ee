class_inc = include_directories('.')

class_lib = static_library(
  'snail-class',
  'snail-class-table.c',
  'snail-finding.c',
  'snail-mark.c',
  'snail-roster.c',
  include_directories: class_inc,
  dependencies: export_dep,
)

class_dep = declare_dependency(
  link_with: class_lib,
  include_directories: class_inc,
  dependencies: export_dep,
)
