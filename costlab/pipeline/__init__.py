"""Pass pipelines as data, and how they are run."""
