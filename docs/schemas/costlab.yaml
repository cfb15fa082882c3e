format_version: '2'
name: costlab
metrics:
- name: time_ns
  type: Real
  display_name: time per call
  unit: nanoseconds
  unit_abbrev: 'ns'
- name: ops
  type: Real
  display_name: ops
  unit: count
  unit_abbrev: 'n'
- name: buffer_ops
  type: Real
  display_name: buffer ops
  unit: count
  unit_abbrev: 'n'
- name: alloc_sites
  type: Real
  display_name: alloc sites
  unit: count
  unit_abbrev: 'n'
- name: copy_sites
  type: Real
  display_name: copy sites
  unit: count
  unit_abbrev: 'n'
- name: self_copy_sites
  type: Real
  display_name: self-copy sites
  unit: count
  unit_abbrev: 'n'
- name: allocs
  type: Real
  display_name: allocations
  unit: count
  unit_abbrev: 'n'
- name: alloc_bytes
  type: Real
  display_name: bytes allocated
  unit: bytes
  unit_abbrev: 'B'
- name: peak_bytes
  type: Real
  display_name: peak bytes
  unit: bytes
  unit_abbrev: 'B'
- name: min_peak_bytes
  type: Real
  display_name: least peak bytes
  unit: bytes
  unit_abbrev: 'B'
- name: stack_bytes
  type: Real
  display_name: stack bytes
  unit: bytes
  unit_abbrev: 'B'
- name: const_bytes
  type: Real
  display_name: constant bytes
  unit: bytes
  unit_abbrev: 'B'
- name: copies
  type: Real
  display_name: copies
  unit: count
  unit_abbrev: 'n'
- name: copy_bytes
  type: Real
  display_name: bytes copied
  unit: bytes
  unit_abbrev: 'B'
- name: read_bytes
  type: Real
  display_name: bytes read
  unit: bytes
  unit_abbrev: 'B'
- name: written_bytes
  type: Real
  display_name: bytes written
  unit: bytes
  unit_abbrev: 'B'
- name: arith_ops
  type: Real
  display_name: arithmetic ops
  unit: count
  unit_abbrev: 'n'
- name: executed_ops
  type: Real
  display_name: executed ops
  unit: count
  unit_abbrev: 'n'
- name: code_bytes
  type: Real
  display_name: code bytes
  unit: bytes
  unit_abbrev: 'B'
- name: dispatches
  type: Real
  display_name: dispatches
  unit: count
  unit_abbrev: 'n'
run_fields:
- name: llvm_project_revision
  order: true
machine_fields:
- name: hardware
