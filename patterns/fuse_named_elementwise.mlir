// Fuse linalg.map and named elementwise ops, by generalizing those that have a neighbour to fuse with.
module attributes {transform.with_named_sequence} {
  transform.named_sequence @is_elementwise(%op: !transform.any_op {transform.readonly})
      -> !transform.any_op {
    transform.match.operation_name %op [
      "linalg.generic", "linalg.map", "linalg.elementwise", "linalg.broadcast",
      "linalg.abs", "linalg.add", "linalg.ceil", "linalg.div", "linalg.div_unsigned",
      "linalg.erf", "linalg.exp", "linalg.floor", "linalg.log", "linalg.max", "linalg.min",
      "linalg.mul", "linalg.negf", "linalg.powf", "linalg.reciprocal", "linalg.round",
      "linalg.rsqrt", "linalg.select", "linalg.sqrt", "linalg.square", "linalg.sub", "linalg.tanh"
    ] : !transform.any_op
    transform.yield %op : !transform.any_op
  }

  // Fusion takes a producer whose result has a single consumer.
  transform.named_sequence @is_producer(%op: !transform.any_op {transform.readonly})
      -> (!transform.any_op, !transform.any_op) {
    %producer = transform.include @is_elementwise failures(propagate) (%op)
      : (!transform.any_op) -> !transform.any_op
    %user = transform.match.structured %producer : (!transform.any_op) -> !transform.any_op {
    ^bb0(%structured: !transform.any_op):
      %only = transform.match.structured.result %structured[0] {single}
        : (!transform.any_op) -> !transform.any_op
      transform.match.structured.yield %only : !transform.any_op
    }
    %consumer = transform.include @is_elementwise failures(propagate) (%user)
      : (!transform.any_op) -> !transform.any_op
    transform.yield %producer, %consumer : !transform.any_op, !transform.any_op
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %producers, %consumers = transform.collect_matching @is_producer in %root
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %pairs = transform.merge_handles deduplicate %producers, %consumers : !transform.any_op
    %generics = transform.structured.generalize %pairs : (!transform.any_op) -> !transform.any_op
    %functions = transform.get_parent_op %generics {op_name = "func.func", deduplicate}
      : (!transform.any_op) -> !transform.any_op
    %fused = transform.apply_registered_pass "linalg-fuse-elementwise-ops" to %functions
      : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
