"""The C++ of facts that take more than an expression. `rewrite/facts/` has their twins."""

HELPERS = {
    "precedes": """\
auto precedes = [](Operation *a, Operation *b) {
  for (; a && a->getBlock(); a = a->getParentOp())
    if (Operation *other = a->getBlock()->findAncestorOpInBlock(*b))
      return a != other && a->isBeforeInBlock(other);
  return false;
};""",
    "isWrite": """\
auto isWrite = [](OpOperand &use) {
  Operation *user = use.getOwner();
  if (!isa<TensorType, BaseMemRefType>(use.get().getType()))
    return false;
  if (auto dps = dyn_cast<DestinationStyleOpInterface>(user))
    return dps.isDpsInit(&use);
  return isa<LoopLikeOpInterface, CallOpInterface>(user) ||
         hasEffect<MemoryEffects::Write>(user, use.get());
};""",
    "aliasOf": """\
// The result that would share the operand's buffer, if any.
auto aliasOf = [](OpOperand &use) -> Value {
  Operation *user = use.getOwner();
  if (isa<tensor::CastOp, tensor::CollapseShapeOp, tensor::ExpandShapeOp,
          tensor::ExtractSliceOp, memref::TransposeOp, ViewLikeOpInterface>(user))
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
    "usesOfBuffer": """\
auto usesOfBuffer = [&](Value value) {
  SmallVector<OpOperand *> uses;
  SmallVector<Value> aliases;
  if (isa<TensorType, BaseMemRefType>(value.getType()))
    aliases.push_back(baseOf(value));
  while (!aliases.empty())
    for (OpOperand &use : aliases.pop_back_val().getUses()) {
      uses.push_back(&use);
      if (Value alias = aliasOf(use))
        aliases.push_back(alias);
    }
  return uses;
};""",
    "isWrittenBetween": """\
auto isWrittenBetween = [&](Value value, Operation *from, Operation *upTo) {
  return llvm::any_of(usesOfBuffer(value), [&](OpOperand *use) {
    Operation *user = use->getOwner();
    return isWrite(*use) && precedes(from, user) && !precedes(upTo, user);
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
    "linalg::": "mlir/Dialect/Linalg/IR/Linalg.h",
    "memref::": "mlir/Dialect/MemRef/IR/MemRef.h",
    "tensor::": "mlir/Dialect/Tensor/IR/Tensor.h",
    "matchPattern": "mlir/IR/Matchers.h",
    "getElementTypeOrSelf": "mlir/IR/TypeUtilities.h",
    "CallOpInterface": "mlir/Interfaces/CallInterfaces.h",
    "ReturnLike": "mlir/Interfaces/ControlFlowInterfaces.h",
    "DestinationStyleOpInterface": "mlir/Interfaces/DestinationStyleOpInterface.h",
    "FunctionOpInterface": "mlir/Interfaces/FunctionInterfaces.h",
    "LoopLikeOpInterface": "mlir/Interfaces/LoopLikeInterface.h",
    "MemoryEffects": "mlir/Interfaces/SideEffectInterfaces.h",
    "OffsetSizeAndStrideOpInterface": "mlir/Interfaces/ViewLikeInterface.h",
    "debugString": "mlir/Support/DebugStringHelper.h",
}
"""By a word that shows the need."""
