module {
  func.func @f(%arg0: index) -> index {
    %c4 = arith.constant 4 : index
    %0 = arith.muli %arg0, %c4 overflow<nsw> : index
    return %0 : index
  }
}


