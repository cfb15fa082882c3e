"""Seeded tensor programs with static shapes, made of the things that make counting hard."""

import itertools
import random

T = "tensor<12xf32>"


def random_program(seed):
    return _Writer(random.Random(seed)).program()


class _Writer:
    def __init__(self, rng):
        self.rng, self.lines, self.numbers = rng, [], itertools.count()

    def program(self):
        helper = self.function("private @helper", ["%x"], 1, depth=1, calls=False)
        entry = self.function("@f", ["%x", "%y"], 2, depth=2, calls=True)
        return entry + helper * ("call @helper" in entry)

    def function(self, name, arguments, results, depth, calls):
        self.lines, self.calls = [], calls
        self.lines += [f"%c{n} = arith.constant {n} : index" for n in range(13)]
        self.lines.append("%one = arith.constant 1.0 : f32")
        values = self.block(arguments, [], depth)
        returned, types = ", ".join(values[-results:]), ", ".join([T] * results)
        signature = f"({', '.join(f'{a}: {T}' for a in arguments)}) -> ({types})"
        body = "\n".join(self.lines)
        return f"func.func {name}{signature} {{\n{body}\nreturn {returned} : {types}\n}}\n"

    def emit(self, text):
        name = f"%v{next(self.numbers)}"
        self.lines.append(f"{name} = {text}")
        return name

    def block(self, values, indices, depth):
        values = list(values)
        steps = [self.fill, self.add, self.window, self.pad, self.insert]
        steps += [self.loop, self.branch] * (depth > 0) + [self.call] * self.calls
        for _ in range(self.rng.randint(2, 4)):
            values.append(self.rng.choice(steps)(values, indices, depth))
        return values

    def destination(self, values):
        return (
            self.rng.choice(values)
            if self.rng.random() < 0.5
            else self.emit(f"tensor.empty() : {T}")
        )

    def index(self, indices):
        return self.rng.choice([*indices, "%c1", "%c3"])

    def fill(self, values, indices, depth):
        return self.emit(
            f"linalg.fill ins(%one : f32) outs({self.destination(values)} : {T}) -> {T}"
        )

    def add(self, values, indices, depth):
        a, b = self.rng.choices(values, k=2)
        return self.emit(
            f"linalg.add ins({a}, {b} : {T}, {T}) outs({self.destination(values)} : {T}) -> {T}"
        )

    def window(self, values, indices, depth):
        source, target = self.rng.choices(values, k=2)
        where, part = f"[{self.index(indices)}] [{self.index(indices)}] [1]", "tensor<?xf32>"
        taken = self.emit(f"tensor.extract_slice {source}{where} : {T} to {part}")
        changed = self.emit(f"linalg.negf ins({taken} : {part}) outs({taken} : {part}) -> {part}")
        return self.emit(f"tensor.insert_slice {changed} into {target}{where} : {part} into {T}")

    def pad(self, values, indices, depth):
        padded = self.emit(
            f"tensor.pad {self.rng.choice(values)} low[{self.index(indices)}] high[2] "
            f"{{ ^bb0(%at: index): tensor.yield %one : f32 }} : {T} to tensor<?xf32>"
        )
        return self.emit(f"tensor.extract_slice {padded}[1] [12] [1] : tensor<?xf32> to {T}")

    def insert(self, values, indices, depth):
        return self.emit(
            f"tensor.insert %one into {self.rng.choice(values)}[{self.index(indices)}] : {T}"
        )

    def call(self, values, indices, depth):
        return self.emit(f"func.call @helper({self.rng.choice(values)}) : ({T}) -> {T}")

    def nested(self, values, indices, depth):
        self.lines.append(f"scf.yield {self.block(values, indices, depth - 1)[-1]} : {T}")

    def loop(self, values, indices, depth):
        number = next(self.numbers)
        end = self.rng.choice([*indices, "%c0", "%c1", "%c2", "%c6"])
        carried = f"iter_args(%t{number} = {self.rng.choice(values)}) -> {T}"
        name = self.emit(f"scf.for %i{number} = %c0 to {end} step %c1 {carried} {{")
        self.nested([*values, f"%t{number}"], [*indices, f"%i{number}"], depth)
        self.lines.append("}")
        return name

    def branch(self, values, indices, depth):
        condition = self.emit(f"arith.cmpi slt, {self.index(indices)}, %c2 : index")
        name = self.emit(f"scf.if {condition} -> {T} {{")
        self.nested(values, indices, depth)
        self.lines.append("} else {")
        self.nested(values, indices, depth)
        self.lines.append("}")
        return name
