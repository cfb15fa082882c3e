"""PyTorch models as benchmark IR."""
