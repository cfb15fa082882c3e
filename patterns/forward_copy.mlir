// Use the source of a linalg.copy on tensors in place of the copy.
pdl.pattern @forward_copy : benefit(1) {
  // One type for all three, because a copy between element types also converts.
  %type = pdl.type
  %source = pdl.operand : %type
  %destination = pdl.operand : %type
  %copy = pdl.operation "linalg.copy"(%source, %destination : !pdl.value, !pdl.value)
    -> (%type : !pdl.type)
  pdl.rewrite %copy {
    pdl.replace %copy with (%source : !pdl.value)
  }
}
