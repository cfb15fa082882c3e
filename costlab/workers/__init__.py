"""The processes that run tasks, here or on a cluster. They know nothing of compilers."""
