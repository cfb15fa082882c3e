"""The C++ of facts that take more than an expression. `rewrite/facts/` has their twins."""

HELPERS = {
    "mayFollow": """\
// A later trip of a loop counts, unless it enters `home` again.
auto mayFollow = [](Operation *first, Operation *second, Block *home) {
  for (Operation *a = first; a && a->getBlock(); a = a->getParentOp()) {
    Operation *b = a->getParentRegion()->findAncestorOpInRegion(*second);
    if (!b)
      continue;
    if ((a->getBlock() == b->getBlock() && a != b && a->isBeforeInBlock(b)) ||
        a->getBlock()->isReachable(b->getBlock(), {home}) ||
        (a == b && a != first && a != second && isa<LoopLikeOpInterface>(a) &&
         !a->isAncestor(home->getParentOp())))
      return true;
  }
  return false;
};""",
    "isUsedLater": """\
auto isUsedLater = [&](Value value, Operation *from) {
  return llvm::any_of(value.getUsers(), [&](Operation *user) {
    return mayFollow(from, user, value.getParentBlock());
  });
};""",
    "isWrite": """\
auto isWrite = [](OpOperand &use) {
  Operation *user = use.getOwner();
  if (!isa<TensorType, BaseMemRefType>(use.get().getType()))
    return false;
  if (auto dps = dyn_cast<DestinationStyleOpInterface>(user))
    return dps.isDpsInit(&use);
  return isa<LoopLikeOpInterface, CallOpInterface>(user) ||
         hasEffect<MemoryEffects::Write>(user, use.get()) ||
         isa<memref::DeallocOp, memref::ReallocOp>(user);
};""",
    "aliasOf": """\
// The result that would share the operand's buffer, if any.
auto aliasOf = [](OpOperand &use) -> Value {
  Operation *user = use.getOwner();
  if (isa<tensor::CastOp, tensor::CollapseShapeOp, tensor::ExpandShapeOp,
          tensor::ExtractSliceOp, tensor::ReshapeOp, memref::TransposeOp>(user) ||
      (isa<ViewLikeOpInterface>(user) && isa<BaseMemRefType>(use.get().getType())))
    return use.getOperandNumber() == 0 ? user->getResult(0) : Value();
  if (!isa<TensorType>(use.get().getType()))
    return Value();
  if (auto dps = dyn_cast<DestinationStyleOpInterface>(user))
    return dps.isDpsInit(&use) ? dps.getTiedOpResult(&use) : Value();
  auto loop = dyn_cast<LoopLikeOpInterface>(user);
  return loop ? loop.getTiedLoopResult(&use) : Value();
};""",
    "baseOf": """\
auto baseOf = [&](Value value) {
  while (Operation *def = value.getDefiningOp()) {
    auto uses = def->getOpOperands();
    auto *tied = llvm::find_if(
        uses, [&](OpOperand &use) { return aliasOf(use) == value; });
    if (tied == uses.end())
      break;
    value = tied->get();
  }
  return value;
};""",
    "takersOf": """\
// The values that may get the operand's buffer. In control flow, types decide.
auto takersOf = [&](OpOperand &use) {
  Operation *user = use.getOwner();
  Type type = use.get().getType();
  SmallVector<Value> found;
  if (isa<arith::SelectOp, bufferization::ToBufferOp, bufferization::ToTensorOp,
          CallOpInterface>(user)) {
    for (Value result : user->getResults())
      if (isa<TensorType, BaseMemRefType>(result.getType()))
        found.push_back(result);
    return found;
  }
  if (Value alias = aliasOf(use))
    return SmallVector<Value>{alias};
  for (Block *next : user->getSuccessors())
    llvm::append_range(found, next->getArguments());
  Operation *holder = isa<LoopLikeOpInterface>(user) ? user : user->getParentOp();
  if (holder == user || (isa<RegionBranchTerminatorOpInterface>(user) &&
                         !isa<FunctionOpInterface>(holder))) {
    llvm::append_range(found, holder->getResults());
    if (isa<BaseMemRefType>(type))
      for (Region &region : holder->getRegions())
        llvm::append_range(found, region.getArguments());
  }
  llvm::erase_if(found, [&](Value each) { return each.getType() != type; });
  return found;
};""",
    "originsOf": """\
// Where the buffer may begin.
auto originsOf = [&](Value value) {
  SmallVector<Value> origins;
  SetVector<Value> earlier;
  if (isa<TensorType, BaseMemRefType>(value.getType()))
    earlier.insert(value);
  for (size_t n = 0; n < earlier.size(); ++n) {
    Value each = earlier[n];
    Operation *def = each.getDefiningOp();
    SmallVector<Operation *> ops{def ? def : each.getParentBlock()->getParentOp()};
    for (Region &region : ops[0]->getRegions())
      for (Block &block : region)
        if (!block.empty())
          ops.push_back(&block.back());
    bool isOrigin = true;
    for (Operation *giver : ops)
      for (OpOperand &use : giver->getOpOperands())
        if (isa<TensorType, BaseMemRefType>(use.get().getType()) &&
            llvm::is_contained(takersOf(use), each)) {
          earlier.insert(use.get());
          isOrigin = false;
        }
    if (isOrigin)
      origins.push_back(each);
  }
  return origins;
};""",
    "usesFrom": """\
auto usesFrom = [&](Value origin) {
  SmallVector<OpOperand *> uses;
  SetVector<Value> sharers;
  sharers.insert(origin);
  for (size_t n = 0; n < sharers.size(); ++n)
    for (OpOperand &use : sharers[n].getUses()) {
      uses.push_back(&use);
      for (Value taker : takersOf(use))
        sharers.insert(taker);
    }
  return uses;
};""",
    "writesOf": """\
// The ops that may write the buffer, each with the value at which it begins.
auto writesOf = [&](Value value) {
  SmallVector<std::pair<Value, Operation *>> writes;
  for (Value origin : originsOf(value)) {
    auto addWrites = [&](Value start) {
      for (OpOperand *use : usesFrom(start))
        if (isWrite(*use))
          writes.emplace_back(origin, use->getOwner());
    };
    addWrites(origin);
    if (auto global = origin.getDefiningOp<memref::GetGlobalOp>())
      global->getParentOfType<FunctionOpInterface>()->walk([&](Operation *other) {
        auto twin = dyn_cast<memref::GetGlobalOp>(other);
        if (isa<CallOpInterface>(other))
          writes.emplace_back(origin, other);
        else if (twin && twin.getName() == global.getName())
          addWrites(twin);
      });
  }
  return writes;
};""",
    "isWrittenLater": """\
auto isWrittenLater = [&](Value value, Operation *from) {
  return llvm::any_of(writesOf(value), [&](std::pair<Value, Operation *> write) {
    return mayFollow(from, write.second, write.first.getParentBlock());
  });
};""",
    "isWrittenBetween": """\
auto isWrittenBetween = [&](Value value, Operation *from, Operation *upTo) {
  return llvm::any_of(writesOf(value), [&](std::pair<Value, Operation *> write) {
    Operation *user = write.second;
    return mayFollow(from, user, from->getBlock()) &&
           (user->isAncestor(upTo) || upTo->isAncestor(user) ||
            mayFollow(user, upTo, from->getBlock()));
  });
};""",
    "isArgument": """\
auto isArgument = [](Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  return argument && argument.getOwner()->isEntryBlock() &&
         isa<FunctionOpInterface>(argument.getOwner()->getParentOp());
};""",
    "isReadOnly": """\
auto isReadOnly = [&](Value value) {
  if (!isArgument(value))
    return false;
  auto function = cast<FunctionOpInterface>(value.getParentBlock()->getParentOp());
  auto writable = function.getArgAttrOfType<BoolAttr>(
      cast<BlockArgument>(value).getArgNumber(), "bufferization.writable");
  return writable && !writable.getValue();
};""",
    "isReturned": """\
auto isReturned = [](Value value) {
  return llvm::any_of(value.getUsers(), [](Operation *user) {
    return user->hasTrait<OpTrait::ReturnLike>() &&
           isa<FunctionOpInterface>(user->getParentOp());
  });
};""",
    "isBufferReturned": """\
auto isBufferReturned = [&](Value value) {
  for (Value origin : originsOf(value))
    for (OpOperand *use : usesFrom(origin))
      if (isReturned(use->get()))
        return true;
  return false;
};""",
    "numberOf": """\
auto numberOf = [](Value value) -> std::optional<long double> {
  APInt integer;
  if (matchPattern(value, m_ConstantInt(&integer)) && integer.getBitWidth() <= 64)
    return integer.getBitWidth() == 1 ? int64_t(integer.isOne())
                                      : integer.getSExtValue();
  APFloat real(0.0);
  if (!matchPattern(value, m_ConstantFloat(&real)))
    return std::nullopt;
  bool isInexact;
  real.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven, &isInexact);
  return real.convertToDouble();
};""",
    "isPowerOfTwo": """\
auto isPowerOfTwo = [&](Value value) {
  int exponent;
  auto number = numberOf(value);
  return number && std::frexp(*number, &exponent) == 0.5;
};""",
    "hasFastMath": """\
auto hasFastMath = [](Operation *flagged, arith::FastMathFlags wanted) {
  auto interface = dyn_cast<arith::ArithFastMathInterface>(flagged);
  auto flags = interface ? interface.getFastMathFlagsAttr() : nullptr;
  return flags && arith::bitEnumContainsAll(flags.getValue(), wanted);
};""",
    "loopDepth": """\
auto loopDepth = [](Operation *inner) {
  int64_t depth = 0;
  while ((inner = inner->getParentOp()))
    depth += isa<LoopLikeOpInterface>(inner);
  return depth;
};""",
}

