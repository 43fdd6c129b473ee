recording_dep = declare_dependency(
  include_directories: '.',
  link_with: static_library('test-recording', 'recording.c', dependencies: render_dep),
  dependencies: [render_dep, support_dep],
)

programs = {}
foreach name : ['cells', 'label', 'painter', 'steps']
  programs += {name: executable('test-' + name, f'test-@name@.c', dependencies: recording_dep)}
endforeach
c_suites += {'render': programs}
