"""Running programs: inputs, runtime support, the checked run and the timing loop."""
