// Each name says whether what %v is read from may be written before %root runs.
!m = memref<f32>
memref.global "private" @state : !m = dense<1.0>
func.func private @same(!m) -> !m

func.func @yes_through_a_select(%a: !m, %b: !m, %f: f32, %c: i1, %n: index) {
  %s = arith.select %c, %a, %b : !m
  %v = memref.load %a[] : !m
  memref.store %f, %s[] : !m
  %root = arith.negf %v : f32
  return
}

func.func @yes_behind_a_select(%a: !m, %b: !m, %f: f32, %c: i1, %n: index) {
  %s = arith.select %c, %a, %b : !m
  %v = memref.load %s[] : !m
  memref.store %f, %b[] : !m
  %root = arith.negf %v : f32
  return
}

func.func @no_the_other_choice(%a: !m, %b: !m, %f: f32, %c: i1, %n: index) {
  %s = arith.select %c, %a, %b : !m
  %v = memref.load %a[] : !m
  memref.store %f, %b[] : !m
  %root = arith.negf %v : f32
  return
}

func.func @yes_through_a_branch(%a: !m, %b: !m, %f: f32, %c: i1, %n: index) {
  %s = scf.if %c -> !m {
    scf.yield %a : !m
  } else {
    scf.yield %b : !m
  }
  %v = memref.load %a[] : !m
  memref.store %f, %s[] : !m
  %root = arith.negf %v : f32
  return
}

func.func @yes_through_a_loop(%a: !m, %b: !m, %f: f32, %c: i1, %n: index) {
  %s = scf.for %i = %n to %n step %n iter_args(%t = %b) -> !m {
    scf.yield %a : !m
  }
  %v = memref.load %a[] : !m
  memref.store %f, %s[] : !m
  %root = arith.negf %v : f32
  return
}

func.func @yes_through_a_block_argument(%a: !m, %b: !m, %f: f32, %c: i1, %n: index) {
  cf.br ^next(%a : !m)
^next(%s: !m):
  %v = memref.load %a[] : !m
  memref.store %f, %s[] : !m
  %root = arith.negf %v : f32
  return
}

func.func @yes_through_a_call(%a: !m, %b: !m, %f: f32, %c: i1, %n: index) {
  %s = func.call @same(%a) : (!m) -> !m
  %v = memref.load %a[] : !m
  memref.store %f, %s[] : !m
  %root = arith.negf %v : f32
  return
}

func.func @yes_in_another_block(%a: !m, %b: !m, %f: f32, %c: i1, %n: index) {
  %v = memref.load %a[] : !m
  cf.cond_br %c, ^write, ^join
^write:
  memref.store %f, %a[] : !m
  cf.br ^join
^join:
  %root = arith.negf %v : f32
  return
}

func.func @no_in_a_block_that_leaves(%a: !m, %b: !m, %f: f32, %c: i1, %n: index) {
  %v = memref.load %a[] : !m
  cf.cond_br %c, ^write, ^other
^write:
  memref.store %f, %a[] : !m
  return
^other:
  %root = arith.negf %v : f32
  return
}

func.func @yes_on_an_earlier_trip(%a: !m, %b: !m, %f: f32, %c: i1, %n: index) {
  %v = memref.load %a[] : !m
  scf.for %i = %n to %n step %n {
    %root = arith.negf %v : f32
    memref.store %f, %a[] : !m
  }
  return
}

func.func @yes_round_a_cycle(%a: !m, %b: !m, %f: f32, %c: i1, %n: index) {
  %v = memref.load %a[] : !m
  cf.br ^again
^again:
  %root = arith.negf %v : f32
  memref.store %f, %a[] : !m
  cf.cond_br %c, ^again, ^end
^end:
  return
}

func.func @no_read_anew_on_each_trip(%a: !m, %b: !m, %f: f32, %c: i1, %n: index) {
  cf.br ^again
^again:
  %v = memref.load %a[] : !m
  %root = arith.negf %v : f32
  memref.store %f, %a[] : !m
  cf.cond_br %c, ^again, ^end
^end:
  return
}

func.func @no_afterwards(%a: !m, %b: !m, %f: f32, %c: i1, %n: index) {
  %v = memref.load %a[] : !m
  %root = arith.negf %v : f32
  memref.store %f, %a[] : !m
  return
}

func.func @yes_by_its_name(%a: !m, %b: !m, %f: f32, %c: i1, %n: index) {
  %g = memref.get_global @state : !m
  %v = memref.load %g[] : !m
  %h = memref.get_global @state : !m
  memref.store %f, %h[] : !m
  %root = arith.negf %v : f32
  return
}

func.func @yes_by_a_callee(%a: !m, %b: !m, %f: f32, %c: i1, %n: index) {
  %g = memref.get_global @state : !m
  %v = memref.load %g[] : !m
  %s = func.call @same(%b) : (!m) -> !m
  %root = arith.negf %v : f32
  return
}

func.func @yes_freed(%a: !m, %b: !m, %f: f32, %c: i1, %n: index) {
  %s = memref.alloc() : !m
  %v = memref.load %s[] : !m
  memref.dealloc %s : !m
  %root = arith.negf %v : f32
  return
}

func.func @yes_through_a_reshape(%a: tensor<1xf32>, %shape: tensor<1xindex>, %f: f32, %n: index) {
  %v = tensor.extract %a[%n] : tensor<1xf32>
  %s = tensor.reshape %a(%shape) : (tensor<1xf32>, tensor<1xindex>) -> tensor<?xf32>
  %w = tensor.insert %f into %s[%n] : tensor<?xf32>
  %root = arith.negf %v : f32
  return
}
