tracer_resources = gnome.compile_resources(
  'snail-tracer-resources',
  'tracers/tracers.gresource.xml',
  c_name: 'snail_tracer',
  source_dir: 'tracers',
)

runner_deps = [check_dep]
runner_inc = include_directories('.', 'analysis', 'messages')

runner_lib = static_library(
  'snail-runner',
  'snail-process-result.c',
  'snail-runner.c',
  'snail-scratch.c',
  'snail-statement.c',
  'snail-submission.c',
  'snail-submit-notes.c',
  'snail-test-run-async.c',
  'snail-test-run-stages.c',
  'snail-test-run-verdicts.c',
  'snail-test-run.c',
  'snail-toolchain.c',
  'analysis/snail-branch.c',
  'analysis/snail-cause.c',
  'analysis/snail-events.c',
  'analysis/snail-execution.c',
  'analysis/snail-expression.c',
  'analysis/snail-fault-lines.c',
  'analysis/snail-filling.c',
  'analysis/snail-grid-search.c',
  'analysis/snail-output.c',
  'messages/snail-event-messages.c',
  'messages/snail-execution-messages.c',
  'messages/snail-output-messages.c',
  'messages/snail-run-messages.c',
  'messages/snail-snapshot.c',
  tracer_resources,
  include_directories: runner_inc,
  dependencies: runner_deps,
)

runner_dep = declare_dependency(
  link_with: runner_lib,
  include_directories: runner_inc,
  dependencies: runner_deps,
)
