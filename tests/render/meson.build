recording_dep = declare_dependency(
  include_directories: '.',
  link_with: static_library('test-recording', 'recording.c', dependencies: render_dep),
  dependencies: [render_dep, support_dep],
)

foreach name : ['cells', 'label', 'painter', 'steps']
  program = executable('test-' + name, f'test-@name@.c', dependencies: recording_dep)
  test(name, program, suite: 'render', kwargs: glib_test)
endforeach