HEADERS = {
    "arith::": "mlir/Dialect/Arith/IR/Arith.h",
    "bufferization::": "mlir/Dialect/Bufferization/IR/Bufferization.h",
    "linalg::": "mlir/Dialect/Linalg/IR/Linalg.h",
    "memref::": "mlir/Dialect/MemRef/IR/MemRef.h",
    "tensor::": "mlir/Dialect/Tensor/IR/Tensor.h",
    "matchPattern": "mlir/IR/Matchers.h",
    "getElementTypeOrSelf": "mlir/IR/TypeUtilities.h",
    "CallOpInterface": "mlir/Interfaces/CallInterfaces.h",
    "ReturnLike": "mlir/Interfaces/ControlFlowInterfaces.h",
    "RegionBranch": "mlir/Interfaces/ControlFlowInterfaces.h",
    "DestinationStyleOpInterface": "mlir/Interfaces/DestinationStyleOpInterface.h",
    "FunctionOpInterface": "mlir/Interfaces/FunctionInterfaces.h",
    "LoopLikeOpInterface": "mlir/Interfaces/LoopLikeInterface.h",
    "MemoryEffects": "mlir/Interfaces/SideEffectInterfaces.h",
    "OffsetSizeAndStrideOpInterface": "mlir/Interfaces/ViewLikeInterface.h",
    "debugString": "mlir/Support/DebugStringHelper.h",
}
"""By a word that shows the need."""
