"""From the dialects that frameworks export to linalg on tensors."""
