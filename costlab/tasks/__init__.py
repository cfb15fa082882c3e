"""The functions that workers run. Only these join the stages of the layers below."""
