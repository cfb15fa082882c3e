// Fuse linalg.map and named elementwise ops, by generalizing those that can be fused.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @is_elementwise(%op: !op {transform.readonly}) -> !op {
    transform.match.operation_name %op [
      "linalg.generic", "linalg.map", "linalg.elementwise", "linalg.broadcast",
      "linalg.abs", "linalg.add", "linalg.ceil", "linalg.div", "linalg.div_unsigned",
      "linalg.erf", "linalg.exp", "linalg.floor", "linalg.log", "linalg.max", "linalg.min",
      "linalg.mul", "linalg.negf", "linalg.powf", "linalg.reciprocal", "linalg.round",
      "linalg.rsqrt", "linalg.select", "linalg.sqrt", "linalg.square", "linalg.sub", "linalg.tanh"
    ] : !op
    transform.yield %op : !op
  }

  // Fusion takes a producer whose result has a single consumer.
  transform.named_sequence @is_producer(%producer: !op {transform.readonly}) -> (!op, !op) {
    // This fails quietly on an op on buffers, on which the next step would crash.
    %result = transform.get_result %producer[0] : (!op) -> !transform.any_value
    %user = transform.match.structured %producer : (!op) -> !op {
    ^bb0(%structured: !op):
      %only = transform.match.structured.result %structured[0] {single} : (!op) -> !op
      transform.match.structured.yield %only : !op
    }
    %consumer = transform.include @is_elementwise failures(propagate) (%user) : (!op) -> !op
    transform.yield %producer, %consumer : !op, !op
  }

  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %candidates = transform.collect_matching @is_elementwise in %root : (!op) -> !op
    %producers, %consumers = transform.foreach %candidates : !op -> !op, !op {
    ^bb0(%candidate: !op):
      %pair:2 = transform.sequence %candidate : !op -> !op, !op failures(suppress) {
      ^bb0(%op: !op):
        %found:2 = transform.include @is_producer failures(propagate) (%op) : (!op) -> (!op, !op)
        transform.yield %found#0, %found#1 : !op, !op
      }
      transform.yield %pair#0, %pair#1 : !op, !op
    }
    %pairs = transform.merge_handles deduplicate %producers, %consumers : !op
    %generics = transform.structured.generalize %pairs : (!op) -> !op
    %functions = transform.get_parent_op %generics {op_name = "func.func", deduplicate}
      : (!op) -> !op
    %fused = transform.apply_registered_pass "linalg-fuse-elementwise-ops" to %functions
      : (!op) -> !op
    transform.yield
  }
}
