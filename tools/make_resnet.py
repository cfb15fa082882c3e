"""Writes benchmarks/models/resnet.mlir, which is too repetitive to keep by hand."""

from itertools import count

from costlab.support.shipped import BENCHMARKS

# Stage n has activations !an, which are !pn once padded, and one value a channel in !cn.
STAGES = ((16, 4), (8, 8), (4, 16))
BLOCKS_PER_STAGE = 18
CLASSES = 10

HEADER = """\
// ResNet-110 with narrow layers on a 16x16 image: over 1,000 linalg ops; weights are seeded.
// Written by tools/make_resnet.py.
#each = affine_map<(n, h, w, c) -> (n, h, w, c)>
#channel = affine_map<(n, h, w, c) -> (c)>
#norm = {indexing_maps = [#each, #channel, #channel, #each],
         iterator_types = ["parallel", "parallel", "parallel", "parallel"]}
"""
PAD = """tensor.pad {x} low[0, 1, 1, 0] high[0, 1, 1, 0] {{
  ^bb0(%n: index, %h: index, %w: index, %c: index): tensor.yield %zero : f32
  }} : !a{stage} to !p{stage}"""
NORM = """linalg.generic #norm ins({x}, {gain}, {mean} : !a{stage}, !c{stage}, !c{stage}) {outs} {{
  ^bb0(%x: f32, %g: f32, %m: f32, %o: f32):
    %d = arith.subf %x, %m : f32
    %y = arith.mulf %d, %g : f32
    linalg.yield %y : f32
  }} -> !a{stage}"""


class Network:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._numbers = count()

    def op(self, text: str) -> str:
        name = f"%{next(self._numbers)}"
        self.lines.append(f"  {name} = {text}")
        return name

    def weights(self, type: str) -> str:
        return self.op(f"arith.constant dense_resource<w{len(self.lines)}> : {type}")

    def outs(self, type: str) -> str:
        return f"outs({self.op(f'tensor.empty() : {type}')} : {type})"

    def zeros(self, type: str) -> str:
        return self.op(f"linalg.fill ins(%zero : f32) {self.outs(type)} -> {type}")

    def binary(self, name: str, x: str, y: str, stage: int) -> str:
        type = f"!a{stage}"
        return self.op(f"linalg.{name} ins({x}, {y} : {type}, {type}) {self.outs(type)} -> {type}")

    def relu(self, x: str, stage: int) -> str:
        return self.binary("max", x, f"%floor{stage}", stage)

    def normalized_conv(self, x: str, source: int, stage: int) -> str:
        padded = self.op(PAD.format(x=x, stage=source))
        shape = f"tensor<{STAGES[stage][1]}x3x3x{STAGES[source][1]}xf32>"
        strides = "{strides = dense<2> : tensor<2xi64>} " if source != stage else ""
        x = self.op(
            f"linalg.conv_2d_nhwc_fhwc {strides}ins({padded}, {self.weights(shape)} : "
            f"!p{source}, {shape}) outs({self.zeros(f'!a{stage}')} : !a{stage}) -> !a{stage}"
        )
        gain, mean = self.weights(f"!c{stage}"), self.weights(f"!c{stage}")
        outs = self.outs(f"!a{stage}")
        return self.op(NORM.format(x=x, gain=gain, mean=mean, stage=stage, outs=outs))

    def block(self, x: str, source: int, stage: int) -> str:
        y = self.relu(self.normalized_conv(x, source, stage), stage)
        y = self.normalized_conv(y, stage, stage)
        shortcut = x if source == stage else self.normalized_conv(x, source, stage)
        return self.relu(self.binary("add", y, shortcut, stage), stage)

    def classifier(self, x: str, stage: int) -> str:
        channels = STAGES[stage][1]
        pooled, matrix = f"tensor<1x{channels}xf32>", f"tensor<{CLASSES}x{channels}xf32>"
        flipped = f"tensor<{channels}x{CLASSES}xf32>"
        x = self.op(
            f"linalg.reduce {{ arith.addf }} ins({x} : !a{stage}) "
            f"outs({self.zeros(pooled)} : {pooled}) dimensions = [1, 2]"
        )
        weights = self.op(
            f"linalg.transpose ins({self.weights(matrix)} : {matrix}) {self.outs(flipped)} "
            "permutation = [1, 0]"
        )
        x = self.op(
            f"linalg.matmul ins({x}, {weights} : {pooled}, {flipped}) "
            f"outs({self.zeros('!logits')} : !logits) -> !logits"
        )
        bias, outs = self.weights("!logits"), self.outs("!logits")
        return self.op(f"linalg.add ins({x}, {bias} : !logits, !logits) {outs} -> !logits")


def resnet() -> str:
    network = Network()
    x = network.relu(network.normalized_conv("%image", 0, 0), 0)
    for stage in range(len(STAGES)):
        for index in range(BLOCKS_PER_STAGE):
            x = network.block(x, stage if index else max(stage - 1, 0), stage)
    logits = network.classifier(x, len(STAGES) - 1)

    lines = [f"!logits = tensor<1x{CLASSES}xf32>"]
    for stage, (size, channels) in enumerate(STAGES):
        lines.append(f"!a{stage} = tensor<1x{size}x{size}x{channels}xf32>")
        lines.append(f"!p{stage} = tensor<1x{size + 2}x{size + 2}x{channels}xf32>")
        lines.append(f"!c{stage} = tensor<{channels}xf32>")
    lines += ["func.func @resnet(%image: !a0) -> !logits {", "  %zero = arith.constant 0.0 : f32"]
    lines += [f"  %floor{n} = arith.constant dense<0.0> : !a{n}" for n in range(len(STAGES))]
    return HEADER + "\n".join([*lines, *network.lines, f"  return {logits} : !logits", "}", ""])


if __name__ == "__main__":
    (BENCHMARKS / "models" / "resnet.mlir").write_text(resnet())
